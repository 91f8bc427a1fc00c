import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';

const FLOATING = {
  background: 'var(--surface-raised)',
  border: '1px solid var(--border)',
  color: 'var(--text)',
};
const WORDS = { font: '13px / 1.45 var(--font-body)', padding: '6px 10px', maxWidth: '26rem' };

// The view lives in a shadow root, which no style sheet of the page reaches.
const chrome = EditorView.theme(
  {
    '&': { height: '100%', fontSize: '12.5px', color: 'var(--text)' },
    '&.cm-focused': { outline: 'none' },
    '.cm-scroller': { fontFamily: 'var(--font-editor)', lineHeight: '1.6', fontVariantLigatures: 'none' },
    '.cm-content': { padding: '8px 0', caretColor: 'var(--accent)' },
    '.cm-cursor': { borderLeft: '2px solid var(--accent)' },
    '.cm-gutters': { background: 'var(--background)', color: '#948aa3', border: 'none' },
    '.cm-activeLine, .cm-activeLineGutter': { background: '#f2b84b14' },
    '.cm-selectionBackground, &.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground': {
      background: '#5b4a8080',
    },
    '.cm-foldPlaceholder': FLOATING,
    '.cm-panels': { ...FLOATING, border: 'none' },
    '.cm-tooltip': { ...FLOATING, borderRadius: '8px', boxShadow: '0 8px 24px #000a' },
    '.cm-tooltip.cm-tooltip-autocomplete > ul': { fontFamily: 'var(--font-editor)', borderRadius: '8px' },
    '.cm-tooltip.cm-tooltip-autocomplete > ul > li': { padding: '3px 10px' },
    '.cm-tooltip-autocomplete ul li[aria-selected]': {
      background: 'var(--accent)',
      color: 'var(--on-accent)',
    },
    '.cm-tooltip.cm-completionInfo, .cm-help, .cm-diagnostic': WORDS,
    '.cm-help strong, .cm-tooltip code': {
      fontFamily: 'var(--font-editor)',
      fontSize: '12px',
      color: '#8fd0ff',
    },
    '.cm-help strong': { display: 'block' },
  },
  { dark: true },
);

const colours = HighlightStyle.define([
  { tag: tags.propertyName, color: '#8fd0ff' },
  { tag: tags.string, color: '#a9e3a0' },
  { tag: tags.comment, color: '#a095b0', fontStyle: 'italic' },
  { tag: [tags.labelName, tags.typeName, tags.keyword], color: '#e6a8ff' },
  { tag: [tags.punctuation, tags.meta], color: '#b5a9c2' },
]);

export const theme: Extension = [chrome, syntaxHighlighting(colours)];
