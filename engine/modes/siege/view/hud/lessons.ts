import { t } from 'rollforge/stage';
import type { Catalog } from '../../schema/catalog.ts';
import type { Holdings, Hud } from '../../schema/readouts.ts';
import { keyName } from '../cards/hero-powers.tsx';
import { type Device, isCampTab } from '../controls.ts';
import { featuresOf } from '../features.ts';
import { keys } from '../input/bindings.ts';
import type { Play } from '../play-context.ts';
import { signedPercent } from '../words.ts';

export interface Lesson {
  id: string;
  text: string;
  /** Whether it matters now. */
  due: boolean;
  /** The lesson ends when this is true, or else once its seconds are up. */
  learnt?: boolean;
  seconds: number;
}

/** A run that is further on was not begun by a newcomer, who needs no basics. */
const LAST_WAVE = 5;
/** By then the player holds enough to be choosy. */
const TRASH_LEVEL = 3;

/** The lessons that the game has a use for, the most pressing first. A pick teaches itself, in its dialog. */
export function lessonsOf({
  session,
  controls,
  hud,
  holdings,
  catalog,
}: Play & { hud: Hud; holdings: Holdings; catalog: Catalog }): Lesson[] {
  const uses = featuresOf(catalog);
  const say = (texts: Record<Device, string>): string => texts[controls.device.value];
  const walk = (['up', 'left', 'down', 'right'] as const).map((action) => keys.label(action)).join(' ');
  const early = hud.wave <= LAST_WAVE;
  const [ability] = hud.rules.actions;
  const marked = catalog.all('objects').filter((object) => object.marked);
  const prize = marked.find(({ id }) => session.scene?.objects.some((object) => object.id === id));
  const quality = signedPercent(catalog.rules.cards.trash_quality);
  const lessons: (Lesson | false | undefined)[] = [
    {
      id: 'walk',
      text: say(
        uses.army
          ? {
              keys: t('Move with {keys} or the arrows. Your weapons and creatures attack by themselves.', {
                keys: walk,
              }),
              touch: t('Drag anywhere to move. Your weapons and creatures attack by themselves.'),
              pad: t('Move with the left stick. Your weapons and creatures attack by themselves.'),
            }
          : {
              keys: t('Move with {keys} or the arrows. Your weapons attack by themselves.', { keys: walk }),
              touch: t('Drag anywhere to move. Your weapons attack by themselves.'),
              pad: t('Move with the left stick. Your weapons attack by themselves.'),
            },
      ),
      due: early,
      learnt: controls.walking.value,
      seconds: 10,
    },
    uses.cards && {
      id: 'trash',
      text: say({
        keys: t(
          'A card that does not suit you? {key} trashes it, for {quality} quality: rarer cards at the next roll.',
          {
            key: keys.label('trash'),
            quality,
          },
        ),
        touch: t(
          'A card that does not suit you? Tap Trash, for {quality} quality: rarer cards at the next roll.',
          { quality },
        ),
        pad: t(
          'A card that does not suit you? {key} trashes it, for {quality} quality: rarer cards at the next roll.',
          {
            key: 'X',
            quality,
          },
        ),
      }),
      due: holdings.inventory.length > 0 || (hud.level >= TRASH_LEVEL && controls.justEquipped !== undefined),
      learnt: holdings.quality > 0,
      seconds: 8,
    },
    marked.length > 0 && {
      id: 'prize',
      text: t(
        '{name}: walk up to it for a reward. The map shows it, and so does a pointer when it is out of sight.',
        {
          name: (prize ?? marked[0]).name,
        },
      ),
      due: prize !== undefined,
      learnt: prize === undefined,
      seconds: 12,
    },
    uses.cards &&
      uses.levels && {
        id: 'meter',
        text: t('Kills fill the Murder Meter, top left. Every {kills} give a level and a card.', {
          kills: hud.killsPerLevel,
        }),
        due: early,
        learnt: hud.level > 1,
        seconds: 10,
      },
    ability && {
      id: 'ability',
      text: `${say({
        keys: ability.key
          ? t('Press {key} for {name}.', { key: keyName(ability.key), name: ability.name })
          : t('Click {name}, bottom right.', { name: ability.name }),
        touch: t('Tap {name}, bottom right.', { name: ability.name }),
        pad: t('Press {key} for {name}.', { key: 'B', name: ability.name }),
      })} ${ability.description ?? ''}`,
      due: !ability.refusal && hud.enemies > 0,
      learnt: ability.refusal !== undefined,
      seconds: 12,
    },
    uses.army && {
      id: 'orders',
      text: say({
        keys: t('Right-click the ground to send your army, or an enemy to focus fire. {key} calls it back.', {
          key: keys.label('recall'),
        }),
        touch: t('Tap a creature’s portrait, then the ground or an enemy, to send it there.'),
        pad: t('Aim with the right stick and pull RT to send your army. LT calls it back.'),
      }),
      due: early,
      learnt: controls.lastOrder.value !== undefined,
      seconds: 12,
    },
    uses.army &&
      uses.affinity && {
        id: 'affinity',
        text: uses.combining
          ? t(
              'Weapons give affinity, which strengthens creatures of their colour. Copies of a creature can evolve.',
            )
          : t('Weapons give affinity, which strengthens creatures of their colour.'),
        due: early,
        seconds: 8,
      },
    uses.cards && {
      id: 'cards',
      text: uses.army
        ? t('Open Cards, bottom right, for your army, your odds and the auto-equip rules.')
        : t('Open Cards, bottom right, for what you hold and your odds.'),
      due: early,
      learnt: isCampTab(controls.panel.value),
      seconds: 10,
    },
    uses.sites && {
      id: 'sites',
      text: t('On the map, a cross is a shrine and an arch a dungeon. Each is optional, and has a prize.'),
      due: early,
      seconds: 8,
    },
  ];
  if (uses.telegraphs) {
    const due = session.scene?.dangers.some(({ hostile, warning }) => hostile && warning < 1) ?? false;
    lessons.splice(1, 0, {
      id: 'danger',
      text: t('Step out of anything outlined in red before it fills.'),
      due,
      seconds: 6,
    });
  }
  return lessons.flatMap((lesson) => lesson || []);
}
