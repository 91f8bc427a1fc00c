import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { t } from '../../engine/stage/text.ts';
import { createDefinition, freeId } from '../model/operations.ts';
import { suggestedParent } from '../model/starting-point.ts';
import { useRecipes } from '../recipes/use-recipes.ts';
import { go, pageOf } from '../shell/route.ts';
import { useProject } from '../ui/context.ts';
import { Gallery, tilesOf } from '../ui/gallery.tsx';
import { Icon } from '../ui/icon.tsx';
import { Confirm, closeModal, Modal } from '../ui/modal.tsx';
import { TextField } from '../ui/text-field.tsx';
import { RecipeFault, tileOf } from './recipe-dialog.tsx';

const BLANK = '';

export function CreateDialog({ mode, kind }: { mode: string; kind: string }): JSX.Element {
  const project = useProject();
  const thing = project.specOf({ kind, mode })?.singular ?? kind;
  const records = useMemo(
    () =>
      project
        .candidates([kind], mode)
        .filter(({ disabled }) => !disabled)
        .sort((a, b) => Number(a.abstract) - Number(b.abstract)),
    [],
  );
  const blank = {
    id: BLANK,
    label: t('Nothing'),
    note: t('a blank form'),
    picture: (
      <span class="ed-thumbnail">
        <Icon name="file" />
      </span>
    ),
  };
  const { recipes = [], cook, busy, fault } = useRecipes(mode);
  const suggested = useMemo(() => suggestedParent(project, mode, kind)?.id ?? BLANK, []);
  const others = useMemo(() => tilesOf(project, records), []);
  const ofKind = recipes.filter(({ parts }) => parts.some((part) => part.kind === kind));
  const tiles = [
    ...others.filter(({ id }) => id === suggested),
    blank,
    ...others.filter(({ id }) => id !== suggested),
  ];
  const recipeTiles = ofKind.map(tileOf);
  const [showsRecipes, setShowsRecipes] = useState(false);
  const unnamed = t('My {thing}', { thing });
  const [name, setName] = useState(unnamed);
  const [parentId, setParentId] = useState(suggested);

  const recipe = ofKind.find(({ file }) => file === parentId);
  const create = (): void => {
    const main = recipe?.parts.find((part) => part.kind === kind);
    if (recipe && main) return void cook(recipe, main, name === unnamed ? undefined : name.trim());
    const made = { mode, kind, name: name.trim(), parent: project.loaded.definition(kind, parentId) };
    const id = `${project.packId}:${freeId(project, kind, name)}`;
    closeModal();
    if (project.edit(t('Create {name}', { name }), (files) => createDefinition(project, files, made)))
      go(pageOf({ kind, id }));
  };
  const footer = (
    <>
      <span class="muted" role="status">
        {busy
          ? t('Copying it, and playing its test…')
          : recipe
            ? t('“{recipe}” is copied into your mod with its test.', { recipe: recipe.title })
            : parentId === BLANK
              ? t('It starts out blank.')
              : t('It starts out the same as what you pick. Then you change what you like.')}
      </span>
      <Confirm label={t('Create')} disabled={name.trim() === '' || busy} />
    </>
  );
  return (
    <Modal title={t('New {thing}', { thing })} wide onSubmit={create} footer={footer}>
      <TextField label={t('Name')} value={name} onInput={setName} />
      <h3>{t('Start from')}</h3>
      <RecipeFault fault={fault} />
      <Gallery
        label={t('Start from')}
        tiles={showsRecipes ? recipeTiles : tiles}
        chosen={parentId}
        onChoose={setParentId}
      >
        {ofKind.length > 0 && (
          <fieldset class="ed-segments" aria-label={t('Starting points')}>
            <button type="button" aria-pressed={!showsRecipes} onClick={() => setShowsRecipes(false)}>
              {t('Blank or existing')}
            </button>
            <button type="button" aria-pressed={showsRecipes} onClick={() => setShowsRecipes(true)}>
              {t('Recipes')} <small>{ofKind.length}</small>
            </button>
          </fieldset>
        )}
      </Gallery>
    </Modal>
  );
}
