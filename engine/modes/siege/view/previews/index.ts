import type { Previews } from 'rollforge';
import { CardPreview, CreaturePreview, DeckPreview, WeaponPreview } from './cards.tsx';
import '../cards/cards.css';
import './previews.css';
import { BossPreview, EnemyPreview, ScalingPreview } from './threats.tsx';
import { zoneBrushes } from './zones.ts';

export const previews: Previews = {
  enemies: { preview: EnemyPreview, animated: true },
  creatures: { preview: CreaturePreview, animated: true },
  heroes: { animated: true },
  weapons: { preview: WeaponPreview },
  artifacts: { preview: CardPreview },
  prophecies: { preview: CardPreview },
  decks: { preview: DeckPreview },
  bosses: { preview: BossPreview, animated: true },
  games: { preview: ScalingPreview },
  zones: { brushes: zoneBrushes },
};
