import { Dialog, type JSX, Settings, Slider, shortcutOf, Toggle, t } from 'rollforge/stage';
import { buyCommand, type Command } from '../../play/commands.ts';
import { describePiece } from '../../play/describe.ts';
import { scoreAndTarget, scoreText } from '../../play/figures.ts';
import { previewScore } from '../../play/forecast.ts';
import * as shop from '../../play/shop.ts';
import { isDie, shapeOf, showFace } from '../../play/state.ts';
import { placesFor } from '../actions.ts';
import { DieFace } from '../faces.tsx';
import { Action } from '../parts/controls.tsx';
import { DieDetails, dieName, dieText, RichText } from '../parts/details.tsx';
import { HandTable } from '../parts/hands.tsx';
import { PiecePicture } from '../parts/pictures.tsx';
import { RunDetails } from '../parts/run-marks.tsx';
import { Help } from '../parts/status.tsx';
import type { Overlay, Session } from '../session.ts';
import { hints, lessonsOn, SPEEDS, speed } from '../settings.ts';
import { dollars } from '../words.ts';
import { Arrange } from './arrange.tsx';
import { Inspect } from './inspect.tsx';

interface Props {
  session: Session;
  place: number;
  close(): void;
  toMenu(): void;
}

function Send({
  session,
  command,
  label,
}: {
  session: Session;
  command: Command;
  label: string;
}): JSX.Element {
  return (
    <Action enabled={session.allows(command)} onPress={() => session.send(command)}>
      {label}
    </Action>
  );
}

function Choose({ session, place, close }: Props): JSX.Element {
  const table = session.scene.table.value;
  const die = table.state.dice[place];
  const { type, value } = die;
  const faces = [...new Set(shapeOf(die).faces)];
  const choose = (face: number): void => session.send({ type: 'choose', die: place, face });
  const onKeyDown = (event: KeyboardEvent): void => {
    const face = faces.find((value) => String(value) === shortcutOf(event));
    if (face === undefined) return;
    event.preventDefault();
    choose(face);
  };
  const outcomeOf = (face: number): string[] => {
    const trial = table.fork(table.random);
    showFace(trial.state.dice[place], face);
    trial.state.dice[place].hidden = false;
    const { score, hidden } = previewScore(trial);
    return hidden ? ['?', '?'] : [score.made.hand.name, scoreText(score.total)];
  };
  return (
    <Dialog title={t('Choose its face')} onClose={close}>
      <fieldset class="table-choices" onKeyDown={onKeyDown}>
        {faces.map((face) => {
          const [hand, total] = outcomeOf(face);
          return (
            <button
              key={face}
              type="button"
              aria-label={`${face}: ${hand}, ${total}`}
              data-autofocus={face === value || undefined}
              onClick={() => choose(face)}
            >
              <DieFace die={type} value={face} assetUrl={session.host.assetUrl} />
              <small>{hand}</small>
              <b>{total}</b>
            </button>
          );
        })}
      </fieldset>
    </Dialog>
  );
}

function InspectDie({ session, place, close }: Props): JSX.Element {
  const table = session.scene.table.value;
  const { state } = table;
  const die = state.dice[place];
  const trading = state.phase === 'shop';
  const upgrade = t('Upgrade for {price}', { price: dollars(shop.priceOf(table, die)) });
  const sell = t('Sell for {price}', { price: dollars(shop.sellValueOf(table, die)) });
  const upgradable = trading && die.level < die.type.topLevel;
  return (
    <Dialog title={dieName(die)} class="table-inspect" onClose={close}>
      <DieDetails table={table} die={die} host={session.host} />
      {upgradable && (
        <p>
          <i>{t('Upgraded')}: </i>
          <RichText text={dieText(table, { ...die, level: die.level + 1 })} />
        </p>
      )}
      <div class="table-actions">
        {upgradable && (
          <Send session={session} command={{ type: 'upgrade-die', die: place }} label={upgrade} />
        )}
        {trading && !shop.isPlain(state, die) && (
          <Send session={session} command={{ type: 'sell-die', die: place }} label={sell} />
        )}
      </div>
    </Dialog>
  );
}

function Effects({ session, close }: Props): JSX.Element {
  return (
    <Dialog title={t('In effect')} onClose={close}>
      <RunDetails session={session} />
    </Dialog>
  );
}

