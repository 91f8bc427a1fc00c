// Puts packs in load order, and checks what their manifests ask of each other.
import satisfies from 'semver/functions/satisfies.js';
import validVersion from 'semver/functions/valid.js';
import validRange from 'semver/ranges/valid.js';
import { didYouMean } from '../../core/suggest.ts';
import type { Fault } from '../read/fault.ts';
import type { RELATIONS } from '../read/manifest.ts';
import type { Pack } from '../read/pack.ts';
import { keyOf, nearestNode } from '../read/tree.ts';

type Relation = (typeof RELATIONS)[number];
export type PacksById = ReadonlyMap<string, Pack>;

/** A fault at the line where `pack`'s manifest names `other`. */
export function relationFault(
  pack: Pack,
  relation: Relation,
  other: string,
  words: Omit<Fault, 'span'>,
): Fault {
  const node = nearestNode(pack.manifestRoot, [relation, other]);
  // A manifest is parsed before its id is known.
  return { ...words, span: { ...keyOf(node), file: { ...node.file, pack: pack.id } } };
}

const present = (pack: Pack, relation: Relation, packs: PacksById): Pack[] =>
  Object.keys(pack.manifest[relation]).flatMap((id) => packs.get(id) ?? []);

/** Unknown when the version or the range is itself a mistake. */
function inRange({ manifest }: Pack, range: string): boolean | undefined {
  if (!validVersion(manifest.version) || !validRange(range)) return undefined;
  return satisfies(manifest.version, range, { includePrerelease: true });
}

function* dependencyFaults(pack: Pack, relation: Relation, packs: PacksById): Generator<Fault> {
  for (const [id, range] of Object.entries(pack.manifest[relation])) {
    const other = packs.get(id);
    if (other && inRange(other, range) === false) {
      const message = `\`${pack.id}\` needs \`${id}\` ${range}, but version ${other.manifest.version} is here`;
      yield relationFault(pack, relation, id, { code: 'dependency-version', message });
    } else if (!other && relation === 'requires') {
      const message = `\`${pack.id}\` requires the pack \`${id}\`, which is not here`;
      const hint = didYouMean(id, packs.keys()) ?? 'add it with `--pack`, or in the mod manager';
      yield relationFault(pack, relation, id, { code: 'missing-dependency', message, hint });
    }
  }
}

const declaresConflict = (pack: Pack, other: Pack): boolean =>
  Object.hasOwn(pack.manifest.conflicts, other.id) &&
  inRange(other, pack.manifest.conflicts[other.id]) === true;

export function* relationFaults(ordered: readonly Pack[], packs: PacksById): Generator<Fault> {
  for (const [index, pack] of ordered.entries()) {
    yield* dependencyFaults(pack, 'requires', packs);
    yield* dependencyFaults(pack, 'optional', packs);
    for (const other of present(pack, 'conflicts', packs)) {
      // When each names the other, the later one gives way.
      const yields = declaresConflict(other, pack) && ordered.indexOf(other) > index;
      if (!declaresConflict(pack, other) || yields) continue;
      const message = `\`${pack.id}\` conflicts with \`${other.id}\` ${other.manifest.version}`;
      yield relationFault(pack, 'conflicts', other.id, {
        code: 'pack-conflict',
        message,
        hint: 'load only one of the two',
      });
    }
  }
}

/** `start` and all that they require, directly or through others. */
function withRequired(start: readonly Pack[], packs: PacksById): Set<Pack> {
  const found = new Set(start);
  for (const pack of found) for (const other of present(pack, 'requires', packs)) found.add(other);
  return found;
}

/** The other packs whose content `pack` can name. */
export function dependenciesOf(pack: Pack, packs: PacksById): Pack[] {
  return [...withRequired([pack, ...present(pack, 'optional', packs)], packs)].slice(1);
}

/** Dependencies first; otherwise the order given. An optional dependency gives way rather than close a cycle. */
export function loadOrder(packs: PacksById, faults: Fault[]): Pack[] {
  const given = new Map(Array.from(packs.values(), (pack, index) => [pack, index]));
  const ordered = new Set<Pack>();
  const trail: Pack[] = [];
  const closesCycle = (pack: Pack): boolean =>
    [...withRequired([pack], packs)].some((other) => trail.includes(other));
  const visit = (pack: Pack): void => {
    if (ordered.has(pack)) return;
    trail.push(pack);
    const optional = present(pack, 'optional', packs).filter((other) => !closesCycle(other));
    const before = [...present(pack, 'requires', packs), ...optional];
    for (const other of before.sort((a, b) => (given.get(a) ?? 0) - (given.get(b) ?? 0))) {
      if (!trail.includes(other)) {
        visit(other);
        continue;
      }
      const cycle = [...trail.slice(trail.indexOf(other)), other].map(({ id }) => id).join(' -> ');
      const message = `these packs require each other in a cycle: ${cycle}`;
      faults.push(relationFault(pack, 'requires', other.id, { code: 'dependency-cycle', message }));
    }
    trail.pop();
    ordered.add(pack);
  };
  for (const pack of packs.values()) visit(pack);
  return [...ordered];
}
