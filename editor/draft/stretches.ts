// Lines up two versions of a text, and finds where they clash.
import { diffArrays } from 'diff';

export interface Clash {
  mine: string;
  theirs: string;
}

/** Text that is settled, or a place where each side has its own. */
export type Stretch = string | Clash;

/** Lines `from` up to `to` of the base become `text`. */
interface Hunk {
  side: keyof Clash;
  from: number;
  to: number;
  text: string;
}

/** Versions further apart than this count as wholly different. */
const MOST_EDITS = 2000;

const linesOf = (text: string): string[] => text.match(/[^\n]*\n|[^\n]+/g) ?? [];
const depthOf = ({ text }: Hunk): number => text.search(/\S|$/);

function hunksOf(base: string[], text: string, side: Hunk['side']): Hunk[] {
  const parts = diffArrays(base, linesOf(text), { maxEditLength: MOST_EDITS });
  if (!parts) return [{ side, from: 0, to: base.length, text }];
  const hunks: Hunk[] = [];
  let at = 0;
  for (const { added, removed, value } of parts) {
    if (added || removed) {
      if (hunks.at(-1)?.to !== at) hunks.push({ side, from: at, to: at, text: '' });
      const hunk = hunks[hunks.length - 1];
      if (added) hunk.text += value.join('');
      else hunk.to += value.length;
    }
    if (!added) at += value.length;
  }
  // Lines that were each rewritten in place are changes of their own, so that only those of both sides clash.
  return hunks.flatMap((hunk) => {
    const lines = linesOf(hunk.text);
    if (lines.length !== hunk.to - hunk.from) return hunk;
    return lines.map((line, index) => ({
      side,
      from: hunk.from + index,
      to: hunk.from + index + 1,
      text: line,
    }));
  });
}

/** With the changes that only one side made to `base` settled. Without a base, every difference is a clash. */
export function stretchesOf(base: string | undefined, mine: string, theirs: string): Stretch[] {
  const lines = linesOf(base ?? mine);
  const hunks = [...hunksOf(lines, mine, 'mine'), ...hunksOf(lines, theirs, 'theirs')];
  // Of two insertions in one place, the deeper belongs to the lines above.
  hunks.sort((a, b) => a.from - b.from || a.to - b.to || depthOf(b) - depthOf(a));
  const stretches: Stretch[] = [];
  let at = 0;
  for (let next = 0; next < hunks.length; ) {
    const group = [hunks[next++]];
    const [{ from, text }] = group;
    let { to } = group[0];
    const endsMidLine = (): boolean => /[^\n]$/.test(group[group.length - 1].text);
    const joins = (hunk: Hunk): boolean =>
      hunk.from < to || (hunk.from === to && endsMidLine()) || (hunk.to === from && hunk.text === text);
    while (next < hunks.length && joins(hunks[next])) {
      to = Math.max(to, hunks[next].to);
      group.push(hunks[next++]);
    }
    const versionOf = (side: Hunk['side']): string => {
      let done = from;
      let version = '';
      for (const hunk of group.filter((each) => each.side === side)) {
        version += lines.slice(done, hunk.from).join('') + hunk.text;
        done = hunk.to;
      }
      return version + lines.slice(done, to).join('');
    };
    const clash = { mine: versionOf('mine'), theirs: versionOf('theirs') };
    const isSettled = base !== undefined && (group.length === 1 || clash.mine === clash.theirs);
    stretches.push(lines.slice(at, from).join(''), isSettled ? clash[group[0].side] : clash);
    at = to;
  }
  stretches.push(lines.slice(at).join(''));
  return stretches;
}

export const isClash = (stretch: Stretch): stretch is Clash => typeof stretch !== 'string';

export const textWith = (stretches: readonly Stretch[], choose: (clash: Clash) => string): string =>
  stretches.map((stretch) => (isClash(stretch) ? choose(stretch) : stretch)).join('');
