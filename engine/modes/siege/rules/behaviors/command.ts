import { ref } from 'rollforge';
import { amount, preset } from '../../schema/parts.ts';
import type { Enemy } from '../fighter.ts';
import { defineBehavior } from '../parts.ts';

export const command = defineBehavior({
  name: 'command',
  description: 'Each second it gives the other enemies near it a status.',
  settings: {
    status: ref('statuses', 'The status.'),
    radius: preset(amount('Pixels.', { maximum: 600 }), 160),
  },
  compile({ status, radius }) {
    const rally = (friend: Enemy): void => friend.afflict(status);
    return { priority: true, everySecond: (enemy, battle) => battle.visitFriends(enemy, radius, rally) };
  },
});
