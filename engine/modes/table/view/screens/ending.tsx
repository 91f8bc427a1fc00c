import { Dialog, type JSX, ProgressGoals, reducedMotion, t } from 'rollforge/stage';
import { scoreAndTarget, scoreText, sumTexts } from '../../play/figures.ts';
import { turnsOf } from '../../play/rounds.ts';
import { anteOf, finalRoundOf } from '../../play/state.ts';
import { CardFace, DieFace } from '../faces.tsx';
import { Action } from '../parts/controls.tsx';
import { PiecePicture } from '../parts/pictures.tsx';
import { upgradesOf } from '../parts/run-marks.tsx';
import type { Session } from '../session.ts';
import { dollars, percent } from '../words.ts';

const CONFETTI = 70;
/** Steps of this size round a circle spread evenly, and never repeat. */
const GOLDEN = 0.618034;

/** It falls once, so that the screen then comes to rest. */
function Confetti(): JSX.Element {
  return (
    <div class="table-confetti" aria-hidden="true">
      {Array.from({ length: CONFETTI }, (_, at) => (
        <i
          key={at}
          style={{ '--across': (at * GOLDEN) % 1, '--late': at / CONFETTI, '--sway': (at % 7) - 3 }}
        />
      ))}
    </div>
  );
}

function BestHand({ session: { scene, host } }: { session: Session }): JSX.Element {
  const { state, catalog } = scene.table.value;
  const { best, bestScore } = state;
  const sum = best && sumTexts(best);
  // A mod may have been removed since.
  const hand = best && catalog.find('hands', best.hand);
  const plain = catalog.get('dice', state.game.type.plain_die);
  return (
    <section class="table-best" aria-label={t('Best score')}>
      <h3 class="table-caption">
        {t('Best score')} {hand && `· ${hand.name}`}
      </h3>
      <span class="table-example">
        {best?.dice.map(({ id, value }, at) => (
          <DieFace key={at} die={catalog.find('dice', id) ?? plain} value={value} assetUrl={host.assetUrl} />
        ))}
      </span>
      <p>
        {sum && (
          <span>
            (<b data-tone="base">{sum.base}</b> + <b data-tone="bonus">{sum.bonus}</b>) ×{' '}
            <b data-tone="multiply">{sum.multiplier}</b>
          </span>
        )}
        <strong>{scoreText(bestScore)}</strong>
      </p>
    </section>
  );
}

/** What the player ends with: each item and each sort of die, with its share of the run's scores. */
function Build({ session }: { session: Session }): JSX.Element {
  const { host } = session;
  const table = session.scene.table.value;
  const { items, dice } = table.state;
  const { contributions } = session.run.game.report();
  const sorts = dice.filter((die, at) => dice.findIndex(({ type }) => type === die.type) === at);
  return (
    <section>
      <h3 class="table-caption">
        {t('Your build')} · {t('Share of your scores')}
      </h3>
      <ul class="table-build">
        {[...items, ...sorts].map((piece, at) => {
          const count = dice.filter(({ type }) => type === piece.type).length;
          const share = contributions[piece.type.id] ?? 0;
          return (
            <li key={piece.key} style={{ '--line': at }}>
              <PiecePicture table={table} piece={piece} host={host} />
              <small>
                {piece.type.name} {count > 1 && `×${count}`}
              </small>
              {share > 0 && <b>{percent(share)}</b>}
            </li>
          );
        })}
      </ul>
      <span class="table-example table-upgrades">
        {upgradesOf(table).map((upgrade) => (
          <span key={upgrade.id} role="img" aria-label={upgrade.name} title={upgrade.name}>
            <CardFace card={upgrade} kind="choices" assetUrl={host.assetUrl} />
          </span>
        ))}
      </span>
    </section>
  );
}

interface EndingProps {
  session: Session;
  toMenu(): void;
  replaySeed(): void;
}

export function Ending({ session, toMenu, replaySeed }: EndingProps): JSX.Element {
  const { host, run } = session;
  const table = session.scene.table.value;
  const { phase, won, round, last, hands, money, difficulty } = table.state;
  const [favourite] = Object.entries(hands).sort((a, b) => b[1].plays - a[1].plays)[0] ?? [''];
  const { antes, shop, dice, items } = session.uses;
  const { words } = table.state.game.type;
  const inTurns = turnsOf(table) > 1;
  const oneRound = finalRoundOf(table.state) === 1 && inTurns;
  const result = scoreAndTarget(table.state.banked || (inTurns ? 0 : (last?.total ?? 0)), table.target());
  const facts = [
    oneRound
      ? [t('Turns'), String(table.state.turn)]
      : [
          t('Reached'),
          antes
            ? t('Ante {ante}, round {round}', { ante: anteOf(table.state), round })
            : t('Round {round}', { round }),
        ],
    ...(session.uses.hands
      ? [[t('Favourite hand'), table.catalog.find('hands', favourite)?.name ?? '–']]
      : []),
    ...(session.uses.difficulties ? [[t('Difficulty'), difficulty.type.name]] : []),
    [t('Seed'), String(run.setup.seed)],
  ];
  return (
    <>
      <Dialog
        title={won ? (words.won ?? t('You broke the bank!')) : (words.lost ?? t('The house wins'))}
        class={`table-ending ${won ? 'table-won' : ''}`}
      >
        <p>
          {inTurns
            ? t('You scored {total}, against a target of {target}.', result)
            : t('Your last hand scored {total}, against a target of {target}.', result)}{' '}
          {!won && shop && money > 0 && t('You left {money} unspent.', { money: dollars(money) })}
        </p>
        <BestHand session={session} />
        {(dice || items) && <Build session={session} />}
        <dl class="table-facts">
          {facts.map(([term, value]) => (
            <div key={term}>
              <dt>{term}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
        <ProgressGoals host={host} since={session.openedAt} />
        {phase === 'won' ? (
          <div class="table-menu-buttons">
            <Action class="table-go" leads onPress={() => session.send({ type: 'endless' })}>
              {t('Play on, endlessly')}
            </Action>
            <Action onPress={() => session.send({ type: 'retire' })}>{t('Retire a winner')}</Action>
          </div>
        ) : (
          <div class="table-menu-buttons">
            <Action class="table-go" leads onPress={toMenu}>
              {t('New run')}
            </Action>
            <Action onPress={replaySeed}>{t('Same seed')}</Action>
            <Action onPress={() => session.run.downloadReplay()}>{t('Download replay')}</Action>
            <Action onPress={host.exit}>{t('Leave')}</Action>
          </div>
        )}
      </Dialog>
      {won && !reducedMotion.value && <Confetti />}
    </>
  );
}
