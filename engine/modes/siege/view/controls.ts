import { computed, effect, reducedMotion, signal } from 'rollforge/stage';
import type { Holdings, Point, UnitSheet } from '../schema/readouts.ts';
import { type Features, featuresOf } from './features.ts';
import { type Action, isUsed } from './input/bindings.ts';
import type { Session } from './session.ts';
import { gameSpeed, pauseOnCards, showOverlay } from './settings.ts';
import type { Update } from './worker/messages.ts';

const CAMP_TABS = ['inventory', 'army', 'formation', 'odds', 'rules', 'prophecies'] as const;
export type CampTab = (typeof CAMP_TABS)[number];

/** Whichever is open halts the run. */
export type Panel = CampTab | 'pause' | 'settings' | 'evolve' | 'rolled' | 'share' | 'invitation';

/** For so long after a card is equipped by rule, it can be trashed with one press. */
export const SECOND_THOUGHTS = 6;

const FINALE_MS = 1500;

export type Device = 'keys' | 'touch' | 'pad';

export const isCampTab = (panel: Panel | undefined): panel is CampTab => CAMP_TABS.includes(panel as CampTab);

export function campTabsOf({ army, cards, prophecies }: Features): CampTab[] {
  const used = {
    inventory: cards || army,
    army: true,
    formation: army,
    odds: cards,
    rules: cards,
    prophecies,
  };
  return CAMP_TABS.filter((tab) => used[tab]);
}

/** What the player is doing, whichever device says so: the open panel, the selection, and orders. */
export class Controls {
  readonly panel = signal<Panel | undefined>();
  readonly selection = signal<ReadonlySet<number>>(new Set());
  /** The device last used, so that hints name its buttons. */
  readonly device = signal<Device>(matchMedia('(pointer: coarse)').matches ? 'touch' : 'keys');
  readonly walking = signal(false);
  readonly lastOrder = signal<Point | undefined>();
  /** The cards rolled since the player last asked to stop and see them. */
  readonly unseenCards = signal<readonly string[]>([]);
  /** The player is picking an action's targets. */
  readonly picking = signal(false);
  /** A boss or the player is falling, and what would cover that waits. */
  readonly finale = signal(false);
  readonly halted = computed(
    () =>
      this.picking.value ||
      this.session.hud.value?.rules.offer !== undefined ||
      this.panel.value !== undefined ||
      !this.session.visible.value ||
      this.session.hud.value?.state !== 'playing',
  );
  /** Where a gamepad is aiming, from the player. */
  aim: Point | undefined;
  /** The result of the keep-or-combine choice that is open. */
  offered: string | undefined;
  /** How near the camera is; 1 is as usual. */
  zoom = 1;
  private readonly session: Session;
  /** The panels that the open one was reached from. Closing it goes back to the last. */
  private beneath: Panel[] = [];
  /** The card that a rule last equipped, and when, in seconds of play. */
  private readonly equipped = signal<{ id: string; at: number } | undefined>();
  private direction: Point = { x: 0, y: 0 };

  constructor(session: Session) {
    this.session = session;
  }

  /** Ties the run's pace to the panels and the page. Returns what undoes that. */
  connect(): () => void {
    const { session } = this;
    const leaving = new AbortController();
    const onHidden = (): void => {
      if (document.hidden && !this.halted.value) this.open('pause');
    };
    document.addEventListener('visibilitychange', onHidden, { signal: leaving.signal });
    const stops = [
      effect(() => session.setSpeed(this.halted.value ? 0 : gameSpeed.value)),
      effect(() => session.run.request({ type: 'profile', on: showOverlay.value })),
      session.onUpdate(onHidden),
      session.onEvent(({ type }) => {
        if ((type !== 'boss_slain' && type !== 'defeat') || reducedMotion.peek()) return;
        this.finale.value = true;
        setTimeout(() => {
          this.finale.value = false;
        }, FINALE_MS);
      }),
      session.onUpdate((update) => this.follow(update)),
    ];
    return () => {
      leaving.abort();
      for (const stop of stops) stop();
    };
  }

  /** One tab of Cards takes another's place. Any other panel opens over what was there. */
  open(panel: Panel): void {
    const shown = this.panel.value;
    if (shown && shown !== panel && !(isCampTab(shown) && isCampTab(panel))) this.beneath.push(shown);
    this.panel.value = panel;
  }

  readonly closePanel = (): void => {
    if (this.panel.value === 'rolled') this.unseenCards.value = [];
    this.panel.value = this.beneath.pop();
  };

  /** The creature or weapon that a rule has just equipped, unless its cost is already paid or it has been combined. */
  get justEquipped(): UnitSheet | undefined {
    const { hud, holdings, content } = this.session;
    const [card, held] = [this.equipped.value, holdings.value];
    if (!card || !held || (hud.value?.seconds ?? 0) - card.at > SECOND_THOUGHTS) return undefined;
    if (content.value?.catalog.cards.get(card.id)?.definition.drawback) return undefined;
    const newest = [...held.creatures, ...held.weapons].findLast(({ id }) => id === card.id);
    return newest?.level === 1 && newest.respawn === 0 ? newest : undefined;
  }

