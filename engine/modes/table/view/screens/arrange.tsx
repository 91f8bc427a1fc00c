import { Dialog, type JSX, t } from 'rollforge/stage';
import { describePiece } from '../../play/describe.ts';
import { scoreText } from '../../play/figures.ts';
import type { Row } from '../../play/state.ts';
import { RichText } from '../parts/details.tsx';
import { PiecePicture } from '../parts/pictures.tsx';
import { Share } from '../parts/rack.tsx';
import type { Session } from '../session.ts';

function Line({ session, row }: { session: Session; row: Row }): JSX.Element {
  const table = session.scene.table.value;
  return (
    <ol class="table-arrange" aria-label={row === 'dice' ? t('Your dice') : t('Your items')}>
      {table.state[row].map((piece, from) => {
        const { name } = piece.type;
        const step = (by: number, sign: string, label: string): JSX.Element => {
          const command = { type: 'move', row, from, to: from + by } as const;
          const allowed = session.allows(command);
          const move = (button: HTMLElement): void => {
            if (allowed) session.send(command);
            // Moving an element drops its focus.
            requestAnimationFrame(() => button.focus());
          };
          return (
            <button
              type="button"
              aria-label={label}
              aria-disabled={!allowed}
              onClick={(event) => move(event.currentTarget)}
            >
              {sign}
            </button>
          );
        };
        return (
          <li key={piece.key}>
            <PiecePicture table={table} piece={piece} host={session.host} />
            <span>
              {name} {row === 'items' && <Share session={session} piece={piece} />}
              {row === 'items' && (
                <small>
                  <RichText text={describePiece(table, piece)} />
                </small>
              )}
            </span>
            {step(-1, '↑', t('Move {name} earlier', { name }))}
            {step(1, '↓', t('Move {name} later', { name }))}
          </li>
        );
      })}
    </ol>
  );
}

/** Puts dice and items in order by presses alone, as a gamepad must. */
export function Arrange({ session, close }: { session: Session; close(): void }): JSX.Element {
  const { rules, state } = session.scene.table.value;
  const preview = session.preview.value;
  return (
    <Dialog title={t('Arrange')} class="table-inspect" onClose={close}>
      <p class="muted">{t('They act in this order. You can also drag them on the table.')}</p>
      {rules.ordered.items && state.items.length > 1 && <Line session={session} row="items" />}
      {rules.ordered.dice && <Line session={session} row="dice" />}
      {preview && !preview.hidden && (
        <p class="table-outcome" role="status">
          {preview.score.made.hand.name} <b data-tone="money">{scoreText(preview.score.total)}</b>
        </p>
      )}
    </Dialog>
  );
}
