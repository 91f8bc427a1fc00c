import { DiceError } from './error.ts';

const END = -1;
const SPACE = 0x20;
const PLUS = 0x2b;
const MINUS = 0x2d;
const ZERO = 0x30;
const FULL_WIDTH_OFFSET = 0xfee0;

const codeOf = (character: string): number => character.charCodeAt(0);

const TWINS = new Map(
  Object.entries({ ' ': '\t\n\r\u00a0\u202f\u3000', '-': '\u2212\u2013' }).flatMap(([plain, twins]) =>
    [...twins].map((twin) => [codeOf(twin), codeOf(plain)] as const),
  ),
);

/** The lower-case ASCII twin of a character, as word processors and East Asian keyboards write it. */
function fold(code: number): number {
  if (code >= SPACE && code <= 0x7e) return code >= 0x41 && code <= 0x5a ? code + 0x20 : code;
  return code >= 0xff01 && code <= 0xff5e ? fold(code - FULL_WIDTH_OFFSET) : (TWINS.get(code) ?? code);
}

/**
 * Reads an expression token by token, skipping the spaces between them. Every character that it accepts
 * is one UTF-16 unit, so `position` also counts code points.
 */
export class Scanner {
  position = -1;
  private code = END;
  private readonly text: string;

  constructor(text: string) {
    this.text = text;
    this.advance();
    this.skipSpaces();
  }

  get done(): boolean {
    return this.code === END;
  }

  get termEnds(): boolean {
    return this.code === END || this.code === PLUS || this.code === MINUS;
  }

  /** Takes a lower-case symbol of one or two characters, if it comes next. */
  take(symbol: string): boolean {
    if (this.code !== symbol.charCodeAt(0)) return false;
    if (symbol.length === 2 && this.codeAt(this.position + 1) !== symbol.charCodeAt(1)) return false;
    this.position += symbol.length - 1;
    this.advance();
    this.skipSpaces();
    return true;
  }

  /** Takes a whole number, if one comes next. */
  number(): number | undefined {
    if (!this.atDigit()) return undefined;
    let value = 0;
    for (; this.atDigit(); this.advance()) value = value * 10 + (this.code - ZERO);
    this.skipSpaces();
    return value;
  }

  unexpected(wanted: string): DiceError {
    return this.fault(`Expected ${wanted}, but ${this.describeNext()}.`, this.position);
  }

  fault(message: string, position: number): DiceError {
    return new DiceError('INVALID_NOTATION', message, { position });
  }

  private describeNext(): string {
    const point = this.text.codePointAt(this.position);
    if (point === undefined) return 'the expression ends';
    const character = String.fromCodePoint(point);
    if (character === '.') return 'found "." (numbers must be whole)';
    if (/[\p{C}\p{M}\p{Z}]/u.test(character))
      return `found U+${point.toString(16).toUpperCase().padStart(4, '0')}`;
    return `found "${character}"`;
  }

  private atDigit(): boolean {
    return this.code >= ZERO && this.code <= ZERO + 9;
  }

  private codeAt(position: number): number {
    return position < this.text.length ? fold(this.text.charCodeAt(position)) : END;
  }

  private advance(): void {
    this.code = this.codeAt(++this.position);
  }

  private skipSpaces(): void {
    while (this.code === SPACE) this.advance();
  }
}
