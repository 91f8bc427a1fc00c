import { signal } from 'rollforge/stage';
import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { receive } from '../play/cards/inventory.ts';
import { afflictUnit } from '../play/combat/harm.ts';
import { TestRun } from '../testing.ts';
import { isFoundBy, newLines } from './cards/card-text.ts';
import { Controls } from './controls.ts';
import { pauseOnCards } from './settings.ts';

vi.stubGlobal('matchMedia', () => ({ matches: false }));
vi.stubGlobal('document', { addEventListener() {} });
afterAll(() => vi.unstubAllGlobals());
afterEach(() => {
  pauseOnCards.value = false;
});

/** The controls over a real run, with no worker between them. */
function play(mod = '') {
  const run = new TestRun({ mod }).alone();
  const listeners = [];
  const session = {
    content: signal({ catalog: run.world.catalog }),
    hud: signal(),
    holdings: signal(),
    visible: signal(true),
    run: { request() {} },
    setSpeed() {},
    onEvent: () => () => {},
    onUpdate: (listener) => listeners.push(listener) && (() => {}),
    send(command) {
      expect(run.game.apply(command)).toBeUndefined();
      report();
    },
  };
  function report() {
    session.hud.value = run.game.hud();
    session.holdings.value = run.game.holdings();
    const update = { events: run.events.splice(0), holdings: session.holdings.value };
    for (const listener of listeners) listener(update);
  }
  const controls = new Controls(session);
  controls.connect();
  report();
  const roll = (name) => {
    receive(run.world, `arena:${name}`);
    report();
  };
  return { run, session, controls, roll };
}

test('the selection follows a combination, and forgets creatures that leave', () => {
  const { run, session, controls, roll } = play();
  for (const name of ['troll', 'imp', 'imp', 'imp']) roll(name);
  controls.select(run.world.creatures.slice(1).map(({ key }) => key));
  session.send({ type: 'combine', into: session.holdings.value.offers[0].into });
  controls.order({ x: 500, y: 500 });
  expect(run.world.creatures.map(({ order }) => order !== undefined)).toEqual([false, true]);
  session.send({ type: 'unequip', unit: run.world.creatures[1].key });
  expect(controls.selection.value.size).toBe(0);
});

test('closing a panel goes back to the one that it was opened from', () => {
  const { controls } = play();
  controls.act('pause');
  for (const panel of ['army', 'inventory', 'evolve']) controls.open(panel);
  const shown = [controls.closePanel, () => controls.act('inventory'), () => controls.act('pause')].map(
    (close) => {
      close();
      return controls.panel.value;
    },
  );
  expect(shown).toEqual(['inventory', 'pause', undefined]);
});

test('the keys equip and trash the card in the roll dialog, not an older one', () => {
  const { run, session, controls, roll } = play();
  session.send({ type: 'auto_equip', settings: { rules: [], combine: false, rarestFirst: false } });
  roll('priest');
  pauseOnCards.value = true;
  roll('troll');
  roll('imp');
  controls.act('equip');
  expect(controls.panel.value).toBe('rolled');
  controls.act('trash');
  expect(controls.panel.value).toBeUndefined();
  expect(run.game.holdings()).toMatchObject({
    creatures: [{ id: 'arena:troll' }],
    inventory: [{ id: 'arena:priest' }],
    quality: 0.05,
  });
});

test('a card that a rule has just equipped can be trashed, once and only for a while', () => {
  const { run, session, controls, roll } = play();
  roll('imp');
  roll('imp');
  controls.act('trash');
  controls.act('trash');
  roll('troll');
  run.seconds(7);
  session.send({ type: 'move', x: 0, y: 0 });
  controls.act('trash');
  expect(run.game.holdings()).toMatchObject({
    creatures: [{ id: 'arena:imp' }, { id: 'arena:troll' }],
    inventory: [],
    quality: 0.05,
  });
});

test('the army sheet counts statuses and boosts, and an offer says where it leads', () => {
  const { run } = play(`
statuses: { zeal: { name: Zeal, bonuses: { damage: 1 } } }
creatures:
  egg: { extends: imp, name: Egg, evolves_to: grub, attack: { applies: [burn] } }
  grub: { extends: imp, name: Grub, description: Bites., evolves_to: moth, stats: { damage: 25 } }
  moth: { extends: grub, name: Moth, evolves_to: null, stats: { damage: 70 }, abilities: { dust: { name: Dust, description: Blinds., cooldown: 5, do: [damage: 1] } } }`);
  const [egg] = [1, 2, 3].map(() => run.creature('egg'));
  const [offer] = run.game.holdings().offers;
  expect(offer).toMatchObject({
    hit: { keep: 10, combine: 25 },
    forms: [
      { id: 'mod:grub', dps: 25 },
      { id: 'mod:moth', dps: 70 },
    ],
    even: { level: 3 },
  });
  expect(newLines(run.world.catalog, 'mod:moth', ['mod:grub'])).toEqual(['Dust: Blinds.']);
  afflictUnit(run.world, egg, 'mod:zeal', 0);
  run.world.army.boost({ damage: 0.5 });
  run.world.army.settle();
  const { creatures, boosts } = run.game.holdings();
  expect(creatures[0]).toMatchObject({
    damage: 30,
    dps: 30,
    applies: ['arena:burn'],
    statuses: ['mod:zeal'],
  });
  expect(creatures[0].critDamage.slice(0, 2)).toEqual([60, 900]);
  expect(boosts).toMatchObject([{ bonuses: { damage: 0.5 } }]);
});

test('a search finds rarity, role, kind, colour and tags, in any order', () => {
  const mod =
    'creatures: { own: { extends: troll, name: Démon, rarity: rare, color: red, tags: [sacrifice] } }';
  const { catalog } = new TestRun({ mod }).world;
  const finds = (search) => isFoundBy(search, catalog, catalog.card('mod:own'));
  expect(
    ['rare', ' MELEE rare', 'creatures', 'red', 'sacrifice', 'demon', ''].filter((one) => !finds(one)),
  ).toEqual([]);
  expect(['epic', 'rare ranged', 'weapon'].filter(finds)).toEqual([]);
});
