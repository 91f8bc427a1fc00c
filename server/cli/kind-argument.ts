import { didYouMean } from '../../engine/core/suggest.ts';
import { UserError } from '../../engine/core/user-error.ts';
import { bareName, chooseId } from '../../engine/packs/content.ts';
import type { ContentModel } from '../../engine/packs/content-model.ts';
import { Kinds } from '../../engine/packs/kinds.ts';
import type { DefinitionRecord, LoadedPacks } from '../../engine/packs/loaded.ts';

/** The kinds that a word on the command line means: `dice`, `die`, or a group such as `cards`. */
export function kindsNamed(word: string, models: readonly ContentModel[]): readonly string[] {
  const kinds = new Kinds(models);
  const named = [kinds.expand(word), kinds.ofSingular(word)].find(([kind]) => kinds.has(kind));
  if (named) return named;
  const all = [...kinds.names, ...kinds.groupNames].sort();
  const hint = didYouMean(word, all) ?? `the kinds are: ${all.join(', ')}.`;
  throw new UserError('unknown-kind', `There is no kind "${word}"; ${hint}`);
}

/** Templates and disabled content are found too. With a `mode`, only its definitions are. */
export function findRecord(loaded: LoadedPacks, word: string, name: string, mode?: string): DefinitionRecord {
  const kinds = kindsNamed(word, loaded.models);
  const records = kinds
    .flatMap((kind) => loaded.definitions(kind))
    .filter((record) => !mode || record.mode === mode);
  const former = Object.assign({}, ...kinds.map((kind) => loaded.content.renamed[kind]));
  const id = chooseId(name, word, { current: records.map((record) => record.id), former });
  const found = records.filter((record) => record.id === id);
  if (found.length === 1) return found[0];
  const choices = found.map(({ kind }) => kind).join(' and the ');
  throw new UserError('ambiguous-id', `There is a "${bareName(id)}" among the ${choices}; name the kind.`);
}
