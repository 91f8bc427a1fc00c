import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { siege } from '../../engine/modes/siege/mode.ts';
import { affinityOf } from '../../engine/modes/siege/play/army/affinity.ts';
import { Catalog } from '../../engine/modes/siege/schema/catalog.ts';
import { deckFaults } from '../../engine/modes/siege/schema/deck.ts';
import { layoutOf } from '../../engine/modes/siege/schema/layout.ts';
import { contentOf, load, shippedPack } from '../../engine/packs/testing.ts';
import { readZip } from '../../engine/packs/zip.ts';

const pack = shippedPack('bloodtide');
const { content, diagnostics } = load([siege], pack);
const catalog = new Catalog(content, 'bloodtide:bloodtide');
const { rules } = catalog;

const COLORS = ['red', 'blue', 'green', 'white', 'black'];
const id = (name) => `bloodtide:${name}`;
const all = (kind) => Object.values(catalog[kind]);
const one = (kind, name) => catalog[kind][id(name)];
const ofColor = (kind, color) => all(kind).filter((card) => card.color === id(color));
const zones = rules.zones.map((zone) => catalog.zones[zone]);

describe('the pack', () => {
  it('loads without a warning', () => {
    expect(diagnostics).toEqual([]);
  });

  it('uses every picture that it holds, and gives one to all that is drawn', () => {
    const written = JSON.stringify(content);
    const pictures = [...pack.files.keys()].filter((path) => path.startsWith('art/'));
    expect(pictures.filter((path) => !written.includes(path))).toEqual([]);
    const kinds = ['colors', 'creatures', 'weapons', 'artifacts', 'prophecies', 'enemies', 'bosses', 'sites'];
    const drawn = [...kinds, 'objects', 'choices', 'achievements'].flatMap((kind) => catalog.all(kind));
    expect(drawn.filter(({ art }) => !art)).toEqual([]);
  });
});

