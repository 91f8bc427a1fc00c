import { type Content, contentFor, type PackInfo } from '../packs/content.ts';
import { changedIn, settingsOf } from '../packs/settings.ts';

/** What a run was made with. */
export interface Provenance {
  simulationVersion: number;
  packs: readonly PackInfo[];
  /** True if `packs` are only those that affect the game. Without it they are all that were loaded. */
  isolated?: boolean;
}

export interface Difference {
  /** `unsure` is a pack that is gone, in a record that does not say whether it affected the game. */
  kind: 'missing' | 'unsure' | 'changed' | 'added' | 'order' | 'engine';
  message: string;
}

/** What a run of `game` is made with today. */
export function provenanceOf(
  { simulationVersion }: { simulationVersion: number },
  content: Content,
  game: string,
): Provenance & { packs: PackInfo[] } {
  return { simulationVersion, packs: contentFor(content, game).packs, isolated: true };
}

/** The recorded packs, without those that are known not to affect the game whose content this is. */
export function packsThatCount(
  { packs, isolated }: Provenance,
  { otherPacks = [] }: Content,
): readonly PackInfo[] {
  return isolated ? packs : packs.filter((pack) => !otherPacks.some(({ id }) => id === pack.id));
}

function packDifference(then: PackInfo, now: PackInfo | undefined, isolated = false): Difference[] {
  if (!now)
    return [
      { kind: isolated ? 'missing' : 'unsure', message: `The pack ${then.id} ${then.version} is missing.` },
    ];
  if (now.digest === then.digest) return [];
  const settings = changedIn(now, settingsOf([then])).map(
    ([name, value]) => `its setting ${name} was ${value} and is now ${now.settings?.[name]}`,
  );
  const how =
    now.version === then.version
      ? settings.join(', ') || 'its contents differ'
      : `it was ${then.version} and is now ${now.version}`;
  return [{ kind: 'changed', message: `The pack ${then.id} has changed: ${how}.` }];
}

/** How today's engine, and the packs that affect the game, differ from those that a run was made with. */
export function differences(
  then: Provenance & { setup: { game: string } },
  mode: { simulationVersion: number },
  all: Content,
): Difference[] {
  const content = contentFor(all, then.setup.game);
  const loaded = new Map([...content.packs, ...(content.otherPacks ?? [])].map((pack) => [pack.id, pack]));
  const recorded = packsThatCount(then, content);
  const found = recorded.flatMap((pack) => packDifference(pack, loaded.get(pack.id), then.isolated));
  // When the game itself went with a pack, the other games' packs are not worth listing.
  const current = content.games && found.length > 0 ? [] : content.packs.map(({ id }) => id);
  for (const id of current) {
    if (!recorded.some((pack) => pack.id === id))
      found.push({ kind: 'added', message: `The pack ${id} was not part of the game then.` });
  }
  const earlier = recorded.map(({ id }) => id).filter((id) => current.includes(id));
  if (earlier.length === current.length && earlier.join() !== current.join())
    found.push({ kind: 'order', message: 'The packs were loaded in another order.' });
  if (then.simulationVersion !== mode.simulationVersion) {
    const message = `It was played on simulation version ${then.simulationVersion}, and this is version ${mode.simulationVersion}.`;
    found.push({ kind: 'engine', message });
  }
  return found;
}
