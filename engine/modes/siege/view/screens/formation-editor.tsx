import { type JSX, t, useState } from 'rollforge/stage';
import type { Formation } from '../../schema/commands.ts';
import type { Line } from '../../schema/names.ts';
import type { UnitSheet } from '../../schema/readouts.ts';
import { Portrait } from '../cards/art.tsx';
import { groupById } from '../cards/group.ts';
import { useContent } from '../content-context.ts';
import { useHoldings, useHud, usePlay } from '../play-context.ts';
import { lineName, roleName } from '../words.ts';

/** From the rear towards the enemy. */
const LANES: readonly Line[] = ['back', 'mid', 'front', 'free'];
const DISTANCE = { min: 20, max: 400, step: 10 };

function Squad({
  units,
  lane,
  move,
}: {
  units: UnitSheet[];
  lane: number;
  move(line: Line): void;
}): JSX.Element {
  const creature = useContent().catalog.creatures[units[0].id];
  const step = (by: number, arrow: string): JSX.Element => {
    const line = LANES[lane + by];
    const label = line && t('Move {name} to: {line}', { name: creature.name, line: lineName(line) });
    return (
      <button type="button" aria-label={label} disabled={!line} onClick={() => move(line)}>
        {arrow}
      </button>
    );
  };
  return (
    <li draggable onDragStart={(event) => event.dataTransfer?.setData('text/plain', creature.id)}>
      {step(-1, '‹')}
      <Portrait of={creature} />
      <span class="siege-grow">
        <b>{creature.name}</b>
        <small class="muted">{`${roleName(creature.role)} ×${units.length}`}</small>
      </span>
      {step(1, '›')}
    </li>
  );
}

export function FormationEditor(): JSX.Element {
  const { session } = usePlay();
  const holdings = useHoldings();
  const { locked } = useHud();
  const { catalog } = useContent();
  const [formation, setFormation] = useState(holdings.formation);
  const change = (changes: Partial<Formation>): void => {
    setFormation({ ...formation, ...changes });
    session.send({ type: 'formation', formation: { ...formation, ...changes } });
  };
  const place = (id: string | undefined, line: Line): void => {
    if (id && catalog.creatures[id]) change({ lines: { ...formation.lines, [id]: line } });
  };
  const hero = catalog.find('heroes', session.scene?.figures[0].id ?? '');
  const squads = groupById(holdings.creatures);

  return (
    <>
      <p class="muted">
        {t('Drag a creature to a line, or use its arrows. The formation turns to face the enemy.')}
      </p>
      <div class="siege-lanes">
        {LANES.map((line, lane) => (
          <section
            key={line}
            aria-label={lineName(line)}
            onDragOver={(event) => event.preventDefault()}
            onDrop={(event) => {
              event.preventDefault();
              place(event.dataTransfer?.getData('text/plain'), line);
            }}
          >
            <h3 class="siege-heading">{lineName(line)}</h3>
            <ul>
              {line === 'mid' && (
                <li class="you">
                  <Portrait of={{ name: t('You'), art: hero?.art ?? catalog.rules.player.art }} />
                  <b>{t('You')}</b>
                </li>
              )}
              {squads
                .filter(([unit]) => (formation.lines[unit.id] ?? unit.line) === line)
                .map((units) => (
                  <Squad key={units[0].id} units={units} lane={lane} move={(to) => place(units[0].id, to)} />
                ))}
            </ul>
            {line === 'free' ? (
              <small class="muted">{t('They keep no place, and go after their prey.')}</small>
            ) : (
              <label>
                <small class="muted">
                  {t('Distance from you: {distance}', { distance: formation.distances[line] })}
                </small>
                <input
                  type="range"
                  {...DISTANCE}
                  value={formation.distances[line]}
                  onInput={(event) =>
                    change({
                      distances: { ...formation.distances, [line]: event.currentTarget.valueAsNumber },
                    })
                  }
                />
              </label>
            )}
          </section>
        ))}
      </div>
      <label class="stage-setting">
        <span>{t('Lock formation: creatures keep their places round you instead of giving chase')}</span>
        <input
          type="checkbox"
          checked={locked}
          onChange={() => session.send({ type: 'lock', locked: !locked })}
        />
      </label>
    </>
  );
}