describe('cards', () => {
  it.each(COLORS)('%s has 5 to 10 creature cards in three roles or more', (color) => {
    const creatures = ofColor('creatures', color).filter((one) => catalog.isDeckable(catalog.card(one.id)));
    expect(creatures.length).toBeGreaterThanOrEqual(5);
    expect(creatures.length).toBeLessThanOrEqual(10);
    expect(new Set(creatures.map(({ role }) => role)).size).toBeGreaterThanOrEqual(3);
  });

  it.each(COLORS)('%s can serve every guarantee of pity', (color) => {
    const cards = catalog.deckable.filter(({ definition }) => definition.color === id(color));
    expect(new Set(cards.map(({ definition }) => definition.rarity)).size).toBe(4);
    expect(new Set(cards.map(({ kind }) => kind)).size).toBe(3);
  });

  it('come in numbers, with artifacts of all four scopes', () => {
    expect(all('weapons').length).toBeGreaterThanOrEqual(15);
    expect(all('artifacts').length).toBeGreaterThanOrEqual(20);
    expect(all('prophecies').length).toBeGreaterThanOrEqual(4);
    const scopes = all('artifacts').map(({ scope }) => Object.keys(scope ?? { global: true })[0]);
    expect(new Set(scopes)).toEqual(new Set(['global', 'color', 'role', 'creature']));
  });

  it.each([
    ['fire-imp', 'flame-fiend', 'inferno-demon'],
    ['ember-hound', 'hellhound-alpha', 'cerberus'],
    ['inferno-knight', 'inferno-warlord', 'inferno-titan'],
    ['troll', 'troll-chieftain', 'troll-king'],
  ])('%s evolves into %s and then %s', (...line) => {
    expect(catalog.lineage(one('creatures', line[2])).reverse()).toEqual(line.map(id));
  });

  it('keep the numbers that players know them by', () => {
    const affinities = ['ember-staff', 'flame-sword', 'inferno-blade'].map(
      (name) => one('weapons', name).affinity,
    );
    expect(affinities).toEqual([10, 15, 35]);
    expect(one('weapons', 'inferno-blade').attack.applies).toEqual([id('burn')]);
    const { damage, health } = one('creatures', 'troll').stats;
    expect(one('creatures', 'troll-chieftain').stats).toMatchObject({
      damage: 2 * damage,
      health: 2 * health,
    });
    const artifacts = ['lucky-coin', 'molten-core', 'berserker-gauntlets', 'troll-hide'];
    expect(
      artifacts.map((name) => one('artifacts', name)).map(({ scope, bonuses }) => [scope, bonuses]),
    ).toEqual([
      [undefined, { crit: 0.1 }],
      [{ color: id('red') }, { damage: 0.3 }],
      [{ role: 'melee' }, { attack_speed: 0.5 }],
      [{ creature: id('troll') }, { health: 1 }],
    ]);
  });

  it.each(all('creatures').filter((creature) => creature.evolves_to))(
    '$name gains an ability by evolving',
    (before) => {
      const after = catalog.creatures[before.evolves_to];
      const powers = ({ abilities = {}, rules = {}, attack = {}, stats }) =>
        Object.keys({ ...abilities, ...rules }).length +
        [attack.applies, attack.targets, stats.life_steal].filter(Boolean).length;
      expect(powers(after)).toBeGreaterThan(powers(before));
      // Weaker than the three bodies that it costs would be no choice; much stronger would be none either.
      const gain = after.stats.damage / before.stats.damage;
      expect(gain).toBeGreaterThanOrEqual(2);
      expect(gain).toBeLessThanOrEqual(3.5);
    },
  );

  it.each([
    ['common', 1.4, 3.5],
    ['rare', 0.9, 7.5],
    ['epic', 2.5, 18],
    ['legendary', 4, 40],
  ])('%s creatures deal %f to %f damage a second', (rarity, least, most) => {
    const dps = ({ stats, attack, role }) =>
      stats.damage / (attack?.cooldown ?? rules.army.roles[role].attack.cooldown);
    const creatures = all('creatures').filter(
      (creature) => creature.rarity === rarity && creature.in_decks !== false,
    );
    const outliers = creatures.filter((creature) => dps(creature) < least || dps(creature) > most);
    expect(outliers.map((creature) => [creature.id, dps(creature)])).toEqual([]);
  });

  it.each(all('weapons').filter(({ recipe }) => recipe))(
    '$name has a spell, and the affinity of its parts',
    (weapon) => {
      const parts = Object.entries(weapon.recipe).map(
        ([part, copies]) => catalog.weapons[part].affinity * copies,
      );
      expect(weapon.affinity).toBeGreaterThanOrEqual(parts.reduce((sum, affinity) => sum + affinity));
      expect(Object.keys(weapon.abilities)).not.toEqual([]);
    },
  );

  it('of no colour all have a cost', () => {
    const cards = ['creatures', 'weapons', 'artifacts'].flatMap((kind) => ofColor(kind, 'colorless'));
    expect(cards.length).toBeGreaterThan(3);
    expect(cards.filter(({ drawback }) => !drawback)).toEqual([]);
  });
});

