// The interface's words for the mechanics' terms, and its ways of writing numbers.

import { type BigJson, big, describe } from 'rollforge';
import { t } from 'rollforge/stage';
import type { Catalog } from '../schema/catalog.ts';
import type { CardKind, Line, Rarity, Role } from '../schema/names.ts';
import type { Scope } from '../schema/parts.ts';
import { type Bonuses, STATS, type Stat } from '../schema/stats.ts';

export const rarityName = (rarity: Rarity): string =>
  ({ common: t('Common'), rare: t('Rare'), epic: t('Epic'), legendary: t('Legendary') })[rarity];

export const roleName = (role: Role): string =>
  ({ melee: t('Melee'), ranged: t('Ranged'), support: t('Support'), assassin: t('Assassin') })[role];

export const kindName = (kind: CardKind): string =>
  ({ creatures: t('Creature'), weapons: t('Weapon'), artifacts: t('Artifact') })[kind];

export const kindsName = (kind: CardKind): string =>
  ({ creatures: t('Creatures'), weapons: t('Weapons'), artifacts: t('Artifacts') })[kind];

export const lineName = (line: Line): string =>
  ({ back: t('Back line'), mid: t('Mid line'), front: t('Front line'), free: t('Free roam') })[line];

export function amount(value: BigJson): string {
  const number = big.fromJson(value);
  return big.format(typeof number === 'number' && number >= 10 ? Math.round(number) : number);
}

export const wholeAmount = (value: BigJson): string =>
  amount(typeof value === 'number' ? Math.ceil(value) : value);

/** Never rounds a possibility down to 0%. */
export function percent(share: number): string {
  if (share > 0 && share < 0.0001) return `${Number((share * 100).toPrecision(1))}%`;
  const steps = share < 0.01 ? 100 : 10;
  return `${big.format(Math.round(share * 100 * steps) / steps)}%`;
}

export const signedPercent = (share: number): string => (share < 0 ? '−' : '+') + percent(Math.abs(share));

/** `part` of `whole`, for numbers of any size. */
export const shareOf = (part: BigJson, whole: BigJson): number =>
  big.toNumber(big.div(big.fromJson(part), big.fromJson(whole)));

export const clock = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;

export const bonusLines = (bonuses: Bonuses = {}): string[] =>
  Object.entries(bonuses).map(([stat, share]) => `${signedPercent(share)} ${t(STATS[stat as Stat].label)}`);

export const descriptionOf = ({
  description,
  params,
}: {
  description?: string;
  params?: Record<string, BigJson>;
}): string => describe(description ?? '', params);

export interface Label {
  name: string;
  art?: string;
  color?: string;
}

/** A hero with no picture has the game's. */
function heroLabel(catalog: Catalog, id: string): Label | undefined {
  const hero = catalog.find('heroes', id);
  return hero && { name: hero.name, art: hero.art ?? catalog.rules.player.art };
}

/** Damage can be owed to a prophecy, or to content that an edit has since removed. */
export const labelOf = (catalog: Catalog, id: string): Label =>
  catalog.cards.get(id)?.definition ??
  catalog.prophecies[id] ??
  heroLabel(catalog, id) ??
  catalog.sites[id] ?? { name: id.slice(id.indexOf(':') + 1) };

export function scopeName(catalog: Catalog, { color, role, creature }: Scope = {}): string {
  if (creature) return t('{name} and its evolutions', { name: catalog.creatures[creature].name });
  const which = [color && catalog.colors[color].name, role && roleName(role)].filter(Boolean).join(' ');
  return which ? t('{which} creatures', { which }) : t('Everyone');
}
