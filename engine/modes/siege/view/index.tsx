import type { ModeView, Opening, ViewHost } from 'rollforge';
import {
  type JSX,
  reducedMotion,
  render,
  Speaker,
  useErrorBoundary,
  useMemo,
  useState,
} from 'rollforge/stage';
import { Catalog } from '../schema/catalog.ts';
import './siege.css';
import './cards/cards.css';
import { ContentContext } from './content-context.ts';
import { Menu, randomSeed } from './menu/menu.tsx';
import { PlayScreen } from './play-screen.tsx';

interface Props {
  host: ViewHost;
  speaker: Speaker;
}

function MenuScreen(props: Parameters<typeof Menu>[0]): JSX.Element {
  const { content, game, assetUrl, profile } = props.host;
  const gameContent = useMemo(
    () => ({ catalog: new Catalog(content.value, game), assetUrl, profile }),
    [content.value],
  );
  return (
    <ContentContext.Provider value={gameContent}>
      <Menu {...props} />
    </ContentContext.Provider>
  );
}

function Siege(props: Props): JSX.Element | null {
  const [{ opening, visit }, setScreen] = useState({ opening: props.host.opening, visit: 0 });
  const open = (next: Opening): void => setScreen({ opening: next, visit: visit + 1 });
  const [failure] = useErrorBoundary(props.host.fail);
  if (failure) return null;
  return (
    <div class="siege">
      <div class={`siege-scaled ${reducedMotion.value ? 'still' : ''}`}>
        {opening.kind === 'menu' ? (
          <MenuScreen {...props} onStart={(setup) => open({ kind: 'new', setup })} />
        ) : (
          <PlayScreen
            {...props}
            key={visit}
            opening={opening}
            restart={(setup) => open({ kind: 'new', setup: { ...setup, seed: randomSeed() } })}
            toMenu={() => open({ kind: 'menu' })}
          />
        )}
      </div>
    </div>
  );
}

export const siegeView: ModeView = {
  async mount(host) {
    const speaker = new Speaker(host.assetBytes);
    render(<Siege host={host} speaker={speaker} />, host.root);
    return () => {
      render(null, host.root);
      speaker.dispose();
    };
  },
};
