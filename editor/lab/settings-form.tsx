import type { ComponentChildren, JSX } from 'preact';
import type { JsonObject } from '../../engine/core/json.ts';
import { bareName, type Content, contentFor, definitionsOf } from '../../engine/packs/content.ts';
import type { Annotations } from '../../engine/packs/schema.ts';
import type { AnyMode } from '../../engine/runs/mode.ts';
import type { Simulation } from '../../engine/runs/simulate.ts';
import { t } from '../../engine/stage/text.ts';
import { Form } from '../../engine/stage/ui/form.tsx';

export interface Settings {
  simulation: Simulation;
  runs: number;
  /** Every field, those `above` too. */
  data: FormData;
}

type Choice = [value: string, label: string];

interface OptionSchema extends Annotations {
  description?: string;
  items?: Annotations;
}

export function choicesOf(content: Content, mode: AnyMode, kinds: readonly string[]): Choice[] {
  return kinds
    .flatMap((kind) => Object.values(definitionsOf<{ name?: string }>(content, mode.id, kind)))
    .map(({ id, name }) => [id, name ?? bareName(id)]);
}

/** The start options that name content. */
function contentOptions(mode: AnyMode): { name: string; kinds: readonly string[]; schema: OptionSchema }[] {
  return Object.entries(mode.options.properties as Record<string, OptionSchema>).flatMap(([name, schema]) => {
    const kinds = (schema.items ?? schema)['x-ref'];
    return kinds ? [{ name, kinds, schema }] : [];
  });
}

function readSettings(form: HTMLFormElement, game: string, mode: AnyMode): Settings {
  const data = new FormData(form);
  const field = (name: string): string => String(data.get(name) ?? '');
  const options: JsonObject = {};
  for (const { name, schema } of contentOptions(mode)) {
    const id = field(`option-${name}`);
    if (id) options[name] = schema.items ? [id] : id;
  }
  const setup = { game, difficulty: field('difficulty') || undefined, options };
  return { simulation: { setup, bot: field('bot') }, runs: Number(field('seeds')), data };
}

function Options({ choices }: { choices: Choice[] }): JSX.Element {
  return (
    <>
      {choices.map(([value, label]) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </>
  );
}

function Select(props: { name: string; label: string; title?: string; choices: Choice[] }): JSX.Element {
  return (
    <label title={props.title}>
      <span>{props.label}</span>
      <select name={props.name}>
        <Options choices={props.choices} />
      </select>
    </label>
  );
}

interface Props {
  games: Choice[];
  game: string;
  mode: AnyMode;
  content: Content;
  seeds: { label: string; least: number; usual: number; most: number };
  optionsNote?: string;
  /** More fields, which share a first row with the game. */
  above?: ComponentChildren;
  onGame(game: string): void;
  onSubmit(settings: Settings): void;
  /** The buttons. */
  children: ComponentChildren;
}

export function SettingsForm(props: Props): JSX.Element {
  const { games, game, mode, content, seeds, optionsNote, above, onGame, onSubmit, children } = props;
  const withDefault = (kinds: readonly string[]): Choice[] => [
    ['', t('Default')],
    ...choicesOf(contentFor(content, game), mode, kinds),
  ];
  const bots = Object.keys(mode.bots).sort((a, b) => Number(b === 'greedy') - Number(a === 'greedy'));
  const startOptions = contentOptions(mode);
  const gameField = (
    <label>
      <span>{t('Game')}</span>
      <select value={game} onChange={(event) => onGame(event.currentTarget.value)}>
        <Options choices={games} />
      </select>
    </label>
  );
  return (
    <Form class="lab-settings" onSubmit={(form) => onSubmit(readSettings(form, game, mode))}>
      {above && (
        <div class="lab-fields lab-number">
          {gameField}
          {above}
        </div>
      )}
      <div class="lab-fields">
        {!above && gameField}
        {mode.kinds.difficulties && (
          <Select name="difficulty" label={t('Difficulty')} choices={withDefault(['difficulties'])} />
        )}
        <Select name="bot" label={t('Bot')} choices={bots.map((bot) => [bot, bot])} />
        <label>
          <span>{seeds.label}</span>
          <input
            name="seeds"
            type="number"
            required
            min={seeds.least}
            max={seeds.most}
            defaultValue={`${seeds.usual}`}
          />
        </label>
        {children}
      </div>
      {startOptions.length > 0 && (
        <details key={game}>
          <summary>{t('Start with…')}</summary>
          <div class="lab-fields">
            {startOptions.map(({ name, kinds, schema }) => (
              <Select
                key={name}
                name={`option-${name}`}
                label={t(name.replaceAll('_', ' '))}
                title={schema.description}
                choices={withDefault(kinds)}
              />
            ))}
            {optionsNote && <p class="muted">{optionsNote}</p>}
          </div>
        </details>
      )}
    </Form>
  );
}
