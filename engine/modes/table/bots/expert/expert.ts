import type { Bot, Random } from 'rollforge';
import type { Command } from '../../play/commands.ts';
import type { TableGame } from '../../play/game.ts';
import { activeBoss } from '../../play/state.ts';
import type { Table } from '../../play/table.ts';
import { TurnPlayer } from '../greedy-round.ts';
import { ONWARD } from '../simple.ts';
import { attempt } from '../trying.ts';
import { distinctUses, type Use, usesOf } from '../uses.ts';
import { favouriteOf } from './impressions.ts';
import { Judge } from './judge.ts';
import { bestMove } from './order.ts';
import { Outlook } from './outlook.ts';
import { Shopping } from './shopping.ts';
import { STYLES } from './styles.ts';
import { playTurn } from './turn.ts';
import { WORTH } from './weights.ts';

const LEAST_GAIN = 0.005;
/** Between two rolls or shops it gives so many moves and uses, whatever rules allow. */
const MOST = { extras: 24, usesOfAnAction: 4, uses: 16 };
/** What a round usually pays, in coins, and a skipped one does not. */
const COINS_A_ROUND = 13;

class Expert {
  private readonly table: Table;
  private readonly random: Random;
  private readonly outlook: Outlook;
  private readonly judge: Judge;
  private readonly shopping: Shopping;
  private readonly turns: TurnPlayer;
  private moment = '';
  private extras = 0;
  private reviewed = -1;
  private home = false;
  /** What it held when it last found the order right. */
  private ordered = '';
  /** The actions that it has found no use for at this moment. */
  private readonly useless = new Set<string>();

  constructor(table: Table, random: Random) {
    this.table = table;
    this.random = random;
    this.outlook = new Outlook(table, random);
    this.judge = new Judge(table, random, this.outlook);
    this.shopping = new Shopping(table, this.outlook, this.judge);
    this.turns = new TurnPlayer(table, random);
  }

  decide(): readonly Command[] {
    const { table, outlook } = this;
    const commands = this.choose();
    for (const command of commands) outlook.habits.note(table, command);
    outlook.forget();
    return commands;
  }

  private choose(): readonly Command[] {
    const { table, outlook, judge } = this;
    const { state } = table;
    const moment = `${state.phase} ${state.roundsDone} ${state.turnsDone}`;
    if (moment !== this.moment) {
      this.extras = 0;
      this.useless.clear();
    }
    this.moment = moment;
    if (state.memory.offers.length > 0) {
      const answers = judge.answersOn(table);
      return [(answers.length > 1 && judge.best(answers)?.command) || answers[0]];
    }
    if (state.phase === 'rolled') return this.playRolled();
    if (state.phase === 'won' || state.phase === 'over') return ONWARD[state.phase];
    if (state.phase === 'shop' && this.reviewed !== state.shopsDone) {
      this.reviewed = state.shopsDone;
      outlook.review();
      this.home = outlook.isHome;
    }
    if (this.home) return ONWARD[state.phase];
    const extra = this.extras < MOST.extras ? (this.arrange() ?? this.lastingUse(usesOf(table))) : undefined;
    if (!extra) return state.phase === 'shop' ? [this.shopping.next()] : ONWARD.ready;
    this.extras++;
    return [extra];
  }

  private playRolled(): readonly Command[] {
    const { table, outlook, judge, turns } = this;
    const { state } = table;
    // In a game of several turns, or one whose rules act on locks, aims at hands make no sense.
    if (turns.busy || state.game.type.turns > 1 || table.hears('lock') || table.hears('before_roll'))
      return turns.next(outlook.style.aim);
    const commands = playTurn(table, this.random, outlook, this.home);
    const last = commands[commands.length - 1];
    if (last.type === 'use') return ++this.extras < MOST.extras ? commands : ONWARD.rolled;
    if (last.type !== 'score' || this.home || this.extras >= MOST.extras || state.consumables.length === 0)
      return commands;
    // Some consumables change a die for good, but only once it is rolled.
    const lasting = state.consumables.filter((held) => judge.lastingUseOf(table, held) > LEAST_GAIN);
    const use = this.lastingUse(
      usesOf(table).filter(({ holder }) => lasting.some(({ key }) => key === holder)),
    );
    if (!use || !this.keepsScore(use)) return commands;
    this.extras++;
    return [use];
  }

  /** Whether the dice show the same after a use. */
  private keepsScore(use: Command): boolean {
    const faces = ({ state }: Table): string => state.dice.map(({ value, hidden }) => hidden || value).join();
    const fork = this.table.fork(this.random);
    return attempt(fork, use) && faces(fork) === faces(this.table);
  }

  private arrange(): Command | undefined {
    const { table, outlook } = this;
    const { state } = table;
    const boss = activeBoss(state);
    const meddles = boss !== undefined && table.rules.traitsOf(boss.type).stats !== 0;
    const keys = [...state.items, ...(table.rules.ordered.dice ? state.dice : [])].map(({ key }) => key);
    const held = `${keys} ${meddles} ${Math.floor(state.round / 6)}`;
    if (held === this.ordered) return undefined;
    const throws = outlook.sample().decks[0].slice(0, 2);
    const move = bestMove(table, throws, 'items') ?? bestMove(table, throws, 'dice');
    if (move) return move;
    this.ordered = held;
    if (state.phase === 'shop')
      outlook.tryStyles([STYLES[0], ...state.items.map((item) => favouriteOf(table, item))]);
    return undefined;
  }

  /** The use that betters the run most, if any does. Skipping a round is one. */
  private lastingUse(all: readonly Use[]): Command | undefined {
    const { table, judge, outlook } = this;
    const nameOf = ({ holder, action }: Use): string => `${holder} ${action}`;
    const fresh = all.filter((use) => !this.useless.has(nameOf(use)));
    let best: { use: Use; gain: number } | undefined;
    const hopeful = new Set<string>();
    for (const use of distinctUses(table, fresh, MOST.usesOfAnAction).slice(0, MOST.uses)) {
      const fork = table.fork(this.random);
      const skips = attempt(fork, use) && fork.state.ending === 'round-skipped';
      const { money } = table.state;
      const forgone = skips
        ? outlook.ofMoney(money + COINS_A_ROUND) - outlook.ofMoney(money) + WORTH.shop
        : 0;
      const gain = judge.gainOf(use) - forgone;
      if (gain > LEAST_GAIN) hopeful.add(nameOf(use));
      if (gain > (best?.gain ?? LEAST_GAIN)) best = { use, gain };
    }
    for (const use of fresh) if (!hopeful.has(nameOf(use))) this.useless.add(nameOf(use));
    return best?.use;
  }
}

/**
 * Plans for bosses, money, order and consumables. It knows no content by name: it learns what things do by rehearsing
 * on forks, which have neither the game's generator nor the faces that lie down.
 */
export function expertBot({ table }: TableGame, random: Random): Bot<Command> {
  const expert = new Expert(table, random);
  return () => expert.decide();
}
