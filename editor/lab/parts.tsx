// What the lab's two panels have in common.
import type { ComponentChildren, JSX } from 'preact';
import { download } from '../../engine/site/download.ts';
import { t } from '../../engine/stage/text.ts';
import type { Progress } from './experiment.ts';

/** `formats` gives the text of each, by its label, which is also its extension. */
export function Exports({
  name,
  formats,
}: {
  name: string;
  formats: Record<string, () => string>;
}): JSX.Element {
  return (
    <div class="lab-exports">
      {Object.entries(formats).map(([format, write]) => (
        <button
          key={format}
          type="button"
          onClick={() => download(`${name}.${format.toLowerCase()}`, write())}
        >
          {t('Save {format}', { format })}
        </button>
      ))}
    </div>
  );
}

function timeLeft(seconds: number | undefined): string {
  if (seconds === undefined) return t('Playing the first runs…');
  if (seconds < 90) return t('{seconds} s left', { seconds });
  return t('{minutes} min left', { minutes: Math.round(seconds / 60) });
}

/** `children` say how it ended. */
export function Status({
  progress: { state, done, secondsLeft },
  children,
}: {
  progress: Progress<unknown>;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class="lab-status">
      {state === 'running' && (
        <>
          <progress value={done} aria-label={t('Runs played')} />
          {timeLeft(secondsLeft)}
        </>
      )}
      <span role="status">{children}</span>
    </div>
  );
}

export function Problem({ message }: { message: string | undefined }): JSX.Element | null {
  if (!message) return null;
  return (
    <p class="lab-problem" role="alert">
      {message}
    </p>
  );
}

export function Introduction({ title, children }: { title: string; children: string }): JSX.Element {
  return (
    <div class="lab-introduction">
      <h2>{title}</h2>
      <p class="muted">{children}</p>
    </div>
  );
}
