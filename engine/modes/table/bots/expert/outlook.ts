// How well a run stands, as one number. Every choice outside a turn is made by comparing it on forks.
import { maths, type Random } from 'rollforge';
import { finalRoundOf, type Piece } from '../../play/state.ts';
import type { Table } from '../../play/table.ts';
import { magnitude } from '../rehearsal.ts';
import { helpOf } from './aids.ts';
import { FaceGauge } from './faces.ts';
import { type Foresight, foresightOf } from './foresight.ts';
import { Habits } from './habits.ts';
import { hopeFor, plainHelpOf } from './impressions.ts';
import { haveOneFuture, type Present, presentOf, ROUNDS_AHEAD, usualPay } from './prospect.ts';
import { type Setup, SetupGauge } from './setup.ts';
import { type Sample, STYLES, type Style, sampleOf } from './styles.ts';
import { WORTH } from './weights.ts';

const SAMPLE_SIZE = 24;
/** So many rounds pass before it looks again at its own throws, at another style's, at faces, and at an action. */
const FRESH_FOR = { own: 4, other: 9, faces: 4, help: 4 };
/** A change gets a second look only if it seems to gain between these. */
const IN_DOUBT = { from: -0.03, to: 0.25 };
/** How much better another style must rehearse before the bot takes it up. */
const HABIT = 0.06;
/** The most that one item, and that the growth of those held, are likely to make up for in another style. */
const MOST_FROM_AN_ITEM = 1;
const MOST_FROM_A_STYLE = 0.3;
const ENDLESS_ROUNDS = 8;
/** A usual score that is so far above the last target leaves nothing to plan. */
const SAFE_MARGIN = 1.7;
/** The chance to make a target is a logistic curve of how far the usual score lies above it. */
const ODDS = { slope: 3.6, even: -0.25 };

const logOfChance = (margin: number): number =>
  margin > 3 ? 0 : -maths.log(1 + maths.exp(Math.min(50, ODDS.slope * (ODDS.even - margin))));

/** A fork, and what has been found out about it in one style. */
export interface Candidate {
  fork: Table;
  style: Style;
  foresight: Foresight;
  /** How much better it stands than the table, at first sight. */
  glance: number;
}

export class Outlook {
  readonly habits = new Habits();
  style = STYLES[0];
  private readonly table: Table;
  private readonly random: Random;
  private readonly gauges: SetupGauge[];
  private readonly samples: (Sample | undefined)[] = [];
  private readonly helps = new Map<object, { round: number; help: number }>();
  /** By the money held, what a round pays. */
  private readonly pays = new Map<number, number>();
  private deficits: { held: string; deficit: number }[] = [];
  private faces: FaceGauge | undefined = undefined;
  /** The table as it was when its foresight was last worked out. */
  private foreseen: { table: Table; foresight: Foresight } | undefined = undefined;
  /** The table's own worth, by deck. */
  private standing: number[] = [];
  private savings = WORTH.savings;
  /** Of the table itself: the logarithm of its chance in the next rounds, and its level, less what will wear away. */
  private own = { chance: 0, level: 0 };

  constructor(table: Table, random: Random) {
    this.table = table;
    this.random = random;
    this.gauges = STYLES.map((style) => new SetupGauge(table, style));
  }

  get roundsLeft(): number {
    const { state } = this.table;
    return state.won ? ENDLESS_ROUNDS : finalRoundOf(state) - state.round + 1;
  }

  /** How many times its usual worth a gain in score has, since the next rounds are in doubt. */
  get urgency(): number {
    this.standingOn(0);
    return 1 + WORTH.survival * ODDS.slope * (1 - maths.exp(this.own.chance));
  }

  /** True if what it holds already outscores the last target by far. */
  get isHome(): boolean {
    const { table } = this;
    const { state } = table;
    this.standingOn(0);
    return !state.won && this.own.level > magnitude(table.target(finalRoundOf(state))) + SAFE_MARGIN;
  }

