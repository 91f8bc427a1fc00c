import { describe, expect, it } from 'vitest';
import { siege } from '../../engine/modes/siege/mode.ts';
import { fall } from '../../engine/modes/siege/play/army/lifecycle.ts';
import { spawnGroup } from '../../engine/modes/siege/play/enemies/spawning.ts';
import { Catalog } from '../../engine/modes/siege/schema/catalog.ts';
import { TICKS_PER_SECOND } from '../../engine/modes/siege/schema/readouts.ts';
import { autoplay } from '../../engine/modes/siege/testing.ts';
import { contentOf, shippedPack } from '../../engine/packs/testing.ts';
import { contentOfRun } from '../../engine/runs/profile/plan.ts';

const content = contentOf([siege], shippedPack('bloodtide'));
const catalog = new Catalog(content, 'bloodtide:bloodtide');
const all = (kind) => Object.values(catalog[kind]);

/** A real game that notes its events, and which abilities are used. */
function start(options, game = 'bloodtide') {
  const run = siege.start(content, { game: `bloodtide:${game}`, seed: 1, options });
  const { world } = run;
  const events = [];
  const used = new Set();
  run.listen((event) => events.push(event));
  const use = world.triggers.use.bind(world.triggers);
  world.triggers.use = (ability, ...rest) => use(ability, ...rest) && Boolean(used.add(ability));
  /** Stands still until `done`, with the player kept alive unless told otherwise. */
  const wait = (seconds, done = () => false, mortal = false) => {
    for (let left = seconds * TICKS_PER_SECOND; left > 0 && !done(); left--) {
      if (!mortal) world.player.invincibleUntil = run.tick + 2;
      run.step();
    }
  };
  const surround = (enemy, count, toughness, distance = 90) =>
    spawnGroup(world, world.bestiary.enemy(`bloodtide:${enemy}`), count, world.player, distance, toughness);
  return { run, world, events, used, wait, surround };
}

/** What an engine needs before it runs: enough of its plan's weapons. */
function enablersOf(id) {
  const { params, tags } = catalog.card(id).definition;
  const weapon =
    params?.stacks &&
    all('weapons').findLast((one) => one.tags?.join() === tags[0] && !one.recipe && one.rarity === 'common');
  return weapon ? Array(6).fill(weapon.id) : [];
}

describe('in a short fight', () => {
  it.each([...all('creatures'), ...all('weapons')].filter((card) => card.in_decks !== false))(
    '$name deals damage and uses each of its abilities',
    ({ id }) => {
      const { run, world, used, wait, surround } = start({
        deck: 'frostfire',
        // The Warden would bring the fallen one back at the first level.
        hero: 'castellan',
        cards: [id, 'troll', ...enablersOf(id)],
      });
      const unit = [...world.creatures, ...world.weapons].find((candidate) => candidate.id === id);
      const fallen = world.creatures.findLast((creature) => creature !== unit);
      fall(world, fallen);
      fallen.respawn = 1e6;
      unit.invincibleUntil = 1e6;
      surround('militia', 6, 1000);
      // What circles the player hits only those who cross its path.
      if (unit.type.attack.path === 'orbit') surround('militia', 30, 1000, 250);
      const unused = () => unit.type.abilities.filter((ability) => !used.has(ability));
      const dealt = () => Number(run.summary().damage[id] ?? 0);
      wait(30, () => unused().length === 0 && dealt() > 0);
      expect(unused()).toEqual([]);
      expect(dealt()).toBeGreaterThan(0);
    },
  );

  /** All that a player could notice of an army with every role and line, and enough affinity for mega crits. */
  function outcomeWith(...artifacts) {
    const creatures = [
      'fire-imp',
      'ember-hound',
      'frost-apprentice',
      'troll',
      'squire',
      'acolyte',
      'skeleton',
    ];
    const weapons = ['sunforge', 'maelstrom', 'worldroot', 'judgement', 'nightfall'];
    const { run, world, wait, surround } = start({ cards: [...creatures, ...weapons, ...artifacts] });
    surround('plague-rat', 100, 1);
    surround('militia', 6, 1000);
    wait(7);
    const sheets = [world.player, ...world.creatures].map(({ stats }) => stats);
    return { sheets, damage: Object.values(run.summary().damage).filter(Boolean) };
  }
  const plain = outcomeWith();

  it('the same cards give the same outcome', () => {
    expect(outcomeWith()).toEqual(plain);
  });

  // Those of a plan have tests in the pack.
  it.each(
    all('artifacts').filter(({ modifies, bonuses, rules }) => !modifies && !(rules && bonuses?.super_crit)),
  )('$name changes the outcome', ({ id }) => {
    expect(outcomeWith(id)).not.toEqual(plain);
  });

  it.each(all('prophecies'))('$name comes true in a lost cause, and puts off the end', ({ id }) => {
    const lastStand = (cards) => {
      const { run, world, events, wait, surround } = start({ cards: ['troll', ...cards] });
      for (const creature of world.creatures) creature.health = 0.2;
      surround('militia', 40, 1000);
      wait(60, () => run.outcome().over, true);
      return { events, ticks: run.tick };
    };
    const foretold = lastStand([id]);
    expect(foretold.events).toContainEqual({ type: 'prophecy', id });
    expect(foretold.ticks).toBeGreaterThan(lastStand([]).ticks);
  });
});

