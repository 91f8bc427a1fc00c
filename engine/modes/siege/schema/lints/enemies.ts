import { big, type Content, type Finding } from 'rollforge';
import type { Boss } from '../enemies.ts';
import type { SiegeRules } from '../games.ts';
import { about, all } from './findings.ts';

export function* distinctPhases(content: Content): Iterable<Finding> {
  for (const boss of all<Boss>(content, 'bosses')) {
    const begun = new Map<number, string>();
    for (const [name, { below }] of Object.entries(boss.phases)) {
      const message = `this phase begins at the same health as \`${begun.get(below)}\``;
      if (begun.has(below))
        yield about('bosses', boss).error('bad-phase', ['phases', name, 'below'], message);
      begun.set(below, name);
    }
  }
}

export function* validGames(content: Content): Iterable<Finding> {
  for (const game of all<SiegeRules>(content, 'games')) {
    const { error } = about('games', game);
    const { curve, least, most } = game.scaling;
    for (const [index, { level, dps, crowd = dps }] of curve.entries()) {
      const path = ['scaling', 'curve', index];
      if (level <= (curve[index - 1]?.level ?? -1))
        yield error('bad-curve', path, "the curve's levels must rise");
      if (big.compare(big.fromJson(dps), 0) <= 0)
        yield error('bad-curve', path, "the curve's `dps` must be above 0");
      else if (big.compare(big.fromJson(crowd), 0) <= 0)
        yield error('bad-curve', path, "the curve's `crowd` must be above 0");
    }
    if (all(content, 'decks').length === 0)
      yield error('no-deck', ['deck'], 'there is no deck to play it with');
    if (least > most) yield error('bad-range', ['scaling', 'least'], '`least` is above `most`');
    if (game.deck_limits.min > game.deck_limits.max)
      yield error('bad-range', ['deck_limits', 'min'], '`min` is above `max`');
    if (big.compare(big.fromJson(game.player.health), 0) <= 0)
      yield error('bad-stat', ['player', 'health'], 'health must be above 0');
    for (const [name, pity] of Object.entries(game.cards.pity)) {
      const due = pity.level !== undefined || (pity.drought !== undefined && pity.kind !== undefined);
      if (!due)
        yield error(
          'bad-pity',
          ['cards', 'pity', name],
          'a guarantee needs a `level`, or a `drought` and a `kind`',
        );
    }
  }
}
