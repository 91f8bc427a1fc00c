import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Random } from '../../engine/core/random.ts';
import { builtInModes } from '../../engine/modes/index.ts';
import { siege } from '../../engine/modes/siege/mode.ts';
import { tableMode } from '../../engine/modes/table/mode.ts';
import { scoreDice } from '../../engine/modes/table/play/score-dice.ts';
import { languagesOf, translate } from '../../engine/packs/locale.ts';
import { contentOf, load, memoryPack, shippedPack } from '../../engine/packs/testing.ts';
import { playRun } from '../../engine/runs/simulate.ts';

const games = [shippedPack('bloodtide'), shippedPack('high-roller')];
const withExample = (name, ...more) =>
  contentOf(builtInModes, ...games, shippedPack(`examples/${name}`), ...more);

/** Has the greedy bot play until `done` or an ending. */
function play(content, game, options, done) {
  const run = siege.start(content, { game, seed: 1, difficulty: 'easy', options });
  const decide = siege.bots.greedy.create(run, new Random(1));
  const events = [];
  run.listen((event) => events.push({ ...event }));
  while (!run.outcome().over && !run.outcome().won && !done(run)) {
    for (const command of decide()) run.apply(command);
    run.step();
  }
  return { run, events };
}

test('all the examples load together, with no warning', () => {
  const folders = readdirSync(import.meta.dirname, { withFileTypes: true }).filter((item) =>
    item.isDirectory(),
  );
  const { packs } = load(
    builtInModes,
    ...games,
    ...folders.map(({ name }) => shippedPack(`examples/${name}`)),
  );
  expect(packs.slice(games.length)).toMatchObject(folders.map(() => ({ loaded: true, diagnostics: [] })));
});

test('the Comet Die has eight faces, and pays on an 8 alone', () => {
  const content = withExample('comet-die');
  const bonus = (face) =>
    scoreDice(tableMode, content, { game: 'high-roller:high-roller', dice: [`comet-die:comet=${face}`] })
      .score.bonus;
  expect([bonus(7), bonus(8)]).toEqual([0, 16]);
});

describe('Gentle Start', () => {
  test('changes both games, and defines nothing', () => {
    const [before, after] = [contentOf(builtInModes, ...games).modes, withExample('gentle-start').modes];
    const ratio = (read) => read(after) / read(before);
    expect(ratio(({ siege }) => siege.games['bloodtide:bloodtide'].player.health)).toBeCloseTo(1.5);
    expect(ratio(({ siege }) => siege.creatures['bloodtide:inferno-warlord'].stats.health)).toBeCloseTo(1.25);
    expect(ratio(({ siege }) => siege.creatures['bloodtide:flame-fiend'].attack.cooldown)).toBeCloseTo(0.9);
    expect(ratio(({ table }) => table.dice['high-roller:glass'].params.break_chance)).toBeCloseTo(0.5);
    expect(after.table.starting_sets['high-roller:classic'].dice[0]).toBe('high-roller:heavy');
    // The mage's sprite sheet has the mage's name, and stays.
    const played = { ...after, siege: { ...after.siege, sprite_sheets: {} } };
    expect(JSON.stringify(played)).not.toMatch(/"bloodtide:hedge-mage"|gentle-start:/);
  });

  test('works with one game alone', () => {
    expect(load(builtInModes, games[1], shippedPack('examples/gentle-start')).diagnostics).toEqual([]);
  });
});

test('Français puts High Roller into French, and leaves its runs as they were', () => {
  const loaded = load(builtInModes, ...games, shippedPack('examples/francais'));
  const french = translate(loaded, 'fr');
  expect(languagesOf(loaded)).toContainEqual({ code: 'fr', name: 'Français' });
  expect(french.content.modes.table.dice['high-roller:heavy'].name).toBe('Dé lourd');
  expect(french.interface.get('Play')).toBe('Jouer');
  const simulation = { setup: { game: 'high-roller:high-roller' }, bot: 'random' };
  const [inEnglish, inFrench] = [loaded, french].map(
    ({ content }) => playRun(tableMode, content, simulation, 1).result.hash,
  );
  expect(inFrench).toBe(inEnglish);
  // The mode warns of a formula in braces that a tooltip cannot work out.
  expect(tableMode.lints.flatMap((lint) => [...lint(french.content, tableMode)])).toEqual([]);
});

test('in Brassworks, a brass army meets The Furnace in the Foundry, and wins', () => {
  const phases = new Set();
  const { run } = play(
    withExample('brassworks'),
    'brassworks:brassworks',
    { wave: 10, level: 25 },
    (game) => {
      const { boss, seconds } = game.hud();
      if (boss) phases.add(`${boss.id} ${boss.phaseName ?? ''}`);
      return seconds > 600;
    },
  );
  expect([...phases]).toEqual(['brassworks:the-furnace ', 'brassworks:the-furnace Meltdown']);
  expect(run.outcome().won).toBe(true);
  expect(Object.keys(run.report().contributions)).toContain('brassworks:cog-thrower');
});

test("in Loaded Legion, weighting High Roller's die changes what Bloodtide's card does", () => {
  const omens = (weights) => {
    const patches = `patches:
      - { kind: dice, id: normal, set: { weights: [${weights}] } }
      - { kind: artifacts, id: fates-die, set: { params.seconds: 1 } }`;
    const content = withExample(
      'loaded-legion',
      memoryPack({ 'p.yaml': patches }, { requires: ['loaded-legion'] }),
    );
    const options = { deck: 'loaded-legion:gamblers', cards: ['loaded-legion:fates-die'] };
    const { events } = play(content, 'bloodtide:bloodtide', options, (game) => game.hud().seconds > 5);
    return new Set(JSON.stringify(events).match(/Fate rolls a \d/g));
  };
  expect(omens([1, 0, 0, 0, 0, 0])).toEqual(new Set(['Fate rolls a 1']));
  expect(omens([0, 0, 0, 0, 1, 0])).toEqual(new Set(['Fate rolls a 5']));
});

test.each([
  ['bosses', 'id: frost-giant', []],
  ['games', 'id: high-roller', []],
  ['dice', 'id: normal', ['disabled-reference in mod']],
  ['decks', 'where: {}', ['no-deck in mod']],
])('disabling the shipped %s with %s gives %j', (kind, selector, expected) => {
  const files = { 'a.yaml': `patches: [{ kind: ${kind}, ${selector}, disable: true }]` };
  const mod = memoryPack(files, { requires: ['bloodtide', 'high-roller'] });
  const { diagnostics } = load(builtInModes, ...games, mod);
  expect(diagnostics.map(({ code, file }) => `${code} in ${file.split('/')[0]}`)).toEqual(expected);
});
