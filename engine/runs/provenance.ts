import type { Content, PackInfo } from '../packs/content.ts';

/** What a run was made with. */
export interface Provenance {
  simulationVersion: number;
  packs: readonly PackInfo[];
}

export interface Difference {
  kind: 'missing' | 'changed' | 'added' | 'order' | 'engine';
  message: string;
}

function packDifference(then: PackInfo, now: PackInfo | undefined): Difference[] {
  if (!now) return [{ kind: 'missing', message: `The pack ${then.id} ${then.version} is missing.` }];
  if (now.digest === then.digest) return [];
  const how =
    now.version === then.version ? 'its contents differ' : `it was ${then.version} and is now ${now.version}`;
  return [{ kind: 'changed', message: `The pack ${then.id} has changed: ${how}.` }];
}

/** How today's engine and packs differ from those that a run was made with. */
export function differences(
  then: Provenance,
  mode: { simulationVersion: number },
  content: Content,
): Difference[] {
  const found = then.packs.flatMap((pack) =>
    packDifference(
      pack,
      content.packs.find(({ id }) => id === pack.id),
    ),
  );
  for (const { id } of content.packs) {
    if (!then.packs.some((pack) => pack.id === id))
      found.push({ kind: 'added', message: `The pack ${id} was not loaded then.` });
  }
  if (found.length === 0 && then.packs.some(({ id }, index) => id !== content.packs[index]?.id)) {
    found.push({ kind: 'order', message: 'The packs were loaded in another order.' });
  }
  if (then.simulationVersion !== mode.simulationVersion) {
    const message = `It was played on simulation version ${then.simulationVersion}, and this is version ${mode.simulationVersion}.`;
    found.push({ kind: 'engine', message });
  }
  return found;
}
