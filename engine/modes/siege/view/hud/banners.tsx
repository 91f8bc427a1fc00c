import type { JSX } from 'preact';
import { t } from '../../../../stage/text.ts';
import type { Catalog } from '../../catalog.ts';
import { usePlay } from '../play-context.ts';
import { useShelf } from '../shelf.ts';
import { descriptionOf, labelOf } from '../words.ts';
import type { Happening } from '../worker/messages.ts';
import { usePassing } from './use-passing.ts';

interface Banner {
  title: string;
  detail?: string;
  tone?: 'threat' | 'boon';
}

function bannerOf(catalog: Catalog, event: Happening): Banner | undefined {
  const about = (definition: { name: string } | undefined, tone?: Banner['tone']): Banner | undefined =>
    definition && { title: definition.name, detail: descriptionOf({ description: '', ...definition }), tone };
  switch (event.type) {
    case 'zone':
      return about(catalog.zones[event.id]);
    case 'boss':
      return about(catalog.bosses[event.id], 'threat');
    case 'phase':
      return event.phase > 0 && event.name ? { title: event.name, tone: 'threat' } : undefined;
    case 'boss_slain':
      return { title: t('{name} is slain', { name: catalog.bosses[event.id].name }), tone: 'boon' };
    case 'site_begun':
      return about(catalog.sites[event.id], 'threat');
    case 'site_done':
      return { title: catalog.sites[event.id].name, detail: t('The challenge is met.'), tone: 'boon' };
    case 'prophecy_earned':
      return {
        title: catalog.prophecies[event.id].name,
        detail: t('A new prophecy is yours.'),
        tone: 'boon',
      };
    case 'prophecy':
      return {
        title: catalog.prophecies[event.id].name,
        detail: t('The prophecy comes true.'),
        tone: 'boon',
      };
    case 'evolve':
      return { title: labelOf(catalog, event.id).name, detail: t('Evolved!'), tone: 'boon' };
    case 'exit_open':
      return { title: t('The way is open'), tone: 'boon' };
    case 'reinforcements':
      return { title: t('Reinforcements!'), detail: t('They come from behind.'), tone: 'threat' };
    case 'notice':
      return { title: '', detail: event.text };
    default:
      return undefined;
  }
}

/** The run's turning points, in large letters. */
export function Banners(): JSX.Element {
  const { session } = usePlay();
  const { catalog } = useShelf();
  const banners = usePassing((event) => bannerOf(session.footing.value?.catalog ?? catalog, event), {
    limit: 2,
    seconds: 3.5,
    first: session.scene && { type: 'zone', id: session.scene.zone },
  });
  return (
    <div class="siege-banners" role="status">
      {banners.map(({ key, item }) => (
        <p key={key} class={item.tone}>
          <b>{item.title}</b> {item.detail}
        </p>
      ))}
    </div>
  );
}
