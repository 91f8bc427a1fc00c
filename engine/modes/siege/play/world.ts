import { type Random, RuleBook } from 'rollforge';
import type { Context } from '../rules/context.ts';
import type { Registry } from '../rules/registry.ts';
import type { Catalog } from '../schema/catalog.ts';
import type { Difficulty, SiegeRules } from '../schema/games.ts';
import type { SiegeOptions } from '../schema/options.ts';
import type { State } from '../schema/state.ts';
import { BattleAccess } from './access/battle.ts';
import { Army } from './army/army.ts';
import type { Unit } from './army/unit.ts';
import { Ledger } from './combat/ledger.ts';
import { RankFigures } from './combat/rank-figures.ts';
import { Bestiary } from './enemies/bestiary.ts';
import { EventSink } from './event-sink.ts';
import { FieldObjects } from './pieces/objects.ts';
import { Pieces } from './pieces/pieces.ts';
import type { RunData } from './run-data.ts';
import { ExtensionStates } from './save/extension-states.ts';
import { Triggers } from './triggers.ts';
import { createField, type Field } from './zones/field.ts';

/**
 * The parts of one run, for the systems in this folder. Rules and plugins get only `battle`. `state`, `random`,
 * `extensions` and the field's horde are saved; all else follows from those and from the content.
 */
export class World implements RunData {
  readonly registry: Registry;
  readonly catalog: Catalog;
  readonly rules: SiegeRules;
  readonly difficulty: Difficulty;
  readonly options: SiegeOptions;
  readonly random: Random;
  readonly state: State;
  readonly events = new EventSink();
  readonly book: RuleBook<Context>;
  readonly extensions: ExtensionStates;
  readonly army: Army;
  /** The army's own, which nearly every system reads. */
  readonly player: Unit;
  readonly creatures: readonly Unit[];
  readonly weapons: readonly Unit[];
  readonly bestiary: Bestiary;
  readonly battle: BattleAccess;
  readonly triggers: Triggers;
  readonly ledger: Ledger;
  readonly rankFigures: RankFigures;
  readonly objects: FieldObjects;
  readonly pieces: Pieces;
  readonly runtime: Pieces['runtime'];
  /** Whether any rule hears these events, which come too often to raise for nobody. */
  readonly heard: Readonly<Record<'beforeHit' | 'beforeHurt' | 'beforeDeath' | 'hurt', boolean>>;
  /** Each zone has its own. */
  field: Field;
  /** Set by a pack's test: waves and maps bring no enemies but bosses. */
  quiet = false;
  /** How many deaths this tick or command has settled. */
  settled = 0;

  /** The horde starts empty, whether `state` is new or restored. */
  constructor(registry: Registry, catalog: Catalog, options: SiegeOptions, random: Random, state: State) {
    this.registry = registry;
    this.catalog = catalog;
    this.rules = catalog.rules;
    this.difficulty = catalog.difficulties[state.difficulty];
    this.options = options;
    this.random = random;
    this.state = state;
    this.book = new RuleBook(registry, ({ message, owners }) => {
      // Each of a tick's thousand kills could set the same loop off again.
      for (const id of owners) this.book.resting.add(id);
      this.events.noticeOnce(message);
    });
    this.extensions = new ExtensionStates(registry.extensions);
    this.army = new Army(this);
    this.player = this.army.player;
    this.creatures = this.army.creatures;
    this.weapons = this.army.weapons;
    this.bestiary = new Bestiary(this);
    this.field = createField(this, this.bestiary);
    this.battle = new BattleAccess(this);
    this.triggers = new Triggers(this);
    this.ledger = new Ledger(state.tally);
    this.rankFigures = new RankFigures(this);
    this.objects = new FieldObjects(this);
    this.pieces = new Pieces(this);
    this.runtime = this.pieces.runtime;
    const { events } = this.pieces.usage;
    this.heard = {
      beforeHit: events.has('before_hit'),
      beforeHurt: events.has('before_hurt'),
      beforeDeath: events.has('before_death'),
      hurt: events.has('hurt'),
    };
  }

  forget(key: number): void {
    this.runtime.forget(key);
  }
}
