import { inWrittenOrder } from 'rollforge';
import { type JSX, t } from 'rollforge/stage';
import type { Hero } from '../../schema/heroes.ts';
import { useContent } from '../content-context.ts';
import { bonusLines, descriptionOf, labelOf } from '../words.ts';

/** A pack's key, as it is printed. */
export const keyName = (key: string): string => (key.length === 1 ? key.toUpperCase() : t('Space'));

/** What a hero always does, and what the player can make it do. */
export function HeroPowers({ hero }: { hero: Hero }): JSX.Element {
  const { catalog } = useContent();
  const cards = (hero.starting_cards ?? []).map((id) => labelOf(catalog, id).name).join(', ');
  const passive = [
    descriptionOf(hero),
    ...bonusLines(hero.bonuses).map((line) => `${line}.`),
    cards && t('Starts with {cards}.', { cards }),
  ].filter(Boolean);
  return (
    <div class="siege-hero-powers">
      {passive.length > 0 && (
        <p>
          <b>{t('Passive')}</b> {passive.join(' ')}
        </p>
      )}
      {inWrittenOrder(hero.actions).map(([id, { name, description, key, cooldown }]) => {
        // A formula is shown only if it is a number or one of the hero's params.
        const written = String(cooldown?.seconds);
        const seconds = Number(hero.params?.[written.replace(/^params\./, '')] ?? written);
        return (
          <p key={id}>
            <b>{name ?? hero.name}</b> {key && <kbd class="siege-key">{keyName(key)}</kbd>}{' '}
            {descriptionOf({ description, params: hero.params })}{' '}
            {seconds > 0 && t('Every {seconds} seconds.', { seconds })}
          </p>
        );
      })}
    </div>
  );
}
