import { type Big, big, decimal, type FormulaSource, maths, Random, RuleRuntime } from 'rollforge';
import type { Catalog } from '../schema/catalog.ts';
import { STAT_BITS, type Stat } from '../schema/language.ts';
import { LIMITS } from '../schema/pieces.ts';
import type { CompiledRules, HeardEvent } from './compiled-rules.ts';
import type { TableContext } from './context.ts';
import { copyState, copyWare } from './copies.ts';
import type { Score, TableEvent } from './events.ts';
import { TableHost } from './host.ts';
import { faceKey, Parts } from './parts.ts';
import { Roster } from './roster.ts';
import {
  activeBoss,
  type Die,
  isDie,
  type Piece,
  roundRulesOf,
  shapeOf,
  showSide,
  type TableState,
} from './state.ts';

/** A run's state, with the means to set rules off. */
export class Table implements TableContext {
  readonly rules: CompiledRules;
  readonly catalog: Catalog;
  readonly state: TableState;
  random: Random;
  /** Collects what happens. Copies have none, which keeps bots and previews fast. */
  log: TableEvent[] | undefined = undefined;

  /** The piece whose rule is running. */
  self: Piece;
  /** The die that the running rule is about. */
  die: Die | undefined = undefined;
  /** The piece that the event is about, such as the ware being bought. */
  piece: Piece | undefined = undefined;
  /** The score being counted, and from then until the turn ends, its result. */
  score: Score | undefined = undefined;
  counting = false;
  rescoring = false;
  /** For packs' tests: the last score that was counted, and the sides that dice are next to land on. */
  counted: Score | undefined = undefined;
  rigged: Map<Die, number> | undefined = undefined;
  /** The weights for the roll to come, in `weigh`. */
  weights: readonly number[] = [];
  /** The event before the fact that is being announced. */
  announcing = '';
  /** The pieces that others have destroyed while an event was going round. They hear no more of it. */
  silent: Set<Piece> | undefined = undefined;

  private madeRoster: Roster | undefined = undefined;
  private madeRuntime: RuleRuntime<Table, Piece> | undefined = undefined;
  private madeParts: Parts | undefined = undefined;

  constructor(rules: CompiledRules, state: TableState, random: Random) {
    this.rules = rules;
    this.catalog = rules.catalog;
    this.state = state;
    this.random = random;
    this.self = state.game;
  }

  get runtime(): RuleRuntime<Table, Piece> {
    this.madeRuntime ??= new RuleRuntime(new TableHost(this));
    return this.madeRuntime;
  }

  get parts(): Parts {
    this.madeParts ??= new Parts();
    return this.madeParts;
  }

  get roster(): Roster {
    if (!this.madeRoster?.describes(this.state)) this.madeRoster = new Roster(this.rules, this.state);
    return this.madeRoster;
  }

  get counters(): Record<string, Big> {
    this.state.counters ??= {};
    return this.state.counters;
  }

  announce(text: string): void {
    this.log?.push({ kind: 'announce', source: this.self, text });
  }

  /**
   * A copy to try things on, which holds only what the player knows: it has another generator, and a die that lies
   * face down shows its last face there.
   */
  fork(random: Random): Table {
    const state = copyState(this.state);
    if (this.rules.touchesWares) state.offers = state.offers.map((ware) => ware && copyWare(ware));
    for (const die of state.dice) if (die.hidden) showSide(die, shapeOf(die).faces.length - 1);
    const fork = new Table(this.rules, state, random);
    fork.madeRoster = new Roster(this.rules, state, this.roster);
    return fork;
  }

  /** Whether anything in play may have a rule for an event, or an achievement may wait for it. */
  hears(name: string): boolean {
    const event = this.rules.heard.get(name);
    return (
      event !== undefined && (this.roster.audiences[event.number] !== undefined || this.isAwaited(event))
    );
  }

  /** Tells every die, each about itself, and then the other pieces. */
  fire(name: string): void {
    const event = this.rules.heard.get(name);
    if (!event) return;
    let { roster } = this;
    const audience = roster.audiences[event.number];
    if (audience && (audience.dice.length > 0 || audience.faces))
      for (const die of this.state.dice) roster = this.tellDie(event, die, roster);
    this.tellOthers(event, undefined, roster);
  }

  /** For each of these dice in turn, tells the die itself, and then the other pieces about it. */
  fireFor(name: string, dice: readonly Die[]): void {
    const event = this.rules.heard.get(name);
    if (!event) return;
    const first = this.roster;
    let roster = first;
    for (const die of dice) {
      roster = this.tellDie(event, die, roster);
      if (this.tell(event, die, first)) roster = this.roster;
      this.witness(event, die);
    }
  }

