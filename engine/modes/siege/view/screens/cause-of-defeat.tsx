import { type JSX, t } from 'rollforge/stage';
import type { Catalog } from '../../schema/catalog.ts';
import type { Harm } from '../../schema/readouts.ts';
import { useContent } from '../content-context.ts';
import { featuresOf } from '../features.ts';
import { useHud, usePlay } from '../play-context.ts';
import { percent, shareOf, wholeAmount } from '../words.ts';
import { RECENT_SECONDS } from '../wounds.ts';

const MOST_CAUSES = 3;

function explain(catalog: Catalog, by: Harm): { name?: string; advice: string } {
  if (by === 'area')
    return { name: t('Marked ground'), advice: t('Step out of anything outlined in red before it fills.') };
  if (by === 'shot') return { name: t('Shots'), advice: t('Walk across their path, not along it.') };
  if (by === 'reflection')
    return { name: t('Reflection'), advice: t('Your own weapons hurt you through an enemy that reflects.') };
  if (by === 'decay')
    return { name: t('Decay'), advice: t('A card’s cost or a curse took your regeneration below zero.') };
  const status = catalog.statuses[by];
  if (status)
    return { name: status.name, advice: t('It hurts on after the blow. Back off until it wears out.') };
  return {
    name: by === 'ability' ? t('Abilities') : (catalog.enemies[by] ?? catalog.bosses[by])?.name,
    advice: featuresOf(catalog).army
      ? t('Keep moving, with your army between you and the enemy.')
      : t('Keep moving, and do not let them surround you.'),
  };
}

/** Why the run was lost, and how near it came. A run that is opened after its end remembers no wounds. */
export function CauseOfDefeat(): JSX.Element {
  const { catalog } = useContent();
  const { boss } = useHud();
  const causes = usePlay()
    .session.wounds.totals()
    .slice(0, MOST_CAUSES)
    .map(({ by, amount }) => ({ ...explain(catalog, by), amount }));
  return (
    <div class="siege-epitaph">
      {causes.length > 0 && (
        <p>
          {t('Harm in your last {seconds} seconds:', { seconds: RECENT_SECONDS })}{' '}
          <b>{causes.map(({ name, amount }) => `${name} ${wholeAmount(amount)}`).join(' · ')}</b>
        </p>
      )}
      <p>
        {boss &&
          t('{name} had {share} health left.', {
            name: catalog.bosses[boss.id]?.name,
            share: percent(shareOf(boss.health, boss.maxHealth)),
          })}{' '}
        <span class="siege-accent">{causes[0]?.advice}</span>
      </p>
    </div>
  );
}
