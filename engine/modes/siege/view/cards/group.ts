/** Things of one id together, in the order that each id first comes. */
export function groupById<Thing extends { id: string }>(things: readonly Thing[]): Thing[][] {
  const groups = new Map<string, Thing[]>();
  for (const thing of things) groups.set(thing.id, [...(groups.get(thing.id) ?? []), thing]);
  return [...groups.values()];
}