function Replace({ session, place, close }: Props): JSX.Element | null {
  const table = session.scene.table.value;
  const { state } = table;
  const offer = state.offers[place];
  if (!offer || offer.kind === 'hands' || offer.kind === 'choices') return null;
  return (
    <Dialog title={t('Make room for {name}', { name: offer.type.name })} onClose={close}>
      <p class="muted">{t('What you give up is sold, and the price allows for that.')}</p>
      <div class="table-swaps">
        {placesFor(table, place).map((replace) => {
          const item = state[offer.kind][replace];
          const die = isDie(item) ? item : undefined;
          const command = buyCommand(place, replace);
          return (
            <Action key={replace} enabled={session.allows(command)} onPress={() => session.send(command)}>
              <PiecePicture table={table} piece={item} host={session.host} />
              <span>
                <strong>{die ? dieName(die) : item.type.name}</strong>
                <RichText text={die ? dieText(table, die) : describePiece(table, item)} />
              </span>
              <b class="table-price">{dollars(shop.netPrice(table, offer, replace))}</b>
            </Action>
          );
        })}
      </div>
    </Dialog>
  );
}

function Concede({ session, close }: Props): JSX.Element {
  const { banked = 0, target = 0, forgiven } = session.preview.value ?? {};
  const facts = scoreAndTarget(banked, target);
  return (
    <Dialog title={t('Short of the target')} onClose={close}>
      <p>{t('These dice score {total}, and you need {target}. You can still better them.', facts)}</p>
      {forgiven && <p>{t('A miss would cost a spare life, and pay no prize.')}</p>}
      <div class="table-actions">
        <Send session={session} command={{ type: 'score' }} label={t('Score anyway')} />
        <Action class="table-go" leads onPress={close}>
          {t('Keep playing')}
        </Action>
      </div>
    </Dialog>
  );
}

function Hands({ session, close }: Props): JSX.Element {
  if (!session.uses.hands) {
    return (
      <Dialog title={t('Rules')} onClose={close}>
        <Help session={session} />
      </Dialog>
    );
  }
  return (
    <Dialog title={t('Hands')} onClose={close}>
      <Help session={session} />
      <p class="muted">
        {t(
          "The base is the hand's points plus the faces in it. Your dice score as the hand that is worth most.",
        )}
      </p>
      <p class="muted">{t('Underlined dice make the hand, and add to its base.')}</p>
      <HandTable session={session} examples />
    </Dialog>
  );
}

function Pause({ session: { host, run, scene, uses, overlay }, close, toMenu }: Props): JSX.Element {
  const { set, difficulty } = scene.state;
  return (
    <Dialog title={t('Menu')} onClose={close}>
      <p class="muted">
        {[
          uses.sets && set.type.name,
          uses.difficulties && difficulty.type.name,
          t('Seed {seed}', { seed: run.setup.seed }),
        ]
          .filter(Boolean)
          .join(' · ')}
      </p>
      <Settings>
        <Slider label={t('Game speed')} setting={speed} {...SPEEDS} step={0.25} />
        <Toggle label={t('Hints in the first round')} setting={hints} />
        <Toggle label={t('Hints on what is new to you')} setting={lessonsOn} />
      </Settings>
      <div class="table-menu-buttons">
        <Action class="table-go" leads onPress={close}>
          {t('Back to the table')}
        </Action>
        {(uses.sets || uses.difficulties || uses.offers) && (
          <Action
            onPress={() => {
              overlay.value = { kind: 'effects' };
            }}
          >
            {t('In effect')}
          </Action>
        )}
        <Action onPress={toMenu}>{t('New run')}</Action>
        <Action onPress={() => run.downloadReplay()}>{t('Download replay')}</Action>
        <Action onPress={host.exit}>{t('Leave')}</Action>
      </div>
    </Dialog>
  );
}

const OVERLAYS: Record<Overlay['kind'], (props: Props) => JSX.Element | null> = {
  choose: Choose,
  die: InspectDie,
  items: (props) => <Inspect {...props} row="items" />,
  consumables: (props) => <Inspect {...props} row="consumables" />,
  arrange: Arrange,
  effects: Effects,
  replace: Replace,
  concede: Concede,
  hands: Hands,
  pause: Pause,
};

export function Overlays({ session, toMenu }: Pick<Props, 'session' | 'toMenu'>): JSX.Element | null {
  const overlay = session.overlay.value;
  if (!overlay) return null;
  const Open = OVERLAYS[overlay.kind];
  const close = (): void => {
    session.overlay.value = undefined;
  };
  return (
    <Open
      key={overlay.kind}
      session={session}
      place={'place' in overlay ? overlay.place : 0}
      close={close}
      toMenu={toMenu}
    />
  );
}
