import type { ComponentChildren, JSX } from 'preact';
import { messageOf, UserError } from '../core/user-error.ts';
import { t } from '../stage/text.ts';
import { useGamepad } from '../stage/ui/gamepad.ts';
import './failure.css';

/** What a page shows in place of something that cannot go on. The children offer ways out. */
export function Failure({ error, children }: { error: unknown; children?: ComponentChildren }): JSX.Element {
  const expected = error instanceof UserError;
  return (
    <div class="failure" ref={useGamepad<HTMLDivElement>()}>
      <section class="panel" role="alert">
        <h1>{expected ? t('This cannot be played right now') : t('Something went wrong')}</h1>
        <p>{t(messageOf(error))}</p>
        {children}
      </section>
    </div>
  );
}
