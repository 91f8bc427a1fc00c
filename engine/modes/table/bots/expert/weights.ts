// What the expert takes things to be worth. The unit is a magnitude of score kept for the rest of the run: 0.1 is about a tenth more.
export const WORTH = {
  /** A coin, up to the savings that it likes to hold, and one beyond them. */
  coin: 0.016,
  spareCoin: 0.009,
  savings: 25,
  /** Income counts for so many rounds at most, and growth as it will stand after so many. */
  roundsOfIncome: 9,
  roundsOfGrowth: 6,
  /** Money that is spent is missed at so many payouts of interest. */
  roundsOfInterest: 2,
  /** The part of a held item's selling price that counts as money. */
  resale: 0.6,
  itemSlot: 0.5,
  unsellable: 0.2,
  spareLife: 0.3,
  /** In coins a round: one more ware of each kind to choose from, and room for one more consumable or die. */
  shelves: { items: 1.5, dice: 0.2, hands: 0.5, consumables: 0.4 },
  room: { consumables: 0.6, dice: 0.5 },
  /** The parts of an action's help that count: one that an item has each round, and a consumable's. */
  actionHelp: 0.6,
  consumableHelp: 0.09,
  /** The part of it that counts toward surviving the next rounds. */
  helpInDanger: 0.3,
  /** Against the logarithm of the chance to survive the next two rounds. */
  survival: 1.5,
  /** Each option of a pack beyond those that it has tried. */
  untriedOption: 0.025,
  /** What one more shop usually adds to the score. */
  shopProgress: 0.2,
  /** What a shop's wares usually bring beyond their price, and new ones after it. */
  shop: 0.25,
  newWares: 0.08,
};
