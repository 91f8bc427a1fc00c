// How new values are written: in block style, except for short lists of plain values.
import { Document, isScalar, Scalar, type ToStringOptions, visit } from 'yaml';
import type { Json } from '../../engine/core/json.ts';

const ONE_LINE: ToStringOptions = {
  lineWidth: 0,
  blockQuote: false,
  doubleQuotedMinMultiLineLength: Number.POSITIVE_INFINITY,
  flowCollectionPadding: false,
};
const SHORT_LIST = 70;

function documentOf(value: Json, quotes?: Scalar.Type): Document {
  const document = new Document(value, { aliasDuplicateObjects: false });
  visit(document, {
    Scalar(_key, node) {
      if (typeof node.value === 'string')
        node.type = /[\n\r]/.test(node.value) ? Scalar.QUOTE_DOUBLE : quotes;
    },
    Seq(_key, node) {
      node.flow = node.items.every(isScalar) && JSON.stringify(node).length <= SHORT_LIST;
    },
  });
  return document;
}

/** On one line, and safe between brackets. */
export const flowText = (value: Json, quotes?: Scalar.Type): string =>
  documentOf([value], quotes)
    .toString({ ...ONE_LINE, collectionStyle: 'flow' })
    .trimEnd()
    .slice(1, -1);

/** From the first column, without a final line break. */
export const blockText = (value: Json, quotes?: Scalar.Type): string =>
  documentOf(value, quotes).toString(ONE_LINE).replace(/\n$/, '');

/** Whether `blockText` gives pairs or dashes, which need lines of their own under a key. */
export const isBlock = (value: Json): boolean =>
  typeof value === 'object' && value !== null && !/^[[{]/.test(blockText(value));

/** Indents every line but the first, which goes on from what stands before it. */
export const hanging = (text: string, columns: number): string =>
  text.replace(/\n(?=.)/g, `\n${' '.repeat(columns)}`);
