// From an Aseprite sheet to a `sprite_sheets` definition.
import type { JsonObject } from '../../../engine/core/json.ts';
import type { Rectangle } from '../../../engine/packs/sheets/animation.ts';
import { SHEETS } from '../../../engine/packs/sheets/schema.ts';
import { type Files, freePath, withFile } from '../../draft/files.ts';
import { freeName, slugOf } from '../../model/names.ts';
import { createDefinition } from '../../model/operations.ts';
import type { Project } from '../../model/project.ts';
import { setFields } from '../../model/set-fields.ts';
import type { Destination } from '../open.tsx';
import { wordsOf } from '../uploads.ts';
import type { AsepriteSheet, Tag } from './read-sheet.ts';

/** The animations that a game plays, and what tags for them are often called. */
const PLAYED = {
  idle: /\b(idle|stand|standing|rest|default)\b/,
  walk: /\b(walk|run|move|fly|hop|swim|crawl|chase|walking|running|moving|flying)\b/,
  strike: /\b(strike|attack|attacking|atk|shoot|bite|slash|cast|swing)\b/,
  die: /\b(die|death|dead|dying|defeat)\b/,
};

export type Role = keyof typeof PLAYED;
export type Roles = Partial<Record<Role, Tag>>;

export const ROLES = Object.keys(PLAYED) as Role[];

/** Figures face right, so a tag for that side is best, and one for another is the last resort. */
function fitness({ name }: Tag): number {
  const words = wordsOf(name).join(' ');
  if (/\b(right|side|east)\b/.test(words)) return 2;
  return /\b(left|up|down|back|front|north|south|west)\b/.test(words) ? 0 : 1;
}

export function guessRoles(tags: readonly Tag[]): Roles {
  const roles: Roles = {};
  const left = new Set(tags.toSorted((a, b) => fitness(b) - fitness(a)));
  for (const role of ROLES.toReversed()) {
    roles[role] = [...left].find(({ name }) => PLAYED[role].test(wordsOf(name).join(' ')));
    if (roles[role]) left.delete(roles[role]);
  }
  return left.size === tags.length ? { walk: tags[0] } : roles;
}

const without = (fields: object, defaults: JsonObject): JsonObject =>
  Object.fromEntries(Object.entries(fields).filter(([name, value]) => value !== defaults[name]));

function animationsOf(tags: readonly Tag[], roles: Roles): JsonObject {
  const animations: JsonObject = {};
  for (const tag of tags) {
    const role = ROLES.find((played) => roles[played] === tag);
    const isTaken = (name: string): boolean => Object.hasOwn(animations, name) || Object.hasOwn(PLAYED, name);
    const loop = tag.animation.loop && role !== 'strike' && role !== 'die';
    animations[role ?? freeName(slugOf(tag.name, 'tag'), isTaken)] = without(
      { ...tag.animation, loop },
      { duration: 100, direction: 'forward', loop: true },
    );
  }
  return animations;
}

/** Whole frames, in rows from the top left, need no list. */
function isGrid({ frames, frame, size }: AsepriteSheet): boolean {
  const columns = Math.floor(size.width / frame.width);
  return frames.every(
    ({ x, y, width, height }, index) =>
      width === frame.width &&
      height === frame.height &&
      x === (index % columns) * width &&
      y === Math.floor(index / columns) * height,
  );
}

interface ImportedSheet {
  name: string;
  sheet: AsepriteSheet;
  roles: Roles;
  /** The part of a frame that the figure fills. */
  body?: Rectangle;
}

/** Adds the picture and its sheet, and gives them to a definition if there is a `kind`. */
export function writeSheet(project: Project, files: Files, to: Destination, imported: ImportedSheet): Files {
  const { name, sheet, roles, body } = imported;
  const { mode, kind, record } = to;
  const ending = sheet.image.name.replace(/^.*\./, '').toLowerCase();
  const image = freePath(files, `art/${slugOf(name, 'sheet')}.${ending}`);
  const fields = {
    image,
    frame: { ...sheet.frame },
    ...(body && { body: { ...body } }),
    smooth: false,
    animations: animationsOf(sheet.tags, roles),
    ...(!isGrid(sheet) && { frames: sheet.frames.map((frame) => without(frame, { left: 0, top: 0 })) }),
  };
  const written = createDefinition(project, withFile(files, image, sheet.image.bytes), {
    mode,
    kind: SHEETS,
    name,
    fields,
  });
  if (record) return setFields(project, written, record, [[['art'], image]]);
  return kind ? createDefinition(project, written, { mode, kind, name, fields: { art: image } }) : written;
}
