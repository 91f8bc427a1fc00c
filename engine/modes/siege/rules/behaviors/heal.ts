import { amount, preset, share } from '../../schema/parts.ts';
import type { Enemy } from '../fighter.ts';
import { defineBehavior } from '../parts.ts';

export const healBehavior = defineBehavior({
  name: 'heal',
  description: 'Each second it heals the other enemies near it.',
  settings: {
    share: preset(share('The share of their health restored.'), 0.1),
    radius: preset(amount('Pixels.', { maximum: 600 }), 140),
  },
  compile({ share, radius }) {
    const tend = (friend: Enemy): void => {
      if (friend.health < 1) friend.heal(share);
    };
    return { priority: true, everySecond: (enemy, battle) => battle.visitFriends(enemy, radius, tend) };
  },
});
