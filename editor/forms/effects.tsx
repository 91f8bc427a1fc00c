// A list of effects, or of a test's steps, each as a sentence whose parts are its controls.
import { type ComponentChildren, Fragment, type FunctionComponent, type JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isJsonObject, type JsonObject } from '../../engine/core/json.ts';
import { bareName } from '../../engine/packs/content.ts';
import { branchesOf } from '../../engine/packs/schema-node.ts';
import { type EffectCall, splitCall } from '../../engine/rules/vocabulary.ts';
import { t } from '../../engine/stage/text.ts';
import { labelOf } from '../model/names.ts';
import { type Callable, effectNamed, effectsIn, type Shape, takesArguments } from '../schema/shape.ts';
import { useProject } from '../ui/context.ts';
import { Gallery } from '../ui/gallery.tsx';
import { Icon, IconButton } from '../ui/icon.tsx';
import { closeModal, Modal, openModal } from '../ui/modal.tsx';
import { Prose } from '../ui/prose.tsx';
import { type Phrase, type Slot, sentenceOf, slotsOf, titleOf } from '../words/sentence.ts';
import { spaced, type Words } from '../words/wording.ts';
import { sameValue, withKeyRenamed } from '../yaml/path.ts';
import { AddButton, ItemActions } from './buttons.tsx';
import { useForm } from './form-model.ts';
import { useWords } from './formula.tsx';
import { Notes, Problems, useNotes, useProblems } from './frames.tsx';
import { setEffect } from './set-effect.ts';
import {
  chosenField,
  fitsSlot,
  narrowed,
  PickSlot,
  type Spot,
  UnitSlot,
  ValueSlot,
  within,
} from './slots.tsx';

/** The general form, for what no sentence says. It is handed in, since it holds lists of effects in its turn. */
export interface Parts {
  Fields: FunctionComponent<Spot & { except?: readonly string[] }>;
  Argument: FunctionComponent<Spot & { label: string; said: string }>;
}

const tableFor = (words: Words, { schema }: Shape) => (schema.calls ? words.steps : words.effects);

function useEffectChooser(call: Spot, chosen?: string, then?: () => void): () => void {
  const [project, form, words] = [useProject(), useForm(), useWords()];
  const choose = (name: string): void => {
    closeModal();
    then?.();
    if (name !== chosen) setEffect(project, form, call, name);
  };
  return () => {
    const tiles = effectsIn(call.shape).map((effect) => {
      const note = effect.description.replaceAll('`', '');
      return { id: effect.name, label: titleOf(effect, tableFor(words, call.shape)), note, keywords: note };
    });
    const label = call.shape.schema.calls ? t('Steps') : t('Effects');
    openModal(
      <Modal title={t('What happens?')} wide>
        <Gallery label={label} tiles={tiles} chosen={chosen} onChoose={choose} />
      </Modal>,
    );
  };
}

interface SentenceProps {
  phrases: readonly Phrase[];
  /** Makes the first words the button that changes the effect. */
  verb?(words: string): ComponentChildren;
  slot(slot: Slot): ComponentChildren;
}

function Sentence({ phrases, verb, slot }: SentenceProps): JSX.Element {
  const pieces = phrases.flatMap((phrase) => phrase.pieces);
  return (
    <>
      {pieces.map((piece, index) => {
        if (typeof piece !== 'string') return <Fragment key={`{${piece.field}}`}>{slot(piece)}</Fragment>;
        const words = piece.replace(/^,/, '').trim();
        if (index === 0 && verb) return <Fragment key="verb">{verb(words)}</Fragment>;
        return words && <span key={index}>{words}</span>;
      })}
    </>
  );
}

