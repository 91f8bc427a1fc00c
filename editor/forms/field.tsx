// A form for any schema. Groups, lists and maps hold fields in their turn, so they share this file.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isJsonObject, type Json } from '../../engine/core/json.ts';
import { branchesOf } from '../../engine/packs/schema-node.ts';
import { notify } from '../../engine/site/notices.tsx';
import { t } from '../../engine/stage/text.ts';
import { freeName, labelOf } from '../model/names.ts';
import { anyIdIn } from '../model/operations.ts';
import { freeCharacter } from '../previews/map/grid.ts';
import { branchFor, childShape, choicesOf, hasEntries, hasType, type Shape } from '../schema/shape.ts';
import { type AnyId, starterField, starterOf } from '../schema/starter.ts';
import { useProject } from '../ui/context.ts';
import { IconButton } from '../ui/icon.tsx';
import { openModal } from '../ui/modal.tsx';
import { NameDialog } from '../ui/name-dialog.tsx';
import { type Path, valueAt, withValue } from '../yaml/path.ts';
import { AddButton, BranchSelect, ItemActions } from './buttons.tsx';
import { controlFor, startsEmpty } from './controls.tsx';
import { Effects } from './effects.tsx';
import { useForm } from './form-model.ts';
import { canReset, type FieldProps, ResetButton, Row, Section } from './frames.tsx';
import { CommitInput, RawInput } from './inputs.tsx';
import { chooseDefinition, Mention } from './pickers.tsx';
import { Rule } from './rule.tsx';

const MOST_UNFOLDED = 8;

interface Inside {
  shape: Shape;
  path: Path;
  value: Json | undefined;
}

const useAnyId = (): AnyId => anyIdIn(useProject(), useForm().mode);

function inside({ shape, path, value }: Inside, step: string | number): Inside {
  return {
    shape: childShape(shape, step, value) ?? { schema: {} },
    path: [...path, step],
    value: valueAt(value, [step]),
  };
}

/** The fields of an object. Those that are absent wait as chips, which keeps a long schema a short form. */
export function Fields(props: Inside & { except?: readonly string[] }): JSX.Element {
  const { shape, path, value, except = [] } = props;
  const [form, anyId] = [useForm(), useAnyId()];
  const { properties = {}, required = [] } = shape.schema;
  const box = useRef<HTMLDivElement>(null);
  const [added, setAdded] = useState<string>();
  // A box that is emptied while typing must not vanish from under the cursor.
  const seen = useRef(new Set<string>()).current;
  const keys = [
    ...new Set([...Object.keys(properties), ...(isJsonObject(value) ? Object.keys(value) : [])]),
  ].filter((key) => !except.includes(key));
  const isShown = (key: string): boolean => {
    const field = inside(props, key);
    const { schema } = field.shape;
    if (field.value !== undefined || required.includes(key)) return true;
    if (path.length === 0 && (schema['x-text'] || schema['x-asset'] === 'art' || schema['x-rules']))
      return true;
    return seen.has(key) && (controlFor(field.shape) !== undefined || form.isTypingWithin(field.path));
  };
  const shown = keys.filter(isShown);
  for (const key of shown) seen.add(key);

  useLayoutEffect(() => {
    const row = added === undefined ? undefined : box.current?.children[shown.indexOf(added)];
    row?.querySelector<HTMLElement>('input, select, textarea, .ed-picker, .ed-chip')?.focus();
  }, [added]);

  const oneOf = shape.schema['x-one-of'] ?? [];
  const rivalOf = (key: string): string | undefined =>
    oneOf.includes(key) ? oneOf.find((other) => valueAt(value, [other]) !== undefined) : undefined;
  const add = (key: string): void => {
    const field = inside(props, key);
    const { schema } = field.shape;
    const rival = rivalOf(key);
    if (rival) {
      form.rename([...path, rival], key);
      seen.delete(rival);
    }
    const keepsValue = rival && properties[rival]['x-formula']?.type === schema['x-formula']?.type;
    if (rival ? !keepsValue : !startsEmpty(field.shape))
      form.set(field.path, starterField(field.shape, value, anyId));
    seen.add(key);
    setAdded(key);
  };
  const isOptional = (key: string): boolean => !required.includes(key) && !oneOf.includes(key);
  return (
    <div class="ed-fields" ref={box}>
      {shown.map((key) => (
        <Field
          key={key}
          {...inside(props, key)}
          label={labelOf(key)}
          optional={isOptional(key) || form.hasFallback([...path, key])}
          removable={isOptional(key)}
        />
      ))}
      {shown.length < keys.length && (
        <div class="ed-chips ed-more">
          {keys
            .filter((key) => !shown.includes(key))
            .map((key) => (
              <AddButton
                key={key}
                label={rivalOf(key) ? t('{field} instead', { field: labelOf(key) }) : labelOf(key)}
                title={properties[key].description}
                onClick={() => add(key)}
              />
            ))}
        </div>
      )}
    </div>
  );
}

/** So many boxes would bury the rest of the form. */
const isCrowded = (value: Json | undefined): boolean =>
  Object.values(value ?? {}).filter(isJsonObject).length > MOST_UNFOLDED;

/** What one entry of a field with a plural name, such as `rules`, is called. */
const singularOf = (path: Path): string =>
  String(path.findLast((step) => typeof step === 'string'))
    .replace(/ies$/, 'y')
    .replace(/(?<!s)s$/, '');

