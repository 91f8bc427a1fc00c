// Turns what was played into a test: as few and as plain steps as will do, and what one definition made of them.
import { isJsonObject, type Json, type JsonObject } from '../../core/json.ts';
import { UserError } from '../../core/user-error.ts';
import { type Content, type Definition, definitionsOf } from '../../packs/content.ts';
import { asSchema } from '../../packs/schema-node.ts';
import { isPropertyKey } from '../../rules/formula/things.ts';
import type { Shown } from '../../rules/trace-formula.ts';
import { type EffectCall, effectsOf, splitCall } from '../../rules/vocabulary.ts';
import type { AnyMode, RunSetup } from '../mode.ts';
import { attempt, expecting } from './expectations.ts';
import { Playthrough } from './playthrough.ts';
import type { TestModel } from './schema.ts';
import { firedIn, timesFired } from './variables.ts';

const MOST_EXPECTED = 2;
/** After this long, steps that may not be needed are left in. */
const SHORTENING_MS = 4000;

export type SceneStep = [name: 'send' | 'ticks' | 'do' | (string & {}), args: Json];

/** A run so far, as a test would play it. */
export interface Scene {
  setup: RunSetup;
  steps: SceneStep[];
}

export interface Subject {
  kind: string;
  id: string;
}

export interface KeptTest {
  /** As a pack writes it, with full ids. */
  test: JsonObject;
  /** How often the subject's rules fire in it. */
  fired: number;
}

/** An effect as the loader would give it. */
export function withDefaults({ vocabulary }: AnyMode, call: EffectCall): JsonObject {
  const [name, args] = splitCall(call);
  const { properties = {} } = asSchema(effectsOf(vocabulary).get(name)?.arguments ?? {});
  const defaults = Object.entries(properties).flatMap(([key, field]) =>
    field.default === undefined ? [] : [[key, field.default]],
  );
  return { [name]: isJsonObject(args) ? { ...Object.fromEntries(defaults), ...args } : (args as Json) };
}

const typeOf = ([name, args]: SceneStep): Json | undefined =>
  name === 'send' && isJsonObject(args) ? args.type : undefined;

interface Replay {
  playthrough: Playthrough;
  /** The steps that the game took. After an edit, it may refuse some that it once accepted. */
  steps: SceneStep[];
  /** The same, each in the plainest words that there are for it. */
  plain: SceneStep[];
  /** How many steps it took for the subject to fire for the last time. */
  lastFiring: number;
}

class Keeper {
  private readonly model: TestModel;
  private readonly content: Content;
  private readonly setup: RunSetup;
  private readonly subject: Subject | undefined;

  constructor(model: TestModel, content: Content, setup: RunSetup, subject: Subject | undefined) {
    this.model = model;
    this.content = content;
    this.setup = setup;
    this.subject = subject;
  }

  replay(given: readonly SceneStep[], content = this.content): Replay {
    const { model, subject } = this;
    const { game, options: scene, ...rest } = this.setup;
    const playthrough = new Playthrough(
      { id: '@kept', model, game, definition: { ...rest, scene, steps: [] } },
      content,
    );
    const replay: Replay = { playthrough, steps: [], plain: [], lastFiring: 0 };
    for (const step of given) {
      const [name, args] = step;
      const before = timesFired(playthrough.game, subject?.id ?? '');
      const linked =
        name === 'do' ? (args as EffectCall[]).map((call) => withDefaults(model.mode, call)) : args;
      const failure = attempt(playthrough, name, linked);
      if (failure && name === 'ticks')
        throw new UserError('limit', `This run is too long to keep: ${failure.message}.`);
      if (failure) continue;
      replay.steps.push(step);
      replay.plain.push(name === 'send' ? this.plainly(step, playthrough) : step);
      if (timesFired(playthrough.game, subject?.id ?? '') > before) replay.lastFiring = replay.steps.length;
    }
    return replay;
  }

  /** In turns, it ends with the subject's last firing. In real time, it does without commands that change nothing of that. */
  shortest(whole: Replay): Replay {
    const { playthrough, steps, lastFiring } = whole;
    if (!playthrough.game.step)
      return lastFiring > 0 && lastFiring < steps.length ? this.replay(steps.slice(0, lastFiring)) : whole;
    const gist = ({ playthrough: { game } }: Replay): string =>
      JSON.stringify([
        game.tick,
        game.outcome(),
        Object.keys(firedIn.get(game)?.get(this.subject?.id ?? '') ?? {}).sort(),
      ]);
    const deadline = Date.now() + SHORTENING_MS;
    return [...new Set(steps.map(typeOf))].reduce<Replay>((best, type) => {
      if (type === undefined || Date.now() > deadline) return best;
      const shorter = this.replay(best.steps.filter((step) => typeOf(step) !== type));
      return gist(shorter) === gist(best) ? shorter : best;
    }, whole);
  }

  plainest(replay: Replay): Replay {
    if (replay.plain.every((step, index) => step === replay.steps[index])) return replay;
    const plain = this.replay(replay.plain);
    const gist = (one: Replay): string => JSON.stringify([one.steps.length, [...this.readings(one)]]);
    return gist(plain) === gist(replay) ? plain : replay;
  }