  /** Tells a die, and then the face that it shows. */
  fireOwn(name: string, die: Die): void {
    const event = this.rules.heard.get(name);
    if (event) this.tellDie(event, die, this.roster);
  }

  /** Tells the hand being scored, and then the pieces that are no dice. */
  fireOthers(name: string, die: Die | undefined): void {
    const event = this.rules.heard.get(name);
    if (event) this.tellOthers(event, die, this.roster);
  }

  /** For each of these dice in turn, its ability, and then what other pieces make of it. */
  scoreDice(dice: readonly Die[]): void {
    const { own, others } = this.rules.scoring;
    let { roster } = this;
    for (const die of dice) {
      if (this.silent?.has(die)) continue;
      const ability = own && roster.audiences[own.number];
      if (ability && !die.silenced && (ability.dice.length > 0 || ability.faces))
        roster = this.tellDie(own, die, roster);
      if (others && (roster.audiences[others.number] || this.log) && this.tellOthers(others, die, roster))
        roster = this.roster;
    }
  }

  /** Fires an event whose rules read `piece`. That piece hears it even from the shop, or once it is gone. */
  fireAbout(name: string, piece: Piece): void {
    const event = this.rules.heard.get(name);
    if (!event) return;
    const outer = this.piece;
    this.piece = piece;
    if (this.mayHear(piece, event) && !this.holders().includes(piece))
      this.act(event.hear, piece, isDie(piece) ? piece : undefined);
    this.fire(name);
    this.piece = outer;
  }

  /** As `hears`, for an event that `fireAbout` would raise. */
  hearsAbout(name: string, piece: Piece | undefined): boolean {
    const event = this.rules.heard.get(name);
    return event !== undefined && (this.hears(name) || (piece !== undefined && this.mayHear(piece, event)));
  }

  /** Fires an event whose rules read `amount`. */
  fireAmount(name: string, amount: Big): void {
    if (this.hears(name)) this.runtime.before(amount, () => this.fire(name));
  }

  /**
   * Announces what is about to happen, by default to all. It gives the amount that rules leave, or nothing if one
   * prevents it.
   */
  before(event: string, amount: Big, raise?: () => void): Big | undefined {
    if (raise ? !this.rules.heard.has(event) : !this.hears(event)) return amount;
    const outer = this.announcing;
    this.announcing = event;
    const left = this.runtime.before(amount, raise ?? (() => this.fire(event)));
    this.announcing = outer;
    return left;
  }

  /** Announces an event before the fact, and tells whether no rule prevented it. */
  permits(event: string, about?: Piece): boolean {
    return this.before(event, 0, about && (() => this.fireAbout(event, about))) !== undefined;
  }

  /** Runs a rule or a formula as `piece`'s, about `die`. */
  act<Result>(action: (table: Table) => Result, piece: Piece, die: Die | undefined): Result {
    const { self, die: outerDie } = this;
    this.rules.work.done++;
    this.self = piece;
    this.die = die;
    const result = action(this);
    this.self = self;
    this.die = outerDie;
    return result;
  }

  /** The pieces whose stats and actions count now. */
  holders(): Piece[] {
    const { state, score } = this;
    const { seats, marksFaces } = this.roster;
    const holders: Piece[] = [...state.dice];
    if (state.phase === 'rolled' && marksFaces) {
      for (const die of state.dice) if (this.showsModifier(die)) holders.push(this.parts.face(die, die.side));
    }
    if (score) holders.push(this.parts.hand(score.made.hand));
    return holders.concat(seats);
  }

  /** False if nothing in play modifies a stat, nor `piece`, which need not be in play. */
  mayModify(name: Stat, piece?: Piece): boolean {
    const { rules, state } = this;
    const bit = STAT_BITS[name];
    if (this.roster.stats & bit) return true;
    if (!piece || piece.key < 0) return false;
    if (rules.traitsOf(piece.type).stats & bit) return true;
    return state.memory.attached[piece.key]?.some((one) => rules.traitsOfAttached(one).stats & bit) ?? false;
  }

  /** A stat as a whole number from 0 to `most`. */
  wholeStat(name: Stat, base: number, most: number, piece?: Piece): number {
    return maths.clamp(Math.floor(big.toNumber(this.stat(name, base, piece))), 0, most);
  }

  stat(name: Stat, base: Big, piece?: Piece): Big {
    return this.mayModify(name, piece) ? this.runtime.stat(name, base, piece) : base;
  }

  /** Call it when a clock has moved. */
  advance(): void {
    const { runtime, state } = this;
    if (runtime.index.resetting.length > 0 || state.memory.timers.length > 0 || this.roster.expires)
      runtime.advance();
  }

