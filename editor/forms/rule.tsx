// A rule as a sentence: when something happens, if a condition holds, then these effects.
import type { ComponentChildren, JSX } from 'preact';
import { t } from '../../engine/stage/text.ts';
import { labelOf } from '../model/names.ts';
import { choicesOf } from '../schema/shape.ts';
import { Prose } from '../ui/prose.tsx';
import { eventWords } from '../words/wording.ts';
import { ConditionInput } from './condition.tsx';
import { Effects, type Parts } from './effects.tsx';
import { useForm } from './form-model.ts';
import { useWords } from './formula.tsx';
import { Notes, Problems, TakeBack, useNotes, useProblems } from './frames.tsx';
import { type Spot, within } from './slots.tsx';

const SAID = ['when', 'if', 'do'];

function Line({
  lead,
  spot,
  children,
}: {
  lead: string;
  spot: Spot;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class="ed-rule-line" data-path={JSON.stringify(spot.path)}>
      <span class="ed-lead">{lead}</span>
      <div>
        {children}
        <Problems problems={useProblems(spot.path, false)} />
        <Notes notes={useNotes(spot.path, false)} />
      </div>
      <TakeBack {...spot} label={labelOf(spot.path.at(-1) ?? '')} optional={false} />
    </div>
  );
}

function EventSelect({ shape, path, value }: Spot): JSX.Element {
  const [form, words] = [useForm(), useWords()];
  const choices = choicesOf(shape).map((choice) => ({ ...choice, name: String(choice.value) }));
  const chosen = choices.find(({ name }) => name === value);
  return (
    <div class="ed-sentence">
      <select
        aria-label={t('When')}
        value={String(value ?? '')}
        onChange={(event) => form.set(path, event.currentTarget.value)}
      >
        {!chosen && (
          <option value={String(value ?? '')} disabled>
            {String(value ?? t('Choose…'))}
          </option>
        )}
        {choices.map(({ name, description }) => (
          <option key={name} value={name} title={description?.replaceAll('`', '')}>
            {eventWords(words, name, shape.vocabulary?.events[name])}
          </option>
        ))}
      </select>
      <small class="ed-event-help">
        <Prose text={chosen?.description ?? ''} />
      </small>
    </div>
  );
}

export function Rule({ parts, shape, path, value }: Spot & { parts: Parts }): JSX.Element {
  const rule = { shape, path, value };
  const [when, condition, effects] = SAID.map((key) => within(rule, key));
  return (
    <div class="ed-rule">
      <Line lead={t('When')} spot={when}>
        <EventSelect {...when} />
      </Line>
      <Line lead={t('if')} spot={condition}>
        <ConditionInput {...condition} label={t('If')} optional />
      </Line>
      <Line lead={t('then')} spot={effects}>
        <Effects {...effects} parts={parts} />
      </Line>
      <parts.Fields {...rule} except={SAID} />
    </div>
  );
}
