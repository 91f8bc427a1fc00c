import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { isList, isThing } from '../../engine/rules/formula/things.ts';
import type { Signature } from '../../engine/rules/vocabulary.ts';
import { t } from '../../engine/stage/text.ts';
import { anyIdIn, localised } from '../model/operations.ts';
import type { Shape } from '../schema/shape.ts';
import { useProject } from '../ui/context.ts';
import { Icon, IconButton } from '../ui/icon.tsx';
import { comparisonsFor, needsValues, type Subjects } from '../words/subjects.ts';
import { sideOf, spaced } from '../words/wording.ts';
import { type Clause, clausesOf, conditionOf, unquoted } from './clauses.ts';
import type { ControlProps } from './control.ts';
import { useForm } from './form-model.ts';
import {
  FormulaBox,
  FormulaInput,
  Operand,
  optionGroups,
  parseFormula,
  TYPED,
  useSubjects,
} from './formula.tsx';
import { useTextBox } from './inputs.tsx';
import { chooseDefinition, Mention } from './pickers.tsx';

type Wanted = Pick<Signature, 'type' | 'choices'>;

const kindsOf = (type: string): string[] | undefined => /^id:(.*)/.exec(type)?.[1].split('|');

const parametersOf = ({ parameters = [], accepts }: Signature): Wanted[] =>
  parameters.map((type) => ({ type, choices: type === 'text' ? accepts : undefined }));

interface Place {
  shape: Shape;
  subjects: Subjects;
}

interface ValueProps extends Place {
  wanted: Wanted;
  label: string;
  source: string;
  onChange(source: string): void;
}

function Value({ wanted: { type, choices }, label, source, onChange, ...place }: ValueProps): JSX.Element {
  const [project, { mode }] = [useProject(), useForm()];
  const [text, kinds] = [unquoted(source), kindsOf(type)];
  const quote = (chosen: string): void => onChange(`'${chosen.replaceAll("'", '’')}'`);
  if (text === undefined) {
    const box = {
      'aria-label': label,
      value: source,
      onInput: (event: { currentTarget: { value: string } }) => onChange(event.currentTarget.value),
    };
    return <Operand {...place} type={type} box={box} enter={onChange} />;
  }
  if (kinds) {
    const onChoose = (id: string): void => quote(String(localised(id, project.packId)));
    const choose = (): void =>
      chooseDefinition(project, { title: label, kinds, mode, chosen: text, onChoose });
    return (
      <button type="button" class="ed-picker" title={label} aria-haspopup="dialog" onClick={choose}>
        <Mention kinds={kinds} id={text} />
      </button>
    );
  }
  if (!choices?.includes(text))
    return (
      <input
        type="text"
        aria-label={label}
        value={text}
        onInput={(event) => quote(event.currentTarget.value)}
      />
    );
  return (
    <select aria-label={label} value={text} onChange={(event) => quote(event.currentTarget.value)}>
      {choices.map((choice) => (
        <option key={choice} value={choice}>
          {spaced(choice)}
        </option>
      ))}
    </select>
  );
}

/** Gives the clause that tests what was chosen, with values that load as they are. */
function useStarter(subjects: Subjects): (chosen: string, before?: Clause) => Clause {
  const [project, { mode }] = [useProject(), useForm()];
  const starterFor = ({ type, choices = ['word'] }: Wanted): string => {
    const kinds = kindsOf(type);
    if (type === 'number') return '1';
    if (isThing(type)) return 'self';
    return `'${kinds ? localised(anyIdIn(project, mode)(kinds) ?? '', project.packId) : choices[0]}'`;
  };
  return (chosen, before) => {
    const name = chosen.replace(/^not /, '');
    const subject = subjects.get(name);
    const joiner = before?.joiner ?? 'and';
    if (!subject) return { joiner, args: [], operator: '', value: conditionOf(before ? [before] : []) };
    const fresh = needsValues(subject) ? parametersOf(subject).map(starterFor) : [];
    const args = before?.name === name ? before.args : fresh;
    if (subject.type === 'boolean')
      return { joiner, name, args, operator: name === chosen ? '' : 'not', value: '' };
    const isAlike = before && subject.type === 'number' && subjects.get(before.name ?? '')?.type === 'number';
    return isAlike
      ? { ...before, name, args }
      : { joiner, name, args, operator: '==', value: starterFor(subject) };
  };
}

interface ClauseProps extends Place {
  clause: Clause;
  /** The options of what it can test. */
  tests: JSX.Element[];
  onChange(clause: Clause): void;
}

