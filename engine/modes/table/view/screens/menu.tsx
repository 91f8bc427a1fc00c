import type { RunSetup, ViewHost } from 'rollforge';
import {
  type ComponentChildren,
  Form,
  type JSX,
  LockNote,
  ProgressGoals,
  ProgressMenu,
  t,
  useLayoutEffect,
  useSignal,
} from 'rollforge/stage';
import { describeType } from '../../play/describe.ts';
import { type Catalog, catalogOf } from '../../schema/catalog.ts';
import { poolSizeOf, type TableRules } from '../../schema/games.ts';
import type { Difficulty, StartingSet } from '../../schema/pieces.ts';
import { DieFace } from '../faces.tsx';
import { featuresOf } from '../features.ts';
import { RichText } from '../parts/details.tsx';
import { possibleFaces, TypePicture } from '../parts/pictures.tsx';
import { lastChoices } from '../settings.ts';
import { dollars } from '../words.ts';

interface SetProps {
  set: StartingSet;
  game: TableRules;
  catalog: Catalog;
  host: ViewHost;
}

const heldIn = (set: StartingSet) => [
  ...set.items.map((id) => ['items', id] as const),
  ...set.consumables.map((id) => ['consumables', id] as const),
];

function SetContents({ set, game, catalog, host }: SetProps): JSX.Element {
  return (
    <span class="table-example">
      {Array.from({ length: poolSizeOf(game, set) }, (_, at) => {
        const die = catalog.get('dice', set.dice[at] ?? game.plain_die);
        const faces = possibleFaces(die);
        return <DieFace key={at} die={die} value={faces[at % faces.length]} assetUrl={host.assetUrl} />;
      })}
      {heldIn(set).map(([kind, id], at) => (
        <TypePicture
          key={`held ${at}`}
          catalog={catalog}
          kind={kind}
          type={catalog.get(kind, id)}
          host={host}
        />
      ))}
      {set.money > 0 && featuresOf(catalog, game).shop && <b data-tone="money">{dollars(set.money)}</b>}
    </span>
  );
}

/** A set's own picture, or else the first thing in it that stands out. */
function SetEmblem({ set, game, catalog, host }: SetProps): JSX.Element {
  const special = set.dice.find((id) => id !== game.plain_die);
  const [kind, id] = special ? (['dice', special] as const) : (heldIn(set)[0] ?? ['dice', game.plain_die]);
  return set.art ? (
    <TypePicture catalog={catalog} kind="starting_sets" type={set} host={host} />
  ) : (
    <TypePicture catalog={catalog} kind={kind} type={catalog.get(kind, id)} host={host} />
  );
}

interface PickerProps<Option> {
  kind: 'starting_sets' | 'difficulties';
  /** The heading of those without a group. */
  heading: string;
  options: readonly Option[];
  chosen: Option;
  choose(id: string): void;
  emblem(option: Option): JSX.Element;
  host: ViewHost;
  /** Shown of the chosen one, above its words. */
  children?: ComponentChildren;
}

/** A grid of choices for each group, and a card on the chosen one. A group that is all locked takes one line. */
function Picker<Option extends StartingSet | Difficulty>(props: PickerProps<Option>): JSX.Element {
  const { kind, heading, options, chosen, host } = props;
  const lockOn = ({ id }: Option): string | undefined => host.profile.lockOn(kind, id);
  const groups = [...new Set([undefined, ...options.map(({ group }) => group)])];
  const lock = lockOn(chosen);
  return (
    <div class="table-picker" data-kind={kind}>
      {groups.map((group) => {
        const members = options.filter((option) => option.group === group);
        if (members.length === 0) return null;
        const shut = members.every(lockOn) && !members.includes(chosen);
        return (
          <fieldset key={group} data-shut={shut}>
            <legend class="table-caption">{group ?? heading}</legend>
            {shut && (
              <p>
                <LockNote how={lockOn(members[0])} />
                <span class="table-example">{members.map(props.emblem)}</span>
              </p>
            )}
            {(shut ? [] : members).map((option) => (
              <label key={option.id} data-locked={lockOn(option) !== undefined}>
                <input
                  type="radio"
                  name={kind}
                  checked={option === chosen}
                  onChange={() => props.choose(option.id)}
                />
                {lockOn(option) ? <LockNote /> : props.emblem(option)}
                <span>{option.name}</span>
              </label>
            ))}
          </fieldset>
        );
      })}
      <div class="table-picked" aria-live="polite">
        <strong>{chosen.name}</strong>
        {props.children}
        <p>
          <RichText text={describeType(chosen)} />
        </p>
        {lock && <LockNote how={lock} />}
      </div>
    </div>
  );
}

