import type { Fault } from './fault.ts';
import type { SourceFile } from './tree.ts';

const ACTIVE_CONTENT = /<(?:[\w.-]+:)?(?:script|foreignObject|iframe)\b|<!ENTITY|\son[a-z]+\s*=|javascript:/i;

/**
 * The games draw art only as images, in which a browser runs nothing. This is a second guard, for someone
 * who opens a pack's picture by itself.
 */
export function svgFaults(file: SourceFile): Fault[] {
  const match = ACTIVE_CONTENT.exec(file.text);
  if (!match) return [];
  const found = match[0].trim();
  const end = match.index + match[0].length;
  return [
    {
      code: 'unsafe-svg',
      message: `art may not hold script or embedded documents, but this has \`${found}\``,
      hint: 'save it as plain SVG',
      span: { file, start: end - found.length, end },
    },
  ];
}
