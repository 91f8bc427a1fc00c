// Copies of the state, for trying things on. Bots make thousands in a run, so each field is written out: that is
// several times as fast as a spread, and gives the JavaScript engine one shape of object to deal with.
import { ruleMemory } from 'rollforge';
import type { Die, Offer, Piece, TableState } from './state.ts';

const copyPiece = <Held extends Piece>({ key, kind, type, counter }: Held): Held =>
  ({ key, kind, type, counter }) as Held;

const copyDie = (die: Die): Die => ({
  key: die.key,
  kind: die.kind,
  type: die.type,
  counter: die.counter,
  level: die.level,
  value: die.value,
  side: die.side,
  locked: die.locked,
  bossLocked: die.bossLocked,
  choice: die.choice,
  silenced: die.silenced,
  hidden: die.hidden,
  shape: die.shape,
});

export function copyWare(ware: Offer): Offer {
  if (ware.shelf !== undefined || ware.price !== undefined) return { ...ware };
  return ware.kind === 'dice' ? copyDie(ware) : copyPiece(ware);
}

/** The wares are shared. */
export const copyState = (state: TableState): TableState => ({
  phase: state.phase,
  round: state.round,
  turn: state.turn,
  banked: state.banked,
  won: state.won,
  money: state.money,
  rerolls: state.rerolls,
  rolls: state.rolls,
  dice: state.dice.map(copyDie),
  items: state.items.map(copyPiece),
  consumables: state.consumables.map(copyPiece),
  used: state.used,
  boss: state.boss && copyPiece(state.boss),
  bossesMet: state.bossesMet,
  set: copyPiece(state.set),
  difficulty: copyPiece(state.difficulty),
  game: copyPiece(state.game),
  hands: state.hands,
  last: state.last,
  bestScore: state.bestScore,
  best: state.best,
  forgiven: state.forgiven,
  offers: state.offers,
  shopRerolls: state.shopRerolls,
  credit: state.credit,
  keys: state.keys,
  rollsDone: state.rollsDone,
  turnsDone: state.turnsDone,
  roundsDone: state.roundsDone,
  shopsDone: state.shopsDone,
  ending: state.ending,
  memory: ruleMemory.copy(state.memory),
  counters: state.counters && { ...state.counters },
  revision: state.revision,
});

function restorePiece(piece: Piece, saved: Piece): void {
  piece.type = saved.type;
  piece.counter = saved.counter;
}

function restoreDie(die: Die, saved: Die): void {
  die.type = saved.type;
  die.counter = saved.counter;
  die.level = saved.level;
  die.value = saved.value;
  die.side = saved.side;
  die.locked = saved.locked;
  die.bossLocked = saved.bossLocked;
  die.choice = saved.choice;
  die.silenced = saved.silenced;
  die.hidden = saved.hidden;
  die.shape = saved.shape;
}

/** Gives a function that puts the state back as it is now, but for changes to wares. It is far cheaper than a new copy. */
export function rewinder(state: TableState): () => void {
  const saved = copyState(state);
  const { dice, items, consumables, boss } = state;
  return () => {
    // Modifiers are the dearest part of the memory to copy, and seldom change.
    const unchanged = state.revision === saved.revision ? state.memory.attached : undefined;
    state.memory = ruleMemory.copy(saved.memory, unchanged);
    state.counters &&= { ...saved.counters };
    state.revision = saved.revision;
    state.phase = saved.phase;
    state.round = saved.round;
    state.turn = saved.turn;
    state.banked = saved.banked;
    state.won = saved.won;
    state.money = saved.money;
    state.rerolls = saved.rerolls;
    state.rolls = saved.rolls;
    state.dice = dice;
    state.items = items;
    state.consumables = consumables;
    state.used = saved.used;
    state.boss = boss;
    state.bossesMet = saved.bossesMet;
    state.hands = saved.hands;
    state.last = saved.last;
    state.bestScore = saved.bestScore;
    state.best = saved.best;
    state.forgiven = saved.forgiven;
    state.offers = saved.offers;
    state.shopRerolls = saved.shopRerolls;
    state.credit = saved.credit;
    state.keys = saved.keys;
    state.rollsDone = saved.rollsDone;
    state.turnsDone = saved.turnsDone;
    state.roundsDone = saved.roundsDone;
    state.shopsDone = saved.shopsDone;
    state.ending = saved.ending;
    for (let at = 0; at < dice.length; at++) restoreDie(dice[at], saved.dice[at]);
    for (let at = 0; at < items.length; at++) restorePiece(items[at], saved.items[at]);
    for (let at = 0; at < consumables.length; at++) restorePiece(consumables[at], saved.consumables[at]);
    if (boss && saved.boss) restorePiece(boss, saved.boss);
    restorePiece(state.set, saved.set);
    restorePiece(state.difficulty, saved.difficulty);
    restorePiece(state.game, saved.game);
  };
}
