import type { Random } from 'rollforge';
import { type Signal, type Speaker, signal } from 'rollforge/stage';
import type { TableEvent } from '../play/events.ts';
import { revise, type TableState } from '../play/state.ts';
import type { Table } from '../play/table.ts';
import type { Sum } from '../play/tally.ts';
import type { TableRules } from '../schema/games.ts';
import type { Hand } from '../schema/pieces.ts';
import type { Tray } from './tray/tray.ts';

/** A count, as far as it has got. */
export interface Tally extends Sum {
  hand: Hand;
  inHand: readonly boolean[];
  steps: readonly TableEvent[];
  /** The piece whose turn it is, and what it has just done. */
  acting?: Pick<Pop, 'text' | 'tone'> & { key: number; name: string };
  /** Known once the count is done. */
  result?: TableEvent & { kind: 'total' };
}

/** Where on the screen a piece is, by its key. */
export type Anchor = `piece-${number}` | 'board';

/** A word or number that floats up from a piece. */
export interface Pop {
  key: number;
  anchor: Anchor;
  text: string;
  tone: 'base' | 'bonus' | 'multiply' | 'money' | 'note';
}

const POP_MS = 1100;

/** What the player sees. It lags the game while a command is being acted out. */
export class Scene {
  /** A copy of the game's table. Set it only through `show` and `change`. */
  readonly table: Signal<Table>;
  /** The count in progress or just finished. Without one, the scoreboard shows a preview. */
  readonly tally = signal<Tally>();
  readonly pops = signal<readonly Pop[]>([]);
  /** What ended the round, for its receipt. The table stays as it was scored until the player moves on. */
  readonly settled = signal<readonly TableEvent[]>();
  tray: Tray | undefined;
  private readonly speaker: Speaker;
  private readonly spare: Random;
  private popsMade = 0;

  constructor(table: Table, spare: Random, speaker: Speaker) {
    this.spare = spare;
    this.speaker = speaker;
    this.table = signal(table.fork(spare));
  }

  get state(): TableState {
    return this.table.value.state;
  }

  show(table: Table): void {
    this.table.value = table.fork(this.spare);
  }

  change(edit: (state: TableState) => void): void {
    const table = this.table.peek().fork(this.spare);
    edit(table.state);
    revise(table.state);
    this.table.value = table;
  }

  count(edit: (tally: Tally) => Partial<Tally>): void {
    const tally = this.tally.peek();
    if (tally) this.tally.value = { ...tally, ...edit(tally) };
  }

  pop(anchor: Anchor, text: string, tone: Pop['tone']): void {
    const pop = { key: this.popsMade++, anchor, text, tone };
    this.pops.value = [...this.pops.peek().filter((other) => other.anchor !== anchor), pop];
    setTimeout(() => {
      this.pops.value = this.pops.peek().filter((other) => other !== pop);
    }, POP_MS);
  }

  sound(cue: keyof NonNullable<TableRules['sounds']>, pitch = 1): void {
    this.speaker.play(this.table.peek().state.game.type.sounds?.[cue], { pitch });
  }
}
