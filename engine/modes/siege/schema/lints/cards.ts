import { big, type Content, type Finding } from 'rollforge';
import type { Creature } from '../cards.ts';
import { deckFaults } from '../deck.ts';
import type { SiegeRules } from '../games.ts';
import { about, all, catalogOf, leadsBack } from './findings.ts';

/** A deck must be legal in at least one game. One that is only short may have lost a disabled card, and still plays. */
export function* legalDecks(content: Content): Iterable<Finding> {
  const catalog = catalogOf(content);
  if (!catalog) return;
  const games = all<SiegeRules>(content, 'games');
  for (const deck of Object.values(catalog.decks)) {
    if (games.some((game) => deckFaults(catalog, deck, game.deck_limits).length === 0)) continue;
    const faults = deckFaults(catalog, deck);
    const onlyShort = deckFaults(catalog, deck, { ...catalog.rules.deck_limits, min: 0 }).length === 0;
    const message = faults
      .join(' ')
      .replace(/^A deck/, 'a deck')
      .replace(/\.$/, '');
    yield about('decks', deck)[onlyShort ? 'warning' : 'error']('illegal-deck', ['cards'], message);
  }
}

const listed = (id?: string): string[] => (id === undefined ? [] : [id]);

/** Only the first of a circle is reported, since one change mends it. */
export function* endlessEvolutions(content: Content): Iterable<Finding> {
  const catalog = catalogOf(content);
  if (!catalog) return;
  const lines = [
    {
      kind: 'creatures',
      field: 'evolves_to',
      next: (id: string) => listed(catalog.creatures[id]?.evolves_to),
    },
    {
      kind: 'weapons',
      field: 'recipe',
      next: (id: string) => Object.keys(catalog.weapons[id]?.recipe ?? {}),
    },
  ] as const;
  for (const { kind, field, next } of lines) {
    const reported = new Set<string>();
    const linked = new Set<string>();
    for (const { id } of all(content, kind)) for (const other of next(id)) linked.add(other);
    for (const card of all(content, kind).toReversed()) {
      if (!linked.has(card.id) || !leadsBack(card.id, (id) => (reported.has(id) ? [] : next(id)))) continue;
      reported.add(card.id);
      const hint = `if it is inherited, drop it with \`${field}: null\``;
      yield about(kind, card).error(
        'evolution-cycle',
        [field],
        `following \`${field}\` from ${card.id} leads back to it`,
        hint,
      );
    }
  }
}

export function* colorlessCosts(content: Content): Iterable<Finding> {
  const catalog = catalogOf(content);
  if (!catalog) return;
  for (const { kind, definition } of catalog.deckable) {
    if (!catalog.colors[definition.color ?? '']?.colorless || definition.drawback) continue;
    const hint = 'add one, such as `drawback: { player_health: -0.1 }`';
    yield about(kind, definition).warning(
      'no-drawback',
      ['color'],
      'this colourless card has no drawback to pay for its power',
      hint,
    );
  }
}

export function* validStats(content: Content): Iterable<Finding> {
  for (const kind of ['creatures', 'weapons', 'enemies', 'bosses']) {
    for (const definition of all<Pick<Creature, 'stats'>>(content, kind)) {
      const { damage, health = 1 } = definition.stats;
      if (big.compare(big.fromJson(damage), 0) < 0)
        yield about(kind, definition).warning('bad-stat', ['stats', 'damage'], 'damage below 0 counts as 0');
      if (big.compare(big.fromJson(health), 0) <= 0)
        yield about(kind, definition).error('bad-stat', ['stats', 'health'], 'health must be above 0');
    }
  }
}
