import type { Bot, Random } from 'rollforge';
import type { Command } from '../play/commands.ts';
import type { TableGame } from '../play/game.ts';
import { Extras } from './extras.ts';
import { TurnPlayer } from './greedy-round.ts';
import { Shopper } from './greedy-shop.ts';
import { Repertoire } from './repertoire.ts';
import { ONWARD } from './simple.ts';

/** Takes what looks best now. It knows no die or item by name, so it plays mods as well as it plays anything. */
export function greedyBot({ table }: TableGame, random: Random): Bot<Command> {
  const repertoire = new Repertoire(random);
  const extras = new Extras(table, random, repertoire);
  const shopper = new Shopper(table, random, repertoire, extras);
  const turns = new TurnPlayer(table, random);

  return () => {
    const { phase, memory } = table.state;
    const extra = memory.offers.length > 0 ? extras.answer() : turns.busy ? undefined : extras.next();
    if (extra) {
      shopper.reconsider();
      return [extra];
    }
    if (phase === 'shop') return [shopper.next()];
    return phase === 'rolled' ? turns.next(repertoire.aim) : ONWARD[phase];
  };
}
