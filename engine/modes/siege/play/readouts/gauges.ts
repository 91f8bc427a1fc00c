// What the balance lab reads in a run's opening: how far the army is on top of the horde, and what that costs it.
import { type Big, big, type Mode } from 'rollforge';
import type { SiegeGame } from '../game.ts';

/** An army that deals nothing still gets a finite reading. */
const LONGEST_SECONDS = 3600;

/** It answers to the army's damage, and also to how many enemies there are, how tough, and how fast they really die. */
function secondsToClear({ horde, world }: SiegeGame): number {
  let health: Big = 0;
  for (let row = 0; row < horde.rows; row++)
    if (horde.isAlive(row)) health = big.add(health, horde.health(row));
  const dps = big.max(1e-9, world.army.presentDps('megaDps'));
  return Math.min(LONGEST_SECONDS, big.toNumber(big.div(health, dps)));
}

/** The player counts for half. The creatures are hurt long before a careful player is. */
function healthMissing({ world: { player, creatures } }: SiegeGame): number {
  const army = creatures.reduce((sum, unit) => sum + (unit.respawn > 0 ? 1 : 1 - unit.health), 0);
  return 50 * (1 - player.health + army / Math.max(1, creatures.length));
}

export const gauges: Mode<never, SiegeGame>['gauges'] = {
  checkpoints: [3, 9],
  measures: {
    seconds_to_clear: {
      description: 'Seconds that the army needs to kill every living enemy',
      better: 'lower',
      read: secondsToClear,
    },
    health_missing: {
      description: 'Per cent of health that the player and the army are missing',
      better: 'lower',
      read: healthMissing,
    },
  },
};
