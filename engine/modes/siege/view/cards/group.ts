import { grouped } from '../../../../core/grouped.ts';

/** Things of one id together, in the order that each id first comes. */
export function groupById<Thing extends { id: string }>(things: readonly Thing[]): Thing[][] {
  return [...grouped(things, ({ id }) => id).values()];
}
