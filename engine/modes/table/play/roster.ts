// Who hears each event and who modifies each stat, among the pieces now in play. What is not in play costs nothing.
import type { Action } from 'rollforge';
import { STAT_BITS, type Stat } from '../schema/language.ts';
import type { CompiledRules, HeardEvent, Traits } from './compiled-rules.ts';
import { isHandKey } from './parts.ts';
import type { Matcher } from './patterns.ts';
import { activeBoss, type Piece, type TableState } from './state.ts';
import type { Table } from './table.ts';

export interface Listener {
  /** Its place among the pieces that are no dice. */
  seat: number;
  action: Action<Table>;
}

/** Those who may have a rule for one event. */
export interface Audience {
  /** By their places in the pool, with gaps for the dice that have none. */
  dice: (Action<Table> | undefined)[];
  /** Whether any face or any hand has one. */
  faces: boolean;
  hands: boolean;
  others: Listener[];
}

/** Shared by the events that no die has a rule for. */
const NO_DICE: Audience['dice'] = [];
const NOBODY: readonly Piece[] = [];

type Attached = TableState['memory']['attached'];

/** What a roster says, by places rather than by pieces, so that it holds for a copy of the state too. */
class Plan {
  readonly audiences: (Audience | undefined)[];
  readonly modifiers: { place: number; seat: number; stats: number }[] = [];
  stats = 0;
  statsOfParts = 0;
  /** The stats that may be different the next time that they are asked for. */
  changeable = 0;
  expires = false;
  marksFaces = false;
  private readonly rules: CompiledRules;
  private readonly state: TableState;

  constructor(rules: CompiledRules, state: TableState, seats: readonly Piece[]) {
    const { dice, memory } = state;
    this.rules = rules;
    this.state = state;
    this.audiences = Array(rules.heard.size);
    let attached: Attached | undefined;
    for (const key in memory.attached) {
      attached = memory.attached;
      this.enrolPart(Number(key), attached[key]);
    }
    for (let place = 0; place < dice.length; place++) this.enrol(dice[place], place, -1, attached);
    for (let seat = 0; seat < seats.length; seat++) this.enrol(seats[seat], -1, seat, attached);
    for (const event of rules.handsHear) this.audienceOf(event).hands = true;
    if (this.stats & STAT_BITS.triggers) this.leaveToRuntime();
  }

  private audienceOf({ number }: HeardEvent): Audience {
    this.audiences[number] ??= {
      dice: NO_DICE,
      faces: false,
      hands: false,
      others: [],
    };
    return this.audiences[number];
  }

  /** Notes the modifiers of a face or a hand, and when those of any piece end. */
  private enrolPart(key: number, attached: Attached[string]): void {
    for (const attachment of attached) {
      this.expires ||= attachment.until !== undefined;
      if (key >= 0) continue;
      this.marksFaces ||= !isHandKey(key);
      const { rules, stats } = this.rules.traitsOfAttached(attachment);
      this.statsOfParts |= stats;
      this.changeable |= stats;
      this.stats |= stats;
      for (const { event } of rules) this.audienceOf(event)[isHandKey(key) ? 'hands' : 'faces'] = true;
    }
  }

  /** `place` is a die's in the pool, or else -1, and `seat` any other piece's. */
  private enrol(piece: Piece, place: number, seat: number, attached: Attached | undefined): void {
    let stats = this.listen(place, seat, this.rules.traitsOf(piece.type));
    const modifiers = attached?.[piece.key];
    if (modifiers)
      for (const attachment of modifiers)
        stats |= this.listen(place, seat, this.rules.traitsOfAttached(attachment));
    if (stats === 0) return;
    this.stats |= stats;
    this.modifiers.push({ place, seat, stats });
  }

  // A piece with one source of rules for an event just runs them. With more, the runtime knows their order.
  private listen(place: number, seat: number, traits: Traits): number {
    const { rules, stats, changeable, mimics } = traits;
    this.changeable |= changeable;
    for (const { event, action } of mimics ? this.allHeard(rules) : rules) {
      const audience = this.audienceOf(event);
      if (place >= 0 && audience.dice === NO_DICE) audience.dice = Array(this.state.dice.length);
      const { dice, others } = audience;
      const last = others.length > 0 ? others[others.length - 1] : undefined;
      if (place >= 0) dice[place] = dice[place] ? event.hear : action;
      else if (last?.seat === seat) last.action = event.hear;
      else others.push({ seat, action });
    }
    return stats;
  }

