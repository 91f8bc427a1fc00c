// Who hears each event and who modifies each stat, among the pieces now in play. What is not in play costs nothing.
import type { Action } from 'rollforge';
import { STAT_BITS, type Stat } from '../schema/language.ts';
import type { CompiledRules, HeardEvent, Traits } from './compiled-rules.ts';
import { isHandKey } from './parts.ts';
import type { Matcher } from './patterns.ts';
import { activeBoss, type Piece, type TableState } from './state.ts';
import type { Table } from './table.ts';

export interface Listener {
  piece: Piece;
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
  /** The state's, when they were listed. */
  revision: object;
}

/** Shared by the events that no die has a rule for. */
const NO_DICE: Audience['dice'] = [];
const NOBODY: readonly Piece[] = [];

export class Roster {
  /** By the number of a `HeardEvent`. One that nobody hears has none. */
  readonly audiences: (Audience | undefined)[];
  /** The `STAT_BITS` of those that something in play modifies. */
  stats = 0;
  /** Those of them that a face or a hand modifies. Which faces and hands count changes from roll to roll. */
  statsOfParts = 0;
  /** Those of them that may be different the next time that they are asked for. */
  private changeableStats = 0;
  /** For the hands as these pieces resize them, once it is known. */
  matcher: Matcher | undefined;
  /** Whether any modifier lasts only for a time. */
  expires = false;
  /** Whether any face has a modifier. */
  marksFaces = false;

  private readonly revision: object;
  private readonly rules: CompiledRules;
  private readonly dice: TableState['dice'];
  private readonly items: TableState['items'];
  private readonly consumables: TableState['consumables'];
  private readonly boss: TableState['boss'];
  private readonly modifiers: { piece: Piece; stats: number }[] = [];
  private byStat: Map<number, readonly Piece[]> | undefined;

  constructor(rules: CompiledRules, state: TableState) {
    const { dice, items, consumables, memory } = state;
    this.rules = rules;
    this.dice = dice;
    this.items = items;
    this.consumables = consumables;
    this.boss = activeBoss(state);
    this.revision = state.revision;
    this.audiences = Array(rules.heard.size);
    let bare = true;
    for (const key in memory.attached) {
      bare = false;
      this.enrolPart(Number(key), memory.attached[key]);
    }
    const attached = bare ? undefined : memory.attached;
    for (let place = 0; place < dice.length; place++) this.enrol(dice[place], place, attached);
    for (const item of items) this.enrol(item, -1, attached);
    for (const held of consumables) this.enrol(held, -1, attached);
    if (this.boss) this.enrol(this.boss, -1, attached);
    this.enrol(state.set, -1, attached);
    this.enrol(state.difficulty, -1, attached);
    this.enrol(state.game, -1, attached);
    for (const event of rules.handsHear) this.audienceOf(event).hands = true;
    if (this.stats & STAT_BITS.triggers) this.leaveToRuntime();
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
    return (this.changeableStats & (STAT_BITS[stat] | STAT_BITS.triggers)) !== 0;
  }

  /** The pieces that modify the stat with this bit, but for faces and hands. */
  modifying(bit: number): readonly Piece[] {
    if (!(this.stats & bit)) return NOBODY;
    this.byStat ??= new Map();
    let pieces = this.byStat.get(bit);
    if (!pieces) {
      pieces = this.modifiers.filter(({ stats }) => stats & bit).map(({ piece }) => piece);
      this.byStat.set(bit, pieces);
    }
    return pieces;
  }

  private audienceOf({ number }: HeardEvent): Audience {
    this.audiences[number] ??= {
      dice: NO_DICE,
      faces: false,
      hands: false,
      others: [],
      revision: this.revision,
    };
    return this.audiences[number];
  }

  /** Notes the modifiers of a face or a hand, and when those of any piece end. */
  private enrolPart(key: number, attached: TableState['memory']['attached'][string]): void {
    for (const attachment of attached) {
      this.expires ||= attachment.until !== undefined;
      if (key >= 0) continue;
      this.marksFaces ||= !isHandKey(key);
      const { rules, stats } = this.rules.traitsOfAttached(attachment);
      this.statsOfParts |= stats;
      this.changeableStats |= stats;
      this.stats |= stats;
      for (const { event } of rules) this.audienceOf(event)[isHandKey(key) ? 'hands' : 'faces'] = true;
    }
  }

  /** `place` is a die's in the pool, and -1 for any other piece. */
  private enrol(piece: Piece, place: number, attached: TableState['memory']['attached'] | undefined): void {
    let stats = this.listen(piece, place, this.rules.traitsOf(piece.type));
    const modifiers = attached?.[piece.key];
    if (modifiers)
      for (const attachment of modifiers)
        stats |= this.listen(piece, place, this.rules.traitsOfAttached(attachment));
    if (stats === 0) return;
    this.stats |= stats;
    this.modifiers.push({ piece, stats });
  }

  // A piece with one source of rules for an event just runs them. With more, the runtime knows their order.
  private listen(piece: Piece, place: number, traits: Traits): number {
    const { rules, stats, changeable, mimics } = traits;
    this.changeableStats |= changeable;
    for (const { event, action } of mimics ? this.allHeard(rules) : rules) {
      const audience = this.audienceOf(event);
      if (place >= 0 && audience.dice === NO_DICE) audience.dice = Array(this.dice.length);
      const { dice, others } = audience;
      const last = others.length > 0 ? others[others.length - 1] : undefined;
      if (place >= 0) dice[place] = dice[place] ? event.hear : action;
      else if (last?.piece === piece) last.action = event.hear;
      else others.push({ piece, action });
    }
    return stats;
  }

  /** The events that any held piece has a rule of its own for. */
  private allHeard(own: Traits['rules']): Traits['rules'] {
    const { rules } = this;
    const events = new Set(own.map(({ event }) => event));
    for (const row of [this.dice, this.items, this.consumables])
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
