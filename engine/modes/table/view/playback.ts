import { big, decimal } from 'rollforge';
import { t } from 'rollforge/stage';
import type { TableEvent } from '../play/events.ts';
import { isFace } from '../play/parts.ts';
import {
  type Die,
  isDie,
  type Piece,
  piecesOf,
  ROWS,
  rowIn,
  setRow,
  type TableState,
} from '../play/state.ts';
import type { Table } from '../play/table.ts';
import { sumAfter } from '../play/tally.ts';
import type { Anchor, Pop, Scene } from './scene.ts';
import { speed } from './settings.ts';
import { dollars, signed } from './words.ts';

type Of<Kind extends TableEvent['kind']> = TableEvent & { kind: Kind };

/** False for what changes only a figure, and so needs no time. */
export const isActedOut = ({ kind }: TableEvent): boolean => kind !== 'variable';

const ROLL_MS = { first: [400, 300], again: [300, 200] };
const BEAT_MS = 420;
const SPARKS = {
  bonus: ['#7cc7ff', '#fff'],
  multiply: ['#ff7a6e', '#ffd27a'],
  win: ['#ffd76a', '#fff', '#ffb13d'],
};

/** Acts out what one command set off, step by step. The game itself has already moved on and been saved. */
export class Playback {
  /** Once set, the rest happens at once. */
  hurried = false;
  private readonly scene: Scene;
  private readonly table: Table;
  /** The scene shows the result already, so nothing is left but to point it out. */
  private readonly shown: boolean;
  private readonly unseen = new Set<number>();
  private beats = 0;

  constructor(scene: Scene, table: Table, shown: boolean) {
    this.scene = scene;
    this.table = table;
    this.shown = shown;
  }

  async play(events: readonly TableEvent[]): Promise<void> {
    // A die that ends up face down is never seen to land.
    const revealed = events.flatMap((event) => (event.kind === 'reveal' ? event.die : []));
    for (const event of events)
      if (event.kind === 'hide' && !revealed.includes(event.die)) this.unseen.add(event.die.key);
    for (const event of events) await this.step(event);
  }

  private async step(step: TableEvent): Promise<void> {
    switch (step.kind) {
      case 'roll':
        return this.roll(step);
      case 'turn':
        return this.turn(step);
      case 'hand':
        return this.countFaces(step);
      case 'base':
      case 'bonus':
      case 'add-multiplier':
      case 'multiply':
        return this.count(step);
      case 'set-score':
        this.act(
          step,
          `${big.format(big.add(step.base, step.bonus))} × ${big.format(step.multiplier)}`,
          'multiply',
        );
        return this.beat('multiply', 1.5);
      case 'create':
        return this.create(step);
      case 'attach':
      case 'detach':
        return this.mark(step);
      case 'variable':
        return this.variable(step);
      case 'hide':
        return this.edit(step.die, { hidden: true });
      case 'reveal':
        this.edit(step.die, { hidden: false, value: step.face });
        this.move(step.die, 'flip', 320);
        this.scene.sound('turn');
        return this.wait(220);
      case 'unlock':
        return this.edit(step.die, { locked: false, bossLocked: false });
      case 'prevent':
        return this.say(step.source, t('Prevented!'));
      case 'skip':
        return this.sayOnBoard(t('Skipped!'), 500);
      case 'bust':
        this.scene.sound('miss');
        return this.sayOnBoard(this.table.state.game.type.words.bust ?? t('Bust!'), 1300);
      case 'total':
        return this.total(step);
      case 'money':
        return this.money(step);
      case 'shatter':
        return this.shatter(step);
      case 'change':
        this.edit(step.piece, step.now);
        if (isDie(step.piece)) this.move(step.piece, 'flip', 400);
        this.scene.sound('turn');
        return this.say(step.piece, step.why === 'reshape' ? t('Reshaped!') : step.now.type.name, 600);
      case 'lock':
        this.edit(step.die, { bossLocked: true });
        if (step.source.kind === 'games') return;
        this.scene.sound('boss');
        return this.say(step.die, t('Locked!'));
      case 'rerolls':
        return this.say(step.source, t('{count} rerolls', { count: signed(step.amount) }));
      case 'saved':
        this.say(step.source, t('Saved!'));
        return this.say(step.die, t('Saved!'), 600);
      case 'rescue':
        return this.say(step.source, t('Saved by {name}!', { name: step.source.type.name }), 900);
      case 'retrigger':
        this.act(step, t('Again!'), 'note');
        return this.wait(220);
      case 'upgrade-die':
        return this.say(step.die, t('Upgraded!'));
      case 'upgrade-hand':
        return this.say(step.source, `${step.hand.name} ${signed(step.levels)}`, 600);
      case 'announce':
        return this.say(step.source, step.text, 900);
      case 'destroy':
        return this.destroy(step.source);
    }
  }