  /** Call it whenever the table has changed. */
  forget(): void {
    this.standing = [];
  }

  /** Call it as a shop opens. */
  review(): void {
    const { state } = this.table;
    this.savings = Math.max(WORTH.savings, Math.round(state.money - WORTH.savings / 2));
    const own = this.samples[this.style.index];
    if (own && (state.round - own.round >= FRESH_FOR.own || own.setup.shapes.length < state.dice.length))
      this.samples[this.style.index] = undefined;
    if (this.faces && state.round - this.faces.round >= FRESH_FOR.faces) this.faces = undefined;
    this.pays.clear();
    this.foreseen = undefined;
    this.forget();
  }

  /** Takes up whichever of these styles suits what is held better than its own. */
  tryStyles(styles: readonly Style[]): void {
    for (const style of new Set(styles)) {
      if (
        style === this.style ||
        !this.mayTurnTo(style) ||
        this.gainOf(this.consider(this.table, style)) < HABIT
      )
        continue;
      this.style = style;
      this.deficits = [];
      this.faces = undefined;
      this.foreseen = undefined;
      this.forget();
    }
  }

  /** With an `item` that the fork has gained, it looks at the rounds to come only if they could make it worth having. */
  consider(fork: Table, style = this.style, item?: Piece): Candidate {
    const own = this.foresight();
    const present = this.presentOn(fork, style, 0);
    const seen = (foresight: Foresight): Candidate => ({
      fork,
      style,
      foresight,
      glance: this.worthOf(fork, style, foresight, present) - this.standingOn(0),
    });
    const rough = seen(own);
    if (haveOneFuture(fork, this.table) && (style === this.style || rough.glance < -MOST_FROM_A_STYLE))
      return rough;
    if (
      item &&
      fork.state.round === this.table.state.round &&
      rough.glance + hopeFor(fork, item) < 2 * IN_DOUBT.from
    )
      return rough;
    return seen(this.foresee(fork, style));
  }

  /** False if its items do so much worse in a style that no single one more could make up for it. */
  mayTurnTo(style: Style): boolean {
    const { table } = this;
    const held = table.state.items
      .map(({ key }) => key)
      .sort()
      .join();
    if (this.deficits[style.index]?.held !== held) {
      const levelIn = (one: Style): number => this.presentOn(table, one, 0).level;
      this.deficits[style.index] = { held, deficit: levelIn(this.style) - levelIn(style) };
    }
    return this.deficits[style.index].deficit < MOST_FROM_AN_ITEM;
  }

  /** A candidate's gain, after a second look if it is in doubt. `more` is what else speaks for it. */
  gainOf({ fork, style, foresight, glance }: Candidate, more = 0): number {
    if (glance + more < IN_DOUBT.from || glance + more > IN_DOUBT.to) return glance + more;
    return (
      more +
      (glance + this.worthOf(fork, style, foresight, this.presentOn(fork, style, 1)) - this.standingOn(1)) / 2
    );
  }

  /** The worth of holding so much money, with the interest that it earns. It is next to nothing by the last round. */
  ofMoney(money: number): number {
    const spare = Math.max(0, money - WORTH.savings);
    const interest = this.payAt(money) * Math.min(WORTH.roundsOfInterest, Math.max(0, this.roundsLeft - 2));
    const worth = (money - spare + interest) * WORTH.coin + spare * WORTH.spareCoin;
    return worth * maths.clamp((this.roundsLeft - 0.9) / 3, 0, 1);
  }

  sample(style = this.style): Sample {
    const { table } = this;
    let sample = this.samples[style.index];
    if (!sample || (style !== this.style && table.state.round - sample.round >= FRESH_FOR.other)) {
      sample = sampleOf(table, style, this.random.bits(), SAMPLE_SIZE);
      this.samples[style.index] = sample;
    }
    return sample;
  }

