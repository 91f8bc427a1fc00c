import { big } from 'rollforge';
import { type Hud, TICKS_PER_SECOND } from '../../schema/readouts.ts';
import { creditedKills, swarmPerKill } from '../cards/levels.ts';
import { amountOf } from '../combat/harm.ts';
import { phasesOf, untilFury } from '../enemies/boss.ts';
import { untilReinforcements, waveTicks } from '../enemies/waves.ts';
import type { World } from '../world.ts';
import { objectiveOf } from '../zones/objective.ts';

function bossBar(world: World): Hud['boss'] {
  const { horde } = world.field;
  const { boss } = world.state;
  const row = boss ? horde.rowOf(boss.enemy) : -1;
  if (!boss || row < 0) return undefined;
  return {
    id: boss.id,
    health: big.toJson(horde.health(row)),
    maxHealth: big.toJson(horde.maxHealth(row)),
    phase: boss.phase,
    phaseName: phasesOf(world, boss)[boss.phase].name,
    furyIn: untilFury(world, boss),
    fury: boss.fury ?? 1,
  };
}

function rulesOf({ runtime, battle }: World): Hud['rules'] {
  const run = runtime.readout();
  const own = runtime.marksOf(battle.player);
  return {
    ...run,
    variables: [...run.variables, ...own.variables],
    modifiers: [...run.modifiers, ...own.modifiers],
  };
}

export function hudOf(world: World): Hud {
  const { state, rules, player } = world;
  const { active, readyAt } = state.prophecy;
  return {
    state: state.status,
    endless: state.endless,
    seconds: state.tick / TICKS_PER_SECOND,
    wave: state.wave,
    waveProgress: Math.min(1, state.zone.waveTicks / waveTicks(world)),
    zoneIndex: state.zone.index,
    zones: rules.zones.length,
    health: big.toJson(amountOf(player, player.health)),
    maxHealth: big.toJson(player.stats.maxHealth),
    shield: big.toJson(amountOf(player, player.shield)),
    level: state.level,
    meter: state.meter,
    killsPerLevel: rules.cards.kills_per_level,
    credited: creditedKills(world),
    swarmPerKill: swarmPerKill(world),
    kills: state.tally.kills,
    enemies: world.field.horde.count,
    dps: big.toJson(world.army.presentDps('megaDps')),
    director: state.director.state,
    objective: objectiveOf(world),
    boss: bossBar(world),
    prophecy:
      active === undefined
        ? undefined
        : { id: active, wait: Math.max(0, readyAt - state.tick) / TICKS_PER_SECOND },
    reinforcements: world.options.time_pressure ? untilReinforcements(world) / TICKS_PER_SECOND : undefined,
    locked: state.locked,
    rules: rulesOf(world),
  };
}
