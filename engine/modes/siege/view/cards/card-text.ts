import { inWrittenOrder } from 'rollforge';
import { t } from 'rollforge/stage';
import type { Artifact, Creature, Weapon } from '../../schema/cards.ts';
import type { Card, Catalog } from '../../schema/catalog.ts';
import { bonusLines, descriptionOf, kindName, kindsName, rarityName, roleName, scopeName } from '../words.ts';

export interface CardLine {
  text: string;
  tone?: 'gain' | 'cost' | 'future';
}

function artifactLines(catalog: Catalog, artifact: Artifact): CardLine[] {
  const gains = bonusLines(artifact.bonuses).join(', ');
  if (!gains) return [];
  return [{ text: artifact.scope ? `${scopeName(catalog, artifact.scope)}: ${gains}` : gains, tone: 'gain' }];
}

function evolutionLines(catalog: Catalog, { evolves_to: next }: Creature): CardLine[] {
  if (!next) return [];
  const values = { copies: catalog.rules.army.evolve_copies, name: catalog.creatures[next].name };
  return [{ text: t('{copies} copies → {name}', values), tone: 'future' }];
}

function recipeLines(catalog: Catalog, weapon: Weapon): CardLine[] {
  return Object.values(catalog.weapons)
    .filter(({ recipe }) => recipe?.[weapon.id])
    .map(({ name, recipe = {} }) => {
      const others = Object.entries(recipe)
        .map(([id, copies]): [string, number] => [id, copies - Number(id === weapon.id)])
        .filter(([, copies]) => copies > 0)
        .map(([id, copies]) => `+ ${copies > 1 ? `${copies} × ` : ''}${catalog.weapons[id].name}`);
      return { text: `${others.join(' ')} → ${name}`, tone: 'future' };
    });
}

function abilityLines({ abilities = {}, params }: Creature | Weapon): CardLine[] {
  return inWrittenOrder(abilities).flatMap(([, { name, description }]) =>
    description ? { text: [name, descriptionOf({ description, params })].filter(Boolean).join(': ') } : [],
  );
}

/** What a card says under its picture. */
export function cardLines(catalog: Catalog, { kind, definition }: Card): CardLine[] {
  const drawback = bonusLines(definition.drawback).join(', ');
  return [
    ...(kind === 'artifacts' ? artifactLines(catalog, definition) : []),
    { text: descriptionOf(definition) },
    ...(kind === 'artifacts' ? [] : abilityLines(definition)),
    { text: drawback && t('Cost: {drawback}', { drawback }), tone: 'cost' as const },
    ...(kind === 'creatures' ? evolutionLines(catalog, definition) : []),
    ...(kind === 'weapons' ? recipeLines(catalog, definition) : []),
  ].filter(({ text }) => text);
}

export function captionOf({ kind, definition }: Card): string {
  return `${rarityName(definition.rarity)} · ${kind === 'creatures' ? roleName(definition.role) : kindName(kind)}`;
}

/** The tags worth showing: not those that only name a colour. */
export const tagsOf = (catalog: Catalog, { definition }: Card): string[] =>
  (definition.tags ?? []).filter((tag) => !Object.keys(catalog.colors).some((id) => id.endsWith(`:${tag}`)));

const plain = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** Whether every word of a search is somewhere on a card, in any case and with or without accents. */
export function isFoundBy(search: string, catalog: Catalog, card: Card): boolean {
  const sought = plain(search).match(/\S+/g);
  if (!sought) return true;
  const { name, color = '', tags = [] } = card.definition;
  const shown = [
    name,
    captionOf(card),
    kindsName(card.kind),
    catalog.colors[color]?.name,
    ...tags.map((tag) => t(tag)),
  ];
  const words = plain([...shown, ...cardLines(catalog, card).map(({ text }) => text)].join(' '));
  return sought.every((word) => words.includes(word));
}

/** What a card says that none of the earlier forms does. */
export function newLines(catalog: Catalog, id: string, earlier: readonly string[]): string[] {
  const textsOf = (card: string): string[] =>
    cardLines(catalog, catalog.card(card)).flatMap(({ text, tone }) => (tone ? [] : text));
  const known = new Set(earlier.flatMap(textsOf));
  return textsOf(id).filter((text) => !known.has(text));
}
