// One item or consumable, close up: what it does, using it on its targets, and selling it.
import type { RuleReadout } from 'rollforge';
import { Dialog, type JSX, shortcutOf, t, useEffect, useRef, useState } from 'rollforge/stage';
import { type Command, refusalOf } from '../../play/commands.ts';
import { scoreText } from '../../play/figures.ts';
import { foresee, previewScore } from '../../play/forecast.ts';
import { sellValueOf } from '../../play/shop.ts';
import { isDie, isHeld, type Piece, shapeOf } from '../../play/state.ts';
import type { Table } from '../../play/table.ts';
import { canArrange, type Rack, shownOrder } from '../actions.ts';
import { DieFace } from '../faces.tsx';
import { Action } from '../parts/controls.tsx';
import { dieName, PieceDetails, RichText } from '../parts/details.tsx';
import { PiecePicture, possibleFaces } from '../parts/pictures.tsx';
import { pieceAt } from '../parts/rules.tsx';
import type { Session } from '../session.ts';
import { dollars } from '../words.ts';

type Usable = RuleReadout['actions'][number];

const MOST_FACES_SHOWN = 12;

/** What a use would leave, where luck has no part in it: the faces of a reshaped die, or the dice and their score. */
function Outcome({ session, command }: { session: Session; command: Command }): JSX.Element | null {
  const { assetUrl } = session.host;
  const table = session.scene.table.value;
  const after = foresee(table, command);
  if (!after || after.state.memory.offers.length > 0) return null;
  const { dice, phase } = after.state;
  const carved = dice.find(
    ({ key, shape }) => shape && table.state.dice.some((was) => was.key === key && was.shape !== shape),
  );
  const score = phase === 'rolled' ? previewScore(after).score : undefined;
  const shown = carved
    ? possibleFaces(shapeOf(carved))
        .slice(0, MOST_FACES_SHOWN)
        .map((value) => ({ type: carved.type, value }))
    : score && shownOrder(after).map((place) => dice[place]);
  if (!shown) return null;
  return (
    <>
      <span class="muted">{carved ? t('Its faces become') : t('Afterwards')}</span>
      <span class="table-example" role="img" aria-label={shown.map(({ value }) => value).join(', ')}>
        {shown.map(({ type, value }, at) => (
          <DieFace key={at} die={{ ...type, glow: undefined }} value={value} assetUrl={assetUrl} />
        ))}
      </span>
      {score && !carved && (
        <span>
          {score.made.hand.name} <b data-tone="money">{scoreText(score.total)}</b>
        </span>
      )}
    </>
  );
}

/** Dice come as they lie on the table, with those that cannot be picked, so that each keeps its digit. */
function candidatesOf(table: Table, { targets }: Usable): Piece[] {
  const among = targets?.among.flatMap(({ key }) => pieceAt(table, key) ?? []) ?? [];
  const ofPool = among.length > 0 && among.every((piece) => table.state.dice.some((die) => die === piece));
  return ofPool ? shownOrder(table).map((place) => table.state.dice[place]) : among;
}

interface UseProps {
  session: Session;
  usable: Usable;
  /** It takes the keys, and needs no name of its own. */
  only: boolean;
}

