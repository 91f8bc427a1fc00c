import type { JSX } from 'preact';
import { useErrorBoundary, useLayoutEffect } from 'preact/hooks';
import { messageOf } from '../../engine/core/user-error.ts';
import { type Content, contentFor, definitionsOf } from '../../engine/packs/content.ts';
import type { DefinitionRecord } from '../../engine/packs/loaded.ts';
import { hasSheets, SHEETS } from '../../engine/packs/sheets/schema.ts';
import { assetUrl } from '../../engine/site/asset-url.ts';
import type { KindPreview, PreviewProps } from '../../engine/stage/previews.ts';
import { t } from '../../engine/stage/text.ts';
import { useForm } from '../forms/form-model.ts';
import { Mention } from '../forms/pickers.tsx';
import { importSheet } from '../imports/open.tsx';
import type { Project } from '../model/project.ts';
import { gameFor } from '../playtest/playtest.ts';
import { go, pageOf } from '../shell/route.ts';
import { useProject } from '../ui/context.ts';
import { Icon } from '../ui/icon.tsx';
import { mapOf } from './map/map-field.ts';
import { MapPainter } from './map/painter.tsx';
import { offeredFor } from './offered.ts';
import { SheetPreview } from './sheet-preview.tsx';

interface ModePreviewProps {
  record: DefinitionRecord;
  preview: NonNullable<KindPreview<never>['preview']>;
}

/** While the mod has an error, it shows how things last stood. */
function ModePreview({ record, preview: Shown }: ModePreviewProps): JSX.Element {
  const [project, form] = [useProject(), useForm()];
  const loaded = project.playable.value;
  // A fault in a plugin's preview must not take the form with it.
  const [error, retry] = useErrorBoundary((caught) => console.error(caught));
  useLayoutEffect(() => void (error && retry()), [loaded]);
  const { mode = '', kind, id } = record;
  const definitionIn = (content: Content) => definitionsOf(content, mode, kind)[id];
  const game = gameFor(project, record)?.id;
  const ofGame = game ? contentFor(loaded.content, game) : loaded.content;
  const isInGame = game !== undefined && definitionIn(ofGame) && definitionsOf(ofGame, mode, 'games')[game];
  const content = isInGame ? ofGame : loaded.content;
  const definition = definitionIn(content);
  const link: PreviewProps['link'] = (linkedKind, linkedId, note) => {
    const linked = project.find([linkedKind], linkedId);
    return (
      <button
        type="button"
        class="ed-node"
        aria-current={linked?.kind === kind && linkedId === id}
        onClick={() => linked && go(pageOf(linked))}
      >
        <Mention kinds={[linkedKind]} id={linkedId} />
        {note && <small>{note}</small>}
      </button>
    );
  };
  return (
    <div class="ed-preview" data-stale={loaded !== project.loaded}>
      {error ? (
        <p class="ed-empty">{t('The preview failed: {cause}', { cause: messageOf(error) })}</p>
      ) : definition ? (
        <Shown
          definition={definition as never}
          game={isInGame ? game : undefined}
          content={content}
          assetUrl={(asset) => assetUrl(loaded, asset)}
          set={(path, value) => form.set(path, value)}
          link={link}
        />
      ) : (
        <p class="ed-empty">{t('The preview shows once the mod has no errors.')}</p>
      )}
    </div>
  );
}

/** A painter for its map, and whatever its mode offers. */
export function previewOf(project: Project, record: DefinitionRecord): JSX.Element | undefined {
  const offered = offeredFor(project, record);
  if (!offered) return <div class="ed-preview" aria-busy="true" />;
  const map = mapOf(project, record, offered);
  const isSheet = record.kind === SHEETS && hasSheets(project.modeOf(record)?.kinds);
  const isLive = !record.abstract && !record.disabled;
  const preview = isLive ? (offered.preview ?? (isSheet ? SheetPreview : undefined)) : undefined;
  const key = `${record.kind}/${record.id}`;
  if (!map && !preview && !offered.animated) return undefined;
  return (
    <>
      {map && <MapPainter key={`map of ${key}`} record={record} offered={offered} map={map} />}
      {preview && <ModePreview key={key} record={record} preview={preview} />}
      {offered.animated && (
        <p class="ed-preview-actions">
          <button
            type="button"
            onClick={() => importSheet({ mode: project.modeOf(record)?.id ?? '', kind: record.kind, record })}
          >
            <Icon name="upload" />
            {t('Animate it with an Aseprite sheet')}
          </button>
        </p>
      )}
    </>
  );
}
