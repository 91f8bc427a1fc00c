import { type JSX, t } from 'rollforge/stage';
import type { Hud } from '../../schema/readouts.ts';
import { Bar } from '../cards/art.tsx';
import { useContent } from '../content-context.ts';
import { useHud, usePlay } from '../play-context.ts';
import { amount, clock, shareOf } from '../words.ts';
import { useRecentEvents } from './use-recent-events.ts';

/** With more waves than this in a zone, one bar stands for them all. */
const MAX_PIPS = 20;
const CROWDED = 5000;

/** A boss that lives too long makes every enemy hit harder. */
function Fury({ boss: { fury, furyIn } }: { boss: NonNullable<Hud['boss']> }): JSX.Element | null {
  if (furyIn === undefined) return null;
  return (
    <small class="siege-fury" data-furious={fury > 1}>
      {fury > 1
        ? t('Fury: enemy damage ×{factor}', { factor: amount(Math.round(fury * 10) / 10) })
        : t('Fury in {time}', { time: clock(Math.ceil(furyIn)) })}
    </small>
  );
}

function BossBar(): JSX.Element | null {
  const { boss } = useHud();
  const { bosses } = useContent().catalog;
  const [move] = useRecentEvents(
    (event) => (event.type === 'ability' && bosses[event.id] ? event.name : undefined),
    { limit: 1, seconds: 2 },
  );
  const definition = bosses[boss?.id ?? ''];
  if (!boss || !definition) return null;
  const thresholds = Object.values(definition.phases).filter(({ below }) => below < 1);
  return (
    <div class="siege-boss">
      <h2>
        {definition.name} <small>{boss.phaseName}</small>
      </h2>
      <div class="siege-gauge">
        <Bar share={shareOf(boss.health, boss.maxHealth)} kind="blood" label={definition.name} />
        {thresholds.map(({ below }) => (
          <hr key={below} style={{ left: `${below * 100}%` }} />
        ))}
        <span>
          {amount(boss.health)} / {amount(boss.maxHealth)}
        </span>
      </div>
      <p>
        <Fury boss={boss} /> {move?.item}
      </p>
    </div>
  );
}

export function Progress(): JSX.Element {
  const { wave, waveProgress, endless, enemies, zones } = useHud();
  const { catalog } = useContent();
  const zone = catalog.zones[usePlay().session.scene?.zone ?? ''];
  const waves = catalog.rules.waves.per_zone;
  const pips = waves > MAX_PIPS ? 1 : waves;
  const done = ((((wave - 1) % waves) + waveProgress) * pips) / waves;
  return (
    <section class="siege-progress" aria-label={t('Progress')}>
      <h2>
        <span>{zone?.name}</span>{' '}
        <b>
          {endless
            ? t('Endless wave {wave}', { wave })
            : t('Wave {wave}/{last}', { wave, last: zones * waves })}
        </b>
      </h2>
      <div class={`siege-pips ${zone?.boss ? 'bossed' : ''}`}>
        {Array.from({ length: pips }, (_, pip) => (
          <Bar key={pip} share={Math.floor((done - pip) * 10) / 10} kind="wave" />
        ))}
      </div>
      {enemies >= CROWDED && <p>{t('{count} enemies', { count: amount(enemies) })}</p>}
      <BossBar />
    </section>
  );
}

export function Objective(): JSX.Element {
  const { objective, reinforcements, boss, wave } = useHud();
  const { catalog } = useContent();
  const { scene } = usePlay().session;
  const zone = catalog.zones[scene?.zone ?? ''];
  const waves = catalog.rules.waves.per_zone;
  const bossWave = Math.ceil(wave / waves) * waves;
  const name = catalog.bosses[boss?.id ?? zone?.boss ?? '']?.name;
  const site = scene?.sites.find(({ state }) => state === 'active');
  return (
    <ul class="siege-objective" aria-label={t('Objective')}>
      {scene?.exitOpen && <li class="urgent">{t('The way is open. Follow the arrow.')}</li>}
      {objective.total === 0 && zone?.objective && <li>{zone.objective.description}</li>}
      {!scene?.exitOpen && objective.total > 0 && (
        <li class={objective.done >= objective.total ? 'done' : ''}>
          {zone?.objective?.description}{' '}
          <b>{`${amount(Math.floor(objective.done))}/${amount(objective.total)}`}</b>
        </li>
      )}
      {!scene?.exitOpen && objective.next !== undefined && (
        <li>{t('More in wave {wave}', { wave: objective.next })}</li>
      )}
      {boss && <li class="urgent">{t('Slay {name}', { name })}</li>}
      {!boss && name && wave < bossWave && <li>{t('{name}: wave {wave}', { name, wave: bossWave })}</li>}
      {site && (
        <li class="urgent">
          {catalog.sites[site.id]?.name} <b>{Math.floor(site.progress * 100)}%</b>
        </li>
      )}
      {reinforcements !== undefined && (
        <li>{t('Reinforcements in {time}', { time: clock(Math.ceil(reinforcements)) })}</li>
      )}
    </ul>
  );
}