  trashJustEquipped(): void {
    const unit = this.justEquipped;
    if (unit) this.session.send({ type: 'unequip', unit: unit.key, trash: true });
    this.equipped.value = undefined;
  }

  offer(into: string | undefined): void {
    this.offered = into;
    if (into) this.open('evolve');
  }

  /** A stick is rounded to a few dozen directions, because every command is kept for the replay. */
  walk(x: number, y: number): void {
    const scale = 5 / Math.max(1, Math.hypot(x, y));
    const next = { x: Math.round(x * scale) / 5 || 0, y: Math.round(y * scale) / 5 || 0 };
    if (next.x === this.direction.x && next.y === this.direction.y) return;
    this.direction = next;
    this.walking.value = next.x !== 0 || next.y !== 0;
    this.sendDirection();
  }

  /** A won run refuses moves, so it has not heard of keys that were let go since. */
  playOn(): void {
    this.session.send({ type: 'endless' });
    this.sendDirection();
    this.beneath = [];
    this.closePanel();
  }

  select(keys: readonly number[], add = false): void {
    this.selection.value = new Set(add ? [...this.selection.value, ...keys] : keys);
  }

  /** The selected creatures, or all of them, go to a point or attack the enemy on it. */
  order({ x, y }: Point): void {
    if (!this.uses('recall')) return;
    this.session.send({ type: 'order', x: Math.round(x), y: Math.round(y), ...this.selected() });
    this.lastOrder.value = { x, y };
  }

  act(action: Action): void {
    const { session } = this;
    const [hud, holdings, panel] = [session.hud.value, session.holdings.value, this.panel.value];
    if (hud?.state !== 'playing' || !holdings || !this.uses(action)) return;
    if (action === 'overlay') showOverlay.value = !showOverlay.value;
    else if (action === 'pause') this.toggle(panel ?? 'pause');
    else if (action === 'formation') this.toggle(action);
    else if (action === 'inventory') this.toggleCards(holdings);
    else if (panel === undefined ? hud.rules.offer : panel !== 'rolled' && panel !== 'inventory') return;
    else if (action === 'equip' || action === 'trash') this.decide(action, holdings);
    else if (action === 'evolve')
      this.offer((holdings.offers.find(({ declined }) => !declined) ?? holdings.offers[0])?.into);
    else if (panel) return;
    else if (action === 'lock') session.send({ type: 'lock', locked: !hud.locked });
    else if (action === 'recall') session.send({ type: 'recall', ...this.selected() });
    else if (action === 'selectAll')
      this.select(this.selected().units ? [] : holdings.creatures.map(({ key }) => key));
  }

  /** False for an action on a part that the game does not use. */
  uses(action: Action): boolean {
    const played = this.session.content.value;
    return played !== undefined && isUsed(action, featuresOf(played.catalog));
  }

  /** Equips or trashes the first card that is shown waiting. The roll's dialog closes once its cards are settled. */
  private decide(action: 'equip' | 'trash', { inventory }: Holdings): void {
    const panel = this.panel.value;
    const shown =
      panel === 'rolled' ? inventory.filter(({ id }) => this.unseenCards.value.includes(id)) : inventory;
    if (shown.length > 0) this.session.send({ type: action, item: shown[0].key });
    else if (action === 'trash' && panel !== 'inventory') this.trashJustEquipped();
    // A second press, meant for the waiting card, must not take another.
    if (shown.length > 0) this.equipped.value = undefined;
    if (panel === 'rolled' && shown.length <= 1) this.closePanel();
  }

  private follow({ events, holdings }: Update): void {
    let selection = [...this.selection.value];
    for (const event of events) {
      if (event.type === 'evolve' && event.from.some((key) => selection.includes(key)))
        selection.push(event.key);
      if (event.type === 'evolve') this.equipped.value = undefined;
      if (event.type !== 'card') continue;
      const at = this.session.hud.value?.seconds ?? 0;
      this.equipped.value = event.outcome === 'equip' ? { id: event.id, at } : undefined;
      if (!pauseOnCards.value) continue;
      this.unseenCards.value = [...this.unseenCards.value, event.id];
      this.panel.value ??= 'rolled';
    }
    if (!holdings || selection.length === 0) return;
    // With only creatures that have left selected, an order would go to the whole army.
    selection = selection.filter((key) => holdings.creatures.some((unit) => unit.key === key));
    if (String(selection) !== String([...this.selection.value])) this.select(selection);
  }

  private sendDirection(): void {
    this.session.send({ type: 'move', ...this.direction }, { quiet: true });
  }

  private toggle(panel: Panel): void {
    if (this.panel.value === panel) this.closePanel();
    else this.open(panel);
  }

  /** With no card waiting, the army is of more use than an empty inventory. */
  private toggleCards({ inventory, offers }: Holdings): void {
    if (isCampTab(this.panel.value)) this.closePanel();
    else this.open(inventory.length + offers.length > 0 ? 'inventory' : 'army');
  }

  private selected(): { units?: number[] } {
    const army = this.session.holdings.value?.creatures ?? [];
    const units = army.map(({ key }) => key).filter((key) => this.selection.value.has(key));
    return units.length > 0 ? { units } : {};
  }
}
