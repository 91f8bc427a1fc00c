// A turn, once the dice are rolled: first to survive it, and then to get the most out of it.
import type { Random } from 'rollforge';
import type { Command } from '../../play/commands.ts';
import { canReroll, reroll } from '../../play/rolling.ts';
import { bank, payOut } from '../../play/rounds.ts';
import { countScore } from '../../play/scoring.ts';
import type { Table } from '../../play/table.ts';
import { AIMS, keptBy } from '../aims.ts';
import { EvenLuck } from '../luck.ts';
import { budgetOf, chooseFaces, lockCommands, magnitude, openRound, scoreAs } from '../rehearsal.ts';
import { attempt, peek, rehearsalOf } from '../trying.ts';
import { usesOf, withFewerTargets } from '../uses.ts';
import type { Outlook } from './outlook.ts';
import { aimsFrom, chanceOf, type Line, lockOn, meanOf, Race, standing } from './race.ts';
import { lay } from './styles.ts';
import { WORTH } from './weights.ts';

const STAGES = [8, 16, 32, 64];
/** It tries an action only while its chance is below this, with its last reroll to come, or with none. */
const DOUBT = { beforeLast: 0.5, atLast: 0.9 };
/** How much a consumable must add to the chance while there is still a reroll, since it could wait. */
const WORTH_OF_WAITING = 0.3;
const MOST = { uses: 64, work: 60_000, guesses: 6 };
/** To reroll dice that are enough, so many trials must all stay this many times what is needed. */
const SAFE = { trials: 8, share: 1.1, atLast: 2.8, valued: 4 };

const evenLuck = new EvenLuck();

const rerollWith = (table: Table, kept: number): Command[] => [
  ...lockCommands(table, kept),
  { type: 'reroll' },
];

/** The action that does most for the chance to survive, after the unlocks that it may need. */
function rescue(table: Table, random: Random, outlook: Outlook, best: Line): Command[] | undefined {
  const { rerolls, consumables } = table.state;
  if (rerolls > 1 || chanceOf(best) >= (rerolls > 0 ? DOUBT.beforeLast : DOUBT.atLast)) return undefined;
  const unlocks = lockCommands(table, 0);
  const loose = rehearsalOf(table, random);
  if (!attempt(loose, ...unlocks)) return undefined;
  const seed = random.bits();
  const { aim } = outlook.style;
  const worthOn = (fork: Table): number => {
    const race = new Race(fork, seed);
    const stand = race.run([standing(aim)], [2]);
    const lines =
      chanceOf(stand) < 1 && fork.state.rerolls > 0 ? race.lines([best.aim, AIMS[0]]).slice(0, 2) : [];
    return Math.max(meanOf(stand), lines.length > 0 ? meanOf(race.run(lines, [8])) : 0);
  };
  const uses = withFewerTargets(usesOf(loose)).slice(0, MOST.uses);
  const spent = budgetOf(table, MOST.work);
  let chosen: Command | undefined;
  let most = uses.length > 0 ? worthOn(loose) + 0.005 : 0;
  for (const use of uses) {
    const fork = loose.fork(random);
    if (spent() || !attempt(fork, use)) continue;
    const usedUp = fork.state.consumables.length < consumables.length;
    const worth = worthOn(fork) - (usedUp ? (rerolls > 0 ? WORTH_OF_WAITING : 0.002) : 0);
    if (worth <= most) continue;
    chosen = use;
    most = worth;
  }
  return chosen && [...unlocks, chosen];
}

/** What scoring the dice on a fork brings: the money, and what grows by it. */
function yieldOf(fork: Table, outlook: Outlook): number {
  const { state } = fork;
  const { money } = state;
  const { random } = fork;
  fork.random = evenLuck.from(0).afresh();
  bank(fork, countScore(fork).total);
  fork.fire('turn_end');
  payOut(fork);
  fork.fire('round_end');
  const earned = outlook.ofMoney(state.money) - outlook.ofMoney(money);
  state.money = money;
  state.boss = undefined;
  openRound(fork);
  lay(fork, outlook.sample().decks[0][0], 0);
  const level = magnitude(peek(fork));
  fork.random = random;
  return earned + level * Math.min(1, (outlook.roundsLeft - 1) / WORTH.roundsOfGrowth);
}

/** The dice to keep, if a reroll is safe although they are enough, and pays. */
function pressOn(race: Race, outlook: Outlook): number | undefined {
  const { fork } = race;
  race.restart(0);
  const least = fork.state.rerolls > 1 ? SAFE.share : SAFE.atLast;
  const kept = lockOn(fork, keptBy(outlook.style.aim, fork.state.dice));
  if (!canReroll(fork) || outlook.roundsLeft === 1) return undefined;
  const roll = (trial: number): void => {
    race.restart(trial);
    lockOn(fork, kept);
    reroll(fork);
    chooseFaces(fork);
  };
  for (let trial = 0; trial < SAFE.trials; trial++) {
    roll(trial);
    if (race.sureShare() < least) return undefined;
  }
  let sum = 0;
  for (let trial = 0; trial < SAFE.valued; trial++) {
    roll(trial);
    sum += yieldOf(fork, outlook);
  }
  race.restart(0);
  race.chooseWell();
  return sum / SAFE.valued > yieldOf(fork, outlook) + 0.002 ? kept : undefined;
}

/** While it is `coasting`, it has no use for more than the target. */
export function playTurn(table: Table, random: Random, outlook: Outlook, coasting: boolean): Command[] {
  const race = new Race(table, random.bits());
  const { dice, rerolls } = table.state;
  const { aim } = outlook.style;
  const hidden = dice.some((die) => die.hidden);
  let enough = true;
  for (let guess = hidden ? MOST.guesses : 1; guess > 0 && enough; guess--) {
    race.restart(guess);
    race.chooseWell();
    enough = race.sureShare() >= 1;
  }
  const finish = scoreAs(race.fork, table);
  if (enough) {
    const kept = hidden || coasting ? undefined : pressOn(race, outlook);
    return kept === undefined ? finish : rerollWith(table, kept);
  }
  const lines = rerolls > 0 ? race.lines(aimsFrom(aim)) : [];
  const stand = race.run([standing(aim)], [race.hangsOnLuck || hidden ? STAGES[1] : 1]);
  const best =
    lines.length === 0 ? stand : race.run(stand.wins > 0 ? [standing(aim), ...lines] : lines, STAGES);
  return (
    rescue(table, random, outlook, best) ?? (best.kept === undefined ? finish : rerollWith(table, best.kept))
  );
}