describe('plans', () => {
  const cardsOf = (deck) => Object.keys(deck.cards).map((card) => catalog.card(card).definition);
  const locked = catalog.all('achievements').flatMap(({ unlocks = {} }) => Object.values(unlocks).flat());

  it.each(COLORS)('%s has two, each with a legal deck of that colour, and one is open', (color) => {
    const decks = all('decks').filter((deck) => deck.id.startsWith(id(color)));
    const payoffs = decks.map((deck) => cardsOf(deck).find(({ modifies }) => modifies));
    expect(new Set(payoffs.map(({ tags }) => tags[0])).size).toBe(2);
    for (const [at, deck] of decks.entries()) {
      expect(new Set(cardsOf(deck).flatMap((card) => card.color ?? []))).toEqual(new Set([id(color)]));
      expect(deckFaults(catalog, deck)).toEqual([]);
      const parts = cardsOf(deck).filter(({ tags }) => tags?.includes(payoffs[at].tags[0]));
      expect(new Set(parts.map((card) => catalog.card(card.id).kind)).size).toBe(3);
    }
    expect(decks.filter((deck) => !locked.includes(deck.id))).toHaveLength(1);
  });

  it('are joined by a card for each pair of colours', () => {
    const pairs = all('artifacts')
      .filter(({ tags }) => tags?.includes('pair'))
      .map(({ modifies }) => COLORS.filter((color) => modifies.damage.add.includes(`${color}'`)));
    expect(new Set(pairs.filter((pair) => pair.length === 2).map(String)).size).toBe(10);
  });

  it.each(all('decks'))('$name can reach super crits, and holds nothing that opens after it', (deck) => {
    expect(cardsOf(deck).some(({ bonuses, stats }) => (bonuses ?? stats)?.super_crit > 0)).toBe(true);
    const opener = catalog.all('achievements').find(({ unlocks }) => unlocks?.decks?.includes(deck.id));
    const opened = Object.values(opener?.unlocks ?? {}).flat();
    const cards = [...Object.keys(deck.cards), deck.starting_weapon, deck.starting_creature];
    expect(cards.filter((card) => locked.includes(card) && !opened.includes(card))).toEqual([]);
  });

  it('leave room in the released decks for what mods add to them', async () => {
    const zip = readFileSync(new URL('../fixtures/pinned-1/bloodtide.zip', import.meta.url));
    const released = contentOf([siege], await readZip('bloodtide', zip)).modes.siege.decks;
    const size = ({ cards }) => Object.values(cards).reduce((sum, copies) => sum + copies);
    for (const deck of Object.values(released)) {
      const { cards } = catalog.decks[deck.id];
      expect(size({ cards })).toBeLessThanOrEqual(size(deck));
      expect(Object.keys(deck.cards).filter((card) => !(cards[card] <= deck.cards[card]))).toEqual([]);
    }
  });

  it('are played by five heroes or more, of whom two are open, each with an action on Space', () => {
    const heroes = catalog.all('heroes');
    expect(heroes.length).toBeGreaterThanOrEqual(5);
    expect(heroes.filter((hero) => !locked.includes(hero.id)).length).toBeGreaterThanOrEqual(2);
    for (const { actions } of heroes) expect(Object.values(actions).map(({ key }) => key)).toEqual(['Space']);
  });

  it.each(catalog.all('choices'))('$name quotes each of its bonuses', ({ description, do: [{ boost }] }) => {
    for (const bonus of Object.values(boost.bonuses))
      expect(description).toMatch(new RegExp(`\\b${Math.round(Math.abs(bonus) * 1000) / 10}%`));
  });
});

describe('tables', () => {
  it('Red affinity', () => {
    const at = (points) => affinityOf(one('colors', 'red'), points);
    const points = [10, 11, 25, 26, 50, 51, 75, 76, 100, 150];
    expect(points.map((point) => at(point).damage)).toEqual([0, 0.1, 0.1, 0.25, 0.25, 0.5, 0.5, 1, 1, 1.5]);
    expect([at(50).megaCrit, at(51).megaCrit]).toEqual([false, true]);
    expect(at(26).bands.at(-1).bonuses).toEqual({ attack_speed: 0.1 });
    expect(at(76).bands.at(-1).applies).toEqual([id('burn')]);
  });

  it('levels, pity and crits', () => {
    expect(rules.deck_limits).toEqual({ min: 20, max: 40, copies: 5 });
    expect(rules.cards).toMatchObject({ kills_per_level: 25, trash_quality: 0.05, max_quality: 0.5 });
    expect(Object.values(rules.cards.pity)).toEqual([
      { level: 5, kind: 'creatures', unless_rolled: true },
      { level: 15, rarity: 'rare' },
      { level: 30, rarity: 'epic' },
      { level: 50, rarity: 'legendary' },
      { drought: 10, kind: 'creatures' },
      { drought: 10, kind: 'artifacts' },
    ]);
    expect(rules.army).toMatchObject({
      evolve_copies: 3,
      kill_levels: [10, 25, 50, 85, 130, 185, 250, 325, 410],
      level_bonuses: { damage: 0.1, health: 0.1 },
    });
    expect(rules.crits).toMatchObject({ multiplier: 2, mega_power: 2, super_power: 4 });
  });

  it('enemy scaling', () => {
    const { ranks, curve, damage_growth } = rules.scaling;
    expect(['fodder', 'elite', 'mini-boss', 'boss'].map((rank) => ranks[rank].time_to_kill)).toEqual([
      0.75, 4, 20, 90,
    ]);
    const expected = Object.fromEntries(curve.map(({ level, dps }) => [level, dps]));
    expect(expected).toMatchObject({ 10: 90, 30: 850, 50: 45_000, 70: 850e6 });
    expect(damage_growth).toBe(1.15);
    expect(rules.director.counter_from_wave).toBe(20);
    expect(rules.time_pressure.every).toBe(120);
  });
});

