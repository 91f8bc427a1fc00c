import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Content } from '../../packs/content.ts';
import { describe } from '../../rules/describe.ts';
import type { AnyMode, RunSetup } from '../../runs/mode.ts';
import {
  credit,
  isEarned,
  type RunStanding,
  settle,
  setupFor,
  wouldEarn,
} from '../../runs/profile/credit.ts';
import { EMPTY_PROFILE, mergeProfiles, type Profile, profileText } from '../../runs/profile/format.ts';
import { type Locks, locksOf, type ProgressPlan, planOf } from '../../runs/profile/plan.ts';
import type { Achievement } from '../../runs/profile/schema.ts';
import type { RunOpening } from '../../runs/run.ts';
import type { PlayerProfile } from '../../stage/profile/player-profile.ts';
import { t } from '../../stage/text.ts';
import { notify } from '../notices.tsx';
import { explainStorageError } from '../storage/database.ts';
import { addToProfile, readProfile } from './stored-profiles.ts';

interface KeeperSetting {
  content: ReadonlySignal<Content>;
  game: string;
  mode: AnyMode;
  /** False in a playtest, which has everything unlocked and stores nothing. */
  stored: boolean;
  onEarned(achievement: Achievement): void;
}

/** One game's profile while it is on screen. If storage fails, it still holds for this visit. */
export class ProfileKeeper implements PlayerProfile {
  readonly progressName: string;
  private readonly setting: KeeperSetting;
  private readonly profile = signal(EMPTY_PROFILE);
  private readonly planned: ReadonlySignal<ProgressPlan>;
  private readonly locks: ReadonlySignal<Locks>;
  private lastTold = '';
  private warned = false;

  constructor(setting: KeeperSetting) {
    this.setting = setting;
    this.progressName = setting.mode.progressName;
    this.planned = computed(() => planOf(setting.content.value, setting.game));
    this.locks = computed(() => locksOf(this.plan, Object.keys(this.kept.earned)));
    this.reread();
  }

  get kept(): Profile {
    return this.profile.value;
  }

  get plan(): ProgressPlan {
    return this.planned.value;
  }

  lockOn(kind: string, id: string): string | undefined {
    const key = this.setting.stored ? this.locks.value.get(kind)?.get(id) : undefined;
    if (!key) return undefined;
    if (key.secret) return t('A secret achievement unlocks this.');
    return this.describe(key) || t('Earn {name}.', { name: key.name });
  }

  describe({ description = '', params }: Parameters<PlayerProfile['describe']>[0]): string {
    return describe(description, params, this.setting.mode.vocabulary.variables);
  }

  /** Takes in what is stored, under the game's former ids too. Another tab or a restore may have added to it. */
  readonly reread = (): void => {
    const plan = this.planned.peek();
    const former = Object.entries(plan.content.renamed.games ?? {}).filter(([, id]) => id === plan.game);
    this.withStorage(() => {
      const stored = [plan.game, ...former.map(([id]) => id)].map((game) =>
        readProfile(game, ({ message }) => notify(t('{cause} It has been set aside.', { cause: message }))),
      );
      this.hold(settle(mergeProfiles([this.profile.peek(), ...stored], plan.content), plan, Date.now()));
    });
  };

  /** Gives a new run what the player has unlocked. */
  prepare(opening: RunOpening): RunOpening {
    if (opening.kind !== 'new' || opening.shared) return opening;
    return { kind: 'new', setup: this.withUnlocks(opening.setup) };
  }

  withUnlocks(setup: RunSetup): RunSetup {
    return setupFor(this.setting.stored ? this.profile.peek() : undefined, this.planned.peek(), setup);
  }

  readonly tell = (run: RunStanding): void => {
    const told = JSON.stringify([run.id, run.tally, run.outcome.over && run.outcome]);
    if (told === this.lastTold || (!run.tally && !run.outcome.over)) return;
    this.lastTold = told;
    const [plan, before] = [this.planned.peek(), this.profile.peek()];
    const after = credit(before, plan, run, Date.now());
    this.hold(after);
    for (const one of plan.achievements)
      if (isEarned(after, one) && !isEarned(before, one)) this.setting.onEarned(one);
  };

  /** Between saves only what is earned cannot wait, and a long history takes a frame or more to store. */
  readonly tellIfEarning = (run: RunStanding): void => {
    if (wouldEarn(this.profile.peek(), this.planned.peek(), run)) this.tell(run);
  };

  private hold(profile: Profile): void {
    if (profileText(profile) !== profileText(this.profile.peek())) this.profile.value = profile;
    this.withStorage(() => addToProfile(this.planned.peek().game, profile));
  }

  private withStorage(work: () => void): void {
    try {
      if (this.setting.stored) work();
    } catch (error) {
      // With nothing to keep yet, the run's own warning is enough.
      if (this.warned || (error instanceof DOMException && this.profile.peek() === EMPTY_PROFILE)) return;
      this.warned = true;
      const cause = t(explainStorageError(error, '').message);
      notify(t('Your achievements and history are not being saved. {cause}', { cause }));
    }
  }
}
