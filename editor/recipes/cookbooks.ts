// The shipped cookbooks, by path. This module is large, so it is loaded only when a recipe may be wanted.
const FOLDER = '../../content-packs/examples/';

const texts = import.meta.glob<string>('../../content-packs/examples/*-cookbook/**/*.yaml', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** A mode's cookbook is named after it. */
export function cookbookOf(mode: string): Map<string, string> {
  const root = `${FOLDER}${mode}-cookbook/`;
  return new Map(
    Object.entries(texts).flatMap(([path, text]) =>
      path.startsWith(root) ? [[path.slice(root.length), text.replaceAll('\r\n', '\n')] as const] : [],
    ),
  );
}
