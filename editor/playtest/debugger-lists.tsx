// The debugger's three lists: what became of each rule, what happened, and the variables.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isJsonObject } from '../../engine/core/json.ts';
import type { DefinitionRecord } from '../../engine/packs/loaded.ts';
import type { TraceEntry } from '../../engine/rules/trace.ts';
import { t } from '../../engine/stage/text.ts';
import { CommitInput } from '../forms/inputs.tsx';
import { labelOf, nameOf } from '../model/names.ts';
import { VARIABLES } from '../model/variables.ts';
import { useProject } from '../ui/context.ts';
import { matches } from '../ui/gallery.tsx';
import { Icon } from '../ui/icon.tsx';
import { Prose } from '../ui/prose.tsx';
import { valueAt } from '../yaml/path.ts';
import type { Debugger } from './debugger.ts';
import type { Narrator, Verdict } from './narrator.ts';

const MOST_SHOWN = 30;

export interface ListProps {
  link: Debugger;
  narrator: Narrator;
  /** What is being edited. */
  record: DefinitionRecord | undefined;
}

const Mark = ({ state }: Pick<Verdict, 'state'>): JSX.Element => (
  <Icon name={state === 'fired' ? 'check' : state === 'skipped' ? 'close' : 'minus'} />
);

export function momentOf({ model: { mode } }: Debugger, at: TraceEntry['at']): string {
  if (!at) return t('At the start');
  const progress = `${labelOf(mode.progressName)} ${at.progress}`;
  return at.tick > 0 ? `${progress}, ${(at.tick / (mode.ticksPerSecond ?? 30)).toFixed(2)} s` : progress;
}

export function RuleList({ link, narrator, record, give }: ListProps & { give?(): void }): JSX.Element {
  if (!record) return <p class="muted">{t('Open a definition to see what its rules do.')}</p>;
  const tallies = link.talliesOf(record);
  const { rules } = record.value();
  const names = [...new Set([...Object.keys(isJsonObject(rules) ? rules : {}), ...tallies.keys()])];
  const absent = give !== undefined && link.latest.value?.inPlay === false;
  return (
    <>
      <ul>
        {names.map((name) => {
          const when = valueAt(rules, [name, 'when']) as string | undefined;
          const { state, text } = narrator.verdict(when, tallies.get(name), {
            edited: link.wasEdited(record),
            absent,
          });
          return (
            <li key={name} data-state={state}>
              <Mark state={state} />
              <div>
                <strong>{when ? t('When {event}', { event: narrator.event(when) }) : labelOf(name)}</strong>{' '}
                {when && <small>{name}</small>}
                <p>
                  <Prose text={text} />
                </p>
              </div>
            </li>
          );
        })}
      </ul>
      {names.length === 0 && <p class="muted">{t('It has no rules yet.')}</p>}
      {link.stopped.value.map((message) => (
        <p key={message} class="ed-problem" data-severity="warning">
          {message}
        </p>
      ))}
      {absent && (
        <button type="button" onClick={give}>
          {t('Put {name} in play', { name: nameOf(record) })}
        </button>
      )}
    </>
  );
}

export function TraceList({ link, narrator, record }: ListProps): JSX.Element {
  const project = useProject();
  const entries = link.log.value.filter(({ id }) => !record || id === record.id).slice(0, MOST_SHOWN);
  if (entries.length === 0) return <p class="muted">{t('No rule has heard its event yet.')}</p>;
  return (
    <ul>
      {entries.map((entry) => {
        const { number, fired, event, effects, rule, at } = entry;
        const owner = !record && project.loaded.definition(entry.kind, entry.id);
        return (
          <li key={number} data-state={fired ? 'fired' : 'skipped'}>
            <Mark state={fired ? 'fired' : 'skipped'} />
            <div>
              <small>
                {[momentOf(link, at), owner && nameOf(owner), event && narrator.event(event), rule]
                  .filter(Boolean)
                  .join(' · ')}
              </small>
              {(fired ? effects : []).map((effect, index) => (
                <p key={index} style={{ paddingLeft: `${effect.depth * 12}px` }}>
                  <Prose text={narrator.effect(entry, effect)} />
                </p>
              ))}
              {!fired && (
                <p>
                  <Prose text={narrator.reason(entry)} />
                </p>
              )}
            </div>
          </li>
        );
      })}
    </ul>
  );
}

export function VariableList({ link, narrator, record }: ListProps): JSX.Element {
  const project = useProject();
  const [query, setQuery] = useState('');
  const named = new Set(JSON.stringify(record?.value().rules ?? '').match(/[\w.-]+/g));
  const declared = (formula: string) =>
    formula.startsWith('vars.') ? project.named([VARIABLES], formula.slice('vars.'.length)) : undefined;
  // First what the rules name, and last the variables of other packs, which are many.
  const rank = (formula: string): number => {
    const variable = declared(formula);
    if (named.has(formula) || (variable && project.owns(variable))) return 0;
    return variable || formula.includes('catalog.') ? 2 : 1;
  };
  const rows = (link.latest.value?.values ?? [])
    .map(([formula, value]) => ({ formula, value, words: narrator.phrase(formula), rank: rank(formula) }))
    .filter(({ formula, words }) => matches(query, formula, words))
    .sort((a, b) => a.rank - b.rank);
  const set = (id: string, text: string): void => {
    if (Number.isFinite(Number(text))) link.ask({ type: 'do', call: { set: { [id]: Number(text) } } });
  };
  return (
    <>
      <input
        type="search"
        aria-label={t('Find a variable')}
        placeholder={t('Find')}
        value={query}
        onInput={(event) => setQuery(event.currentTarget.value)}
      />
      <dl>
        {rows.map(({ formula, value, words, rank }) => {
          const variable = rank === 0 || query !== '' ? declared(formula) : undefined;
          return (
            <div key={formula} title={formula}>
              <dt>
                <Prose text={words} />
              </dt>
              <dd>
                {variable && variable.value().of !== 'piece' ? (
                  <CommitInput
                    label={words}
                    value={narrator.value(value)}
                    onCommit={(text) => set(variable.id, text)}
                  />
                ) : (
                  narrator.value(value)
                )}
              </dd>
            </div>
          );
        })}
      </dl>
    </>
  );
}