  /** What a held piece's actions do for a poor throw. */
  helpOf(fork: Table, piece: Piece): number {
    if (!('actions' in piece.type)) return 0;
    const { round } = this.table.state;
    let known = this.helps.get(piece.type);
    if (!known || round - known.round >= FRESH_FOR.help) {
      // An item that does nothing for plain dice may do something for these.
      const help =
        plainHelpOf(fork, piece) ||
        (piece.kind === 'items' ? helpOf(fork, piece, this.sample(), this.style) : 0);
      known = { round, help };
      this.helps.set(piece.type, known);
    }
    return known.help;
  }

  private payAt(money: number): number {
    let pay = this.pays.get(money);
    if (pay === undefined) {
      const fork = this.table.fork(this.random);
      fork.state.money = money;
      pay = usualPay(fork, 0);
      this.pays.set(money, pay);
    }
    return pay;
  }

  private foresee(fork: Table, style: Style): Foresight {
    const { habits, savings, roundsLeft, random, table } = this;
    const [deck] = this.sample(style).decks;
    const foresight = foresightOf(fork, {
      deck,
      habits,
      savings,
      round: table.state.round,
      roundsLeft,
      random,
    });
    foresight.growth += this.setupGain(style, ...foresight.setups) / ROUNDS_AHEAD;
    return foresight;
  }

  private setupGain(style: Style, from: Setup, to: Setup): number {
    this.faces ??= new FaceGauge(this.table, this.sample().decks[0]);
    return this.gauges[style.index].gain(from, to) + this.faces.gain(from, to);
  }

  private foresight(): Foresight {
    const { table } = this;
    if (!this.foreseen || (this.standing.length === 0 && !haveOneFuture(table, this.foreseen.table)))
      this.foreseen = { table: table.fork(this.random), foresight: this.foresee(table, this.style) };
    return this.foreseen.foresight;
  }

  private standingOn(deck: number): number {
    this.standing[deck] ??= this.worthOf(
      this.table,
      this.style,
      this.foresight(),
      this.presentOn(this.table, this.style, deck),
    );
    return this.standing[deck];
  }

  /** Its level includes how much better the dice fall than in the sample. */
  private presentOn(given: Table, style: Style, deck: number): Present {
    const sample = this.sample(style);
    const fork = given.fork(this.random);
    fork.state.boss = undefined;
    const present = presentOf(fork, sample.decks[deck], this.savings);
    present.level += this.setupGain(style, sample.setup, present.setup);
    return present;
  }

  private worthOf(given: Table, style: Style, foresight: Foresight, present: Present): number {
    const { state } = given;
    if (state.won && !this.table.state.won) return Number.MAX_SAFE_INTEGER;
    if (state.phase === 'over') return Number.MIN_SAFE_INTEGER;
    const { roundsLeft } = this;
    const { growth, income, holdings, hurdles } = foresight;
    const gauge = this.gauges[style.index];
    let { level } = present;
    for (const item of state.items) level += WORTH.actionHelp * this.helpOf(given, item);
    const helps = state.consumables.map((held) => this.helpOf(given, held)).sort((a, b) => b - a);
    const help = helps.reduce((sum, one, at) => sum + one / (at + 1), 0);

    let chance = 0;
    for (const [ahead, { height, boss }] of hurdles.entries()) {
      const then = level + WORTH.helpInDanger * help + ahead * (growth + WORTH.shopProgress);
      chance += logOfChance(then - height + (boss && state.boss ? gauge.ofPiece(state.boss) : 0));
    }
    if (given === this.table && style === this.style)
      this.own = { chance, level: level + Math.min(0, growth) * roundsLeft };
    // Wear stops once all is worn away, so it counts for fewer rounds than growth.
    const growing = Math.min((roundsLeft - 1) / 2, WORTH.roundsOfGrowth / (growth > 0 ? 1 : 2));
    const earning = maths.clamp(roundsLeft - 2, 0, WORTH.roundsOfIncome);
    const money = this.ofMoney(state.money) + (income + present.tips) * earning * WORTH.coin;
    return (
      level + growth * growing + WORTH.survival * chance + WORTH.consumableHelp * help + money + holdings
    );
  }
}
