import { preference } from 'rollforge/stage';

export const SORTS = ['pool', 'face', 'kind'] as const;

export const sortOrder = preference<(typeof SORTS)[number]>('table-sort', 'pool', (stored) =>
  SORTS.some((sort) => sort === stored),
);

export const SPEEDS = { min: 0.5, max: 4 };

export const speed = preference(
  'table-speed',
  1,
  (stored) => typeof stored === 'number' && stored >= SPEEDS.min && stored <= SPEEDS.max,
);

export const hints = preference('table-hints', true);

export const lessonsOn = preference('table-lessons', true);

/** The ids of the lessons that the player has had. */
export const lessonsSeen = preference<readonly string[]>('table-lessons-seen', [], Array.isArray);

/** By game, the starting set and the difficulty of the last run that was started from the menu. */
export const lastChoices = preference<Record<string, { set?: string; difficulty?: string } | undefined>>(
  'table-choices',
  {},
);