/** A map whose keys the author chooses: names, or references. */
function Entries(props: Inside & { label: string }): JSX.Element {
  const { shape, path, value, label } = props;
  const [project, form, anyId] = [useProject(), useForm(), useAnyId()];
  const keys = isJsonObject(value) ? Object.keys(value) : [];
  const kinds = shape.schema['x-ref-keys'];
  const isEffect = typeof path.at(-2) === 'number';
  const noun = singularOf(isEffect && kinds ? kinds : path);
  const [crowd] = useState(isCrowded(value) ? keys : []);
  const addAs = (key: string): void => {
    const entry = inside(props, key);
    const starter = starterOf(entry.shape, anyId);
    const events =
      entry.shape.role === 'rule'
        ? choicesOf(inside(entry, 'when').shape).map((event) => String(event.value))
        : [];
    form.set(entry.path, events.length > 0 ? withValue(starter, ['when'], form.mostUsed(events)) : starter);
  };
  const clashOf = (name: string): string | undefined =>
    keys.includes(name) ? t('There is already a "{name}" here.', { name }) : undefined;
  const add = (): void => {
    if (kinds)
      chooseDefinition(project, { title: label, kinds, mode: form.mode, except: keys, onChoose: addAs });
    else if (shape.schema['x-characters'])
      addAs(freeCharacter(new Set([...keys, ...shape.schema['x-characters']])));
    else if (shape.schema.asks)
      openModal(<NameDialog title={label} label={shape.schema.asks} faultOf={clashOf} onName={addAs} />);
    else addAs(freeName(noun, (name) => keys.includes(name), '_'));
  };
  const rename = (key: string, name: string): void => {
    const clash = clashOf(name);
    if (clash) notify(clash);
    else form.rename([...path, key], name);
  };
  return (
    <div class="ed-fields">
      {keys.map((key, index) => (
        <Field
          key={index}
          {...inside(props, key)}
          label={key}
          optional={false}
          card
          folded={crowd.includes(key)}
          help=""
          heading={
            kinds ? (
              <Mention kinds={kinds} id={key} />
            ) : (
              <CommitInput
                class="ed-key"
                label={t('Name of {key}', { key })}
                value={key}
                onCommit={(name) => rename(key, name)}
              />
            )
          }
          actions={
            <>
              {canReset(form, inside(props, key)) && <ResetButton path={[...path, key]} label={key} />}
              <IconButton
                icon="close"
                label={t('Remove {field}', { field: key })}
                onClick={() => form.remove([...path, key])}
              />
            </>
          }
        />
      ))}
      <div class="ed-chips">
        <AddButton label={labelOf(noun)} onClick={add} />
      </div>
    </div>
  );
}

function Items(props: Inside & { label: string }): JSX.Element {
  const [form, anyId] = [useForm(), useAnyId()];
  const items = Array.isArray(props.value) ? props.value : [];
  const next = inside(props, items.length);
  const noun = labelOf(singularOf(props.path));
  return (
    <div class="ed-fields" data-list>
      {items.map((_item, index) => {
        const item = inside(props, index);
        const actions = <ItemActions list={props.path} index={index} count={items.length} />;
        return (
          <Field
            key={index}
            {...item}
            label={`${noun} ${index + 1}`}
            optional={false}
            card
            help=""
            actions={actions}
          />
        );
      })}
      <div class="ed-chips">
        <AddButton label={noun} onClick={() => form.set(next.path, starterOf(next.shape, anyId))} />
      </div>
    </div>
  );
}

/** An effect's only argument, which needs no heading of its own. */
function Argument({ label, said, ...args }: Inside & { label: string; said: string }): JSX.Element {
  const { schema } = args.shape;
  if (schema['x-effects']) return <EffectsBody {...args} />;
  if (hasEntries(schema)) return <Entries {...args} label={label} />;
  const value = schema['x-formula'] && isJsonObject(args.value) ? undefined : args.value;
  return (
    <Field
      {...args}
      value={value}
      label={label}
      optional={false}
      heading={<span />}
      help={schema.description === said ? '' : undefined}
    />
  );
}

const PARTS = { Fields, Argument };
const RuleBody = (props: FieldProps): JSX.Element => <Rule {...props} parts={PARTS} />;
const EffectsBody = (props: Inside): JSX.Element => <Effects {...props} parts={PARTS} />;

export function Field(given: FieldProps): JSX.Element {
  const isUnion = branchesOf(given.shape.schema) !== undefined && choicesOf(given.shape).length === 0;
  const schema = isUnion
    ? { description: given.shape.schema.description, ...branchFor(given.shape.schema, given.value) }
    : given.shape.schema;
  const heading = isUnion ? <BranchSelect {...given} /> : given.heading;
  const props = { ...given, heading, shape: { ...given.shape, schema } };
  const control = controlFor(props.shape);
  if (control) return <Row {...props} control={control} />;
  const Plain = hasType(schema, 'array') ? Items : schema.properties ? Fields : hasEntries(schema) && Entries;
  const Body =
    props.shape.role === 'rule' ? RuleBody : schema['x-effects'] || schema.calls ? EffectsBody : Plain;
  if (!Body) return <Row {...props} control={RawInput} />;
  return (
    <Section {...props} folded={props.folded || (Body === Entries && isCrowded(props.value))}>
      <Body {...props} />
    </Section>
  );
}