  private wait(milliseconds: number): Promise<void> | undefined {
    if (!this.hurried) return new Promise((resolve) => setTimeout(resolve, milliseconds / speed.peek()));
  }

  /** Each beat of a count is shorter and higher than the last, so that a long one builds instead of dragging. */
  private beat(cue: 'bonus' | 'multiply', share = 1): Promise<void> | undefined {
    if (!this.hurried) this.scene.sound(cue, 2 ** (Math.min(this.beats, 18) / 12));
    if (++this.beats > 80) this.hurried = true;
    return this.wait(share * Math.max(70, BEAT_MS * 0.94 ** this.beats));
  }

  private get state(): TableState {
    return this.scene.table.peek().state;
  }

  private placeOf({ key }: Piece): number {
    return this.state.dice.findIndex((die) => die.key === key);
  }

  private anchorOf(piece: Piece): Anchor {
    const { key } = isFace(piece) ? piece.die : piece;
    const { dice, items, consumables, boss } = this.state;
    return [...dice, ...items, ...consumables, boss].some((one) => one?.key === key)
      ? `piece-${key}`
      : 'board';
  }

  private sayOnBoard(text: string, milliseconds: number): Promise<void> | undefined {
    return this.say(this.state.game, text, milliseconds);
  }

  private change(edit: (state: TableState) => void): void {
    if (!this.shown) this.scene.change(edit);
  }

  private say(
    piece: Piece,
    text: string,
    milliseconds = 350,
    tone: Pop['tone'] = 'note',
  ): Promise<void> | undefined {
    if (!this.hurried) this.scene.pop(this.anchorOf(piece), text, tone);
    return milliseconds > 0 ? this.wait(milliseconds) : undefined;
  }

  /** A piece takes its turn in the count. */
  private act(
    step: TableEvent & { source: Piece },
    text: string,
    tone: Pop['tone'],
    shownOn = step.source,
  ): void {
    const { key, type } = isFace(step.source) ? step.source.die : step.source;
    this.scene.count((tally) => ({
      ...sumAfter(tally, step),
      steps: [...tally.steps, step],
      acting: { key, name: type.name, text, tone },
    }));
    if (this.anchorOf(shownOn) !== 'board') this.say(shownOn, text, 0, tone);
  }

  private edit({ key }: Piece, changes: Partial<Die> | Piece): void {
    this.change((state) => {
      const piece = piecesOf(state).find((one) => one.key === key);
      if (piece) Object.assign(piece, changes, this.unseen.has(key) && { hidden: true });
    });
  }

  private async create({ piece, now, at }: Of<'create'>): Promise<void> {
    const row = ROWS.find((one) => one === piece.kind);
    this.change((state) => {
      if (row) setRow(state, row, rowIn(state, row).toSpliced(at, 0, { ...now }));
      else state.boss = { ...now } as TableState['boss'];
    });
    this.scene.sound('turn');
    await this.say(piece, t('New!'), 500);
  }

  private async destroy(piece: Piece): Promise<void> {
    if (this.anchorOf(piece) === 'board') return;
    if (isDie(piece))
      this.scene.tray?.burst(this.placeOf(piece), {
        shape: 'shard',
        colors: [piece.type.color, '#fff'],
        count: 20,
      });
    await this.say(piece, t('Gone!'), 450);
    this.change((state) => {
      for (const row of ROWS)
        setRow(
          state,
          row,
          rowIn(state, row).filter(({ key }) => key !== piece.key),
        );
    });
  }

  private async mark({ kind, piece, modifier }: Of<'attach' | 'detach'>): Promise<void> {
    const type = this.table.catalog.find('modifiers', modifier);
    const onShow = piece.kind === 'games' || this.anchorOf(piece) !== 'board';
    if (type && !type.hidden && onShow)
      await this.say(piece, `${kind === 'attach' ? '+' : '−'} ${type.name}`, 400);
  }

