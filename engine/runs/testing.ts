import { Random } from '../core/random.ts';
import type { Content } from '../packs/content.ts';
import { fields } from '../packs/schema.ts';
import type { Game, Mode, Outcome, RunReport } from './mode.ts';

const LAST_TICK = 20;

type WalkState = { tick: number; position: number; random: number[] };

/** A random walk that each command pushes along. It is won by getting past the game's `goal`. */
class Walk implements Game<number> {
  tick = 0;
  position = 0;
  random: Random;
  private readonly goal: number;

  constructor(goal: number, seed: number) {
    this.goal = goal;
    this.random = new Random(seed);
  }

  apply(push: number): string | undefined {
    if (push > 2) return 'That is too far.';
    this.position += push;
    return undefined;
  }

  step(): void {
    if (this.outcome().over) return;
    this.tick++;
    this.position += this.random.below(3) - 1;
  }

  outcome(): Outcome {
    const won = this.position >= this.goal;
    return { over: won || this.tick >= LAST_TICK, won, progress: this.tick };
  }

  report(): RunReport {
    return { contributions: {}, figures: { position: this.position } };
  }

  snapshot(): WalkState {
    return { tick: this.tick, position: this.position, random: this.random.save() };
  }
}

const goalOf = (content: Content): number => Number(content.modes.walk.games['test:walk'].goal);

/** The smallest mode that ticks, for testing what runs any mode. */
export const walkMode: Mode<number, Walk> = {
  id: 'walk',
  kinds: {},
  vocabulary: { variables: {}, events: {}, effects: [] },
  simulationVersion: 1,
  progressName: 'step',
  options: fields({}),
  start: (content, { seed }) => new Walk(goalOf(content), seed),
  restore(content, { seed }, snapshot) {
    const state = snapshot as WalkState;
    return Object.assign(new Walk(goalOf(content), seed), state, { random: Random.restore(state.random) });
  },
  bots: { random: { create: (_walk, random) => () => [random.below(4)] } },
};

export const walkContent = (goal = 15): Content => ({
  packs: [{ id: 'test', name: 'Test', version: '1.0.0', digest: `goal ${goal}` }],
  modes: { walk: { games: { 'test:walk': { id: 'test:walk', goal } } } },
  renamed: {},
});