function ClauseWords({ clause, tests, onChange, ...place }: ClauseProps): JSX.Element {
  const { name, args, operator, value } = clause;
  const subject = place.subjects.get(name ?? '');
  const start = useStarter(place.subjects);
  const comparisons = Object.entries(subject ? comparisonsFor(subject) : {});
  const box = {
    'aria-label': t('Formula'),
    value,
    onInput: (event: { currentTarget: { value: string } }) =>
      onChange({ ...clause, value: event.currentTarget.value }),
  };
  return (
    <>
      <span class="ed-operand">
        {!subject && <FormulaBox shape={place.shape} box={box} />}
        <select
          aria-label={t('Test')}
          title={subject?.description.replaceAll('`', '') ?? t('Choose in words')}
          data-typed={!subject}
          value={!subject ? TYPED : operator === 'not' ? `not ${name}` : name}
          onChange={(event) => onChange(start(event.currentTarget.value, clause))}
        >
          <option value={TYPED}>{t('a formula…')}</option>
          {tests}
        </select>
      </span>
      {subject &&
        args.map((source, index) => (
          <Value
            key={index}
            {...place}
            wanted={parametersOf(subject)[index]}
            label={sideOf(subject.words, false)}
            source={source}
            onChange={(changed) => onChange({ ...clause, args: args.with(index, changed) })}
          />
        ))}
      {subject && comparisons.length > 0 && (
        <>
          <select
            aria-label={t('Comparison')}
            value={operator}
            onChange={(event) => onChange({ ...clause, operator: event.currentTarget.value })}
          >
            {comparisons.map(([sign, words]) => (
              <option key={sign} value={sign}>
                {words}
              </option>
            ))}
          </select>
          <Value
            {...place}
            wanted={subject}
            label={t('Compared with')}
            source={value}
            onChange={(changed) => onChange({ ...clause, value: changed })}
          />
        </>
      )}
    </>
  );
}

const testsAmong = (subjects: Subjects): JSX.Element[] =>
  optionGroups(
    [...subjects].flatMap(([name, subject]) => {
      const sides = isList(subject.type) ? [] : subject.type === 'boolean' ? [name, `not ${name}`] : [name];
      return sides.map((value) => ({ ...subject, value, words: sideOf(subject.words, value !== name) }));
    }),
  );

/** A condition as a sentence. A part that says more than words can stays a formula. */
export function ConditionInput(props: ControlProps): JSX.Element {
  const form = useForm();
  const { shape, path } = props;
  const { box, enter } = useTextBox(props, parseFormula);
  const subjects = useSubjects(shape, box.value);
  const tests = useMemo(() => testsAmong(subjects), [subjects]);
  const start = useStarter(subjects);
  const [asFormula, setAsFormula] = useState(false);
  // Half-typed text must not be split anew under the cursor.
  const [typed, setTyped] = useState<Clause[]>();
  const clauses = typed && conditionOf(typed) === box.value ? typed : clausesOf(box.value, subjects);

  const whole = useRef<HTMLFieldSetElement>(null);
  const focusNext = useRef<string>(undefined);
  useLayoutEffect(() => {
    if (focusNext.current)
      [...(whole.current?.querySelectorAll<HTMLElement>(focusNext.current) ?? [])].at(-1)?.focus();
    focusNext.current = undefined;
  });

  const write = (changed: Clause[]): void => {
    setTyped(changed);
    if (changed.length > 0) enter(conditionOf(changed));
    else if (props.optional) form.remove(path);
    else form.set(path, true);
    if (changed.length === 0) box.onBlur();
  };
  const add = (): void => {
    const names = [...subjects].flatMap(([name, one]) =>
      needsValues(one) || /^(thing|list):/.test(one.type) ? [] : name,
    );
    focusNext.current = '.ed-clause > .ed-operand:first-of-type > select';
    write([...clauses, start((shape.locals ? names[0] : form.mostUsed(names)) ?? TYPED)]);
  };
  const remove = (index: number): void => {
    focusNext.current = '.ed-chip';
    write(clauses.toSpliced(index, 1));
  };
  const toggle = (): void => {
    focusNext.current = asFormula ? undefined : 'input';
    box.onBlur();
    setAsFormula(!asFormula);
  };
  const leave = ({ relatedTarget }: FocusEvent): void => {
    if (whole.current?.contains(relatedTarget as Node | null)) return;
    box.onBlur();
    setTyped(undefined);
  };
  return (
    <fieldset class="ed-clauses" ref={whole} aria-label={props.label} onFocusOut={leave}>
      {asFormula && <FormulaInput {...props} />}
      {(asFormula ? [] : clauses).map((clause, index) => (
        <span class="ed-clause" key={index}>
          {index > 0 && (
            <select
              class="ed-joiner"
              aria-label={t('And or or')}
              value={clause.joiner}
              onChange={(event) =>
                write(clauses.with(index, { ...clause, joiner: event.currentTarget.value }))
              }
            >
              <option value="and">{t('and')}</option>
              <option value="or">{t('or')}</option>
            </select>
          )}
          <ClauseWords
            shape={shape}
            subjects={subjects}
            tests={tests}
            clause={clause}
            onChange={(changed) => write(clauses.with(index, changed))}
          />
          <IconButton icon="close" label={t('Remove this test')} onClick={() => remove(index)} />
        </span>
      ))}
      <span class="ed-clause-tools">
        {!asFormula && (
          <button type="button" class="ed-chip" onClick={add}>
            <Icon name="add" />
            {clauses.length > 0 ? t('and, or…') : t('Only if…')}
          </button>
        )}
        <button type="button" class="ed-link" onClick={toggle}>
          {asFormula ? t('Show in words') : t('Write a formula')}
        </button>
      </span>
    </fieldset>
  );
}
