import { bareName, type Content, contentFor } from '../packs/content.ts';
import type { LoadedPacks } from '../packs/loaded.ts';
import { Tracer } from '../rules/trace.ts';
import type { Gauges } from '../rules/trace-changes.ts';
import type { Variables } from '../rules/vocabulary.ts';
import type { AnyMode, Game } from './mode.ts';
import type { TestSupport } from './pack-tests/support.ts';
import { isAmong, locateRule } from './rule-places.ts';

export interface TraceOptions {
  /** Only the rules of these packs and definitions, by full id or bare name. */
  only?: readonly string[];
  /** The mode's, whose variables also show what an effect changed. */
  support?: TestSupport<Game<unknown>>;
}

/**
 * Traces one run of any mode that uses a `RuleBook`.
 *
 * @example
 * const { tracer, content, follow } = traceRun(loaded, mode, setup.game, { only: ['my-mod'] });
 * const game = observed(tracer, () => mode.start(content, setup));
 * follow(game);
 * observed(tracer, () => game.apply(command));
 * tracer.trace();
 */
export interface RunTracer {
  tracer: Tracer;
  /** Play on this copy: what is compiled for the original is shared with runs that are not traced. */
  content: Content;
  /** Gives entries their tick and progress. */
  follow(game: Game<unknown>): void;
}

/** A mode's test variables, and the packs' `declared` variables by full id. */
export function gaugesOf(
  support: TraceOptions['support'],
  now: () => { game: Game<unknown> | undefined; declared: readonly string[] },
): Gauges {
  return <Context>(variables: Variables<Context>): Variables<Context> => {
    const { game, declared } = now();
    const ofTests = Object.entries((game && support?.variables) ?? {}).map(([name, variable]) => [
      name,
      { ...variable, read: () => game && variable.read(game) },
    ]);
    const ofPacks = (variables.var ? declared : []).map((id) => [
      `vars.${bareName(id)}`,
      { type: 'number', description: '', read: (context: Context) => variables.var.read(context, id) },
    ]);
    return Object.fromEntries([...ofTests, ...ofPacks]);
  };
}

export function traceRun(
  loaded: LoadedPacks,
  mode: AnyMode,
  gameId: string,
  { only = [], support }: TraceOptions = {},
): RunTracer {
  const content = structuredClone(contentFor(loaded.content, gameId));
  const declared = Object.keys(content.modes[mode.id].variables ?? {});
  let game: Game<unknown> | undefined;
  const tracer = new Tracer({
    now: () => game && { tick: game.tick, progress: game.outcome().progress },
    placeOf(owner, path) {
      const found = locateRule(loaded, Object.keys(mode.kinds), owner, path);
      return found && (only.length === 0 || isAmong(only, owner.id, found.pack)) ? found.place : undefined;
    },
    gauges: gaugesOf(support, () => ({ game, declared })),
  });
  return {
    tracer,
    content,
    follow(running) {
      game = running;
    },
  };
}
