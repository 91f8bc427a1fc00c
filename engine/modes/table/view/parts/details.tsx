import type { ViewHost } from 'rollforge';
import { type JSX, t, useMemo } from 'rollforge/stage';
import { describePiece } from '../../play/describe.ts';
import { faceOdds } from '../../play/odds.ts';
import { type Die, type Piece, shapeOf } from '../../play/state.ts';
import type { Table } from '../../play/table.ts';
import { DieFace } from '../faces.tsx';
import { startTimer } from '../session.ts';
import { percent } from '../words.ts';
import { MarkDetails, Rarity } from './marks.tsx';

const MOST_FACES_SHOWN = 12;
const FIGURES = /(×[\d.,]*\d(?:E\+\d+)?|[+−-]?\$[\d,]*\d|[+−][\d.,]*\d|[\d.]+%)/;

function toneOf(figure: string): string {
  if (figure.startsWith('×')) return 'multiply';
  if (figure.includes('$')) return 'money';
  return figure.endsWith('%') ? 'chance' : 'bonus';
}

/** Pack text, with its figures in the colours that they have on the scoreboard. */
export function RichText({ text }: { text: string }): JSX.Element {
  return (
    <>{text.split(FIGURES).map((part, at) => (at % 2 ? <b data-tone={toneOf(part)}>{part}</b> : part))}</>
  );
}

export const dieName = ({ type, level }: Pick<Die, 'type' | 'level'>): string =>
  level > 0 ? `${type.name} +${level}` : type.name;

export function dieText(table: Table, die: Die): string {
  const { faces, weights } = shapeOf(die);
  const carved = die.shape && t('Its faces are {faces}.', { faces: faces.join(', ') });
  const fair = weights.every((weight) => weight === weights[0]);
  const text = [describePiece(table, die), carved].filter(Boolean).join(' ');
  return text || (fair ? t('A standard die.') : t('A weighted die.'));
}

/** Each number that it may show, with its true chance under the items and the boss in play. */
function FaceOdds({ table, die, host }: { table: Table; die: Die; host: ViewHost }): JSX.Element {
  const { chances, exact } = useMemo(() => faceOdds(table, die, startTimer), [table, die]);
  const faces = [...new Set([...shapeOf(die).faces, ...chances.keys()])].sort((a, b) => a - b);
  if (faces.length > MOST_FACES_SHOWN) {
    const range = { count: faces.length, low: Math.min(...faces), high: Math.max(...faces) };
    return <p class="muted">{t('{count} faces, from {low} to {high}.', range)}</p>;
  }
  return (
    <ul class="table-face-odds" aria-label={t('What its next roll shows')}>
      {faces.map((face) => (
        <li key={face} data-never={!chances.has(face)}>
          <DieFace die={{ ...die.type, glow: undefined }} value={face} assetUrl={host.assetUrl} />
          <span class="visually-hidden">{face}: </span>
          {!exact && '≈'}
          {percent(chances.get(face) ?? 0)}
        </li>
      ))}
    </ul>
  );
}

export function DieDetails({ table, die, host }: { table: Table; die: Die; host: ViewHost }): JSX.Element {
  const { ability } = die.type;
  return (
    <div class="table-details">
      <strong>{dieName(die)}</strong> <Rarity table={table} type={die.type} />
      <p>
        {ability && <i>{ability}: </i>}
        <RichText text={dieText(table, die)} />
      </p>
      {die.silenced && <p data-tone="multiply">{t('Its ability is silenced.')}</p>}
      {die.bossLocked && !table.state.game.type.words.seized && (
        <p data-tone="multiply">{t('It is locked for the rest of the round.')}</p>
      )}
      {die.hidden && <p data-tone="multiply">{t('It lies face down.')}</p>}
      <MarkDetails table={table} piece={die} host={host} />
      <FaceOdds table={table} die={die} host={host} />
    </div>
  );
}

export function PieceDetails({
  table,
  piece,
  host,
}: {
  table: Table;
  piece: Piece;
  host: ViewHost;
}): JSX.Element {
  return (
    <div class="table-details">
      <strong>{piece.type.name}</strong> <Rarity table={table} type={piece.type} />
      <p>
        <RichText text={describePiece(table, piece)} />
      </p>
      <MarkDetails table={table} piece={piece} host={host} />
    </div>
  );
}