  /** The events that any held piece has a rule of its own for. */
  private allHeard(own: Traits['rules']): Traits['rules'] {
    const { rules, state } = this;
    const events = new Set(own.map(({ event }) => event));
    for (const row of [state.dice, state.items, state.consumables])
      for (const { type } of row) for (const { event } of rules.traitsOf(type).rules) events.add(event);
    return Array.from(events, (event) => ({ event, action: event.hear }));
  }

  /** Only the runtime knows how often each piece's rules are to run. */
  private leaveToRuntime(): void {
    for (const { number, hear } of this.rules.heard.values()) {
      const audience = this.audiences[number];
      if (!audience) continue;
      audience.dice = audience.dice.map((action) => action && hear);
      for (const listener of audience.others) listener.action = hear;
    }
  }
}

function seatsOf(state: TableState, boss: Piece | undefined): Piece[] {
  const { items, consumables } = state;
  const seats = Array<Piece>(items.length + consumables.length + (boss ? 4 : 3));
  let seat = 0;
  for (const item of items) seats[seat++] = item;
  for (const held of consumables) seats[seat++] = held;
  if (boss) seats[seat++] = boss;
  seats[seat++] = state.set;
  seats[seat++] = state.difficulty;
  seats[seat] = state.game;
  return seats;
}

export class Roster {
  /** The pieces that are no dice, in the order in which they hear. */
  readonly seats: readonly Piece[];
  /** By the number of a `HeardEvent`. One that nobody hears has none. */
  readonly audiences: readonly (Audience | undefined)[];
  /** The `STAT_BITS` of those that something in play modifies. */
  readonly stats: number;
  readonly revision: object;
  /** For the hands as these pieces resize them, once it is known. */
  matcher: Matcher | undefined = undefined;

  private readonly plan: Plan;
  private readonly dice: TableState['dice'];
  private readonly items: TableState['items'];
  private readonly consumables: TableState['consumables'];
  private readonly boss: TableState['boss'];
  private byStat: Map<number, readonly Piece[]> | undefined = undefined;

  /** `like` describes the state that this one is a fresh copy of. */
  constructor(rules: CompiledRules, state: TableState, like?: Roster) {
    this.dice = state.dice;
    this.items = state.items;
    this.consumables = state.consumables;
    this.boss = activeBoss(state);
    this.revision = state.revision;
    this.seats = seatsOf(state, this.boss);
    this.plan = like?.plan ?? new Plan(rules, state, this.seats);
    this.audiences = this.plan.audiences;
    this.stats = this.plan.stats;
  }

  /** Whether any modifier lasts only for a time. */
  get expires(): boolean {
    return this.plan.expires;
  }

  /** Whether any face has a modifier. */
  get marksFaces(): boolean {
    return this.plan.marksFaces;
  }

  /** False once a piece has come, gone, moved or changed. */
  describes(state: TableState): boolean {
    return (
      this.revision === state.revision &&
      this.dice === state.dice &&
      this.items === state.items &&
      this.consumables === state.consumables &&
      this.boss === activeBoss(state)
    );
  }

  /** Whether a stat may change while the pieces stay as they are. */
  isChangeable(stat: Stat): boolean {
    return (this.plan.changeable & (STAT_BITS[stat] | STAT_BITS.triggers)) !== 0;
  }

  /** The pieces that modify a stat. It gives nothing if a face or a hand does, since which of those count changes from roll to roll. */
  modifying(stat: Stat): readonly Piece[] | undefined {
    const bit = STAT_BITS[stat];
    if (this.plan.statsOfParts & bit) return undefined;
    if (!(this.stats & bit)) return NOBODY;
    this.byStat ??= new Map();
    let pieces = this.byStat.get(bit);
    if (!pieces) {
      const modifiers = this.plan.modifiers.filter(({ stats }) => stats & bit);
      pieces = modifiers.map(({ place, seat }) => (place < 0 ? this.seats[seat] : this.dice[place]));
      this.byStat.set(bit, pieces);
    }
    return pieces;
  }
}