  /** The least that the money may fall to. */
  get floor(): number {
    return 0 - this.wholeStat('debt', 0, LIMITS.money);
  }

  /** Changes the money, as far as the debt allowed, and returns by how much it did change. */
  pay(amount: number): number {
    const before = this.state.money;
    const least = amount < 0 ? Math.min(before, this.floor) : before;
    this.state.money = maths.clamp(before + Math.trunc(amount), least, LIMITS.money);
    return this.state.money - before;
  }

  /** Works out one of the game's own formulas. */
  evaluate(source: FormulaSource): Big {
    const { game } = this.state;
    return this.act(this.rules.book.formulaOf(game.type, source), game, undefined);
  }

  /** The score to beat in a round of this ante, by default the present one. */
  target(round = this.state.round): Big {
    const { state } = this;
    const { round: present, phase } = state;
    const { targets, endless_scale } = state.game.type;
    const ante = Math.ceil(round / state.game.type.rounds.length);
    // A copy with a fixed generator, so that asking for the target never changes it or the rolls to come.
    const endless = ante > targets.length ? this.fork(new Random(ante)).evaluate(endless_scale) : 1;
    // Stats are asked as they will stand in that round, when its boss plays.
    state.round = round;
    if (phase === 'shop') state.phase = 'ready';
    const boss = activeBoss(state);
    let scaled = big.fromJson(targets[Math.min(ante, targets.length) - 1]);
    scaled = decimal.mul(scaled, endless);
    scaled = decimal.mul(scaled, roundRulesOf(state).target_scale);
    scaled = decimal.mul(scaled, state.difficulty.type.target_scale);
    if (boss && boss.type.target_scale !== 1 && !this.isOff(boss))
      scaled = decimal.mul(scaled, boss.type.target_scale);
    const target = this.stat('target', scaled);
    state.round = present;
    state.phase = phase;
    return big.max(0, big.floor(decimal.add(target, 0.5)));
  }

  /** True for a piece that a rule has switched off. */
  isOff(piece: Piece): boolean {
    return piece !== this.state.game && this.wholeStat('triggers', 1, 1, piece) === 0;
  }

  /** One of the game's own formulas, as a whole number from 0 to `most`. */
  count(source: FormulaSource, most = LIMITS.money): number {
    return maths.clamp(Math.floor(big.toNumber(this.evaluate(source))), 0, most);
  }

  private mayHear({ type, key }: Piece, event: HeardEvent): boolean {
    const { rules, mimics } = this.rules.traitsOf(type);
    return mimics || key in this.state.memory.attached || rules.some((rule) => rule.event === event);
  }

  private showsModifier(die: Die): boolean {
    return die.side >= 0 && faceKey(die, die.side) in this.state.memory.attached;
  }

  /** It gives the roster as it is afterwards: only a rule can change that. */
  private tellDie(event: HeardEvent, die: Die, roster: Roster): Roster {
    if (this.silent?.has(die)) return roster;
    const audience = roster.audiences[event.number];
    const { dice } = this.state;
    let place = 0;
    while (place < dice.length && dice[place] !== die) place++;
    const action = place < dice.length ? audience?.dice[place] : event.hear;
    if (action) this.act(action, die, die);
    const face = audience?.faces && this.showsModifier(die);
    if (face) this.act(event.hear, this.parts.face(die, die.side), die);
    return action || face ? this.roster : roster;
  }

  /** It tells whether any rule may have run. */
  private tellOthers(event: HeardEvent, die: Die | undefined, roster: Roster): boolean {
    const hand = roster.audiences[event.number]?.hands && this.score?.made.hand;
    if (hand) this.act(event.hear, this.parts.hand(hand), die);
    const told = this.tell(event, die, hand ? this.roster : roster);
    this.witness(event, die);
    return told || Boolean(hand);
  }

  private tell(event: HeardEvent, die: Die | undefined, { audiences, seats, revision }: Roster): boolean {
    const audience = audiences[event.number];
    if (!audience) return false;
    for (const { seat, action } of audience.others) {
      // An earlier rule may have changed the piece.
      if (!this.silent?.has(seats[seat]))
        this.act(revision === this.state.revision ? action : event.hear, seats[seat], die);
    }
    return audience.others.length > 0;
  }

  /** Only what a command sets off counts toward achievements. */
  private isAwaited({ name }: HeardEvent): boolean {
    return this.log !== undefined && this.madeRuntime?.awaits(name) === true;
  }

  private witness(event: HeardEvent, die: Die | undefined): void {
    if (this.isAwaited(event)) this.countToward(event.name, die);
  }

  private countToward(name: string, die: Die | undefined): void {
    this.act(({ runtime }) => runtime.count(name), this.state.game, die);
  }
}
