import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { messageOf } from '../../engine/core/user-error.ts';
import { allOfKind, bareName, contentFor, packOf } from '../../engine/packs/content.ts';
import { toBase64 } from '../../engine/site/base64.ts';
import { fetchBytes, fetchFile } from '../../engine/site/connection.ts';
import { download } from '../../engine/site/download.ts';
import { buildApp, iconOf } from '../../engine/site/publishing/app.ts';
import { packsToExport } from '../../engine/site/publishing/choose-packs.ts';
import { FILE_LIST } from '../../engine/site/publishing/publication.ts';
import { defaultSiteId } from '../../engine/site/publishing/site-id.ts';
import { t } from '../../engine/stage/text.ts';
import type { Project } from '../model/project.ts';
import { go } from '../shell/route.ts';
import { useProject } from '../ui/context.ts';
import { Icon } from '../ui/icon.tsx';
import { closeModal, Modal } from '../ui/modal.tsx';

const svgUrl = (svg: string): string =>
  `data:image/svg+xml;base64,${toBase64(new TextEncoder().encode(svg))}`;

async function rasterise(svg: string, size: number): Promise<Uint8Array> {
  const image = Object.assign(new Image(), { src: svgUrl(svg) });
  await image.decode();
  const canvas = new OffscreenCanvas(size, size);
  canvas.getContext('2d')?.drawImage(image, 0, 0, size, size);
  return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
}

async function zipOfGame({ site, loaded: all }: Project, game: string): Promise<Uint8Array> {
  const loaded = packsToExport({ ...site, loaded: all }, [game]);
  const shipped = site.packs.peek().flatMap((pack) => (pack.shipped ? pack.source : []));
  const mods = loaded.packs.flatMap(({ source, manifest }) =>
    shipped.includes(source) ? [] : (manifest?.id ?? []),
  );
  const [manifest, names] = await Promise.all(
    ['site.json', FILE_LIST].map(async (url) => (await fetchFile(url)).json()),
  );
  const id = defaultSiteId({ named: [game], games: [game], mods });
  return buildApp(
    { manifest, names, read: fetchBytes, rasterise },
    { game, id, loaded, isShipped: (source) => shipped.includes(source) },
  );
}

/** The mod's own games, and then those that it changes. */
function gamesOf({ loaded: { content }, packId }: Project): { id: string; name: string }[] {
  return allOfKind(content, 'games')
    .map(({ definition: { id, name } }) => ({ id, name: String(name) }))
    .filter(({ id }) => contentFor(content, id).packs.some((pack) => pack.id === packId))
    .sort((a, b) => Number(packOf(b.id) === packId) - Number(packOf(a.id) === packId));
}

export function PublishDialog(): JSX.Element {
  const project = useProject();
  const games = gamesOf(project);
  const [chosen, setChosen] = useState<string>();
  const [state, setState] = useState<{ busy?: boolean; done?: string; fault?: string }>({});
  const game = games.find(({ id }) => id === chosen) ?? games.at(0);
  if (!game) {
    return (
      <Modal title={t('Publish')}>
        <p>{t('This mod has no game of its own and changes none, so there is nothing to publish yet.')}</p>
      </Modal>
    );
  }

  async function publish(id: string): Promise<void> {
    setState({ busy: true });
    try {
      const zip = await zipOfGame(project, id);
      const file = `${bareName(id)}.zip`;
      download(file, zip);
      setState({ done: t('{file} is ready ({size} MB).', { file, size: (zip.length / 1e6).toFixed(1) }) });
    } catch (error) {
      setState({ fault: messageOf(error) });
    }
  }

  function edit(id: string): void {
    closeModal();
    go({ name: 'definition', kind: 'games', id });
  }

  return (
    <Modal title={t('Publish {name}', { name: game.name })}>
      <div class="ed-publish">
        <img src={svgUrl(iconOf(project.loaded, game.id))} alt={t('Its icon')} width="96" height="96" />
        <div>
          {games.length > 1 && (
            <select
              aria-label={t('Game')}
              value={game.id}
              onChange={({ currentTarget }) => setChosen(currentTarget.value)}
            >
              {games.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </select>
          )}
          <p>{t('A zip that opens straight into the game, installs on a phone and plays offline.')}</p>
          <button type="button" onClick={() => edit(game.id)}>
            {t('Change its name or icon')}
          </button>
        </div>
      </div>
      <p class="ed-note">
        {t(
          'On itch.io, choose HTML as the kind of project, upload the zip, and mark it to be played in the browser. Or unzip it on any file host.',
        )}
      </p>
      <div class="button-row">
        <button
          type="button"
          class="primary"
          data-autofocus
          data-press="once"
          aria-busy={state.busy}
          onClick={() => state.busy || publish(game.id)}
        >
          <Icon name="download" />
          {state.busy ? t('Packing…') : t('Download the game')}
        </button>
      </div>
      <p role="status" class={state.fault ? 'ed-problem' : 'muted'} data-severity="error">
        {state.fault ?? state.done}
      </p>
    </Modal>
  );
}
