// What a press means in each phase. The buttons and the keyboard both come through here.
import { type PadButton, topDialog } from 'rollforge/stage';
import { buyCommand } from '../play/commands.ts';
import { lacksRoom } from '../play/pieces.ts';
import { isPlain } from '../play/shop.ts';
import type { Die } from '../play/state.ts';
import type { Table } from '../play/table.ts';
import type { Session } from './session.ts';
import { SORTS, sortOrder } from './settings.ts';

/** The places of the dice in the order in which they are shown. Sorting is only for the eye, so it is off where order matters. */
export function shownOrder({ state: { dice }, rules }: Table): number[] {
  const orders: Record<(typeof SORTS)[number], (a: Die, b: Die) => number> = {
    pool: () => 0,
    face: (a, b) => a.value - b.value,
    kind: (a, b) => a.type.name.localeCompare(b.type.name) || a.level - b.level,
  };
  const order = orders[rules.ordered.dice ? 'pool' : sortOrder.value];
  return [...dice.keys()].sort((a, b) => order(dice[a], dice[b]));
}

export function cycleSort(): void {
  sortOrder.value = SORTS[(SORTS.indexOf(sortOrder.value) + 1) % SORTS.length];
}

export function pressDie(session: Session, place: number): void {
  const { phase, dice } = session.scene.state;
  const die = dice[place];
  if (!die || session.busy) return;
  if (phase !== 'rolled') session.overlay.value = { kind: 'die', place };
  else if (die.choice !== 'none' && !die.locked && !die.bossLocked)
    session.overlay.value = { kind: 'choose', place };
  else session.send({ type: die.locked ? 'unlock' : 'lock', die: place });
}

export function pressRoll(session: Session): void {
  const { phase } = session.scene.state;
  if (phase === 'ready' || phase === 'rolled') session.send({ type: phase === 'ready' ? 'roll' : 'reroll' });
}

/** A score that would miss, with ways left to better it, is more often a slip than a wish. */
export function pressScore(session: Session): void {
  const { dice, rerolls } = session.scene.state;
  const preview = session.preview.value;
  if (!preview) return;
  const hopeful = dice.some((die) => !die.bossLocked && (rerolls > 0 || die.choice === 'open'));
  if (preview.last && !preview.hidden && hopeful) session.overlay.value = { kind: 'concede' };
  else session.send({ type: 'score' });
}

/** The places that an offer could take: none if it needs none. */
export function placesFor(table: Table, offer: number): number[] {
  const kind = table.state.offers[offer]?.kind;
  if (kind === undefined || kind === 'hands' || kind === 'choices') return [];
  return kind === 'dice' || lacksRoom(table, kind) ? [...table.state[kind].keys()] : [];
}

export function pressOffer(session: Session, offer: number): void {
  const { state } = session.scene;
  const places = placesFor(session.scene.table.value, offer);
  const allPlain = state.dice.every(
    (die) => isPlain(state, die) && !die.shape && !state.memory.attached[die.key],
  );
  const obvious = places.length === 0 || (state.offers[offer]?.kind === 'dice' && allPlain);
  if (obvious) session.send(buyCommand(offer, places[0]));
  else session.overlay.value = { kind: 'replace', place: offer };
}

export function pressCollect(session: Session): void {
  if (!session.scene.settled.value) return;
  session.catchUp();
  if (session.uses.shop) session.scene.sound('money');
  else pressNext(session);
}

export function pressNext(session: Session): void {
  if (session.scene.state.phase === 'shop') session.send({ type: 'next-round' });
}

/** Whether the order of anything that the player holds can change a score. */
export function canArrange({ scene }: Session): boolean {
  const { rules, state } = scene.table.value;
  return (rules.ordered.dice && state.dice.length > 1) || (rules.ordered.items && state.items.length > 1);
}

export const RACKS = ['items', 'consumables'] as const;

export type Rack = (typeof RACKS)[number];

/** The keys that open the first consumables. */
export const POCKET_KEYS = ['q', 'w', 'e'];

export function pressHeld(session: Session, row: Rack, place: number): void {
  if (!session.busy && session.scene.state[row][place]) session.overlay.value = { kind: row, place };
}

/** Uses the action of an item or a consumable that has this key, or opens it if there are targets to pick. */
function pressActionKey(session: Session, key: string): boolean {
  const bound = RACKS.flatMap((row) =>
    session.scene.state[row].flatMap((piece, place) =>
      session
        .actionsOf(piece)
        .filter((action) => action.key?.toLowerCase() === key.replace(' ', 'space'))
        .map((action) => ({ ...action, row, place })),
    ),
  );
  const ready = bound.find(({ refusal }) => !refusal);
  if (ready?.targets) pressHeld(session, ready.row, ready.place);
  else if (ready) session.send({ type: 'use', holder: ready.holder, action: ready.action });
  return bound.length > 0;
}

/** Acts on a key, as `shortcutOf` names it, and tells whether it meant anything. */
export function pressKey(session: Session, key: string): boolean {
  const open = (kind: 'pause' | 'hands' | 'arrange' | 'effects') => () => {
    session.overlay.value = { kind };
  };
  const keys: Record<string, (session: Session) => void> = {
    r: pressRoll,
    s: pressScore,
    c: pressCollect,
    n: pressNext,
    o: cycleSort,
    a: () => canArrange(session) && open('arrange')(),
    h: open('hands'),
    i: open('effects'),
    escape: open('pause'),
  };
  if (pressActionKey(session, key)) return true;
  for (const [place, pocket] of POCKET_KEYS.entries())
    keys[pocket] = () => pressHeld(session, 'consumables', place);
  if (/^\d$/.test(key)) pressDie(session, shownOrder(session.scene.table.value)[(Number(key) + 9) % 10]);
  else keys[key]?.(session);
  return /^\d$/.test(key) || key in keys;
}

const PAD_KEYS: Partial<Record<PadButton, string>> = { x: 'r', y: 's', select: 'h', start: 'escape' };

/** The pad and A reach every control. These buttons spare the walk to the usual ones. */
export function pressPad(session: Session, button: PadButton): void {
  if (!topDialog(session.host.root)) {
    session.hurry();
    pressKey(session, PAD_KEYS[button] ?? '');
  } else if (button === 'start') session.overlay.value = undefined;
}
