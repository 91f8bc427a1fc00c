// The policy is in the page itself, so that an exported site keeps it on any file host.
const POLICY = [
  "default-src 'none'",
  // A horde's kernel is WebAssembly, and the lab starts a run in the page to check its setup.
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self'",
  "img-src 'self' data: blob:",
  "media-src 'self' data: blob:",
  "font-src 'self'",
  "connect-src 'self'",
  "worker-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

const ICON = encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect x="2" y="2" width="28" height="28" rx="7" fill="#c62f3b"/><path d="M10 10h0M16 16h0M22 22h0" stroke="#fff" stroke-width="6" stroke-linecap="round"/></svg>',
);

/** @typedef {import('vite').Rolldown.OutputChunk} Chunk */

/**
 * A chunk and all that it imports, dependencies first.
 * @param {Chunk} chunk
 * @param {import('vite').Rolldown.OutputBundle} bundle
 * @returns {Chunk[]}
 */
export function withImports(chunk, bundle, seen = new Set([chunk])) {
  const imported = chunk.imports.flatMap((name) => {
    const next = bundle[name];
    return next?.type !== 'chunk' || seen.has(next) ? [] : withImports(next, bundle, seen.add(next));
  });
  return [...imported, chunk];
}

/**
 * A Vite plugin that writes one HTML page for each entry, side by side at the top of the site.
 * @param {Record<string, {title: string}>} titles
 * @returns {import('vite').Plugin}
 */
export function pages(titles) {
  return {
    name: 'pages',
    enforce: 'post',
    generateBundle(_options, bundle) {
      for (const entry of Object.values(bundle)) {
        if (entry.type !== 'chunk' || !entry.isEntry || !titles[entry.name]) continue;
        const chunks = withImports(entry, bundle);
        const styles = chunks.flatMap((chunk) => [...(chunk.viteMetadata?.importedCss ?? [])]);
        const source = [
          '<!doctype html>',
          '<html lang="en">',
          '<meta charset="utf-8">',
          `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`,
          '<meta name="viewport" content="width=device-width, initial-scale=1">',
          `<title>${titles[entry.name].title}</title>`,
          `<link rel="icon" href="data:image/svg+xml,${ICON}">`,
          ...styles.map((file) => `<link rel="stylesheet" href="${file}">`),
          ...chunks.slice(0, -1).map((chunk) => `<link rel="modulepreload" href="${chunk.fileName}">`),
          `<script type="module" src="${entry.fileName}"></script>`,
          '<body><div id="app"></div><noscript>Rollforge needs JavaScript.</noscript></body>',
          '</html>\n',
        ].join('\n');
        this.emitFile({ type: 'asset', fileName: `${entry.name}.html`, source });
      }
    },
  };
}