/** An effect on a map of definitions says its sentence for each entry. */
function EntrySentences({
  args,
  label,
  ...sentence
}: Omit<SentenceProps, 'slot'> & { args: Spot; label: string }) {
  const form = useForm();
  const map = isJsonObject(args.value) ? args.value : {};
  const keys = Object.keys(map);
  const slotFor = (key: string | undefined, { field }: Slot): ComponentChildren => {
    if (field === 'value') return key && <ValueSlot {...within(args, key)} label={label} optional={false} />;
    const rekeyed = (id: string) => (key ? withKeyRenamed(map, [key], id) : { [id]: 1 });
    return (
      <PickSlot {...args} entry={key} label={label} onChoose={(id) => form.set(args.path, rekeyed(id))} />
    );
  };
  return (
    <>
      {(keys.length > 0 ? keys : [undefined]).map((key, index) => (
        <Fragment key={index}>
          {index > 0 && <span>{t('and')}</span>}
          <Sentence
            phrases={sentence.phrases}
            verb={index === 0 ? sentence.verb : undefined}
            slot={(slot) => slotFor(key, slot)}
          />
          {key && keys.length > 1 && (
            <IconButton
              icon="close"
              label={t('Remove {field}', { field: bareName(key) })}
              onClick={() => form.remove([...args.path, key])}
            />
          )}
        </Fragment>
      ))}
    </>
  );
}

interface CallProps {
  call: Spot;
  name: string;
  effect: Callable | undefined;
  parts: Parts;
  actions: ComponentChildren;
}

/** Sorts an effect's fields into those that its sentence says, its lists of effects, and the rest. */
function useLayout(args: Spot, sentence: readonly Phrase[]) {
  const form = useForm();
  /** While all fields are on show, none may move into the sentence from under the cursor. */
  const [saidWhenOpened, setSaidWhenOpened] = useState<string[]>();
  const { properties = {}, required = [], 'x-one-of': rivals = [] } = args.shape.schema;
  const keys = [
    ...new Set([...Object.keys(properties), ...Object.keys(isJsonObject(args.value) ? args.value : {})]),
  ];
  const isSet = (key: string): boolean => {
    const { value, path } = within(args, key);
    const isTyped = form.isTyping(path) || form.isTypingWithin(path);
    return isTyped || (value !== undefined && !sameValue(value, properties[key]?.default));
  };
  const isSayable = (key: string): boolean => key === '*' || fitsSlot(key === '' ? args : within(args, key));
  const isWanted = (key: string): boolean =>
    isSet(key) && (!saidWhenOpened || saidWhenOpened.includes(key) || rivals.includes(key));
  const phrases = sentence.filter(
    (phrase) =>
      !phrase.optional || slotsOf([phrase]).every(({ field }) => isWanted(field) && isSayable(field)),
  );
  const said = slotsOf(phrases).flatMap(({ field }) =>
    field === '*' ? (chosenField(args) ?? []) : isSayable(field) ? field : [],
  );
  const lists = keys.filter(
    (key) => properties[key]?.['x-effects'] && (required.includes(key) || isSet(key)),
  );
  const others = keys.filter((key) => !said.includes(key) && !lists.includes(key));
  const isOpen = saidWhenOpened !== undefined;
  const isNeeded = (key: string): boolean => required.includes(key) && properties[key].default === undefined;
  const rows = others.filter((key) => isOpen || isSet(key) || isNeeded(key));
  return {
    phrases,
    said,
    lists,
    rows,
    isOpen,
    except: keys.filter((key) => !rows.includes(key)),
    toggle: () => setSaidWhenOpened(isOpen ? undefined : said),
  };
}

