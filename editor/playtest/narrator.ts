// What the trace says, in the rule builder's words.
import { isJsonObject, type Json } from '../../engine/core/json.ts';
import { bareName, definitionsOf } from '../../engine/packs/content.ts';
import type { TracedEffect, TraceEntry } from '../../engine/rules/trace.ts';
import type { Reading, Shown } from '../../engine/rules/trace-formula.ts';
import { effectsOf } from '../../engine/rules/vocabulary.ts';
import type { TestModel } from '../../engine/runs/pack-tests/schema.ts';
import { t } from '../../engine/stage/text.ts';
import { clausesOf, unquoted } from '../forms/clauses.ts';
import { nameOf } from '../model/names.ts';
import type { Project } from '../model/project.ts';
import { declaredVariables } from '../model/variables.ts';
import { titleOf } from '../words/sentence.ts';
import { comparisonsFor, type Subjects, subjectsAt } from '../words/subjects.ts';
import { eventWords, sideOf, spaced, type Words } from '../words/wording.ts';
import { valueAt } from '../yaml/path.ts';
import type { Tally } from './debugger.ts';

export interface Verdict {
  state: 'fired' | 'skipped' | 'unheard';
  text: string;
}

const ID = /^[\w-]+:[\w-]+$/;

/** The arguments of each call of an effect, at any depth. */
function callsIn(value: Json | undefined, name: string): Json[] {
  if (typeof value !== 'object' || value === null) return [];
  const own = Array.isArray(value)
    ? value.flatMap((call) => [valueAt(call, [name])].filter((args) => args !== undefined))
    : [];
  return [...own, ...Object.values(value).flatMap((inner) => callsIn(inner, name))];
}

function slotIn(args: Json | undefined, field: string): Json | undefined {
  const entries = isJsonObject(args) ? Object.entries(args) : [];
  if (field === 'key' || field === 'value')
    return valueAt(args, [field]) ?? (entries.length === 1 ? entries[0][field === 'key' ? 0 : 1] : undefined);
  return field === '' ? args : valueAt(args, [field]);
}

const times = (count: number): string => (count === 1 ? t('once') : t('{count} times', { count }));

export class Narrator {
  private readonly project: Project;
  private readonly model: TestModel;
  private readonly words: Words;
  private readonly byEvent = new Map<string, Subjects>();

  constructor(project: Project, model: TestModel, words: Words) {
    this.project = project;
    this.model = model;
    this.words = words;
  }

  event(name: string): string {
    return eventWords(this.words, name, this.model.mode.vocabulary.events[name]);
  }

  value(value: Shown): string {
    if (typeof value === 'boolean') return value ? t('yes') : t('no');
    if (typeof value === 'number') return `${Number.isInteger(value) ? value : Number(value.toPrecision(4))}`;
    const record = ID.test(value) && this.project.find(Object.keys(this.model.mode.kinds), value);
    return record ? nameOf(record) : bareName(value) || t('nothing');
  }

  /** A name, a call or a condition. What has no words stays a formula, between backticks. */
  phrase(formula: string, event = ''): string {
    const subjects = this.subjectsIn(event);
    const [, param] = /^params\.(\w+)$/.exec(formula) ?? [];
    const text = unquoted(formula);
    if (param) return t('its “{name}” number', { name: spaced(param) });
    if (text !== undefined) return this.value(text);
    if (Number.isFinite(Number(formula))) return formula;
    const bare = subjects.get(formula);
    if (bare) return sideOf(bare.words, false);
    const said = clausesOf(formula, subjects).map(({ joiner, name = '', args, operator, value }, index) => {
      const subject = subjects.get(name);
      const lead = index > 0 ? [joiner === 'or' ? t('or') : t('and')] : [];
      if (!subject) return [...lead, `\`${value}\``];
      const comparison = comparisonsFor(subject)[operator];
      const compared = comparison ? [comparison, this.phrase(value, event)] : [];
      return [
        ...lead,
        sideOf(subject.words, operator === 'not'),
        ...args.map((arg) => this.phrase(arg, event)),
        ...compared,
      ];
    });
    return said.flat().join(' ');
  }

