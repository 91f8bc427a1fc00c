import { useEffect, useRef, useState } from 'preact/hooks';
import { messageOf } from '../../engine/core/user-error.ts';
import { notify } from '../../engine/site/notices.tsx';
import { t } from '../../engine/stage/text.ts';
import { withFile } from '../draft/files.ts';
import { go, pageOf } from '../shell/route.ts';
import { withPlayer } from '../tests/remote.ts';
import { useMods, useProject } from '../ui/context.ts';
import { closeModal } from '../ui/modal.tsx';
import { type Part, type Recipe, recipesFor } from './recipes.ts';

/** A dialog's recipes, once they have loaded, and the way to copy one and open it. */
export function useRecipes(mode: string) {
  const [project, { site }] = [useProject(), useMods()];
  const [recipes, setRecipes] = useState<Recipe[]>();
  const [progress, setProgress] = useState<{ busy?: boolean; fault?: string }>({});
  const isOpen = useRef(true);
  useEffect(() => {
    recipesFor(project, mode).then(setRecipes, (error) => setProgress({ fault: messageOf(error) }));
    return () => {
      isOpen.current = false;
    };
  }, []);

  async function copy(recipe: Recipe, main: Part, name?: string): Promise<void> {
    const { copyRecipe } = await import('./copy.ts');
    const before = project.draft.files.peek();
    const { files, id, extras } = await withPlayer(site.plugins, (ask) =>
      copyRecipe(project, ask, recipe, main, name),
    );
    if (!isOpen.current) return;
    closeModal();
    // Another tab may have changed the mod meanwhile.
    const changed = [...files].filter(([path, bytes]) => before.get(path) !== bytes);
    const label = t('Create {name}', { name: name ?? recipe.title });
    project.edit(label, (now) => changed.reduce((all, [path, bytes]) => withFile(all, path, bytes), now));
    go(pageOf({ kind: main.kind, id }));
    if (extras.length > 0)
      notify(t('The recipe also brought what it needs: {names}.', { names: extras.join(', ') }));
  }
  const cook = (...choice: Parameters<typeof copy>): void => {
    if (progress.busy) return;
    setProgress({ busy: true });
    copy(...choice).catch((error) => setProgress({ fault: messageOf(error) }));
  };
  return { recipes, cook, ...progress };
}
