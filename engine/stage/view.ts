import type { Content } from '../packs/content.ts';
import type { SpriteSheet } from '../packs/sheets/animation.ts';
import type { RunSetup } from '../runs/mode.ts';
import type { RunOpening, RunState } from '../runs/run.ts';
import type { Previews } from './previews.ts';
import type { PlayerProfile } from './profile/player-profile.ts';
import type { Changing, ReportListener, Session, WorkerSession } from './session.ts';

/** How a view opens: on its own set-up screen, straight into a run, or in the middle of a saved one. */
export type Opening = { kind: 'menu' } | RunOpening;

/** What the launcher, or the editor's playtest, gives a game's view. */
export interface ViewHost {
  /** An empty, positioned box for the view to fill. It is not always the whole window. */
  root: HTMLElement;
  /** The full id of the game. */
  game: string;
  opening: Opening;
  /** Translated for the player. It changes when a pack is edited, and a session then follows by itself. */
  content: Changing<Content>;
  /** What is kept between runs. Sessions add to it, and give a new run what has been unlocked. */
  profile: PlayerProfile;
  /** Plays a run in the page, with the game's mode as plugins have extended it. Throws a UserError if it cannot. */
  openSession<Command, Running>(opening: RunOpening): Session<Command, Running>;
  /** Plays a run in a worker, for a game whose ticks would hold the page up. The mode needs a `feed`. */
  openWorkerSession<Command, Report, Request = never>(
    opening: RunOpening,
    onReport: ReportListener<Report>,
  ): WorkerSession<Command, Request>;
  /** A linked asset (`pack:art/imp.svg`) as an address for an image or a sound. */
  assetUrl(asset: string | undefined): string | undefined;
  /** The animations of a linked picture, if it has any. `assetUrl` gives its still. */
  spriteSheet(asset: string | undefined): SpriteSheet | undefined;
  assetBytes(asset: string | undefined): Uint8Array | undefined;
  /** Keeps the run for Continue or, once it is over, as a replay. It reports its own failures and never rejects. */
  save(run: RunState): Promise<void>;
  /** The seed that typed text stands for, or a random one if it is blank. The run's save keeps the text. */
  seedFrom(text: string): number;
  /** Says that the view is on its own menu, so that a reload stays there. Call the result when it leaves. */
  enterMenu(): () => void;
  /** An address that starts this very run for anyone. One that has not `begun` gets the player's unlocks. A playtest has none. */
  linkTo?(setup: RunSetup, begun: boolean): Promise<string>;
  /** Offers the run so far as a replay file. */
  downloadReplay(run: RunState): void;
  /** A passing message, such as that a chain of rules was stopped. With `undo`, it has an Undo button. */
  notify(message: string, options?: { undo(): unknown }): void;
  /** Replaces the view with a plain message, when it cannot go on. */
  fail(error: unknown): void;
  /** Back to the launcher. */
  exit(): void;
}

export interface ModeView {
  /** Resolves to a function that stops the view and frees all it holds. A UserError is shown as a plain message. */
  mount(host: ViewHost): Promise<() => void>;
  /** Previews and thumbnails for the mode's kinds. Only the editor calls it: `import()` them here, and players never load them. */
  previews?(): Promise<Previews>;
}

/** By mode id. */
export type ViewLoaders = Readonly<Record<string, () => Promise<ModeView>>>;
