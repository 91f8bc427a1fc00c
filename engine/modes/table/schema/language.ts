// What the shared rule language counts, modifies and creates at the table.
import { ruleLanguage } from 'rollforge';

const ofPiece = (description: string) => ({ description, ofPiece: true });

const STATS = {
  target: { description: "The round's score to beat." },
  turns: { description: 'The turns in a round.' },
  rerolls: { description: 'The rerolls that a turn starts with.' },
  dice_slots: { description: 'The largest pool.' },
  item_slots: { description: 'How many items the player may hold.' },
  consumable_slots: { description: 'How many consumables the player may hold.' },
  debt: { description: 'How far below zero the money may go, from 0.' },
  shop_items: { description: 'How many items the shop offers.' },
  shop_dice: { description: 'How many dice the shop offers.' },
  shop_hands: { description: 'How many hand upgrades the shop offers.' },
  shop_consumables: { description: 'How many consumables the shop offers.' },
  reroll_price: { description: 'What new offers cost.' },
  slot_price: { description: 'What one more die in the pool costs.' },
  price: ofPiece('What a ware costs, or an upgrade of a die in the pool.'),
  sell_value: ofPiece('What selling a piece pays.'),
  pips: ofPiece('What a die in the hand adds to the base, from its face.'),
  weight: ofPiece('How likely a face is, relative to the others of its die.'),
  hand_points: ofPiece("A hand's points, from those of its level."),
  hand_multiplier: ofPiece("A hand's own multiplier, from that of its level."),
  hand_size: ofPiece(
    "How many dice a hand's pattern takes. In `groups`, the first group gains or loses them.",
  ),
  hand_gap: ofPiece("How many numbers a hand's `run` may skip between two faces, from 0."),
};

export type Stat = keyof typeof STATS | 'triggers' | 'chance';

/** A bit for each stat, so that a number can stand for a set of them. */
export const STAT_BITS = Object.fromEntries(
  [...Object.keys(STATS), 'triggers', 'chance'].map((stat, at) => [stat, 1 << at]),
) as Readonly<Record<Stat, number>>;

export const language = ruleLanguage(
  {
    mode: 'table',
    clocks: {
      rolls: 'So many rolls and rerolls.',
      turns: 'So many turns.',
      rounds: 'So many rounds, played or skipped.',
      shops: 'So many shops.',
      antes: 'So many antes.',
    },
    stats: STATS,
    kinds: ['dice', 'items', 'consumables', 'hands', 'bosses'],
  },
  ['faces', 'starting_sets', 'difficulties', 'games'],
);