  /** The run's own variables show their changes where they stand. */
  private async variable({ source, id, amount }: Of<'variable'>): Promise<void> {
    const name = this.table.catalog.find('variables', id)?.name;
    if (name && this.anchorOf(source) !== 'board') await this.say(source, `${signed(amount)} ${name}`, 300);
  }

  private move(die: Die, kind: 'tumble' | 'flip' | 'bump', milliseconds: number): void {
    if (!this.hurried)
      this.scene.tray?.move(this.placeOf(die), { kind, milliseconds: milliseconds / speed.peek() });
  }

  private async roll({ dice, faces, reroll }: Of<'roll'>): Promise<void> {
    const [least, spread] = reroll ? ROLL_MS.again : ROLL_MS.first;
    this.scene.sound('roll');
    this.change((state) => {
      state.phase = 'rolled';
      if (reroll) state.rerolls--;
    });
    const tumbles = dice.map(async (die, at) => {
      const milliseconds = least + Math.random() * spread;
      this.edit(die, { value: faces[at], hidden: false });
      this.move(die, 'tumble', milliseconds);
      await this.wait(milliseconds * 0.75);
      this.scene.sound('land');
      await this.wait(milliseconds * 0.25);
    });
    await Promise.all(tumbles);
  }

  private async turn({ source, die, face }: Of<'turn'>): Promise<void> {
    if (this.unseen.has(die.key) || this.state.dice[this.placeOf(die)]?.hidden) return;
    this.edit(die, { value: face });
    this.move(die, 'flip', 320);
    this.scene.sound('turn');
    const own = source === die;
    await this.say(source, own ? (die.type.ability ?? t('Turned')) : t('Turned'), own ? 300 : 150);
  }

  private async countFaces(step: Of<'hand'>): Promise<void> {
    const { hand, dice, pips, points, multiplier } = step.made;
    const inHand = this.state.dice.map((die) => hand.id === '' || dice.some(({ key }) => key === die.key));
    this.scene.tally.value = { hand, inHand, base: points, bonus: 0, multiplier, steps: [] };
    await this.wait(300);
    for (const [at, die] of dice.entries()) {
      this.scene.count(({ base }) => ({ base: decimal.add(base, pips[at]) }));
      this.move(die, 'bump', 260);
      this.say(die, signed(pips[at]), 0, 'base');
      await this.beat('bonus', 0.55);
    }
    this.scene.count((tally) => sumAfter(tally, step));
  }

  private async count(step: Of<'base' | 'bonus' | 'add-multiplier' | 'multiply'>): Promise<void> {
    const { kind: what, die, amount } = step;
    const kind = what === 'base' || what === 'bonus' ? 'bonus' : 'multiply';
    const text = what === 'multiply' ? `×${big.format(amount)}` : signed(amount);
    if (what === 'base') this.act(step, text, what, die);
    else this.act(step, text, kind);
    if (die && !this.hurried) {
      this.move(die, 'bump', 280);
      this.scene.tray?.burst(this.placeOf(die), { shape: 'spark', colors: SPARKS[kind], count: 7 }, 0.8);
    }
    await this.beat(kind);
  }

  private async total(result: Of<'total'>): Promise<void> {
    const { passed } = result;
    await this.wait(200);
    this.scene.count(() => ({ result, acting: undefined }));
    this.scene.sound(passed === undefined ? 'money' : passed ? 'pass' : 'miss');
    for (const place of passed ? this.state.dice.keys() : [])
      this.scene.tray?.burst(place, { shape: 'spark', colors: SPARKS.win, count: 12 }, 1.5);
    await this.wait(passed === false ? 1300 : 800);
  }

  private async money({ source, amount }: Of<'money' | 'rerolls'>): Promise<void> {
    // When the round ends in a receipt, all its money waits there to be collected.
    if (this.table.state.phase !== 'shop') {
      this.change((state) => {
        state.money += amount;
      });
    }
    this.scene.sound('money');
    await this.say(source, dollars(amount, 'signed'), 260, 'money');
  }

  private async shatter({ die, was, type }: Of<'shatter'>): Promise<void> {
    this.scene.sound('shatter');
    this.scene.tray?.burst(
      this.placeOf(die),
      { shape: 'shard', colors: [was.color, '#ffd9d9', '#fff'], count: 30 },
      1.2,
    );
    this.edit(die, { type, level: 0, shape: undefined });
    await this.say(die, t('Shattered!'), 800);
  }
}