describe('the castle', () => {
  const inWaves = all('enemies').filter((enemy) => enemy.weight > 0 && !enemy.counters);
  const comesIn = (zone) => inWaves.filter((enemy) => enemy.zones?.includes(zone.id) ?? true);

  it('brings a new behaviour every five waves', () => {
    const enemies = zones.flatMap(comesIn).filter(({ rank }) => rank === 'fodder');
    const firstWave = (fits) => Math.min(...enemies.filter(fits).map(({ from_wave }) => from_wave));
    const has = (part) => (enemy) => part in enemy.behaviors;
    const bands = [
      (enemy) => Object.keys(enemy.behaviors).length === 0,
      has('ranged'),
      (enemy) => enemy.stats.speed > 120,
      ...['shield', 'heal', 'command', 'split', 'phase', 'reflect', 'resist'].map(has),
      (enemy) => Object.keys(enemy.behaviors).length >= 3,
    ];
    expect(bands.map(firstWave)).toEqual([1, 6, 11, 16, 21, 26, 31, 36, 41, 46, 51]);
  });

  it.each(COLORS)('has a counter to %s that takes half its damage', (color) => {
    const counter = all('enemies').find((enemy) => enemy.counters === id(color));
    expect(counter.behaviors.resist).toEqual({ color: id(color), share: 0.5 });
  });

  it('grows denser through five zones', () => {
    expect(zones.map(({ name, density }) => [name, density])).toEqual([
      ['Spawn Area', 1],
      ['Outer Walls', 1.5],
      ['Inner Courtyard', 2],
      ['Castle Gate', 2.5],
      ['Throne Room', 3],
    ]);
  });

  it.each(zones)(
    '$name has every rank, a boss in three phases, and a dungeon and a shrine in reach',
    (zone) => {
      expect(new Set(comesIn(zone).map(({ rank }) => rank))).toEqual(
        new Set(['swarm', 'fodder', 'elite', 'mini-boss']),
      );
      expect(Object.values(catalog.bosses[zone.boss].phases).map(({ below }) => below)).toEqual([
        1, 0.7, 0.4,
      ]);
      const { marks, reachable, terrain } = layoutOf(zone);
      const sites = marks.filter(({ tile, x, y }) => tile.site && reachable[terrain.tileAt(x, y)]);
      expect(sites.map(({ tile }) => catalog.sites[tile.site].type).sort()).toEqual(['dungeon', 'shrine']);
    },
  );

  it.each(zones)('the boss of $name never takes all your health in one hit', (zone) => {
    const { damage, at_wave } = catalog.bosses[zone.boss].stats;
    expect(at_wave).toBe((zones.indexOf(zone) + 1) * rules.waves.per_zone);
    const health = rules.player.health * rules.army.health_growth ** (at_wave - 1);
    expect(damage * one('difficulties', 'nightmare').damage).toBeLessThan(health);
  });

  it('opens with the Frost Giant', () => {
    expect(catalog.bosses[zones[0].boss]).toMatchObject({
      id: id('frost-giant'),
      stats: { damage: 150, at_wave: 10 },
      phases: {
        first: {
          abilities: {
            slam: { do: [{ blast: { shape: 'cone', delay: 1.5, slays: true } }] },
            'ice-breath': { do: [{ blast: { shape: 'cone', applies: [id('frostbite')] } }] },
            wolves: { cooldown: 20, do: [{ spawn: { enemy: id('ice-wolf'), count: 4 } }] },
          },
        },
        third: { attack_speed: 1.3 },
      },
    });
    expect(one('statuses', 'frostbite').bonuses).toEqual({ speed: -0.5 });
  });
});