function Use({ session, usable, only }: UseProps): JSX.Element {
  const table = session.scene.table.value;
  const box = useRef<HTMLDivElement>(null);
  const [picked, setPicked] = useState<number[]>([]);
  const { holder, action, targets, refusal, charges, cost } = usable;
  const { among = [], least = 0, most = 0 } = targets ?? {};
  const command: Command = { type: 'use', holder, action, ...(targets && { targets: picked }) };
  const ready = !refusal && picked.length >= least;
  const candidates = refusal ? [] : candidatesOf(table, usable);
  const isAmong = (piece: Piece): boolean => among.some(({ key }) => key === piece.key);
  const toggle = ({ key }: Piece): void =>
    setPicked((keys) =>
      keys.includes(key) ? keys.filter((other) => other !== key) : [...keys, key].slice(-most),
    );

  useEffect(() => {
    const dialog = box.current?.closest<HTMLElement>('[role=dialog]');
    const onKey = (event: KeyboardEvent): void => {
      const piece = candidates[Number(shortcutOf(event)) - 1];
      if (
        !only ||
        !piece ||
        !isAmong(piece) ||
        event.repeat ||
        event.ctrlKey ||
        event.metaKey ||
        event.altKey
      )
        return;
      toggle(piece);
      box.current?.querySelector<HTMLElement>('.table-go')?.focus();
    };
    dialog?.addEventListener('keydown', onKey);
    return () => dialog?.removeEventListener('keydown', onKey);
  });

  return (
    <div class="table-use" ref={box}>
      {!only && usable.description && (
        <p>
          <RichText text={usable.description} />
        </p>
      )}
      {candidates.length > 0 && (
        <fieldset class="table-targets">
          <legend class="table-caption">
            {least === most ? t('Pick {count}.', { count: most }) : t('Pick up to {count}.', { count: most })}
          </legend>
          {candidates.map((piece) => (
            <button
              key={piece.key}
              type="button"
              data-press="repeat"
              disabled={!isAmong(piece)}
              aria-pressed={picked.includes(piece.key)}
              onClick={() => toggle(piece)}
            >
              <PiecePicture table={table} piece={piece} host={session.host} />
              <small>{isDie(piece) ? dieName(piece) : piece.type.name}</small>
              {isDie(piece) && table.state.phase === 'rolled' && (
                <span class="visually-hidden">
                  {piece.hidden ? '?' : piece.value} {isHeld(piece) && t('Locked')}
                </span>
              )}
              {most > 1 && picked.includes(piece.key) && (
                <b aria-hidden="true">{picked.indexOf(piece.key) + 1}</b>
              )}
            </button>
          ))}
        </fieldset>
      )}
      <p class="table-outcome" role="status">
        {refusal ? (
          <span class="muted">{t(refusal)}</span>
        ) : (
          ready && <Outcome session={session} command={command} />
        )}
      </p>
      <Action class="table-go" leads={only && !refusal} enabled={ready} onPress={() => session.send(command)}>
        {only ? t('Use') : usable.name}
        {charges && (
          <span class="table-count">
            {charges.left}/{charges.most}
          </span>
        )}
        {cost && (
          <span class="table-count">
            {cost.currency === '$' ? dollars(Number(cost.amount)) : `${cost.amount} ${cost.currency}`}
          </span>
        )}
      </Action>
    </div>
  );
}

interface InspectProps {
  session: Session;
  row: Rack;
  place: number;
  close(): void;
}

export function Inspect({ session, row, place, close }: InspectProps): JSX.Element | null {
  const table = session.scene.table.value;
  const piece = table.state[row][place];
  if (!piece) return null;
  const { host } = session;
  const trading = table.state.phase === 'shop';
  const sale: Command =
    row === 'items' ? { type: 'sell-item', item: place } : { type: 'sell-consumable', consumable: place };
  const refusal = trading ? refusalOf(table, sale) : undefined;
  const usables = session.actionsOf(piece);
  return (
    <Dialog title={piece.type.name} class="table-inspect" onClose={close}>
      <div class="table-close-up">
        <PiecePicture table={table} piece={piece} host={host} />
        <PieceDetails table={table} piece={piece} host={host} />
      </div>
      {usables.map((usable) => (
        <Use key={usable.action} session={session} usable={usable} only={usables.length === 1} />
      ))}
      {refusal && <p class="muted">{t(refusal)}</p>}
      <div class="table-actions">
        {row === 'items' && canArrange(session) && (
          <Action
            onPress={() => {
              session.overlay.value = { kind: 'arrange' };
            }}
          >
            {t('Arrange')}
          </Action>
        )}
        {trading && (
          <Action enabled={!refusal} onPress={() => session.send(sale)}>
            {t('Sell for {price}', { price: dollars(sellValueOf(table, piece)) })}
          </Action>
        )}
      </div>
    </Dialog>
  );
}
