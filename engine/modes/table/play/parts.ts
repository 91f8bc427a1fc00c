// Faces and hands are pieces too, though the state does not list them. Their keys follow from what they are.
import type { Hand } from '../schema/pieces.ts';
import { LIMITS } from '../schema/pieces.ts';
import { type Die, type Piece, type PieceType, shapeOf } from './state.ts';

export interface Face extends Piece<PieceType, 'faces'> {
  die: Die;
  side: number;
}

const FACE: PieceType = { id: '', name: 'Face' };
/** The keys of faces lie between 0 and this, and those of hands below it. */
const FIRST_HAND = -1e12;

export const isFace = (piece: Piece | undefined): piece is Face => piece?.kind === 'faces';

export const faceKey = (die: Die, side: number): number => -1 - (die.key * LIMITS.faces + side);

export const isHandKey = (key: number): boolean => key <= FIRST_HAND;

const handKeys = new WeakMap<Hand, number>();

function handKey(hand: Hand): number {
  const known = handKeys.get(hand);
  if (known) return known;
  const { id } = hand;
  let hash = 0;
  for (let at = 0; at < id.length; at++) hash = (hash * 131 + id.charCodeAt(at)) % 999_999_999_989;
  handKeys.set(hand, FIRST_HAND - hash);
  return FIRST_HAND - hash;
}

/** Keeps one object for each face and hand of a table, since formulas compare things by identity. */
export class Parts {
  private readonly faces = new Map<number, Face>();
  private readonly hands = new Map<Hand, Piece<Hand, 'hands'>>();

  face(die: Die, side: number): Face {
    const key = faceKey(die, side);
    const known = this.faces.get(key);
    if (known?.die === die) return known;
    const face: Face = { key, kind: 'faces', type: FACE, counter: 0, die, side };
    this.faces.set(key, face);
    return face;
  }

  facesOf(die: Die): Face[] {
    return shapeOf(die).faces.map((_, side) => this.face(die, side));
  }

  hand(type: Hand): Piece<Hand, 'hands'> {
    let hand = this.hands.get(type);
    if (!hand) {
      hand = { key: handKey(type), kind: 'hands', type, counter: 0 };
      this.hands.set(type, hand);
    }
    return hand;
  }

  /** For a key below 0. */
  find(key: number, hands: readonly Hand[], dieAt: (key: number) => Die | undefined): Piece | undefined {
    if (isHandKey(key)) return hands.map((hand) => this.hand(hand)).find((hand) => hand.key === key);
    const die = dieAt(Math.floor((-1 - key) / LIMITS.faces));
    const side = (-1 - key) % LIMITS.faces;
    return die && side < shapeOf(die).faces.length ? this.face(die, side) : undefined;
  }
}
