import { type JSX, t } from 'rollforge/stage';
import { describePiece } from '../../play/describe.ts';
import { scoreText } from '../../play/figures.ts';
import { turnsOf } from '../../play/rounds.ts';
import { activeBoss, anteOf } from '../../play/state.ts';
import { CardFace } from '../faces.tsx';
import type { Session } from '../session.ts';
import { dollars } from '../words.ts';
import { Figure, WithPopUps } from './controls.tsx';
import { RichText } from './details.tsx';

const MOST_HEARTS = 3;

/** A full heart for each miss that would be forgiven, and a hollow one for each that has been. */
function SpareLives({ session }: { session: Session }): JSX.Element | null {
  const [left, spent] = [session.spareLives.value, session.scene.state.forgiven];
  if (left + spent === 0) return null;
  const label = t('Spare lives: {left} left, {spent} spent', { left, spent });
  return (
    <span class="table-lives" role="img" aria-label={label} title={label}>
      {Array.from({ length: Math.min(MOST_HEARTS, left + spent) }, (_, at) => (
        <svg key={at} viewBox="0 0 24 24" data-spent={at >= left} aria-hidden="true">
          <path d="M12 21C5 15.5 2 12.5 2 8.5a5.2 5.2 0 0 1 10-2a5.2 5.2 0 0 1 10 2c0 4-3 7-10 12.5z" />
        </svg>
      ))}
    </span>
  );
}

export function Header({ session }: { session: Session }): JSX.Element {
  const { state } = session.scene;
  const ante = anteOf(state);
  const antes = state.game.type.targets.length;
  const [listed, endless] = session.uses.antes
    ? [t('Ante {ante}/{antes}', { ante, antes }), t('Ante {ante}', { ante })]
    : [t('Round {round}/{rounds}', { round: ante, rounds: antes }), t('Round {round}', { round: ante })];
  const turns = turnsOf(session.scene.table.value);
  const title = antes === 1 && !session.uses.antes && !state.won ? state.game.type.name : listed;
  return (
    <header class="table-header">
      <h1>
        {ante > antes ? endless : title}
        {turns > 1 && state.phase !== 'shop' && (
          <small>{t('Turn {turn}/{turns}', { turn: state.turn, turns })}</small>
        )}
      </h1>
      <SpareLives session={session} />
      {session.uses.shop && (
        <output class="table-money" aria-label={t('Money')}>
          <Figure text={dollars(state.money)} />
        </output>
      )}
      <button
        type="button"
        aria-label={t('Menu')}
        onClick={() => {
          session.overlay.value = { kind: 'pause' };
        }}
      >
        <span class="table-menu-icon" />
      </button>
    </header>
  );
}

/** Without antes, the track shows this many rounds at a time. */
const TRACK_LENGTH = 3;

/** The ante's rounds with their targets, so that the player shops for what is coming. */
export function Track({ session }: { session: Session }): JSX.Element | null {
  const table = session.scene.table.value;
  const { round, game } = table.state;
  const { antes, bosses } = session.uses;
  if (!antes && game.type.targets.length === 1 && !table.state.won) return null;
  const first = round - ((round - 1) % (antes ? game.type.rounds.length : TRACK_LENGTH));
  const toWin = game.type.targets.length - first + 1;
  const rounds = antes
    ? game.type.rounds
    : Array.from(
        { length: table.state.won ? TRACK_LENGTH : Math.min(TRACK_LENGTH, Math.max(1, toWin)) },
        (_, step) => ({
          name: t('Round {round}', { round: first + step }),
          boss: game.type.rounds[0].boss,
        }),
      );
  return (
    <ol class="table-track" aria-label={antes ? t('Rounds of this ante') : t('Rounds')}>
      {rounds.map(({ name, boss }, step) => (
        <li
          key={step}
          aria-current={first + step === round ? 'step' : undefined}
          data-done={first + step < round}
          data-boss={boss && bosses}
        >
          <small>{name}</small>
          <b>{scoreText(table.target(first + step))}</b>
        </li>
      ))}
    </ol>
  );
}

export function BossPanel({ session: { scene, host } }: { session: Session }): JSX.Element | null {
  const { boss } = scene.state;
  if (!boss) return null;
  const playing = activeBoss(scene.state) !== undefined;
  return (
    <section
      class="table-boss"
      aria-label={t('Boss')}
      data-playing={playing}
      data-off={playing && scene.table.value.isOff(boss)}
      style={{ '--tint': boss.type.color }}
    >
      <WithPopUps scene={scene} anchor={`piece-${boss.key}`}>
        <CardFace card={boss.type} assetUrl={host.assetUrl} />
      </WithPopUps>
      <p>
        <strong>{boss.type.name}</strong> {!playing && <small>{t('is waiting')}</small>}
        <span>
          <RichText text={describePiece(scene.table.value, boss)} />
        </span>
      </p>
    </section>
  );
}

export function Help({ session }: { session: Session }): JSX.Element {
  return (
    <ul class="table-help">
      {session.scene.state.game.type.help?.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}
