import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { digest } from '../engine/core/digest.ts';
import { Random } from '../engine/core/random.ts';
import { builtInModes } from '../engine/modes/index.ts';
import { contentOf, memoryPack, shippedPack } from '../engine/packs/testing.ts';
import { readZip } from '../engine/packs/zip.ts';
import { planOf, unlocksOf } from '../engine/runs/profile/plan.ts';
import { Tracker } from '../engine/runs/profile/tracker.ts';
import { Run } from '../engine/runs/run.ts';

const GAMES = { table: 'high-roller', siege: 'bloodtide' };

/** Lets `greedy` play, as a session would with a person. */
function play(mode, content, setup, watched) {
  const { game } = Run.start(mode, content, setup);
  const tracker = watched ? Tracker.of(game, planOf(content, setup.game)) : undefined;
  const decide = mode.bots.greedy.create(game, new Random(1));
  for (let turn = 0; turn < (game.step ? 600 : 80) && !game.outcome().over; turn++) {
    for (const command of decide()) game.apply(command);
    game.step?.();
    if (game.tick % 30 === 0) tracker?.look();
  }
  return { hash: digest(game.snapshot()), tally: tracker?.tally() };
}

const reading = (variables) =>
  Object.entries(variables)
    .filter(([name, { type, parameters }]) => type === 'number' && !parameters && !name.startsWith('@'))
    .map(([name]) => name);

test.each(builtInModes)('in $id, watching changes no run, and what is locked is never met', (mode) => {
  const pack = GAMES[mode.id];
  const setup = { game: `${pack}:${pack}`, seed: 3, options: mode.id === 'siege' ? { level: 25 } : {} };
  const withMod = (achievements) =>
    contentOf(
      builtInModes,
      shippedPack(pack),
      memoryPack({
        'pack.yaml': `format: 1\nid: mod\nname: Mod\nversion: 1.0.0\nrequires: { ${pack}: ^1.0.0 }`,
        'mod.yaml': JSON.stringify({ achievements }),
      }),
    );
  const { events, variables } = mode.vocabulary;
  const feat = (count, when) => ({
    name: 'A',
    count,
    when,
    goal: 1e300,
    if: "chance(1) or counter('x') > 1d6",
  });
  const nosy = withMod(
    Object.fromEntries([
      ...reading(variables).map((name, at) => [`reads-${at}`, feat(name)]),
      ...Object.entries(events).map(([when, event]) => [
        when.replaceAll('_', '-'),
        feat(['1', ...reading(event.variables ?? {}).map((name) => `0 * ${name}`)].join(' + '), when),
      ]),
    ]),
  );
  const { hash, tally } = play(mode, nosy, setup, true);
  expect(hash).toBe(play(mode, withMod({}), setup, false).hash);
  expect(tally.counts[mode.id === 'table' ? 'mod:score-die' : 'mod:kill']).toBeGreaterThan(20);

  const kind = mode.id === 'table' ? 'items' : 'artifacts';
  const met = tally.seen[kind];
  const locking = withMod({ key: { name: 'Key', if: false, unlocks: { [kind]: met } } });
  const { achievements } = planOf(withMod({}), setup.game);
  const shipped = achievements.map(({ id }) => id);
  const openedAnyway = achievements.flatMap(unlocksOf).map(({ id }) => id);
  const metWith = (keys) =>
    play(mode, locking, { ...setup, unlocked: [...shipped, ...keys] }, true).tally.seen[kind] ?? [];
  expect(metWith([]).filter((id) => met.includes(id) && !openedAnyway.includes(id))).toEqual([]);
  expect(metWith(['mod:key'])).toEqual(met);
});

test.each(Object.values(GAMES))('%s locks nothing that its first release let players use', async (pack) => {
  const zip = readFileSync(new URL(`fixtures/pinned-1/${pack}.zip`, import.meta.url));
  const released = contentOf(builtInModes, await readZip(pack, zip));
  const { achievements, mode } = planOf(contentOf(builtInModes, shippedPack(pack)), `${pack}:${pack}`);
  expect(achievements.length).toBeGreaterThan(0);
  expect(achievements.flatMap(unlocksOf).filter(({ kind, id }) => released.modes[mode][kind][id])).toEqual(
    [],
  );
});
