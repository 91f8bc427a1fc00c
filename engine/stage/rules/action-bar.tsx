import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { ActionReadout } from '../../runs/language/runtime/readout.ts';
import type { RuleCommand } from '../../runs/language/runtime/runtime.ts';
import { t } from '../text.ts';
import { Dialog } from '../ui/dialog.tsx';
import { isTyping } from '../ui/focus.ts';
import { shortcutOf } from '../ui/shortcut.ts';
import { Picture } from './picture.tsx';
import { type AssetUrl, priceText, timeText } from './words.ts';
import './rules.css';

type Target = NonNullable<ActionReadout['targets']>['among'][number];

interface Props {
  actions: readonly ActionReadout[];
  send(command: RuleCommand): void;
  assetUrl: AssetUrl;
  /** The view's box. Keys pressed elsewhere, as in the editor beside it, are not the game's. */
  root: HTMLElement;
  /** While this is true no action can be used. */
  busy?: boolean;
  /** With each one's description on its button. */
  detailed?: boolean;
  /** Draws a target as the mode shows it. */
  picture?(target: Target): JSX.Element | undefined;
  /** Told when the player starts and stops picking targets, so that a real-time game can pause. */
  onPicking?(picking: boolean): void;
}

const idOf = ({ holder, action }: ActionReadout): string => `${holder} ${action}`;

const commandOf = ({ holder, action }: ActionReadout, targets?: number[]): RuleCommand => ({
  type: 'use',
  holder,
  action,
  ...(targets && { targets }),
});

function TargetPicker({
  action,
  close,
  send,
  assetUrl,
  picture,
}: Props & { action: ActionReadout; close(): void }): JSX.Element {
  const [picked, setPicked] = useState<number[]>([]);
  const { among = [], least = 0, most = 0 } = action.targets ?? {};
  const use = (targets: number[]): void => {
    close();
    send(commandOf(action, targets));
  };
  const toggle = (key: number): void => {
    if (most === 1) use([key]);
    else
      setPicked(
        picked.includes(key) ? picked.filter((other) => other !== key) : [...picked, key].slice(-most),
      );
  };
  return (
    <Dialog title={action.name} onClose={close} class="rules-dialog">
      <p>{action.description}</p>
      <p class="muted">
        {least === most ? t('Pick {count}.', { count: most }) : t('Pick up to {count}.', { count: most })}
      </p>
      <div class="rules-targets">
        {among.map((target) => (
          <button
            key={target.key}
            type="button"
            aria-pressed={picked.includes(target.key)}
            onClick={() => toggle(target.key)}
          >
            {picture?.(target) ?? <Picture of={target} assetUrl={assetUrl} />}
            <small>{target.name}</small>
            {picked.includes(target.key) && <b aria-hidden="true">{picked.indexOf(target.key) + 1}</b>}
          </button>
        ))}
      </div>
      {most !== 1 && (
        <footer>
          <button type="button" class="primary" disabled={picked.length < least} onClick={() => use(picked)}>
            {t('Use')}
          </button>
        </footer>
      )}
    </Dialog>
  );
}

function statusOf({ charges, cooldown, cost }: ActionReadout): string {
  const parts = [
    cooldown && timeText(cooldown),
    charges && `${charges.left}/${charges.most}`,
    cost && priceText(cost.amount, cost.currency),
  ];
  return parts.filter(Boolean).join(' · ');
}

/** A button and a key for each thing that the player can use. Targets are picked in a dialog over the nearest positioned ancestor. */
export function ActionBar(props: Props): JSX.Element | null {
  const { actions, assetUrl, root, busy, detailed, onPicking } = props;
  const [aimed, setAimed] = useState<string>();
  const aiming = actions.find((action) => idOf(action) === aimed && !action.refusal);
  const press = (action: ActionReadout): void => {
    if (action.targets && action.targets.among.length > 0 && !action.refusal) setAimed(idOf(action));
    else props.send(commandOf(action));
  };
  // A cooldown's whole length is taken to be the most of it that was seen left.
  const longest = useRef(new Map<string, number>()).current;
  const waitOf = (action: ActionReadout): number => {
    const left = action.cooldown?.amount ?? 0;
    longest.set(idOf(action), left && Math.max(left, longest.get(idOf(action)) ?? 0));
    return left && left / (longest.get(idOf(action)) ?? left);
  };
  const latest = useRef({ actions, busy, press });
  latest.current = { actions, busy, press };

  useLayoutEffect(() => {
    if (!aiming) setAimed(undefined);
    onPicking?.(aiming !== undefined);
  }, [aiming === undefined]);

  // It listens first, so that a pack's key takes the place of the game's own use of it.
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const ours = event.target === document.body || root.contains(event.target as Node);
      if (!ours || event.ctrlKey || event.metaKey || event.altKey || isTyping(event)) return;
      if (latest.current.busy || root.querySelector('[role=dialog]')) return;
      const pressed = shortcutOf(event).replace(' ', 'space');
      const bound = latest.current.actions.filter(({ key }) => key?.toLowerCase() === pressed);
      if (bound.length === 0) return;
      event.preventDefault();
      event.stopPropagation();
      const ready = bound.find(({ refusal }) => !refusal);
      if (ready && !event.repeat) latest.current.press(ready);
    };
    addEventListener('keydown', onKey, true);
    return () => removeEventListener('keydown', onKey, true);
  }, [root]);

  if (actions.length === 0) return null;
  return (
    <>
      <fieldset class="rules-actions" aria-label={t('Actions')} disabled={busy}>
        {actions.map((action) => (
          <button
            key={idOf(action)}
            type="button"
            data-press="once"
            aria-disabled={action.refusal !== undefined}
            aria-keyshortcuts={action.key}
            style={{ '--wait': waitOf(action).toFixed(2) }}
            title={[action.description, action.refusal && t(action.refusal)].filter(Boolean).join('\n')}
            onClick={() => press(action)}
          >
            <Picture of={action} assetUrl={assetUrl} />
            <span>
              {action.name}
              {detailed && <small>{action.description}</small>}
              <small>{statusOf(action)}</small>
            </span>
            {action.key && <kbd>{action.key.length === 1 ? action.key.toUpperCase() : t('Space')}</kbd>}
          </button>
        ))}
      </fieldset>
      {aiming && <TargetPicker {...props} action={aiming} close={() => setAimed(undefined)} />}
    </>
  );
}
