import { describe, expect, it } from 'vitest';
import * as big from '../../engine/core/big.ts';
import { siege } from '../../engine/modes/siege/mode.ts';
import { healthOf } from '../../engine/modes/siege/play/enemies/scaling.ts';
import { Catalog } from '../../engine/modes/siege/schema/catalog.ts';
import { layoutOf } from '../../engine/modes/siege/schema/layout.ts';
import { TICKS_PER_SECOND } from '../../engine/modes/siege/schema/readouts.ts';
import { apart, autoplay } from '../../engine/modes/siege/testing.ts';
import { contentOf, shippedPack } from '../../engine/packs/testing.ts';

const content = contentOf([siege], shippedPack('bloodtide'));
const catalog = new Catalog(content, 'bloodtide:bloodtide');
const zones = catalog.rules.zones.map((id) => catalog.zones[id]);
const start = (options = {}, seed = 1) =>
  siege.start(content, { game: 'bloodtide:bloodtide', seed, options });

/** The player stands still, unharmed and with no army. */
function watching(options) {
  const game = start({ level: 1, ...options });
  const { world, horde } = game;
  for (const unit of [...world.creatures, ...world.weapons]) world.army.unequip(unit);
  world.player.invincibleUntil = 1e6;
  const until = (second) => autoplay(game, 'idle', second * TICKS_PER_SECOND);
  const placesOf = (name) => {
    const { rows, size } = horde.members(world.bestiary.enemy(`bloodtide:${name}`).index);
    return Array.from(rows.subarray(0, size), (row) => ({ x: horde.x[row], y: horde.y[row] }));
  };
  return { game, world, until, placesOf };
}

describe('the first minute', () => {
  it.each(catalog.all('decks').map((deck, index) => ({ ...deck, seed: index })))(
    'with $name has a kill within 3 s, a card within 15, a pick within 60, and no lull',
    ({ id, seed }) => {
      const game = start({ deck: id }, seed);
      const first = {};
      const kills = [];
      const slainByLevel = [];
      game.listen((event) => {
        first[event.type] ??= game.tick / TICKS_PER_SECOND;
        if (event.type === 'kill') kills.push(game.tick / TICKS_PER_SECOND);
        if (event.type === 'level_up') slainByLevel.push(game.hud().kills);
      });
      const decide = siege.bots.greedy.create(game, undefined);
      while (!game.world.runtime.waiting && game.tick < 60 * TICKS_PER_SECOND) {
        for (const command of decide()) game.apply(command);
        game.step();
      }
      expect(first.kill).toBeLessThan(3);
      expect(first.card).toBeLessThan(15);
      expect(game.hud().rules.offer.options).toHaveLength(3);
      expect(Math.max(...kills.map((second, index) => second - (kills[index - 1] ?? 0)))).toBeLessThan(7);
      // One blow may kill several.
      expect(slainByLevel[0]).toBeGreaterThanOrEqual(25);
      expect(slainByLevel[0]).toBeLessThan(35);
    },
  );

  it('counts 25 kills for each level, and says how many of the swarm make one', () => {
    const game = start();
    expect(game.hud()).toMatchObject({ credited: 0, swarmPerKill: 1 });
    const { level, meter, credited, swarmPerKill, kills } = autoplay(game, 'greedy', 900).hud();
    expect(level).toBeGreaterThan(1);
    expect(credited).toBe(25 * (level - 1) + Math.floor(meter));
    expect([swarmPerKill > 1, kills > credited]).toEqual([true, true]);
  });
});

describe('a zone', () => {
  it.each(zones)('$name has more of its objective at least every third wave, up to the boss', (zone) => {
    const marked = layoutOf(zone).marks.filter(({ tile }) => tile.objective);
    const waves = [...new Set(marked.map(({ tile }) => tile.wave ?? 1))].sort();
    expect([waves[0], waves.at(-1)]).toEqual([1, 9]);
    expect(waves.filter((wave, index) => wave - waves[index - 1] > 3)).toEqual([]);
  });

  it('says when more of its objective comes', () => {
    const { game, world, until } = watching({});
    expect(game.hud().objective).toEqual({ done: 0, total: 5, next: undefined });
    game.horde.hurtShare(game.horde.rowOf(world.state.zone.posts[0].enemy), 2);
    expect(until(1).hud().objective).toEqual({ done: 1, total: 5, next: 3 });
  });

  it('closes a ring on the player', () => {
    const { world, until, placesOf } = watching({ wave: 6 });
    const distances = () => placesOf('shield-wall').map((place) => apart(place, world.player));
    expect(distances().length).toBeGreaterThan(30);
    expect(Math.min(...distances())).toBeGreaterThan(400);
    until(5);
    expect(Math.min(...distances())).toBeLessThan(300);
  });

  it('marks a lane, and sends a flock along it and away', () => {
    const { game, world, until, placesOf } = watching({ wave: 4 });
    const near = () => placesOf('flock-crow').filter((place) => apart(place, world.player) < 250).length;
    until(15.5);
    expect(game.scene().dangers).toMatchObject([{ shape: 'line', hostile: true }]);
    expect(near()).toBe(0);
    until(17.5);
    expect(near()).toBeGreaterThan(15);
    until(20);
    expect(placesOf('flock-crow').length).toBeLessThanOrEqual(1);
  });
});

describe('power', () => {
  const giantAt = (level, seed) => {
    const { world } = start({ wave: 10, level }, seed);
    const health = healthOf(world, world.bestiary.boss('bloodtide:frost-giant'));
    return { health, army: world.army.fullStrength('megaDps') };
  };

  it('shortens a fight: ten times the damage meets twice the health', () => {
    const [weak, strong] = [giantAt(10), giantAt(60)];
    expect(strong.army / weak.army).toBeGreaterThan(10);
    expect((strong.health / weak.health) ** (1 / Math.log10(strong.army / weak.army))).toBeCloseTo(2, 1);
  });

  it('meets a Frost Giant of about 25,000 health at the usual level', () => {
    const healths = [1, 2, 3, 4, 5].map((seed) => giantAt(17, seed).health).sort((a, b) => a - b);
    expect(Math.abs(healths[2] / 25_000 - 1)).toBeLessThan(0.2);
  });

  it('passes 1e308 in endless play, and enemies keep up', () => {
    const game = autoplay(start({ wave: 81, level: 130 }), 'greedy', 5 * TICKS_PER_SECOND);
    const dps = big.log10(big.fromJson(game.hud().dps));
    const elite = big.log10(healthOf(game.world, game.world.bestiary.enemy('bloodtide:juggernaut')));
    expect(dps).toBeGreaterThan(308);
    expect(Math.abs(elite - dps)).toBeLessThan(3);
    expect(game.hud().kills).toBeGreaterThan(0);
  });
});
