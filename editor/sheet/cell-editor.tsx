import type { JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';

export interface Editing {
  text: string;
  /** It began with a key that replaced the cell's text. The arrows then leave the cell, as in a spreadsheet. */
  replacing: boolean;
}

interface CellEditorProps extends Editing {
  label: string;
  suggestions: readonly string[];
  /** `move` is the arrow key that says where to go on, or `all` to fill the selection. Says whether the text was taken. */
  onEnter(text: string, move?: string): boolean;
  onCancel(): void;
}

export function CellEditor({
  text,
  replacing,
  label,
  suggestions,
  onEnter,
  onCancel,
}: CellEditorProps): JSX.Element {
  const box = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const isOver = useRef(false);
  const list = useId();
  useLayoutEffect(() => {
    if (!box.current) return;
    box.current.value = text;
    box.current.focus({ preventScroll: true });
    return () => {
      isOver.current = true;
    };
  }, []);

  const enter = (move?: string): boolean => {
    // Taking the text moves the focus, which must not enter it again.
    isOver.current = true;
    isOver.current = onEnter(box.current?.value ?? '', move);
    return isOver.current;
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const { key, shiftKey, altKey } = event;
    const ctrl = event.ctrlKey || event.metaKey;
    // The box has its own undo, and its own Ctrl+Enter.
    if (!(ctrl && key === 's')) event.stopPropagation();
    if (event.isComposing) return;
    const isListKey = suggestions.length > 0 && (key === 'ArrowUp' || key === 'ArrowDown');
    if (key === 'Escape') {
      isOver.current = true;
      onCancel();
    } else if (key === 'Enter' && altKey)
      box.current?.setRangeText('\n', box.current.selectionStart ?? 0, box.current.selectionEnd ?? 0, 'end');
    else if (key === 'Enter') enter(ctrl ? 'all' : shiftKey ? 'ArrowUp' : 'ArrowDown');
    else if (key === 'Tab') enter(shiftKey ? 'ArrowLeft' : 'ArrowRight');
    else if (replacing && key.startsWith('Arrow') && !isListKey && !shiftKey && !ctrl) enter(key);
    else return;
    event.preventDefault();
  };
  const onBlur = (): void => {
    // Another window may only be where the author looks something up.
    if (!isOver.current && document.activeElement !== box.current && !enter()) onCancel();
  };
  const shared = {
    ref: box,
    class: 'ed-cell-editor',
    'aria-label': label,
    spellcheck: false,
    onKeyDown,
    onBlur,
  };
  if (suggestions.length === 0) return <textarea rows={1} {...shared} />;
  return (
    <>
      <input type="text" list={list} autocomplete="off" {...shared} />
      <datalist id={list}>
        {suggestions.map((value) => (
          <option key={value} value={value} />
        ))}
      </datalist>
    </>
  );
}
