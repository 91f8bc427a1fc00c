import { maths } from 'rollforge';
import type { World } from '../world.ts';
import { receive } from './inventory.ts';
import { rollForLevel } from './rolls.ts';

/** Cards past this many wait for the next tick, so that no burst of kills can stall the game. */
const CARDS_PER_TICK = 100;
/** The most levels that the meter can hold in store. */
const MAX_BACKLOG = 1000;
/** The most levels and cards that the rules of levels and cards may give in one tick. */
const MAX_GIFTS = 32;
/** Fractions of kills, summed, fall short of a whole by about this much. */
const ROUNDING = 1e-9;

export function addKills({ state, rules }: World, kills: number): void {
  state.meter = maths.clamp(state.meter + kills, 0, MAX_BACKLOG * rules.cards.kills_per_level);
}

export const creditedKills = ({ state, rules }: World): number =>
  Math.floor((state.level - 1) * rules.cards.kills_per_level + state.meter + ROUNDING);

/** How many of the swarm count as one kill; 0 if they count for nothing. */
export function swarmPerKill({ triggers, rules, player }: World): number {
  const credit = triggers.evaluate(rules.scaling.ranks.swarm.credit) * (player.changes?.kill_credit ?? 1);
  return credit > 0 ? Math.max(1, Math.round(1 / credit)) : 0;
}

/** Turns a full Murder Meter into levels, and hands over every card won. */
export function settleCards(world: World): void {
  const { state } = world;
  const needed = world.rules.cards.kills_per_level;
  const { arrivals } = state.cards;
  let gifts = 0;
  for (let left = CARDS_PER_TICK; left > 0; left--) {
    const arrival = arrivals.shift();
    if (arrival === undefined && state.meter + ROUNDING < needed) return;
    const cards = arrivals.length;
    const meter = arrival === undefined ? Math.max(0, state.meter - needed) : state.meter;
    if (arrival === undefined) levelUp(world, needed);
    else receive(world, arrival);
    // Kills that are too few for a whole level cannot keep a chain going.
    const given = arrivals.length - cards + Math.floor((state.meter - meter) / needed + ROUNDING);
    gifts += Math.max(0, given);
    if (given <= 0 || gifts <= MAX_GIFTS) continue;
    arrivals.length = cards;
    state.meter = meter;
    world.events.noticeOnce('Levels and cards kept giving more of each other, so the chain was stopped.');
  }
}

function levelUp(world: World, cost: number): void {
  const rolled = rollForLevel(world);
  addKills(world, -cost);
  world.state.level++;
  world.events.emit({ type: 'level_up', level: world.state.level });
  if (rolled) receive(world, rolled.id, rolled.pity);
  world.triggers.broadcast('level_up');
  noteDps(world);
}

function noteDps({ state: { level, tally }, rules, army }: World): void {
  if (rules.scaling.curve.some((point) => point.level === level))
    tally.dpsAt = { ...tally.dpsAt, [level]: army.presentDps('megaDps') };
}
