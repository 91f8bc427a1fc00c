// What the coach says of each system, the first time that a player meets it.
import { t } from 'rollforge/stage';
import { describeGameText } from '../play/describe.ts';
import { wouldSetOff } from '../play/forecast.ts';
import { activeBoss, waresOf } from '../play/state.ts';
import { canArrange } from './actions.ts';
import type { Session } from './session.ts';

export interface Lesson {
  /** Kept once the lesson has been given, so it never changes. */
  id: string;
  text: string;
}

const lessonIf = (applies: unknown, id: string, text: string): Lesson[] => (applies ? [{ id, text }] : []);

/** One for each sort of modifier, by its first tag. */
function onModifiers({ scene }: Session): Lesson[] {
  const { state, runtime, catalog } = scene.table.value;
  return [...waresOf(state), ...state.items, ...state.dice].flatMap((piece) =>
    runtime.marksOf(piece).modifiers.map(({ id, name, description = '' }) => ({
      id: `modifier ${catalog.find('modifiers', id)?.tags[0] ?? id}`,
      text: `${t('{piece} carries a mark, which stays with it: {name}.', { piece: piece.type.name, name })} ${description}`,
    })),
  );
}

function inShop({ scene }: Session): Lesson[] {
  const table = scene.table.value;
  const wares = waresOf(table.state);
  const shelves = Object.entries(table.state.game.type.shop.shelves);
  return [
    ...lessonIf(
      wares.some(({ kind }) => kind === 'consumables'),
      'consumables',
      t('A consumable waits in a pocket until you press it, and works once.'),
    ),
    ...shelves.flatMap(([id, { description = '' }]) =>
      lessonIf(
        description && wares.some(({ shelf }) => shelf === id),
        `shelf ${id}`,
        describeGameText(table, description),
      ),
    ),
  ];
}

function canSkip({ scene, readout }: Session): boolean {
  const table = scene.table.value;
  return readout.value.actions.some(({ holder, action }) =>
    wouldSetOff(table, { type: 'use', holder, action }).some(({ kind }) => kind === 'skip'),
  );
}

function beforeRolling(session: Session): Lesson[] {
  const { state } = session.scene;
  return [
    ...lessonIf(
      activeBoss(state),
      'boss',
      t('A boss changes the rules for this round. Read its card before you roll.'),
    ),
    ...lessonIf(
      canSkip(session),
      'skip',
      t('You may skip this round and take its reward. You then get no prize and no shop.'),
    ),
    ...lessonIf(
      session.spareLives.value,
      'lives',
      t('A heart is a spare life. It is spent if you miss a target.'),
    ),
  ];
}

/** Those that fit what is on the table, the most pressing first. */
export function lessonsFor(session: Session): Lesson[] {
  const { phase, items, consumables } = session.scene.state;
  if (phase === 'rolled') {
    const usable = consumables.find((piece) => session.actionsOf(piece).some(({ refusal }) => !refusal));
    return [
      ...lessonIf(
        usable,
        'use',
        t('Press {name} to see what it would do, and to use it.', { name: usable?.type.name ?? '' }),
      ),
      ...lessonIf(
        items.length,
        'shares',
        t('Each item shows what it does for these dice: green adds to the bonus, red to the multiplier.'),
      ),
    ];
  }
  return [
    ...(phase === 'shop' ? inShop(session) : beforeRolling(session)),
    ...lessonIf(
      canArrange(session) && items.length > 1,
      'order',
      t('Items act from left to right, so + before × scores more. Drag one to move it.'),
    ),
    ...onModifiers(session),
  ];
}