function Call({ call, name, effect, parts, actions }: CallProps): JSX.Element {
  const whole = within(call, name);
  const args = narrowed(whole);
  const { schema } = args.shape;
  const label = labelOf(name);
  const words = useWords();
  const sentence = effect ? sentenceOf(effect, tableFor(words, call.shape)) : [];
  const { phrases, said, lists, rows, isOpen, except, toggle } = useLayout(args, sentence);
  const isUnion = branchesOf(whole.shape.schema) !== undefined && whole !== args;
  const hasFields = schema.properties !== undefined && !isUnion;
  const isMap = slotsOf(sentence).some(({ field }) => field === 'key');
  const isUnsaid =
    !isMap &&
    !said.includes('') &&
    takesArguments(schema) &&
    (schema.type !== 'boolean' || args.value === false);
  const showsArgument = effect && !hasFields && (isUnsaid || (isUnion && isOpen));
  const hasNoRow = ({ path }: Pick<Spot, 'path'>): boolean => {
    const [inner, key, deeper] = path.slice(call.path.length);
    if (inner === undefined) return true;
    return hasFields
      ? !rows.includes(String(key)) && !(lists.includes(String(key)) && deeper !== undefined)
      : !showsArgument;
  };
  const problems = useProblems(call.path, true).filter(hasNoRow);
  const notes = useNotes(call.path, true).filter(hasNoRow);

  const choose = useEffectChooser(call, name);
  const verb = (text: string): JSX.Element => (
    <button
      type="button"
      class="ed-effect"
      aria-haspopup="dialog"
      title={t('Choose another')}
      onClick={choose}
    >
      {text || t('Choose…')}
    </button>
  );
  const slot = ({ field, absent }: Slot): ComponentChildren => {
    if (field === '*') return <UnitSlot {...args} />;
    if (!said.includes(field) || showsArgument) return null;
    if (field === '') return <ValueSlot {...args} label={label} optional={false} absent={absent} />;
    const isOptional = !schema.required?.includes(field) && !schema['x-one-of']?.includes(field);
    return (
      <ValueSlot {...within(args, field)} label={labelOf(field)} optional={isOptional} absent={absent} />
    );
  };
  const startsWithWords = typeof phrases[0]?.pieces[0] === 'string';
  return (
    <fieldset class="ed-call" aria-label={label} data-path={JSON.stringify(call.path)}>
      <div class="ed-call-line">
        <div class="ed-sentence">
          {!startsWithWords && verb(spaced(name))}
          {isMap ? (
            <EntrySentences args={args} label={label} phrases={phrases} verb={verb} />
          ) : (
            <Sentence phrases={phrases} verb={verb} slot={slot} />
          )}
        </div>
        <div class="ed-actions">
          {effect && (
            <button
              type="button"
              class="ed-icon-button"
              aria-label={t('More about {effect}', { effect: label })}
              title={t('What it does, and its other fields')}
              aria-expanded={isOpen}
              onClick={toggle}
            >
              <Icon name="sliders" />
            </button>
          )}
          {actions}
        </div>
      </div>
      <Problems problems={problems} />
      <Notes notes={notes} />
      {isOpen && effect && (
        <p class="ed-help">
          <Prose text={effect.description} />
        </p>
      )}
      {showsArgument && <parts.Argument {...whole} label={label} said={effect.description} />}
      {hasFields && rows.length > 0 && (
        <parts.Fields {...args} value={(args.value ?? {}) as JsonObject} except={except} />
      )}
      {(hasFields ? lists : []).map((key) => (
        <div class="ed-nested" key={key}>
          {key !== 'do' && (
            <span class="ed-lead">
              {key === 'else' ? t('otherwise') : t('if {what}', { what: spaced(key) })}
            </span>
          )}
          <Effects {...within(args, key)} parts={parts} />
        </div>
      ))}
    </fieldset>
  );
}

export function Effects({ parts, ...list }: Spot & { parts: Parts }): JSX.Element {
  const items = Array.isArray(list.value) ? list.value : [];
  const box = useRef<HTMLDivElement>(null);
  const added = useRef(false);
  const add = useEffectChooser(within(list, items.length), undefined, () => {
    added.current = true;
  });
  useLayoutEffect(() => {
    const line = added.current
      ? box.current?.children[items.length - 1]?.querySelector('.ed-sentence')
      : undefined;
    const first = line?.querySelector<HTMLElement>('input, select, textarea, .ed-picker');
    first?.focus();
    if (first instanceof HTMLInputElement) first.select();
    added.current = false;
  }, [items.length]);
  return (
    <div class="ed-fields ed-effects" ref={box} data-list>
      {items.map((item, index) => {
        const call = within(list, index);
        const [name = ''] =
          typeof item === 'string' || isJsonObject(item) ? splitCall(item as EffectCall) : [];
        const actions = <ItemActions list={list.path} index={index} count={items.length} />;
        return (
          <div key={index}>
            <Call
              call={call}
              name={name}
              effect={effectNamed(call.shape, name)}
              parts={parts}
              actions={actions}
            />
          </div>
        );
      })}
      <div class="ed-chips">
        <AddButton label={list.shape.schema.calls ? t('Step') : t('Effect')} onClick={add} />
      </div>
    </div>
  );
}
