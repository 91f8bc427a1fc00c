import type { JSX } from 'preact';
import { t } from '../../engine/stage/text.ts';
import type { Recipe } from '../recipes/recipes.ts';
import { useRecipes } from '../recipes/use-recipes.ts';
import { Gallery, type Tile } from '../ui/gallery.tsx';
import { Modal } from '../ui/modal.tsx';
import { Prose } from '../ui/prose.tsx';

export const tileOf = ({ file, title, summary, keywords }: Recipe): Tile => ({
  id: file,
  label: title,
  note: summary.replaceAll('`', ''),
  keywords: `${summary} ${keywords}`,
});

export function RecipeFault({ fault }: { fault: string | undefined }): JSX.Element | null {
  return fault === undefined ? null : (
    <p class="ed-problem" role="alert" data-severity="error">
      <Prose text={fault} />
    </p>
  );
}

/** A mode's whole cookbook, for one who knows the mechanic and not yet the kind. */
export function RecipeDialog({ mode }: { mode: string }): JSX.Element {
  const { recipes, cook, busy, fault } = useRecipes(mode);
  const tiles = (recipes ?? []).map(tileOf);
  const choose = (file: string): void => {
    const recipe = recipes?.find((one) => one.file === file);
    if (recipe) cook(recipe, recipe.parts[0]);
  };
  const footer = (
    <span class="muted" role="status">
      {!recipes
        ? t('Loading…')
        : busy
          ? t('Copying it, and playing its test…')
          : t('A recipe is copied into your mod with its test, and is yours to change.')}
    </span>
  );
  return (
    <Modal title={t('Recipes')} wide footer={footer}>
      <RecipeFault fault={fault} />
      <Gallery label={t('Recipes')} tiles={tiles} onChoose={choose} />
    </Modal>
  );
}
