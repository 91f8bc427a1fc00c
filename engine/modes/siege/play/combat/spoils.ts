import { RANKS, type Rank } from '../../schema/names.ts';
import type { State } from '../../schema/state.ts';
import { directorState } from '../enemies/director.ts';
import type { World } from '../world.ts';

/** What the death of one enemy of a rank gives. */
interface Spoil {
  rank: Rank;
  isKnown: boolean;
  /** What it adds to the Murder Meter. */
  credit: number;
  /** The chance that it drops health. */
  dropChance: number;
  times: State['tally']['timesToKill'][Rank];
}

/** Works each rank's spoils out at its first death in a tick, since thousands more may follow. */
export class Spoils {
  private readonly world: World;
  private readonly spoils: Spoil[];

  constructor(world: World) {
    const { timesToKill } = world.state.tally;
    this.world = world;
    this.spoils = RANKS.map((rank) => ({
      rank,
      isKnown: false,
      credit: 0.5,
      dropChance: 0.5,
      times: timesToKill[rank],
    }));
  }

  of(rank: Rank): Readonly<Spoil> {
    let index = 0;
    while (this.spoils[index].rank !== rank) index++;
    const spoil = this.spoils[index];
    if (!spoil.isKnown) this.workOut(spoil);
    return spoil;
  }

  /** Between ticks and commands. */
  forget(): void {
    for (let index = 0; index < this.spoils.length; index++) this.spoils[index].isKnown = false;
  }

  private workOut(spoil: Spoil): void {
    const { world } = this;
    const credit = world.triggers.evaluate(world.rules.scaling.ranks[spoil.rank].credit);
    spoil.isKnown = true;
    spoil.credit = credit * (world.player.changes?.kill_credit ?? 1);
    spoil.dropChance = directorState(world).health_drops * world.difficulty.mercy * Math.min(1, credit);
  }
}
