// What the trace says, in the rule builder's words.
import { bareName } from '../../engine/packs/content.ts';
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
import type { Tally } from './debugger.ts';

export interface Verdict {
  state: 'fired' | 'skipped' | 'unheard';
  text: string;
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
    const record =
      /^[\w-]+:[\w-]+$/.test(value) && this.project.find(Object.keys(this.model.mode.kinds), value);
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

  effect({ effect: name, formulas, changes }: TracedEffect, event?: string): string {
    const effect = effectsOf(this.model.mode.vocabulary).get(name);
    const only =
      formulas.length === 1 && typeof formulas[0].value === 'number'
        ? this.value(formulas[0].value)
        : undefined;
    const title = effect ? titleOf(effect, this.words.effects, only) : spaced(name);
    const worked = this.readings(
      formulas.flatMap(({ values }) => values),
      event,
    );
    const changed = changes.map(
      ({ name: gauge, from, to }) => `${this.phrase(gauge, event)} ${this.value(from)} → ${this.value(to)}`,
    );
    return [worked ? `${title} (${worked})` : title, changed.join(', ')].filter(Boolean).join(': ');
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

  private readings(values: readonly Reading[], event?: string): string {
    const said = values.map(({ formula, value }) =>
      t('{name} was {value}', { name: this.phrase(formula, event), value: this.value(value) }),
    );
    return [...new Set(said)].slice(0, 6).join(', ');
  }

  private subjectsIn(event: string): Subjects {
    const { mode, support } = this.model;
    const schema = { 'x-formula': { type: 'any', variables: support.variables ?? {} } } as const;
    const known =
      this.byEvent.get(event) ??
      subjectsAt(
        { schema, vocabulary: mode.vocabulary, event },
        declaredVariables(this.project, mode.id),
        this.words,
        ['target', 'die', 'actor', 'player', 'boss'],
      );
    this.byEvent.set(event, known);
    return known;
  }
}
