import { type JSX, t } from 'rollforge/stage';
import { Bar, ColorMark, Portrait, tinted } from '../cards/art.tsx';
import { Icon } from '../cards/icons.tsx';
import { useContent, useFeatures } from '../content-context.ts';
import { useHoldings, useHud, usePlay } from '../play-context.ts';
import { amount, clock, shareOf, signedPercent } from '../words.ts';
import { NewEnemyToast } from './new-enemy-toast.tsx';
import { RunMarks } from './rule-parts.tsx';
import { SiteGuide } from './site-guide.tsx';

const LOW_HEALTH = 0.3;

function MurderMeter(): JSX.Element {
  const { level, meter, killsPerLevel } = useHud();
  const { cards } = useFeatures();
  const kills = Math.floor(meter);
  return (
    // A new key restarts the pulse at each level.
    <div
      key={level}
      class="siege-orb"
      title={cards ? t('Murder Meter: every {kills} kills roll a card', { kills: killsPerLevel }) : undefined}
    >
      <meter class="visually-hidden" aria-label={t('Murder Meter')} value={kills} max={killsPerLevel} />
      <i style={{ height: `${(100 * kills) / killsPerLevel}%` }} />
      <b>
        <span class="visually-hidden">{t('Level')} </span>
        {level}
      </b>
      <small>
        {kills}/{killsPerLevel}
      </small>
    </div>
  );
}

function Health(): JSX.Element {
  const { health, maxHealth, shield, kills, credited, dps, seconds } = useHud();
  const { levels } = useFeatures();
  const share = shareOf(health, maxHealth);
  return (
    <div class="siege-health">
      <div class="siege-gauge">
        <Bar share={share} kind={share < LOW_HEALTH ? 'blood' : 'health'} label={t('Health')} />
        <Bar share={shareOf(shield, maxHealth)} kind="shield" />
        <span>
          {amount(health)} / {amount(maxHealth)}
        </span>
      </div>
      <div class="siege-figures">
        <span>
          <Icon name="clock" label={t('Time')} /> {clock(seconds)}
        </span>
        <span>
          <Icon name="skull" label={t('Kills')} /> {amount(levels ? credited : Math.floor(kills))}
        </span>
        <span>
          <Icon name="sword" label={t('Damage a second')} /> {amount(dps)}
        </span>
      </div>
    </div>
  );
}

/** Why the counter runs slower than enemies fall. */
function SwarmRate(): JSX.Element | null {
  const count = Math.round(useHud().swarmPerKill);
  if (!(count > 1 && Number.isFinite(count))) return null;
  return (
    <small class="siege-swarm">{t('{count} of the swarm count as one kill', { count: amount(count) })}</small>
  );
}

function Affinities(): JSX.Element {
  const { catalog } = useContent();
  const held = Object.entries(useHoldings().affinity).filter(([, { points }]) => points > 0);
  return (
    <ul class="siege-affinities" aria-label={t('Affinity')}>
      {held.map(([color, { points, damage, next, megaCrit }]) => (
        <li
          key={color}
          style={tinted(catalog, color)}
          title={t('Affinity comes from weapons, and strengthens their colour.')}
        >
          <ColorMark color={color} />
          <b>{points}</b>
          <Bar share={next ? points / next : 1} kind="affinity" />
          {damage > 0 && <span>{signedPercent(damage)}</span>}
          {megaCrit && <span class="siege-mega">{t('Mega')}</span>}
        </li>
      ))}
    </ul>
  );
}

function ActiveProphecy(): JSX.Element | null {
  const { controls } = usePlay();
  const { prophecy } = useHud();
  const definition = useContent().catalog.prophecies[prophecy?.id ?? ''];
  if (!prophecy || !definition) return null;
  return (
    <button
      type="button"
      class={`siege-prophecy ${prophecy.wait > 0 ? 'spent' : ''}`}
      onClick={() => controls.open('prophecies')}
    >
      <Portrait of={definition} />
      {definition.name}{' '}
      <span class="muted">{prophecy.wait > 0 ? clock(Math.ceil(prophecy.wait)) : t('ready')}</span>
    </button>
  );
}

export function Vitals(): JSX.Element {
  const { levels, affinity } = useFeatures();
  return (
    <section class="siege-vitals" aria-label={t('You')}>
      {levels && <MurderMeter />}
      <Health />
      <div class="siege-powers">
        {levels && <SwarmRate />}
        {affinity && <Affinities />}
        <RunMarks />
        <ActiveProphecy />
        <SiteGuide />
        <NewEnemyToast />
      </div>
    </section>
  );
}
