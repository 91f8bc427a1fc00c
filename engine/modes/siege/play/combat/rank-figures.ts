import type { Big } from 'rollforge';
import { RANKS, type Rank } from '../../schema/names.ts';
import type { State } from '../../schema/state.ts';
import { directorState } from '../enemies/director.ts';
import { rankHealth } from '../enemies/scaling.ts';
import type { World } from '../world.ts';

interface Figures {
  rank: Rank;
  hasSpoils: boolean;
  /** What a death adds to the Murder Meter, and the chance that it drops health. */
  credit: number;
  dropChance: number;
  health: Big | undefined;
  times: State['tally']['timesToKill'][Rank];
}

/** Works each rank's figures out once in a tick, in which thousands may die, or split and so be born. */
export class RankFigures {
  private readonly world: World;
  private readonly ranks: Figures[];
  private isBlank = true;

  constructor(world: World) {
    const { timesToKill } = world.state.tally;
    this.world = world;
    this.ranks = RANKS.map((rank) => ({
      rank,
      hasSpoils: false,
      credit: 0.5,
      dropChance: 0.5,
      health: undefined,
      times: timesToKill[rank],
    }));
  }

  spoils(rank: Rank): Readonly<Pick<Figures, 'credit' | 'dropChance' | 'times'>> {
    const figures = this.of(rank);
    if (!figures.hasSpoils) this.workOutSpoils(figures);
    return figures;
  }

  health(rank: Rank): Big {
    const figures = this.of(rank);
    figures.health ??= rankHealth(this.world, rank);
    this.isBlank = false;
    return figures.health;
  }

  /** Between ticks and commands. */
  forget(): void {
    if (this.isBlank) return;
    this.isBlank = true;
    for (const figures of this.ranks) {
      figures.hasSpoils = false;
      figures.health = undefined;
    }
  }

  private of(rank: Rank): Figures {
    let index = 0;
    while (this.ranks[index].rank !== rank) index++;
    return this.ranks[index];
  }

  private workOutSpoils(figures: Figures): void {
    const { world } = this;
    const credit = world.triggers.evaluate(world.rules.scaling.ranks[figures.rank].credit);
    this.isBlank = false;
    figures.hasSpoils = true;
    figures.credit = credit * (world.player.changes?.kill_credit ?? 1);
    figures.dropChance = directorState(world).health_drops * world.difficulty.mercy * Math.min(1, credit);
  }
}
