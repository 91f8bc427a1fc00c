import type { RunSetup, ViewHost } from 'rollforge';
import {
  bitmapOf,
  Form,
  type JSX,
  LockNote,
  ProgressGoals,
  ProgressMenu,
  type Speaker,
  Toggle,
  t,
  useEffect,
  useLayoutEffect,
  useState,
  watchGamepad,
} from 'rollforge/stage';
import { deckFaults } from '../../schema/deck.ts';
import { captionOf, cardLines } from '../cards/card-text.ts';
import { useContent, useFeatures } from '../content-context.ts';
import { lazy } from '../screens/lazy.tsx';
import { lastDifficulty, timePressure } from '../settings.ts';
import { clock, descriptionOf } from '../words.ts';
import { type DeckOption, useDeckList } from './deck-list.ts';
import { DeckPicker } from './deck-picker.tsx';
import { chosenHero, HeroPicker } from './hero-picker.tsx';
import './menu.css';

const SettingsDialog = lazy('SettingsDialog');
const ShareDialog = lazy('ShareDialog');

const COVER_PIXELS = 1600;

export const randomSeed = (): number => Math.floor(Math.random() * 1e9);

interface Props {
  host: ViewHost;
  speaker: Speaker;
  onStart(setup: RunSetup): void;
}

function optionsOf(
  { own, key, cards, starting_weapon, starting_creature }: DeckOption,
  time_pressure: boolean,
): RunSetup['options'] {
  return own
    ? { custom_deck: { cards, starting_weapon, starting_creature }, time_pressure }
    : { deck: key, time_pressure };
}

export function Menu({ host, speaker, onStart }: Props): JSX.Element {
  const { catalog, assetUrl } = useContent();
  const { rules, difficulties } = catalog;
  const deckList = useDeckList(catalog);
  const uses = useFeatures();
  const [seed, setSeed] = useState('');
  const [inSettings, setInSettings] = useState(false);
  const [sharing, setSharing] = useState<RunSetup>();
  useEffect(() => watchGamepad(host.root), [host]);
  useLayoutEffect(() => host.enterMenu(), [host]);
  useEffect(() => speaker.setMusic(rules.music?.menu), [speaker, rules]);

  const difficulty = difficulties[lastDifficulty(rules.id).value] ?? difficulties[rules.difficulty];
  const [fault] = deckList.chosen.own ? deckFaults(catalog, deckList.chosen) : [];
  const { profile } = host;
  const hero = chosenHero(catalog);
  const difficultyLock = profile.lockOn('difficulties', difficulty.id);
  const lock =
    profile.lockOn('heroes', hero) ?? profile.lockOn('decks', deckList.chosen.key) ?? difficultyLock;
  const ready = fault === undefined && lock === undefined;
  const art = assetUrl(rules.art);
  const cover = art && bitmapOf(art, COVER_PIXELS).value;
  const cardText = (kind: string, id: string): string | undefined => {
    const card = catalog.cards.get(id);
    if (card?.kind !== kind) return undefined;
    return [`${captionOf(card)}.`, ...cardLines(catalog, card).map(({ text }) => text)].join(' ');
  };
  const setupOf = (): RunSetup => ({
    game: rules.id,
    seed: host.seedFrom(seed),
    difficulty: difficulty.id,
    options: {
      ...optionsOf(deckList.chosen, uses.timePressure && timePressure(rules.id).value),
      ...(hero && { hero }),
    },
  });
  const start = (): void => onStart(setupOf());
  const share = (): void => {
    const setup = setupOf();
    // The sharer should get the same run.
    if (!seed.trim()) setSeed(String(setup.seed));
    setSharing(setup);
  };

  return (
    <div class="siege-menu">
      <header data-bare={!art} style={{ backgroundImage: cover && `url("${cover}")` }}>
        <h1>{rules.name}</h1>
        <p>{rules.description}</p>
      </header>
      <div class="siege-setup">
        <HeroPicker />
        {(uses.deckBuilder || deckList.decks.length > 1) && <DeckPicker deckList={deckList} host={host} />}
        <div class="siege-terms">
          {uses.difficulties && (
            <section aria-label={t('Difficulty')}>
              <h2 class="siege-heading">{t('Difficulty')}</h2>
              <div class="siege-segments">
                {Object.values(difficulties).map(({ id, name }) => (
                  <button
                    type="button"
                    key={id}
                    aria-pressed={id === difficulty.id}
                    onClick={() => {
                      lastDifficulty(rules.id).value = id;
                    }}
                  >
                    {profile.lockOn('difficulties', id) && <LockNote />}
                    {name}
                  </button>
                ))}
              </div>
              <p class="siege-about">
                {difficultyLock ? <LockNote how={difficultyLock} /> : descriptionOf(difficulty)}
              </p>
            </section>
          )}
          <section>
            {uses.timePressure && (
              <Toggle
                label={t('Time pressure: reinforcements from behind, every {time}', {
                  time: clock(rules.time_pressure.every),
                })}
                setting={timePressure(rules.id)}
              />
            )}
            <Form onSubmit={() => ready && start()}>
              <label class="stage-setting">
                <span>{t('Seed')}</span>
                <input
                  placeholder={t('Random')}
                  enterKeyHint="go"
                  value={seed}
                  onInput={(event) => setSeed(event.currentTarget.value)}
                />
              </label>
            </Form>
          </section>
        </div>
        <ProgressMenu host={host} onStart={onStart} describe={cardText} />
        {host.linkTo && <ProgressGoals host={host} />}
        <div class="siege-row">
          <p class="siege-fault" role="status">
            {fault ?? deckList.problem ?? (lock && t('Your choice is still locked.'))}
          </p>
          <button type="button" onClick={host.exit}>
            {t('All games')}
          </button>
          <button type="button" onClick={() => setInSettings(true)}>
            {t('Settings')}
          </button>
          {host.linkTo && (
            <button type="button" disabled={!ready} onClick={share}>
              {t('Share')}
            </button>
          )}
          <button type="button" class="primary siege-start" disabled={!ready} onClick={start}>
            {t('Start run')}
          </button>
        </div>
      </div>
      {sharing && (
        <ShareDialog host={host} setup={sharing} begun={false} onClose={() => setSharing(undefined)} />
      )}
      {inSettings && <SettingsDialog notify={host.notify} onClose={() => setInSettings(false)} />}
    </div>
  );
}
