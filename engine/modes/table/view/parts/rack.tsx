import { big } from 'rollforge';
import { type JSX, t } from 'rollforge/stage';
import { slotsOf } from '../../play/pieces.ts';
import type { Piece } from '../../play/state.ts';
import { shareOf } from '../../play/tally.ts';
import { POCKET_KEYS, pressHeld, type Rack } from '../actions.ts';
import type { Session } from '../session.ts';
import { signed } from '../words.ts';
import { WithPopUps } from './controls.tsx';
import { PieceDetails } from './details.tsx';
import { markNames, marksOn } from './marks.tsx';
import { PiecePicture } from './pictures.tsx';
import { movable } from './reorder.ts';
import { shownTally } from './scoreboard.tsx';
import { TooltipButton } from './tooltip.tsx';

/** What a piece does to the score of the dice as they lie, or has done so far in the count. */
export function Share({ session, piece }: { session: Session; piece: Piece }): JSX.Element {
  const { added, addedMultiplier, factor } = shareOf(shownTally(session)?.steps ?? [], piece);
  return (
    <span class="table-share">
      {added !== 0 && <b data-part="bonus">{signed(added)}</b>}
      {addedMultiplier !== 0 && <b data-part="multiplier">{signed(addedMultiplier)}</b>}
      {factor !== 1 && <b data-part="multiplier">×{big.format(factor)}</b>}
    </span>
  );
}

function Held({ session, row, place }: { session: Session; row: Rack; place: number }): JSX.Element {
  const { scene, host } = session;
  const table = scene.table.value;
  const piece = table.state[row][place];
  const usable = !session.busy && session.actionsOf(piece).some(({ refusal }) => !refusal);
  const key = row === 'consumables' ? POCKET_KEYS[place]?.toUpperCase() : undefined;
  return (
    <TooltipButton
      class="table-item"
      data-off={table.isOff(piece)}
      data-acting={scene.tally.value?.acting?.key === piece.key}
      aria-label={[piece.type.name, ...markNames(marksOn(table, piece))].join(', ')}
      aria-keyshortcuts={key}
      {...movable(session, row, place)}
      tip={() => <PieceDetails table={table} piece={piece} host={host} />}
      onPress={() => pressHeld(session, row, place)}
    >
      <WithPopUps scene={scene} anchor={`piece-${piece.key}`}>
        <PiecePicture table={table} piece={piece} host={host} />
        <Share session={session} piece={piece} />
        {usable && (
          <span class="table-usable">
            {t('Use')} {key && <span class="table-key">{key}</span>}
          </span>
        )}
      </WithPopUps>
      <span class="table-item-name">{piece.type.name}</span>
    </TooltipButton>
  );
}

function Row({ session, row }: { session: Session; row: Rack }): JSX.Element {
  const table = session.scene.table.value;
  const pieces = table.state[row];
  const empty = Math.max(0, slotsOf(table, row) - pieces.length);
  const ofItems = row === 'items';
  return (
    <fieldset
      class="table-rack"
      data-row={row}
      style={{ '--slots': pieces.length + empty }}
      aria-label={ofItems ? t('Your items') : t('Your consumables')}
    >
      {pieces.map((piece, place) => (
        <Held key={piece.key} session={session} row={row} place={place} />
      ))}
      {Array.from({ length: empty }, (_, slot) => (
        <span key={`empty ${slot}`} class="table-item-slot" aria-hidden="true">
          <small>{ofItems ? t('Item slot') : t('Pocket')}</small>
        </span>
      ))}
    </fieldset>
  );
}

export function Racks({ session }: { session: Session }): JSX.Element | null {
  const { items, consumables } = session.uses;
  if (!items && !consumables) return null;
  return (
    <div
      class="table-racks"
      data-counting={session.playback.value && session.scene.tally.value?.acting !== undefined}
    >
      {items && <Row session={session} row="items" />}
      {consumables && <Row session={session} row="consumables" />}
    </div>
  );
}
