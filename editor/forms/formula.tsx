import type { JSX } from 'preact';
import { useId, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { grouped } from '../../engine/core/grouped.ts';
import type { Json } from '../../engine/core/json.ts';
import { entryType, isList, isThing } from '../../engine/rules/formula/things.ts';
import type { ValueType } from '../../engine/rules/vocabulary.ts';
import { t } from '../../engine/stage/text.ts';
import { declaredVariables } from '../model/variables.ts';
import { namesAt } from '../schema/formula-names.ts';
import type { Shape } from '../schema/shape.ts';
import { useProject } from '../ui/context.ts';
import { needsValues, type Subject, type Subjects, subjectsAt, thingsIn } from '../words/subjects.ts';
import { type Words, wordsOfMode } from '../words/wording.ts';
import type { ControlProps } from './control.ts';
import { useForm } from './form-model.ts';
import { numberOrText, useTextBox } from './inputs.tsx';

/** The choice that stands for a formula. No name has a space. */
export const TYPED = ' typed';

export const parseFormula = (text: string): Json =>
  text === 'true' || text === 'false' ? text === 'true' : numberOrText(text);

export function useWords(): Words {
  const [{ site }, { mode }] = [useProject(), useForm()];
  return wordsOfMode(site.modes.find(({ id }) => id === mode));
}

/** What can be named here, and all that `source` does name. It stays the same object from key to key. */
export function useSubjects(shape: Shape, source: string): Subjects {
  const words = useWords();
  const declared = declaredVariables(useProject(), useForm().mode);
  const things = thingsIn(source);
  const names = [shape.params, declared, shape.schema['x-formula']?.variables].map((one) =>
    Object.keys(one ?? {}),
  );
  const scope = JSON.stringify([shape.event, shape.locals, things, names]);
  return useMemo(() => subjectsAt(shape, declared, words, things), [scope, words]);
}

export interface Option extends Pick<Subject, 'words' | 'group' | 'description'> {
  value: string;
}

export const optionGroups = (options: readonly Option[]): JSX.Element[] =>
  [...grouped(options, ({ group }) => group)].map(([group, members]) => (
    <optgroup key={group} label={group}>
      {members.map(({ value, words, description }) => (
        <option key={value} value={value} title={description.replaceAll('`', '')}>
          {words}
        </option>
      ))}
    </optgroup>
  ));

/** The browser's own suggestions: the text so far, with its last word finished in each way that it can be. */
function Suggestions({ id, shape, text }: { id: string; shape: Shape; text: string }): JSX.Element {
  const { word, names: all } = namesAt(shape, text, declaredVariables(useProject(), useForm().mode));
  const head = text.slice(0, text.length - word.length);
  const names = Object.entries(all).filter(
    ([name]) => name.includes(word) && name !== word && !/^\d/.test(word),
  );
  return (
    <datalist id={id}>
      {names.map(([name, { description, parameters }]) => (
        <option
          key={name}
          value={`${head}${name}${parameters?.length ? '(' : ''}`}
          label={description.replaceAll('`', '')}
        />
      ))}
    </datalist>
  );
}

type Box = Partial<ReturnType<typeof useTextBox>['box']> & { value: string };

export function FormulaBox({ shape, box }: { shape: Shape; box: Box }): JSX.Element {
  const list = useId();
  const [focused, setFocused] = useState(false);
  return (
    <>
      <input
        type="text"
        class="ed-code"
        autocomplete="off"
        spellcheck={false}
        list={list}
        {...box}
        onFocus={() => setFocused(true)}
      />
      {focused && <Suggestions id={list} shape={shape} text={box.value} />}
    </>
  );
}

const useFormulaText = (props: ControlProps) =>
  useTextBox(props, (text) => (props.shape.schema.bare && text === '' ? {} : parseFormula(text)));

export function FormulaInput(props: ControlProps): JSX.Element {
  const { schema } = props.shape;
  const { box } = useFormulaText(props);
  const isNumeric = ['number', 'boolean', 'any'].includes(schema['x-formula']?.type ?? '');
  const hint = isNumeric ? t('a number or a formula') : schema.bare ? t('optional') : t('a selector');
  return <FormulaBox shape={props.shape} box={{ ...box, placeholder: box.placeholder || hint }} />;
}

function suits(type: ValueType, wanted: string): boolean {
  if (wanted === 'any') return type !== 'boolean';
  if (wanted === 'entries') return isList(type) || isThing(type);
  return type === wanted || (isThing(type) && type === entryType(wanted as ValueType));
}

interface OperandProps {
  shape: Shape;
  subjects: Subjects;
  /** The type that is wanted. */
  type: string;
  box: Box & { 'aria-label': string };
  /** What leaving it out means. */
  absent?: string;
  enter(text: string): void;
}

/** A value in a sentence: something chosen by its words, or else a number or a formula. */
export function Operand({ shape, subjects, type, box, absent, enter }: OperandProps): JSX.Element {
  const whole = useRef<HTMLSpanElement>(null);
  const [typing, setTyping] = useState(false);
  const options = useMemo(
    () =>
      [...subjects]
        .filter(([, subject]) => !needsValues(subject) && suits(subject.type, type))
        .map(([value, subject]) => ({ ...subject, value })),
    [subjects, type],
  );
  const groups = useMemo(() => optionGroups(options), [options]);
  const isAbsent = box.value === '' && absent !== undefined && type !== 'number';
  const isWorded = !typing && (isAbsent || options.some(({ value }) => value === box.value));
  useLayoutEffect(() => {
    const input = whole.current?.querySelector('input');
    if (!typing || !input || input === document.activeElement) return;
    input.focus();
    input.select();
  }, [typing]);
  const choose = (value: string): void => {
    setTyping(value === TYPED);
    if (value !== TYPED) enter(value);
  };
  return (
    <span
      class="ed-operand"
      ref={whole}
      onFocusIn={({ target }) => setTyping(target instanceof HTMLInputElement)}
      onFocusOut={({ target }) => target instanceof HTMLInputElement && setTyping(false)}
    >
      {!isWorded && <FormulaBox shape={shape} box={{ ...box, placeholder: box.placeholder || absent }} />}
      <select
        aria-label={t('{field}, in words', { field: box['aria-label'] })}
        title={isWorded ? box.value : t('Choose in words')}
        data-typed={!isWorded}
        value={isWorded ? box.value : TYPED}
        onChange={(event) => choose(event.currentTarget.value)}
      >
        <option value={TYPED}>{type === 'number' ? t('a number or a formula…') : t('a formula…')}</option>
        {absent !== undefined && <option value="">{absent}</option>}
        {groups}
      </select>
    </span>
  );
}

export function FormulaSlot({ absent, ...props }: ControlProps & { absent?: string }): JSX.Element {
  const { box, enter } = useFormulaText(props);
  const subjects = useSubjects(props.shape, box.value);
  const type = props.shape.schema['x-formula']?.type ?? 'any';
  return (
    <Operand shape={props.shape} subjects={subjects} type={type} box={box} absent={absent} enter={enter} />
  );
}
