// Each edit of a file parses it again, so thousands would take minutes. Here each definition or patch is edited in an
// excerpt of its own, and the file is put together once.
import { grouped } from '../../engine/core/grouped.ts';
import type { Json } from '../../engine/core/json.ts';
import { encodeText } from '../../engine/packs/text.ts';
import { editText, type Files, textOf } from '../draft/files.ts';
import { dataOf, setAt } from '../yaml/edit.ts';
import { BYTE_ORDER_MARK, columnOf, leadsLine, lineEnd, lineStart, splice } from '../yaml/lines.ts';
import { outlineOf, type Slot, slotAt } from '../yaml/outline.ts';
import { valueAt } from '../yaml/path.ts';
import { blockText, hanging } from '../yaml/render.ts';
import type { Spot } from './writer.ts';

export interface Edit {
  /** The definition or the patch that it changes, or the patch that it adds. */
  spot: Spot;
  /** Reads and changes nothing else. */
  apply(files: Files): Files;
}

const ANCHOR_OR_ALIAS = /(^|[\s[,{])[&*]\w/;

/** The slot's lines after the edit, unless they cannot stand alone or the edit removes them. */
function editedLines(text: string, slot: Slot, { spot: { file, path }, apply }: Edit): string | undefined {
  const lines = text.slice(lineStart(text, slot.start), lineEnd(text, slot.end));
  if (slot.inFlow || !leadsLine(text, slot.start) || ANCHOR_OR_ALIAS.test(lines)) return undefined;
  const lineBreak = text[lineEnd(text, 0)] === '\r' ? '\r\n' : '\n';
  const head = `${path[0]}:${lineBreak}`;
  const edited = textOf(apply(new Map([[file, encodeText(head + lines + lineBreak)]])).get(file));
  const stays = edited.startsWith(head) && Object.keys(valueAt(dataOf(edited), [path[0]]) ?? {}).length === 1;
  return stays ? edited.slice(head.length).replace(/\r?\n$/, '') : undefined;
}

function withPatches(text: string, [first, ...rest]: readonly Json[]): string {
  if (first === undefined) return text;
  const at = ['patches', Object.keys(valueAt(dataOf(text), ['patches']) ?? {}).length];
  const started = setAt(text, at, first);
  const last = slotAt(started, at);
  if (!last || last.inFlow)
    return rest.reduce<string>((result, patch) => withPatches(result, [patch]), started);
  const end = lineEnd(started, last.end);
  const items = rest.map((patch) => `\n- ${hanging(blockText(patch), 2)}`).join('');
  return splice(started, end, end, hanging(items, columnOf(started, last.start)));
}

function editFile(files: Files, file: string, edits: readonly Edit[]): Files {
  const whole = textOf(files.get(file));
  const text = whole.replace(new RegExp(`^${BYTE_ORDER_MARK}`), '');
  const { root, value } = outlineOf(text);
  const slots = new Map(
    root.children.flatMap(({ step, children }) => children.map((slot) => [`${step} ${slot.step}`, slot])),
  );
  const replaced: { slot: Slot; lines: string }[] = [];
  const added: Json[] = [];
  const others = edits.filter((edit) => {
    const slot = slots.get(edit.spot.path.join(' '));
    if (value === undefined) return true;
    if (edit.spot.path[0] === 'patches' && valueAt(value, edit.spot.path) === undefined) {
      const patch = valueAt(dataOf(textOf(edit.apply(new Map()).get(file))), ['patches', 0]);
      if (patch) added.push(patch);
      return false;
    }
    const lines = slot && editedLines(text, slot, edit);
    if (slot && lines) replaced.push({ slot, lines });
    return !lines;
  });
  let [joined, from] = ['', 0];
  for (const { slot, lines } of replaced.sort((a, b) => a.slot.start - b.slot.start)) {
    joined += text.slice(from, lineStart(text, slot.start)) + lines;
    from = lineEnd(text, slot.end);
  }
  const mark = whole.slice(0, whole.length - text.length);
  const edited = editText(files, file, () => mark + withPatches(joined + text.slice(from), added));
  return others.reduce((result, { apply }) => apply(result), edited);
}

/** The same as applying each in turn. No two may be about one definition. */
export const editMany = (files: Files, edits: readonly Edit[]): Files =>
  [...grouped(edits, ({ spot }) => spot.file)].reduce(
    (result, [file, group]) => editFile(result, file, group),
    files,
  );
