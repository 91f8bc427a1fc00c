import { type ComponentChildren, type JSX, t } from 'rollforge/stage';
import type { Prophecy } from '../../schema/cards.ts';
import type { Card } from '../../schema/catalog.ts';
import { useContent } from '../content-context.ts';
import { type Features, featuresOf } from '../features.ts';
import { amount, descriptionOf, type Label } from '../words.ts';
import { Art, ColorMark, tinted } from './art.tsx';
import { type CardLine, captionOf, cardLines, tagsOf } from './card-text.ts';
import { Icon, type IconName } from './icons.tsx';

type CardStat = [icon: IconName, label: string, value: string];

interface FrameProps {
  of: Label;
  rarity: string;
  caption: string;
  lines: CardLine[];
  tags?: readonly string[];
  stats?: CardStat[];
  /** Buttons, or anything else that goes at the foot. */
  children?: ComponentChildren;
}

export function CardFrame({
  of,
  rarity,
  caption,
  tags = [],
  lines,
  stats = [],
  children,
}: FrameProps): JSX.Element {
  return (
    <article
      class={`siege-card ${rarity}`}
      aria-label={of.name}
      style={tinted(useContent().catalog, of.color)}
    >
      <header>
        <h3>{of.name}</h3>
        <ColorMark color={of.color} />
      </header>
      <div class="siege-card-art">
        <Art of={of} />
        {tags.length > 0 && (
          <div class="siege-card-tags">
            {tags.map((tag) => (
              <small key={tag}>{t(tag)}</small>
            ))}
          </div>
        )}
        <div class="siege-card-stats">
          {stats.map(([icon, label, value]) => (
            <span key={icon}>
              <Icon name={icon} label={label} />
              {value}
            </span>
          ))}
        </div>
      </div>
      <p class="siege-card-caption">{caption}</p>
      <div class="siege-card-text">
        {lines.map(({ text, tone }) => (
          <p key={text} class={tone}>
            {text}
          </p>
        ))}
      </div>
      {children && <footer>{children}</footer>}
    </article>
  );
}

function statsOf({ kind, definition }: Card, { affinity }: Features): CardStat[] {
  if (kind === 'artifacts') return [];
  if (kind === 'weapons' && !affinity) return [['sword', t('Damage'), amount(definition.stats.damage)]];
  return [
    ['sword', t('Damage'), amount(definition.stats.damage)],
    kind === 'creatures'
      ? ['heart', t('Health'), amount(definition.stats.health)]
      : ['gem', t('Affinity'), `+${definition.affinity}`],
  ];
}

const prophecyLines = (prophecy: Prophecy): CardLine[] => [
  { text: descriptionOf(prophecy) },
  {
    text: prophecy.unlock_hint
      ? t('To earn: {feat}', { feat: descriptionOf({ ...prophecy, description: prophecy.unlock_hint }) })
      : '',
    tone: 'future',
  },
];

/** A creature, weapon, artifact or prophecy, by its full id. */
export function CardFace({ id, children }: { id: string; children?: ComponentChildren }): JSX.Element | null {
  const { catalog } = useContent();
  const [card, prophecy] = [catalog.cards.get(id), catalog.prophecies[id]];
  if (card) {
    const { definition: of } = card;
    return (
      <CardFrame
        of={of}
        rarity={of.rarity}
        caption={captionOf(card)}
        tags={tagsOf(catalog, card)}
        lines={cardLines(catalog, card)}
        stats={statsOf(card, featuresOf(catalog))}
      >
        {children}
      </CardFrame>
    );
  }
  if (!prophecy) return null;
  const stats: CardStat[] = [['clock', t('Cooldown'), t('{seconds} s', { seconds: prophecy.cooldown })]];
  return (
    <CardFrame
      of={prophecy}
      rarity="prophecy"
      caption={t('Prophecy')}
      lines={prophecyLines(prophecy)}
      stats={stats}
    >
      {children}
    </CardFrame>
  );
}
