import type { Game, Json, Outcome, RunReport } from 'rollforge';
import type { Battle } from '../rules/battle.ts';
import type { Status } from '../schema/cards.ts';
import type { Command } from '../schema/commands.ts';
import type { Boss, Enemy } from '../schema/enemies.ts';
import {
  type Holdings,
  type Hud,
  type Scene,
  type SiegeEvent,
  type Summary,
  TICKS_PER_SECOND,
} from '../schema/readouts.ts';
import { runAttacks } from './army/attacks.ts';
import { moveArmy, movePlayer } from './army/marching.ts';
import { scouting } from './army/targeting.ts';
import { settleCards } from './cards/levels.ts';
import { fulfilProphecy, unlockProphecies } from './cards/prophecies.ts';
import { assault } from './combat/assault.ts';
import { runHazards } from './combat/hazards.ts';
import { settleFallen } from './combat/kills.ts';
import { runShots } from './combat/shots.ts';
import { keepUp } from './combat/upkeep.ts';
import { applyCommand } from './commands.ts';
import { runBoss } from './enemies/boss.ts';
import { direct } from './enemies/director.ts';
import { runBehaviors } from './enemies/turns.ts';
import { sendEnemies } from './enemies/waves.ts';
import { runCourses } from './pieces/courses.ts';
import { holdingsOf } from './readouts/holdings.ts';
import { hudOf } from './readouts/hud.ts';
import { sceneOf } from './readouts/scene.ts';
import { reportOf, summaryOf } from './readouts/summary.ts';
import { snapshotOf } from './save/snapshot.ts';
import type { World } from './world.ts';
import type { SiegeHorde } from './zones/field.ts';
import { advance } from './zones/progress.ts';
import { runSites } from './zones/sites.ts';

const PROPHECY_PERIOD = 5;

function keepTime(world: World): void {
  const { tick, status } = world.state;
  if (status !== 'playing') return;
  if (tick % PROPHECY_PERIOD === 0) fulfilProphecy(world);
  if (tick % TICKS_PER_SECOND !== 0) return;
  unlockProphecies(world);
  world.triggers.broadcast('second');
}

/** A tick, in order. The names are for the performance overlay. */
function systemsOf(world: World): { name: string; parts: ((world: World) => void)[] }[] {
  const plugins = world.registry.extensions.flatMap(({ onTick }) =>
    onTick ? () => onTick(world.battle) : [],
  );
  return [
    { name: 'army', parts: [movePlayer, scouting(world), moveArmy] },
    { name: 'horde', parts: [assault(world), runCourses] },
    { name: 'behaviors', parts: [runBehaviors, runBoss] },
    {
      name: 'combat',
      parts: [runAttacks, () => world.objects.run(), runShots, runHazards, keepUp, settleFallen],
    },
    { name: 'spawning', parts: [direct, sendEnemies] },
    {
      name: 'progress',
      parts: [...plugins, keepTime, runSites, settleCards, advance, () => world.pieces.settle(true)],
    },
  ];
}

/** One run of a siege. A view reads it through the methods here, and changes it only by commands. */
export class SiegeGame implements Game<Command> {
  /** For the mode's own bots, and for tests. */
  readonly world: World;
  /** By the horde's kind and status numbers. */
  readonly enemyTypes: readonly (Enemy | Boss)[];
  readonly statusTypes: readonly Status[];
  /** Called after each group of systems. */
  timer?: (system: string) => void;
  private readonly systems: ReturnType<typeof systemsOf>;

  constructor(world: World) {
    this.world = world;
    this.enemyTypes = world.bestiary.types.map((type) => type.definition);
    this.statusTypes = world.bestiary.statuses;
    this.systems = systemsOf(world);
  }

  get tick(): number {
    return this.world.state.tick;
  }

  get runtime(): World['runtime'] {
    return this.world.runtime;
  }

  get battle(): Battle {
    return this.world.battle;
  }

  /** Each zone has its own, so do not keep it from tick to tick. */
  get horde(): SiegeHorde {
    return this.world.field.horde;
  }

  apply(command: Command): string | undefined {
    return applyCommand(this.world, command);
  }

  /** No time passes while an offer waits for its answer. */
  step(): void {
    const { world } = this;
    if (world.state.status !== 'playing' || world.runtime.waiting) return;
    world.state.tick++;
    world.pieces.begin();
    world.events.beginTick();
    for (let group = 0; group < this.systems.length; group++) {
      const { name, parts } = this.systems[group];
      for (let part = 0; part < parts.length; part++) parts[part](world);
      this.timer?.(name);
    }
  }

  outcome(): Outcome {
    const { status, endless, wave } = this.world.state;
    return { over: status !== 'playing', won: status === 'won' || endless, progress: wave };
  }

  listen(listener: (event: SiegeEvent) => void): void {
    this.world.events.listen(listener);
  }

  scene(): Scene {
    return sceneOf(this.world);
  }

  hud(): Hud {
    return hudOf(this.world);
  }

  holdings(): Holdings {
    return holdingsOf(this.world);
  }

  summary(): Summary {
    return summaryOf(this.world);
  }

  report(): RunReport {
    return reportOf(this.world);
  }

  snapshot(): Json {
    return snapshotOf(this.world);
  }
}