interface MenuProps {
  host: ViewHost;
  start(setup: RunSetup): void;
}

export function MenuScreen({ host, start }: MenuProps): JSX.Element {
  const catalog = catalogOf(host.content.value);
  const game = catalog.get('games', host.game);
  const last = lastChoices.peek()[game.id];
  const setId = useSignal(String(last?.set));
  const difficultyId = useSignal(String(last?.difficulty));
  const seed = useSignal('');
  useLayoutEffect(() => host.enterMenu(), [host]);
  const set = catalog.find('starting_sets', setId.value) ?? catalog.get('starting_sets', game.starting_set);
  const difficulty =
    catalog.find('difficulties', difficultyId.value) ?? catalog.get('difficulties', game.difficulty);

  const uses = featuresOf(catalog, game);
  const { profile } = host;
  const locked =
    (profile.lockOn('starting_sets', set.id) ?? profile.lockOn('difficulties', difficulty.id)) !== undefined;
  const typeOf = (kind: string, id: string) => catalog.get(kind as 'items', id);
  const onSubmit = (): void => {
    if (locked) return;
    lastChoices.value = { ...lastChoices.peek(), [game.id]: { set: set.id, difficulty: difficulty.id } };
    start({
      game: game.id,
      seed: host.seedFrom(seed.value),
      difficulty: difficulty.id,
      options: { starting_set: set.id },
    });
  };
  const contents = <SetContents set={set} game={game} catalog={catalog} host={host} />;

  return (
    <div class="table-menu" style={{ '--felt': game.felt }}>
      <Form onSubmit={onSubmit}>
        <h1>{game.name}</h1>
        <p>{game.description}</p>
        <ProgressMenu
          host={host}
          onStart={start}
          picture={(kind, id) => (
            <TypePicture catalog={catalog} kind={kind} type={typeOf(kind, id)} host={host} />
          )}
          describe={(kind, id) => describeType(typeOf(kind, id))}
        />
        {!uses.sets && contents}
        <div class="table-pickers">
          {uses.sets && (
            <Picker
              kind="starting_sets"
              heading={t('Starting set')}
              options={catalog.all('starting_sets')}
              chosen={set}
              choose={(id) => {
                setId.value = id;
              }}
              emblem={(each) => <SetEmblem set={each} game={game} catalog={catalog} host={host} />}
              host={host}
            >
              {contents}
            </Picker>
          )}
          <div class="table-column">
            {uses.difficulties && (
              <Picker
                kind="difficulties"
                heading={t('Difficulty')}
                options={catalog.all('difficulties')}
                chosen={difficulty}
                choose={(id) => {
                  difficultyId.value = id;
                }}
                emblem={({ color }) => <i class="table-chip" style={{ '--tint': color }} />}
                host={host}
              />
            )}
            <ProgressGoals host={host} />
          </div>
        </div>
        <div class="table-actions">
          <button type="button" class="table-action" onClick={host.exit}>
            {t('Back')}
          </button>
          <input
            aria-label={t('Seed')}
            placeholder={t('Seed (optional)')}
            autocomplete="off"
            value={seed}
            onInput={(event) => {
              seed.value = event.currentTarget.value;
            }}
          />
          <button type="submit" class="table-action table-go" disabled={locked}>
            {t('Start run')}
          </button>
        </div>
      </Form>
    </div>
  );
}
