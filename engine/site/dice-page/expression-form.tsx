import type { JSX } from 'preact';
import type { DiceError, RollMode } from '../../dice/index.ts';
import { ROLL_MODES } from '../../dice/mode.ts';
import { DIALECTS, type Dialect } from '../../dice/notation/dialects.ts';
import { t } from '../../stage/text.ts';
import { Form } from '../../stage/ui/form.tsx';
import { type Entry, withDie } from './entry.ts';

interface Props {
  entry: Entry;
  error: DiceError | undefined;
  /** Why the last roll failed, though the expression is sound. */
  mishap: DiceError | undefined;
  onChange(change: Partial<Entry>): void;
  onRoll(): void;
}

const CHARACTERS_AROUND = 14;
const QUICK_DICE = ['d4', 'd6', 'd8', 'd10', 'd12', 'd20', 'd100'];
const DIALECT_NAMES: Record<Dialect, string> = { roll20: 'Roll20', foundry: 'Foundry', avrae: 'Avrae' };

/** For a field that takes notation, which a phone must not correct. */
export const VERBATIM = {
  autocapitalize: 'off',
  autocomplete: 'off',

  spellcheck: false,
} as const;

export const modeName = (mode: RollMode): string =>
  ({ normal: t('Normal'), advantage: t('Advantage'), disadvantage: t('Disadvantage') })[mode];

/** The part of the expression around a fault, with the faulty character marked. */
function Pointer({ text, position }: { text: string; position: number }): JSX.Element {
  const characters = [...text];
  const start = Math.max(0, position - CHARACTERS_AROUND);
  const end = position + CHARACTERS_AROUND;
  return (
    <code class="dice-pointer">
      {start > 0 && '…'}
      {characters.slice(start, position).join('')}
      <mark>{characters[position] ?? '\u00a0'}</mark>
      {characters.slice(position + 1, end).join('')}
      {end < characters.length && '…'}
    </code>
  );
}

export function ExpressionForm({ entry, error, mishap, onChange, onRoll }: Props): JSX.Element {
  const { expression, mode, dialect, variables } = entry;
  const shownError = mishap ?? (expression.trim() ? error : undefined);
  const position = shownError?.details?.position;
  return (
    <Form class="dice-form" onSubmit={onRoll}>
      <input
        {...VERBATIM}
        type="text"
        aria-label={t('Dice expression')}
        aria-invalid={!!shownError}
        aria-describedby="dice-error"
        enterkeyhint="go"
        placeholder={t('Dice, such as 2d6+3')}
        value={expression}
        onInput={({ currentTarget }) => onChange({ expression: currentTarget.value })}
      />
      <button type="submit" class="primary" aria-disabled={!!error}>
        {t('Roll')}
      </button>
      <p id="dice-error" aria-live="polite">
        {shownError && position !== undefined && <Pointer text={expression} position={position} />}
        {shownError && t(shownError.message)}
      </p>
      <div class="dice-options">
        <fieldset class="dice-quick">
          <legend class="visually-hidden">{t('Add a die')}</legend>
          {QUICK_DICE.map((die) => (
            <button
              key={die}
              type="button"
              onClick={() => onChange({ expression: withDie(expression, die) })}
            >
              {die}
            </button>
          ))}
          <button type="button" onClick={() => onChange({ expression: '' })}>
            {t('Clear')}
          </button>
        </fieldset>
        <fieldset class="dice-modes">
          <legend class="visually-hidden">{t('Mode')}</legend>
          {ROLL_MODES.map((choice) => (
            <label key={choice}>
              <input
                type="radio"
                name="mode"
                checked={mode === choice}
                onChange={() => onChange({ mode: choice })}
              />
              {modeName(choice)}
            </label>
          ))}
        </fieldset>
        <select
          aria-label={t('Notation')}
          value={dialect}
          onChange={({ currentTarget }) => onChange({ dialect: currentTarget.value as Entry['dialect'] })}
        >
          <option value="">{t('Standard notation')}</option>
          {DIALECTS.map((name) => (
            <option key={name} value={name}>
              {DIALECT_NAMES[name]}
            </option>
          ))}
        </select>
        <input
          {...VERBATIM}
          type="text"
          aria-label={t('Variables')}
          placeholder={t('Variables: MOD=3')}
          maxLength={1000}
          value={variables}
          onInput={({ currentTarget }) => onChange({ variables: currentTarget.value })}
        />
      </div>
    </Form>
  );
}