describe('a boss', () => {
  it.each(all('bosses'))('$name uses every ability of its three phases, and can be slain', (boss) => {
    const { run, world, events, wait } = start({ boss: boss.id, level: 1 });
    const named = () => events.filter((event) => event.type === 'ability' && event.id === boss.id);
    const wound = (share) => run.horde.hurtShare(run.horde.rowOf(world.state.boss.enemy), share);
    for (const { abilities } of Object.values(boss.phases)) {
      const missing = () =>
        Object.values(abilities).filter(({ name }) => !named().some((use) => use.name === name));
      wait(40, () => run.tick % TICKS_PER_SECOND === 0 && missing().length === 0);
      expect(missing()).toEqual([]);
      wound(0.31);
    }
    expect(events.filter(({ type }) => type === 'phase')).toHaveLength(2);
    if (run.horde.rowOf(world.state.boss.enemy) >= 0) wound(1);
    wait(1);
    expect(events).toContainEqual({ type: 'boss_slain', id: boss.id });
    expect(events.filter(({ type }) => type === 'card').length).toBeGreaterThanOrEqual(1);
    expect(run.hud().rules.offer.options.map(({ kind }) => kind)).toEqual(Array(3).fill('artifacts'));
  });
});

describe('a shrine or a dungeon', () => {
  const open = ['red-inferno', 'blue-winter', 'green-wildwood', 'white-crusade', 'black-legion'];

  it.each(all('sites'))('$name offers a pick of three, with nothing unlocked', (site) => {
    for (const deck of open) {
      const setup = { game: 'bloodtide:bloodtide', seed: 1, options: { deck }, unlocked: [] };
      const run = siege.start(contentOfRun(content, setup), setup);
      run.world.triggers.perform(site, site.reward);
      const { options } = run.hud().rules.offer;
      expect(options).toHaveLength(3);
      const own = options.filter(({ name }) => name === site.name.replace('Shrine', 'Blessing'));
      expect(own).toHaveLength(site.type === 'shrine' ? 1 : 0);
      const before = JSON.stringify([run.world.state.cards, run.world.state.nextKey]);
      expect(run.apply({ type: 'pick', option: 2 })).toBeUndefined();
      expect(JSON.stringify([run.world.state.cards, run.world.state.nextKey])).not.toBe(before);
    }
  });
});

describe('a run', () => {
  it.each(all('decks'))('with $name levels up through its first two minutes', ({ id }) => {
    const run = autoplay(start({ deck: id }).run, 'greedy', 120 * TICKS_PER_SECOND);
    expect(run.hud().state).toBe('playing');
    expect(run.hud().level).toBeGreaterThanOrEqual(3);
    expect(run.hud().level).toBeLessThanOrEqual(12);
  });

  it('is lost by a player who never moves', () => {
    const run = autoplay(start({}).run, 'idle', 600 * TICKS_PER_SECOND);
    expect(run.outcome()).toMatchObject({ over: true, won: false });
  });

  it('of The Tide has 100,000 enemies, with every behaviour that walks', () => {
    const { run } = start({}, 'tide');
    run.step();
    expect(run.hud().enemies).toBeGreaterThan(99_900);
    const present = run.enemyTypes.filter((_, kind) => run.horde.countOf(kind) > 0);
    expect(new Set(present.flatMap(({ behaviors }) => Object.keys(behaviors)))).toEqual(
      new Set(['ranged', 'flank', 'shield', 'heal', 'command', 'split', 'phase', 'reflect', 'resist']),
    );
  });
});
