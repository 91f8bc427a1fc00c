import * as big from '../../../core/big.ts';
import { Random } from '../../../core/random.ts';
import { activeBoss, anteOf, roundRulesOf } from './state.ts';
import type { Table } from './table.ts';

/** The score to beat in a round of this ante, by default the present one. */
export function targetOf(table: Table, round = table.state.round): big.Big {
  const state = { ...table.state, round, phase: 'ready' as const };
  const { targets, endless_scale } = state.game.type;
  const ante = anteOf(state);
  // A copy with a fixed generator, so that asking for the target never changes it or the rolls to come.
  const endless =
    ante > targets.length ? table.house.evaluate(endless_scale, table.fork(new Random(ante))) : 1;
  const scale =
    roundRulesOf(state).target_scale *
    state.difficulty.type.target_scale *
    (activeBoss(state)?.type.target_scale ?? 1);
  const listed = big.fromJson(targets[Math.min(ante, targets.length) - 1]);
  return big.max(0, big.floor(big.add(big.mul(big.mul(listed, endless), scale), 0.5)));
}
