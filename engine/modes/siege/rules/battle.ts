import type {
  Big,
  Content,
  Definition,
  EffectCall,
  FormulaSource,
  Random,
  RuleOwner,
  Static,
  TObject,
} from 'rollforge';
import type { Terrain } from 'rollforge/horde';
import type { Demand } from '../schema/deck.ts';
import type { Scope } from '../schema/parts.ts';
import type { CritTier, Point } from '../schema/readouts.ts';
import type { Blow, Region } from '../schema/state.ts';
import type { Bonuses } from '../schema/stats.ts';
import type { Zone } from '../schema/zones.ts';
import type { Ally, Enemy, Fighter, Piece } from './fighter.ts';
import type { Projectile, SavedState } from './parts.ts';

/** How the run stands. Times are in ticks. */
export interface Progress {
  readonly tick: number;
  readonly wave: number;
  readonly level: number;
  /** When the player was last hurt. */
  readonly hurtAt: number;
  /** When the player last walked, and which way, as a unit vector. */
  readonly movedAt: number;
  readonly heading: Readonly<Point>;
  /** Points from the player towards the enemy. */
  readonly front: Readonly<Point>;
  /** `index` counts from 0, and `wave` from 1 in each zone. */
  readonly zone: {
    readonly id: string;
    readonly index: number;
    readonly wave: number;
    readonly waveTicks: number;
  };
  readonly boss?: {
    readonly id: string;
    readonly enemy: number;
    readonly phase: number;
    readonly fury?: number;
  };
  readonly damageFactor?: Big;
  readonly tally: {
    readonly kills: number;
    readonly deaths: number;
    readonly evolutions: number;
    readonly bosses: number;
    readonly highestCrit: CritTier;
  };
}

export interface ShotOptions {
  /** Pixels a second. */
  speed: number;
  range: number;
  /** The name of a path; by default `homing` with a target, and `straight` without. */
  path?: string;
  target?: Enemy;
  splash?: number;
  /** How many foes it passes through, and how often it turns to another. */
  pierce?: number;
  bounces?: number;
  radius?: number;
  /** How long it flies; by default as its path and range say. */
  ticks?: number;
  /** Whom it circles or returns to. */
  shooter?: Fighter;
  /** Its hits raise the shooter's `hit`. */
  isAttack?: boolean;
  art?: string;
  color?: string;
}

export interface BlastOptions {
  /** Ticks for which it is shown before it strikes, and for which it then lingers. */
  delay?: number;
  lasts?: number;
  color?: string;
}

/** All that effects, variables, behaviours, attack styles and paths can see and do. Ids are full, and lengths are pixels. */
export interface Battle {
  /** The run's generator. Use no other source of chance. */
  readonly random: Random;
  readonly progress: Progress;
  readonly zone: Zone;
  readonly content: Content;
  /** The definitions of one of the mode's kinds, a plugin's own included, by id. */
  definitions<Fields>(kind: string): Readonly<Record<string, Definition<Fields>>>;
  /** What an extension keeps in this run. Change it in place. */
  stateOf<Schema extends TObject>(state: SavedState<Schema>): Static<Schema>;

  readonly player: Ally;
  /** With the dead and the summoned. */
  creatures(): Ally[];
  weapons(): Ally[];
  objects(): Ally[];
  /** Each once, however many copies are held. */
  artifacts(): Piece[];
  /** How many of a card the deck has. */
  inDeck(card: string): number;
  /** How many of a card are equipped, without summons. */
  copies(card: string): number;
  ally(key: number): Ally | undefined;
  /** The army's damage a second against one target, with crit tiers 1 and 2. */
  readonly dps: Big;
  /** The damage a second that the game's curve expects at this level. */
  readonly expectedDps: Big;
  /** The colour that most of the army has. */
  readonly mainColor: string | undefined;
  affinity(color: string): number;

  readonly enemyCount: number;
  /** Nothing once it is dead. */
  enemy(key: number): Enemy | undefined;
  nearestEnemy(to: Point, range: number, accept?: (enemy: Enemy) => boolean): Enemy | undefined;
  nearestIn(region: Region): Enemy | undefined;
  /** Up to 32 of those that touch a circle, less `except`. To hit all of them, use `strikeArea`. */
  enemiesNear(middle: Point, radius: number, except?: Enemy): Enemy[];
  /** As `enemiesNear` round an enemy, less that one, but it makes no list. */
  visitFriends(enemy: Enemy, radius: number, visit: (friend: Enemy) => void): void;
  /** Up to 2,000 of those that touch a circle, the nearest first, as pieces. */
  enemiesWithin(middle: Point, radius: number): Enemy[];
  /** It counts up to 500. */
  countEnemiesNear(middle: Point, radius: number): number;

  readonly terrain: Pick<Terrain, 'blocked' | 'sees' | 'slide'>;
  /** Open ground within `scatter` of a point, picked at random; failing that, the point itself. */
  around(middle: Point, scatter: number): Point;

  /** Lands an attack on its main target and on those within `splash` of it, and raises the attacker's `hit`. */
  landAttack(target: Enemy, blow: Blow, from: Point, splash?: number): void;
  /** Hits every enemy in a region at once. */
  strikeArea(region: Region, blow: Blow, spared?: Enemy): void;
  /** Lays a blast for either side, which strikes this tick at the earliest. It keeps `region`. */
  blast(region: Region, blow: Blow, options?: BlastOptions): void;
  /** How many more blasts a side may lay. */
  blastRoom(hostile: boolean): number;
  /** Fires along (dx, dy). */
  shoot(from: Point, dx: number, dy: number, blow: Blow, options: ShotOptions): void;
  /** Lands a shot on the foes that it touches, and says whether that has spent it. */
  collide(shot: Projectile): boolean;

  /** Brings enemies within `scatter` of a place, while the field has room. */
  spawn(enemy: string, count: number, place: Point, scatter: number): void;
  /** Brings one enemy, if the place is open ground and the field has room. */
  spawnAt(enemy: string, place: Point): Enemy | undefined;
  /** Raises an event before the fact for an ally. It gives what the rules leave of `amount`: nothing if prevented. */
  before(event: string, ally: Ally, amount: Big): Big | undefined;
  /** Calls a creature for so many ticks. `source` is the definition that gets the credit for its damage. */
  summon(creature: string, caller: Ally, ticks: number, source: string): void;
  dropHealth(place: Point): void;
  /** Gives bonuses for the rest of the run. They count from the end of this tick. */
  boost(bonuses: Bonuses, scope?: Scope): void;
  /** Gives the card with this id, or a roll that meets a demand, at the end of this tick. */
  giveCard(card: string | Demand): void;
  addKills(kills: number): void;

  /** Sets off the rules of all who hear the run's events: the cards held, their colours, the zone, the difficulty and the game. */
  raise(event: string, target?: Enemy, damage?: Big): void;
  /** Sets off one definition's own rules, with the player as `self`: the way for a plugin's kind to hear events. */
  raiseFor(owner: RuleOwner, event: string): void;
  /** Runs one of a definition's `do` lists, with the player as `self`. */
  perform(owner: RuleOwner, effects: readonly EffectCall[]): void;
  /** The value of one of a definition's formulas or conditions. */
  evaluate(owner: RuleOwner, formula: FormulaSource): Big;
  holds(owner: RuleOwner, condition: FormulaSource): boolean;

  /** These change nothing in the run. */
  announce(text: string): void;
  showBlast(region: Region, color?: string): void;
  showAttack(attacker: Ally, from: Point, to: Point): void;
}
