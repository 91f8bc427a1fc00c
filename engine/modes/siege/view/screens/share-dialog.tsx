import type { RunSetup, ViewHost } from 'rollforge';
import { Dialog, type JSX, t, useEffect, useRef, useState } from 'rollforge/stage';
import { useContent } from '../content-context.ts';
import { setupLine } from './setup-line.ts';

interface Props {
  host: ViewHost;
  setup: RunSetup;
  /** False in the menu, where the run has yet to be given the player's unlocks. */
  begun: boolean;
  onClose(): void;
}

export function ShareDialog({ host, setup, begun, onClose }: Props): JSX.Element {
  const [link, setLink] = useState('');
  const [outcome, setOutcome] = useState('');
  const field = useRef<HTMLInputElement>(null);
  const { catalog } = useContent();
  useEffect(() => void host.linkTo?.(setup, begun).then(setLink, (error) => setOutcome(String(error))), []);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      setOutcome(t('Copied.'));
    } catch {
      field.current?.focus();
      setOutcome(t('This page may not copy. The link is selected, for you to copy.'));
    }
  }

  // Closing the system's own sheet rejects, and is no fault.
  const send = (): void => void navigator.share({ title: catalog.rules.name, url: link }).catch(() => {});
  return (
    <Dialog title={t('Share this run')} class="siege-share" onClose={onClose}>
      <p class="siege-accent">{setupLine(catalog, setup)}</p>
      <p class="muted">{t('Whoever opens the link starts this very run, with what you had unlocked.')}</p>
      <input
        ref={field}
        readOnly
        aria-label={t('Link')}
        value={link}
        onFocus={() => field.current?.select()}
      />
      <div class="siege-row end">
        <span class="siege-grow" role="status">
          {outcome}
        </span>
        {'share' in navigator && (
          <button type="button" onClick={send}>
            {t('Send…')}
          </button>
        )}
        <button type="button" class="primary" data-autofocus onClick={() => link && copy()}>
          {t('Copy link')}
        </button>
      </div>
    </Dialog>
  );
}
