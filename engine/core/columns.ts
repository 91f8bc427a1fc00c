export type Column = Float64Array | Float32Array | Int32Array | Uint32Array | Uint16Array | Uint8Array;

export interface ColumnType<Made extends Column = Column> {
  readonly BYTES_PER_ELEMENT: number;
  readonly prototype: Made;
  new (length: number): Column;
  new (buffer: ArrayBuffer, byteOffset?: number, length?: number): Column;
}

export type ColumnTypes = Record<string, ColumnType>;
export type ColumnsOf<Types extends ColumnTypes> = {
  readonly [Name in keyof Types]: Types[Name]['prototype'];
};

/** False on a page that is not cross-origin isolated. */
export const canShareMemory = (): boolean => typeof SharedArrayBuffer === 'function';

/** A copy with twice the room. */
export function doubled<Grown extends Column>(column: Grown): Grown {
  const grown = new (column.constructor as new (length: number) => Grown)(column.length * 2);
  grown.set(column);
  return grown;
}

const ARGUMENTS_A_CALL = 8192;

/** The first `length` values as base64, bit for bit. */
export function packColumn(column: Column, length: number): string {
  const bytes = new Uint8Array(column.buffer, column.byteOffset, length * column.BYTES_PER_ELEMENT);
  let text = '';
  for (let start = 0; start < bytes.length; start += ARGUMENTS_A_CALL) {
    text += Reflect.apply(String.fromCharCode, undefined, bytes.subarray(start, start + ARGUMENTS_A_CALL));
  }
  return btoa(text);
}

/** Reads back what `packColumn` wrote. Throws if the text is anything else. */
export function unpackColumn<Made extends Column>(type: ColumnType<Made>, packed: string): Made {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return new type(bytes.buffer) as Made;
}
