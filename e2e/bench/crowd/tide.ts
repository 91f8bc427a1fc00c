import { siege } from '../../../engine/modes/siege/mode.ts';
import type { Content } from '../../../engine/packs/content.ts';
import { contentOf, memoryPack, shippedPack } from '../../../engine/packs/testing.ts';

const SHIPPED_COUNT = 100_000;
const SHIPPED_TILE = 128;

/** A mod that sets the size of the tide, scales its map to match, and keeps runs from ending. */
export function tideMod(count: number): string {
  const game = {
    'scaling.ranks.swarm.keep_alive': count,
    'waves.max_alive': count,
    'waves.per_zone': 100,
  };
  const zone = { tile_size: Math.round(SHIPPED_TILE * Math.sqrt(count / SHIPPED_COUNT)) };
  return JSON.stringify({
    patches: [
      { kind: 'games', id: 'bloodtide:bloodtide', set: { 'player.health': 1e30 } },
      { kind: 'games', id: 'bloodtide:tide', set: game },
      { kind: 'zones', id: 'bloodtide:blood-plain', set: zone },
    ],
  });
}

export const tideContent = (count: number): Content =>
  contentOf(
    [siege],
    shippedPack('bloodtide'),
    memoryPack({ 'tide.yaml': tideMod(count) }, { requires: ['bloodtide'] }),
  );
