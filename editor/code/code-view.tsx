import { pickedCompletion } from '@codemirror/autocomplete';
import { setDiagnostics } from '@codemirror/lint';
import { Annotation, EditorState } from '@codemirror/state';
import { EditorView, type ViewUpdate } from '@codemirror/view';
import { effect, untracked } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../engine/stage/text.ts';
import { editText, type Files, textOf } from '../draft/files.ts';
import { packsNamedIn, requiring } from '../model/manifest.ts';
import type { Project } from '../model/project.ts';
import { useProject } from '../ui/context.ts';
import { difference, offsetOf, plainText, withPlainText } from '../yaml/lines.ts';
import { nearestSlot } from '../yaml/outline.ts';
import { extensionsFor, markOf } from './extensions.tsx';
import { currentTarget, type Position, type Target } from './target.ts';

const MOST_MARKS = 200;
/** Marks what the author did not type here, which must not be written back. */
const fromOutside = Annotation.define<true>();

function reveal(view: EditorView, wanted: Target): void {
  const text = view.state.doc.toString();
  const anchor =
    'path' in wanted ? nearestSlot(text, wanted.path).slot.start : offsetOf(text, wanted.line, wanted.column);
  const effects = EditorView.scrollIntoView(anchor, {
    y: 'path' in wanted ? 'nearest' : 'start',
    yMargin: 48,
  });
  view.dispatch({ selection: { anchor }, effects });
  if (wanted.focus) view.focus();
}

function followDraft(view: EditorView, project: Project, file: string): (() => void)[] {
  const followText = effect(() => {
    const changes = difference(
      view.state.doc.toString(),
      plainText(textOf(project.draft.files.value.get(file))),
    );
    if (changes.from === changes.to && changes.insert === '') return;
    const selection = { anchor: changes.from + changes.insert.trimEnd().length };
    view.dispatch({ changes, selection, scrollIntoView: true, annotations: fromOutside.of(true) });
  });
  const followProblems = effect(() => {
    const { files, problems } = project.checked.value;
    if (files.get(file) !== project.draft.files.peek().get(file)) return;
    const marks = problems.filter((problem) => problem.file === file).slice(0, MOST_MARKS);
    view.dispatch(
      setDiagnostics(
        view.state,
        marks.map((problem) => markOf(problem, view.state.doc)),
      ),
    );
  });
  return [followText, followProblems];
}

/** An id that is chosen from the completions brings its pack into `requires`, as one chosen in a form does. */
function withTyped(project: Project, files: Files, file: string, { state, transactions }: ViewUpdate): Files {
  const typed = editText(files, file, (text) => withPlainText(text, state.doc.toString()));
  const picked = transactions.map((transaction) => transaction.annotation(pickedCompletion)?.label);
  return requiring(typed, project.loaded, packsNamedIn(picked));
}

interface CodeViewProps {
  file: string;
  /** Another pack's files, to read only. Without them, the file is the draft's. */
  source?: Files;
  /** The cursor has moved. */
  onCursor?(at: Position): void;
}

export function CodeView({ file, source, onCursor }: CodeViewProps): JSX.Element {
  const project = useProject();
  const host = useRef<HTMLDivElement>(null);
  const latest = useRef(onCursor);
  latest.current = onCursor;

  useLayoutEffect(() => {
    // In a shadow root CodeMirror constructs its style sheet, where in the page it would need an inline one.
    const root = host.current?.shadowRoot ?? host.current?.attachShadow({ mode: 'open' });
    const onUpdate = (update: ViewUpdate): void => {
      const { transactions, docChanged, selectionSet, state } = update;
      const isTyped = docChanged && !transactions.some((transaction) => transaction.annotation(fromOutside));
      if (isTyped)
        project.edit(
          t('Typing in {file}', { file }),
          (files) => withTyped(project, files, file, update),
          `text/${file}`,
        );
      const { head } = state.selection.main;
      const line = state.doc.lineAt(head);
      if (selectionSet) latest.current?.({ line: line.number, column: head - line.from + 1 });
    };
    const doc = plainText(textOf((source ?? project.draft.files.peek()).get(file)));
    const extensions = [
      extensionsFor(project, file, source !== undefined),
      EditorView.updateListener.of(onUpdate),
    ];
    const view = new EditorView({ state: EditorState.create({ doc, extensions }), parent: root, root });
    const stops = source ? [] : followDraft(view, project, file);
    stops.push(
      effect(() => {
        const wanted = currentTarget();
        if (wanted?.file === file) untracked(() => reveal(view, wanted));
      }),
    );
    return () => {
      for (const stop of stops) stop();
      view.destroy();
    };
  }, [file, source]);

  return <div class="ed-code-view" data-writable={!source} ref={host} />;
}