  /** First what differs when the subject does nothing, and of that, first what the trace saw it `change`. */
  expectations(replay: Replay, changed: readonly string[]): string[] {
    const { playthrough } = replay;
    const readings = this.readings(replay);
    const idle = this.withSubjectIdle();
    const otherwise = idle && this.readings(this.replay(replay.steps, idle));
    const differing = [...readings.keys()].filter(
      (name) => otherwise && otherwise.get(name) !== readings.get(name),
    );
    const about = this.aboutSubject(playthrough);
    const own = [...about, ...Object.keys(this.model.support.variables ?? {})];
    const chosen =
      [
        differing.filter((name) => about.includes(name) || changed.includes(name)),
        differing.filter((name) => own.includes(name)),
        differing.slice(0, 1),
        own.filter((name) => readings.get(name)),
        ['progress'],
      ].find((names) => names.length > 0) ?? [];
    const fired = idle && playthrough.variables.fired ? [`fired('${this.subject?.id}')`] : [];
    return [...fired, ...chosen.slice(0, MOST_EXPECTED)]
      .map((name) => expecting(name, playthrough.read(name)))
      .filter((condition) => !attempt(playthrough, 'expect', condition));
  }

  written(steps: readonly SceneStep[], { game }: Playthrough): Json[] {
    const { mode, support } = this.model;
    const perSecond = mode.ticksPerSecond ?? 30;
    const joined = steps.reduce<SceneStep[]>((all, [name, args]) => {
      const last = all.at(-1);
      if (name === 'ticks' && last?.[0] === name) last[1] = Number(last[1]) + Number(args);
      else all.push([name, args]);
      return all;
    }, []);
    return joined.map((step) => {
      const [[name, args], type] = [step, typeOf(step)];
      if (name === 'ticks' && Number(args) >= perSecond)
        return { seconds: Number((Number(args) / perSecond).toFixed(3)) };
      const isWord =
        typeof type === 'string' && JSON.stringify(support.command?.(type, game)) === JSON.stringify(args);
      return { [name]: isWord ? type : args };
    });
  }

  private plainly(step: SceneStep, { game }: Playthrough): SceneStep {
    const { type, option, action, targets } = isJsonObject(step[1]) ? step[1] : ({} as JsonObject);
    if (game.runtime && type === 'pick') return ['pick', Number(option) + 1];
    if (game.runtime && type === 'use' && Object.keys(targets ?? []).length === 0)
      return ['use', String(action).replace(/.*\//, '')];
    return Object.entries(this.model.support.stepFor?.(step[1], game) ?? {})[0] ?? step;
  }

  private get definition(): Definition | undefined {
    return (
      this.subject &&
      definitionsOf<JsonObject>(this.content, this.model.id, this.subject.kind)[this.subject.id]
    );
  }

  /** The formulas that name the subject, and that read the variables which it names. */
  private aboutSubject({ variables }: Playthrough): string[] {
    const { subject, definition, content, model } = this;
    if (!subject || !definition) return [];
    const naming = Object.entries(model.support.variables ?? {})
      .filter(
        ([, { parameters = [] }]) =>
          parameters.length === 1 && parameters[0].split(/[:|]/).includes(subject.kind),
      )
      .map(([name]) => `${name}('${subject.id}')`);
    const text = JSON.stringify(definition);
    const declared = Object.values(definitionsOf<{ of?: string }>(content, model.id, 'variables'))
      .filter(({ id }) => variables.var && text.includes(id))
      .flatMap(({ id, of }) => {
        if (of !== 'piece') return `var('${id}')`;
        return variables[subject.kind]?.type === 'list:piece' ? `sum(${subject.kind}, it.var('${id}'))` : [];
      });
    return [...naming, ...declared];
  }

  private readings({ playthrough }: Replay): Map<string, Shown> {
    const plain = Object.entries(playthrough.variables).flatMap(([name, { type, parameters }]) => {
      if (parameters || isPropertyKey(name) || type.startsWith('thing:')) return [];
      return type.startsWith('list:') ? `count(${name})` : name;
    });
    const names = [
      ...this.aboutSubject(playthrough),
      ...Object.keys(this.model.support.variables ?? {}).filter((name) => plain.includes(name)),
      ...plain,
    ];
    return new Map(
      names.flatMap((name): [string, Shown][] => {
        try {
          return [[name, playthrough.read(name)]];
        } catch {
          // A plugin's variable may mean nothing outside a rule.
          return [];
        }
      }),
    );
  }

  private withSubjectIdle(): Content | undefined {
    const { subject, definition, content, model } = this;
    const parts = ['rules', 'modifies'].filter((part) => Object.keys(definition?.[part] ?? {}).length > 0);
    if (!subject || !definition || parts.length === 0) return undefined;
    const idle = { ...definition, ...Object.fromEntries(parts.map((part) => [part, {}])) };
    const kinds = content.modes[model.id];
    const ofKind = { ...kinds[subject.kind], [subject.id]: idle };
    return { ...content, modes: { ...content.modes, [model.id]: { ...kinds, [subject.kind]: ofKind } } };
  }
}

/** The scene is played anew under the present content, so the test passes as it is kept. */
export function keepScene(
  model: TestModel,
  content: Content,
  { setup, steps }: Scene,
  { subject, changed = [] }: { subject?: Subject; changed?: readonly string[] },
): KeptTest {
  const keeper = new Keeper(model, content, setup, subject);
  const replay = keeper.plainest(keeper.shortest(keeper.replay(steps)));
  const fired = timesFired(replay.playthrough.game, subject?.id ?? '');
  const expected = keeper.expectations(replay, changed).map((expect) => ({ expect }));
  const { game, seed, difficulty, options = {} } = setup;
  const test = {
    game,
    ...(seed !== 1 && { seed }),
    ...(difficulty !== undefined && { difficulty }),
    ...(Object.keys(options).length > 0 && { scene: options }),
    steps: [...keeper.written(replay.steps, replay.playthrough), ...expected],
  };
  return { test, fired };
}
