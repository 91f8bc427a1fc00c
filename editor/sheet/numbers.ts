// Numbers as people and spreadsheets write them: 1.5, 1,5, 1 234,5, 1,234.5 and 15%.
import { UserError } from '../../engine/core/user-error.ts';
import { t } from '../../engine/stage/text.ts';

export type Mark = '.' | ',';

export interface NumberStyle {
  decimal: Mark;
  /** Whether other numbers beside it show that, so that the other mark must be for thousands. */
  proven?: boolean;
}

const EITHER_WAY = /^[1-9]\d{0,2}([.,])\d{3}$/;
const WRITTEN: Record<Mark, RegExp> = {
  '.': /^(\d*|[1-9]\d{0,2}([, ']\d{3})+)(\.\d*)?(e[-+]?\d+)?$/i,
  ',': /^(\d*|[1-9]\d{0,2}([. ']\d{3})+)(,\d*)?(e[-+]?\d+)?$/i,
};

function partsOf(text: string): { sign: string; digits: string; percent: boolean } {
  const plain = text
    .trim()
    .replace(/\u2212/g, '-')
    .replace(/\s/g, ' ')
    .replace(/’/g, "'");
  const sign = /^[-+]/.exec(plain)?.[0] ?? '';
  return { sign, digits: plain.slice(sign.length).replace(/ ?%$/, ''), percent: plain.endsWith('%') };
}

const marksFitting = (digits: string): Mark[] =>
  (['.', ','] as const).filter((mark) => /^[.,]?\d/.test(digits) && WRITTEN[mark].test(digits));

/** The decimal mark that these texts leave no doubt about, or else the `usual` one. */
export function styleOf(texts: readonly string[], usual: Mark): NumberStyle {
  const shown = new Set(texts.map((text) => marksFitting(partsOf(text).digits).join('')));
  const [point, comma] = [shown.has('.'), shown.has(',')];
  return point === comma ? { decimal: usual } : { decimal: point ? '.' : ',', proven: true };
}

/**
 * Nothing if the text is no number, and a text for one past 1e308. One that can be read in two ways is refused, unless
 * the style or the cell's `present` value settles it.
 */
export function numberOf(text: string, style: NumberStyle, present?: unknown): number | string | undefined {
  const { sign, digits, percent } = partsOf(text);
  const read = (mark: Mark): number | string => {
    const plain =
      sign.replace('+', '') + digits.replace(mark === '.' ? /[, ']/g : /[. ']/g, '').replace(',', '.');
    if (!Number.isFinite(Number(plain))) return plain.toLowerCase().replace('+', '');
    const value = percent ? Number((Number(plain) / 100).toPrecision(15)) : Number(plain);
    // A spreadsheet keeps only 15 digits.
    return typeof present === 'number' && present.toPrecision(15) === value.toPrecision(15) ? present : value;
  };
  const marks = marksFitting(digits);
  const doubtful = EITHER_WAY.exec(digits)?.[1];
  if (!doubtful) return marks.length > 0 ? read(marks[0]) : undefined;
  if (style.proven) return read(style.decimal);
  const unchanged = marks.map(read).find((value) => value === present);
  if (unchanged !== undefined || doubtful === style.decimal) return unchanged ?? read(style.decimal);
  const words = { text: text.trim(), whole: digits.replace(doubtful, ''), fraction: `${digits}0` };
  throw new UserError(
    'bad-cell',
    t('`{text}` can be read in two ways. Write `{whole}` or `{fraction}`.', words),
  );
}
