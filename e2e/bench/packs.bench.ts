import { parseAllDocuments } from 'yaml';
import { builtInModes } from '../../engine/modes/index.ts';
import { compileValidators } from '../../engine/packs/compile-validators.ts';
import { formatDiagnostics } from '../../engine/packs/diagnostic.ts';
import { loadPacks, PackCache } from '../../engine/packs/load.ts';
import type { PackSource } from '../../engine/packs/source.ts';
import { memoryPack } from '../../engine/packs/testing.ts';
import { decodeText, encodeText } from '../../engine/packs/text.ts';
import { readSources } from '../../server/workspace.ts';
import { type Benchmark, median } from './benchmark.ts';

const MODS = 200;
const OF_EACH_KIND = 50;

const die = (n: number): string => `  die-${n}:
    extends: ${n % 5 === 0 ? 'high-roller:normal' : `die-${n - 1}`}
    name: Die ${n}
    weights: [1, 1, 1, 1, 1, ${n + 1}]
    params: { bonus: ${n} }
    rules:
      sixes:
        when: score
        if: die.value == 6
        do:
          - add_bonus: params.bonus + ${n} * die.level
`;

const creature = (n: number): string => `  imp-${n}:
    extends: fire-imp
    name: Imp ${n}
    color: blue
    stats: { damage: ${n + 1}, health: 50 }
`;

const PATCHES = `patches:
  - { kind: dice, id: high-roller:glass, add: { params.bonus: 1 } }
  - { kind: creatures, where: { name: Imp 7 }, multiply: { stats.damage: 1.5 } }
`;

function generatedMod(index: number): PackSource {
  const many = (make: (n: number) => string): string =>
    Array.from({ length: OF_EACH_KIND }, (_, n) => make(n)).join('');
  const files = {
    'dice.yaml': `dice:\n${many(die)}`,
    'imps.yaml': `creatures:\n${many(creature)}`,
    'patches.yaml': PATCHES,
  };
  return memoryPack(files, { id: `mod-${index}`, requires: ['bloodtide', 'high-roller'] });
}

function timed(work: () => void): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

const medianOf = (rounds: number, work: (round: number) => void): number =>
  median(Array.from({ length: rounds }, (_, round) => timed(() => work(round))));

function parseAlone(sources: readonly PackSource[]): unknown[] {
  const files = sources.flatMap((source) => [...source.files].filter(([path]) => path.endsWith('.yaml')));
  return files.map(([, bytes]) => parseAllDocuments(decodeText(bytes)).map((document) => document.toJS()));
}

const benchmark: Benchmark = async () => {
  const options = { models: builtInModes, validators: compileValidators(builtInModes) };
  const load = (sources: readonly PackSource[], cache?: PackCache): void => {
    const { ok, diagnostics } = loadPacks(sources, { ...options, cache });
    if (!ok) throw new Error(formatDiagnostics(diagnostics.slice(0, 3)));
  };
  const cold = timed(() => load(readSources()));
  const warm = medianOf(9, () => load(readSources()));

  const shipped = readSources();
  const mods = Array.from({ length: MODS }, (_, index) => generatedMod(index));
  const [all, quarter] = [mods, mods.slice(0, MODS / 4)].map((some) => [...shipped, ...some]);
  // The three take turns, so that a slow spell of the machine falls on all alike.
  const rounds = Array.from({ length: 3 }, () =>
    [() => parseAlone(all), () => load(all), () => load(quarter)].map(timed),
  );
  const [parsing, loading, loadingQuarter] = [0, 1, 2].map((column) =>
    median(rounds.map((round) => round[column])),
  );

  /** Each round saves the last mod's dice with one more die. */
  const recheck = (sources: readonly PackSource[]): number => {
    const cache = new PackCache();
    load(sources, cache);
    const last = sources[sources.length - 1];
    const dice = decodeText(last.files.get('dice.yaml') as Uint8Array);
    return medianOf(31, (round) => {
      const files = new Map(last.files).set('dice.yaml', encodeText(dice + die(OF_EACH_KIND + 5 * round)));
      load(sources.with(-1, { ...last, files }), cache);
    });
  };

  const many = `${MODS} mods with ${(MODS * OF_EACH_KIND * 2).toLocaleString('en')} definitions`;
  return [
    { name: 'read and load the shipped packs, first time', value: cold, unit: 'ms' },
    {
      name: 'read and load the shipped packs, warm, no cache',
      value: warm,
      unit: 'ms',
      target: { atMost: 300 },
    },
    {
      name: `load ${many}`,
      value: loading,
      unit: 'ms',
      peer: { name: 'yaml alone', value: parsing },
      target: { atMost: 1.5 },
    },
    {
      name: 'the same, for growth',
      value: loading,
      unit: 'ms',
      peer: { name: 'a quarter of the mods', value: loadingQuarter },
      target: { atMost: 4.4 },
    },
    {
      name: 're-check one changed file of one mod',
      value: recheck([...shipped, mods[0]]),
      unit: 'ms',
      target: { atMost: 100 },
    },
    {
      name: `re-check one changed file among ${many}`,
      value: recheck(all),
      unit: 'ms',
      target: { atMost: 100 },
    },
  ];
};

export default benchmark;
