// What holds for the whole run: its set and difficulty, its lasting upgrades, and its variables and modifiers.
import { type JSX, MarkList, t } from 'rollforge/stage';
import { describePiece, describeType } from '../../play/describe.ts';
import type { Table } from '../../play/table.ts';
import type { Kinds } from '../../schema/catalog.ts';
import { CardFace } from '../faces.tsx';
import type { Session } from '../session.ts';
import { RichText } from './details.tsx';

/** The choices that can be taken only so often, and have been. */
export const upgradesOf = ({ catalog, state }: Table): Kinds['choices'][] =>
  catalog.all('choices').filter(({ id, limit }) => limit !== undefined && state.memory.taken[id] > 0);

/** In short. A press spells it all out. */
export function RunMarks({ session }: { session: Session }): JSX.Element | null {
  const { assetUrl } = session.host;
  const marks = session.readout.value;
  const upgrades = upgradesOf(session.scene.table.value);
  const marked = marks.variables.length + marks.modifiers.length > 0;
  if (!marked && upgrades.length === 0) return null;
  return (
    <button
      type="button"
      class="table-run-marks"
      data-marked={marked}
      aria-keyshortcuts="I"
      onClick={() => {
        session.overlay.value = { kind: 'effects' };
      }}
    >
      <MarkList marks={marks} assetUrl={assetUrl} />
      {upgrades.map((upgrade) => (
        <span
          key={upgrade.id}
          class="table-upgrade"
          role="img"
          aria-label={upgrade.name}
          title={upgrade.name}
        >
          <CardFace card={upgrade} kind="choices" assetUrl={assetUrl} />
        </span>
      ))}
    </button>
  );
}

export function RunDetails({ session }: { session: Session }): JSX.Element {
  const { uses, host, readout } = session;
  const table = session.scene.table.value;
  const { set, difficulty } = table.state;
  const lives = { left: session.spareLives.value, spent: table.state.forgiven };
  return (
    <>
      <ul class="table-lines">
        {[...(uses.sets ? [set] : []), ...(uses.difficulties ? [difficulty] : [])].map((piece) => (
          <li key={piece.key}>
            <p>
              <strong>{piece.type.name}</strong> <RichText text={describePiece(table, piece)} />
            </p>
          </li>
        ))}
        {lives.left + lives.spent > 0 && <li>{t('Spare lives: {left} left, {spent} spent', lives)}</li>}
        {upgradesOf(table).map((upgrade) => (
          <li key={upgrade.id}>
            <CardFace card={upgrade} kind="choices" assetUrl={host.assetUrl} />
            <p>
              <strong>{upgrade.name}</strong> <RichText text={describeType(upgrade)} />
            </p>
          </li>
        ))}
      </ul>
      <MarkList marks={readout.value} assetUrl={host.assetUrl} detailed />
    </>
  );
}