  /** Why a condition was false. */
  reason({ because, event }: TraceEntry): string {
    if (!because) return t('Its condition was false.');
    const needs = this.phrase(because.formula, event);
    const values = because.values.filter(
      ({ formula, value }) => typeof value !== 'boolean' || !because.formula.endsWith(formula),
    );
    return values.length > 0
      ? t('It needs “{needs}”, but {values}.', { needs, values: this.readings(values, event) })
      : t('It needs “{needs}”, which was not so.', { needs });
  }

  effect(entry: TraceEntry, { effect: name, formulas, changes }: TracedEffect): string {
    const { event } = entry;
    const effect = effectsOf(this.model.mode.vocabulary).get(name);
    const args = this.argumentsOf(entry, name);
    const fill = (field: string): string | undefined => {
      const written = slotIn(args, field);
      const [only] = field === '' && formulas.length === 1 ? formulas : [];
      const worked = only ?? formulas.find(({ formula }) => formula === String(written));
      if (typeof worked?.value === 'number') return this.value(worked.value);
      if (written === undefined || typeof written === 'object') return undefined;
      const isOwnFormula = worked !== undefined && !ID.test(String(written));
      return isOwnFormula ? this.phrase(worked.formula, event) : this.value(written);
    };
    const title = effect ? titleOf(effect, this.words.effects, fill) : spaced(name);
    const numbers = formulas.flatMap(({ values }) => values).filter(({ value }) => typeof value === 'number');
    const read = this.readings(numbers, event);
    const changed = changes.map(
      ({ name: gauge, from, to }) => `${this.phrase(gauge, event)} ${this.value(from)} → ${this.value(to)}`,
    );
    return [read ? `${title} (${read})` : title, changed.join(', ')].filter(Boolean).join(': ');
  }

  /** What has become of one rule. `absent` is true if nothing in play has it. */
  verdict(event: string | undefined, tally: Tally | undefined, { edited = false, absent = false }): Verdict {
    const { fired = 0, skipped = 0, last } = tally ?? {};
    const reason = last && !last.fired ? this.reason(last) : '';
    if (fired > 0) {
      const text = t('Fired {times}.', { times: times(fired) });
      return {
        state: 'fired',
        text:
          skipped > 0 ? `${text} ${t('Its condition was false {times}.', { times: times(skipped) })}` : text,
      };
    }
    if (skipped > 0)
      return {
        state: 'skipped',
        text: `${t('Did not fire: its condition was false {times}.', { times: times(skipped) })} ${reason}`.trim(),
      };
    const values = { event: this.event(event ?? '') };
    if (absent)
      return {
        state: 'unheard',
        text: t('Did not fire: it is not in play, so it cannot hear “{event}”.', values),
      };
    const text = edited
      ? t('Not fired since your edit: “{event}” has not come to it.', values)
      : t('Did not fire: “{event}” has not come to it.', values);
    return { state: 'unheard', text };
  }

  /** As they are written, if the rule has this effect only once. */
  private argumentsOf({ kind, id, rule }: TraceEntry, name: string): Json | undefined {
    const definition = definitionsOf(this.project.playable.peek().content, this.model.id, kind)[id];
    const found = callsIn(valueAt(definition, ['rules', rule]) ?? valueAt(definition, rule.split('.')), name);
    return found.length === 1 ? found[0] : undefined;
  }

  private readings(values: readonly Reading[], event?: string): string {
    const said = values.map(({ formula, value }) =>
      t('{name} was {value}', { name: this.phrase(formula, event), value: this.value(value) }),
    );
    return [...new Set(said)].slice(0, 6).join(', ');
  }

  private subjectsIn(event: string): Subjects {
    const { mode } = this.model;
    const known =
      this.byEvent.get(event) ??
      subjectsAt(
        { schema: {}, vocabulary: mode.vocabulary, event },
        declaredVariables(this.project, mode.id),
        this.words,
        ['target', 'die', 'actor', 'player', 'boss'],
      );
    this.byEvent.set(event, known);
    return known;
  }
}
