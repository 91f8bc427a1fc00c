// Bots judge by playing on a fork, with their own generator, under the real rules.
import { type Big, big, maths } from 'rollforge';
import type { Command } from '../play/commands.ts';
import { spreadOf } from '../play/patterns.ts';
import { canReroll, reroll, rollDice } from '../play/rolling.ts';
import { startRound } from '../play/rounds.ts';
import { handWorth } from '../play/scoring.ts';
import { type Die, shapeOf, showFace, showSide } from '../play/state.ts';
import type { Table } from '../play/table.ts';
import { type Aim, keptBy } from './aims.ts';

export const isChoosable = (die: Die): boolean => die.choice !== 'none' && !die.bossLocked && !die.locked;

/** Scores are compared by their logarithms, since most things multiply them. */
export const magnitude = (score: Big): number =>
  typeof score === 'number' ? maths.log(1 + score) : big.log10(score) * Math.LN10;

/** Turns a die to the last of its faces that `worth` rates highest. */
export function turnToBest(die: Die, worth: () => number): void {
  let best = 0;
  let most = Number.NEGATIVE_INFINITY;
  for (let side = 0; side < shapeOf(die).faces.length; side++) {
    showSide(die, side);
    const its = worth();
    if (its < most) continue;
    best = side;
    most = its;
  }
  showFace(die, shapeOf(die).faces[best]);
}

/** Sets the dice whose faces may be chosen: all to the commonest face, then each to whatever betters the hand. */
export function chooseFaces(table: Table): void {
  const { dice } = table.state;
  if (!dice.some(isChoosable)) return;
  const open = dice.filter(isChoosable);
  if (open.length > 1) {
    const { faces, counts } = spreadOf(dice.filter((die) => !open.includes(die)));
    const commonest = faces[counts.indexOf(Math.max(...counts))];
    for (const die of open)
      showFace(die, shapeOf(die).faces.includes(commonest) ? commonest : Math.max(...shapeOf(die).faces));
  }
  for (const die of open) turnToBest(die, () => handWorth(table));
}

/** The commands that give the table's choosable dice the faces that they have on a fork, and then score. */
export function scoreAs(fork: Table, { state }: Table): Command[] {
  const commands: Command[] = [];
  for (const [place, die] of state.dice.entries())
    if (isChoosable(die)) commands.push({ type: 'choose', die: place, face: fork.state.dice[place].value });
  return [...commands, { type: 'score' }];
}

/** The commands that leave just the `kept` dice locked. Unlocks come first, since rules may limit the locks. */
export function lockCommands({ state }: Table, kept: number): Command[] {
  const commands: Command[] = [];
  for (const [die, { locked, bossLocked }] of state.dice.entries()) {
    if (bossLocked || locked === Boolean(kept & (1 << die))) continue;
    if (locked) commands.unshift({ type: 'unlock', die });
    else commands.push({ type: 'lock', die });
  }
  return commands;
}

/** Gives a test of whether rules have done so much work since now. It keeps a mod's heavy rules from stalling a bot. */
export function budgetOf({ rules: { work } }: Table, most: number): () => boolean {
  const end = work.done + most;
  return () => work.done > end;
}

const WORK_OF_A_TURN = 2000;

/** Plays out the rest of a round with one aim and at most so many rerolls, up to the score. */
export function playOut(table: Table, aim: Aim, rerolls = Number.POSITIVE_INFINITY): void {
  const { work } = table.rules;
  const end = work.done + WORK_OF_A_TURN;
  for (let left = rerolls; left > 0 && table.state.rerolls > 0 && work.done <= end; left--) {
    const { dice } = table.state;
    const kept = keptBy(aim, dice);
    for (let place = 0; place < dice.length; place++) dice[place].locked = (kept & (1 << place)) !== 0;
    if (!canReroll(table)) break;
    reroll(table);
  }
  chooseFaces(table);
}

/** Starts a round on a fork. The game's own rules sit it out: they are the same whatever the bot holds, and may be slow. */
export function openRound(table: Table): void {
  const { state } = table;
  state.ending = undefined;
  state.memory.offers = [];
  table.score = undefined;
  table.silent = state.game.type.rules && new Set([state.game]);
  startRound(table);
  table.silent = undefined;
}

/** Plays a whole round with no boss, up to the score. */
export function playRound(table: Table, aim: Aim): void {
  table.state.boss = undefined;
  openRound(table);
  rollDice(table);
  playOut(table, aim);
}
