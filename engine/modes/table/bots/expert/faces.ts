// What a die's faces and weights are worth to the build that is held.
import { rewinder } from '../../play/copies.ts';
import { type Shape, showFace } from '../../play/state.ts';
import type { Table } from '../../play/table.ts';
import { EvenLuck } from '../luck.ts';
import { magnitude, openRound } from '../rehearsal.ts';
import { peek } from '../trying.ts';
import type { Setup } from './setup.ts';
import { lay, type Throw } from './styles.ts';

/** A die is seldom rerolled more often for its own sake. */
const MOST_REROLLS = 2;
const MOST_FACES = 24;

const isAlike = (a: Shape, b: Shape): boolean =>
  a === b ||
  (a.faces.length === b.faces.length &&
    a.faces.every((face, side) => face === b.faces[side] && a.weights[side] === b.weights[side]));

/** Takes one die out of each of some throws, and asks how well a die of another shape would fill its place. */
export class FaceGauge {
  readonly round: number;
  private readonly fork: Table;
  private readonly luck = new EvenLuck();
  private readonly rewind: () => void;
  private readonly throws: readonly Throw[];
  /** By face, the magnitude of each throw's score with it. */
  private readonly levels = new Map<number, number[]>();

  constructor(table: Table, throws: readonly Throw[]) {
    this.round = table.state.round;
    this.throws = throws;
    this.fork = table.fork(this.luck);
    this.fork.state.boss = undefined;
    openRound(this.fork);
    this.rewind = rewinder(this.fork.state);
  }

  /** For the dice that both have. */
  gain(from: Setup, to: Setup): number {
    const rerolls = Math.min(MOST_REROLLS, to.rerolls);
    let gain = 0;
    for (let place = 0; place < Math.min(from.shapes.length, to.shapes.length); place++) {
      const [was, now] = [from.shapes[place], to.shapes[place]];
      if (!isAlike(was, now)) gain += this.worthOf(now, rerolls) - this.worthOf(was, rerolls);
    }
    return gain;
  }

  private worthOf({ faces, weights }: Shape, rerolls: number): number {
    const sides = [...faces.keys()].filter((side) => weights[side] > 0).slice(-MOST_FACES);
    const levels = sides.map((side) => this.levelsWith(faces[side]));
    const whole = sides.reduce((sum, side) => sum + weights[side], 0) || 1;
    let worth = 0;
    for (let at = 0; at < this.throws.length; at++) {
      // A face is kept if it beats what another roll would bring.
      let another = 0;
      for (let roll = 0; roll <= rerolls; roll++) {
        let mean = 0;
        for (let one = 0; one < sides.length; one++)
          mean += weights[sides[one]] * Math.max(levels[one][at], another);
        another = mean / whole;
      }
      worth += another;
    }
    return worth / this.throws.length;
  }

  private levelsWith(face: number): number[] {
    const { fork } = this;
    const levels =
      this.levels.get(face) ??
      this.throws.map((thrown, at) => {
        this.rewind();
        this.luck.from(at).afresh();
        lay(fork, thrown, at);
        showFace(fork.state.dice[(at * 3) % fork.state.dice.length], face);
        return magnitude(peek(fork));
      });
    this.levels.set(face, levels);
    return levels;
  }
}
