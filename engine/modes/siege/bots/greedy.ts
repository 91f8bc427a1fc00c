import { gapTo } from '../play/army/targeting.ts';
import { NOBODY } from '../play/army/unit.ts';
import type { World } from '../play/world.ts';
import type { Command } from '../schema/commands.ts';
import { answering, useAction } from './answering.ts';
import { type CardPlay, haphazard, sensible } from './card-play.ts';
import { Navigator } from './navigator.ts';
import { bestWay, WAYS } from './steering.ts';

/** It reacts five times a second, as a person might, and thinks once a second. */
const REACTION = 6;
const THOUGHT = 30;
const FOCUS_RANGE = 340;
/** With more enemies than this at its heels, it calls the army off the boss. */
const SWAMPED = 12;
const NOTHING: readonly Command[] = [];

/** Sets the army on the boss, or on a marked enemy, while that is near and the player is not swamped. */
function commandArmy(world: World): Command[] {
  const { state, player, creatures } = world;
  const { horde, census } = world.field;
  const wanted = [
    state.boss?.enemy ?? NOBODY,
    ...state.zone.posts.filter((post) => post.objective).map((post) => post.enemy),
  ];
  const row = wanted
    .map((handle) => horde.rowOf(handle))
    .find((at) => at >= 0 && gapTo(world, player.x, player.y, at) < FOCUS_RANGE);
  // Once the boss is dead, the waves stop only when the objective is met, so that comes before safety.
  const safe =
    state.zone.bossSlain || (player.health > 0.4 && horde.inCircle(player.x, player.y, 90, census) < SWAMPED);
  if (row === undefined || !safe) return creatures.some((unit) => unit.order) ? [{ type: 'recall' }] : [];
  const following = creatures.every(
    (unit) => unit.respawn > 0 || unit.summon || unit.order?.focus === horde.handle(row),
  );
  return following ? [] : [{ type: 'order', x: Math.round(horde.x[row]), y: Math.round(horde.y[row]) }];
}

/** Keeps out of harm's way and pursues each zone's goals. It decides about each card itself, as `play` says. */
function campaigner(play: CardPlay) {
  return answering(({ world }, random) => {
    const navigator = new Navigator();
    let way = -1;
    return () => {
      const { tick, cards } = world.state;
      if (tick % REACTION !== 0) return NOTHING;
      const commands: Command[] = [];
      if (cards.autoEquip.rules.length > 0)
        commands.push({ type: 'auto_equip', settings: { ...cards.autoEquip, rules: [] } });
      const thinking = tick % THOUGHT === 0;
      const step = (thinking || cards.inventory.length > 0) && play.manage(world, random);
      if (step) commands.push(step);
      if (thinking) {
        navigator.plan(world);
        commands.push(...commandArmy(world));
      }
      const best = bestWay(world, navigator.wishOf(world), way);
      if (best !== way) commands.push({ type: 'move', ...WAYS[best] });
      way = best;
      // A card just dealt with may have changed what can be used.
      if (thinking && !step) commands.push(...useAction(world));
      return commands;
    };
  }, play);
}

export const greedy = campaigner(sensible);

/** It moves and fights as `greedy` does, so the gap between the two is what the choice of cards is worth. */
export const careless = campaigner(haphazard);
