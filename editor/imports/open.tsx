// The dialogs that bring work in. Their code is fetched when one is first opened.
import type { JSX } from 'preact';
import { messageOf } from '../../engine/core/user-error.ts';
import type { DefinitionRecord } from '../../engine/packs/loaded.ts';
import { notify } from '../../engine/site/notices.tsx';
import { t } from '../../engine/stage/text.ts';
import { openModal } from '../ui/modal.tsx';

/** What an import goes into: `record`, or else a new definition of this kind. */
export interface Destination {
  mode: string;
  kind: string;
  record?: DefinitionRecord;
}

const show = (dialog: Promise<JSX.Element>): Promise<void> =>
  dialog.then(openModal, (error) =>
    notify(t('That part of the editor could not be loaded: {cause}', { cause: messageOf(error) })),
  );

export const importMap = (to: Destination): Promise<void> =>
  show(import('./tiled/dialog.tsx').then(({ TiledDialog }) => <TiledDialog {...to} />));

export const importSheet = (to: Destination): Promise<void> =>
  show(import('./aseprite/dialog.tsx').then(({ AsepriteDialog }) => <AsepriteDialog {...to} />));

export const newGame = (): Promise<void> =>
  show(import('../dialogs/new-game-dialog.tsx').then(({ NewGameDialog }) => <NewGameDialog />));
