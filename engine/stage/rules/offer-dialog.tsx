import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { OfferReadout } from '../../runs/language/runtime/readout.ts';
import type { RuleCommand } from '../../runs/language/runtime/runtime.ts';
import { t } from '../text.ts';
import { Dialog } from '../ui/dialog.tsx';
import { shortcutOf } from '../ui/shortcut.ts';
import { Picture } from './picture.tsx';
import { type AssetUrl, priceText } from './words.ts';
import './rules.css';

/** A press that was meant for the game must not pick what has only just appeared. */
const GRACE_MS = 250;

type Option = OfferReadout['options'][number];

interface Props {
  offer: OfferReadout;
  send(command: RuleCommand): void;
  assetUrl: AssetUrl;
  /** Draws an option's picture, and words it, as the mode does. */
  picture?(option: Option): JSX.Element | undefined;
  describe?(option: Option): JSX.Element | string | undefined;
  /** Draws the whole option, such as a card, in place of its picture, name and words. */
  face?(option: Option): JSX.Element;
  /** A hint under the title. */
  note?: string;
}

/** A pick of one among several, or a shop. The digits pick too. */
export function OfferDialog({ offer, send, assetUrl, picture, describe, face, note }: Props): JSX.Element {
  const { options, purse, picks, rerolls, banishes } = offer;
  const shop = options.some(({ price }) => price !== undefined);
  const shownAt = useRef(performance.now());
  const list = useRef<HTMLUListElement>(null);
  const pick = (option: number): void => {
    if (performance.now() - shownAt.current > GRACE_MS) send({ type: 'pick', option });
  };

  useEffect(() => {
    const dialog = list.current?.closest<HTMLElement>('[role=dialog]');
    const onKey = (event: KeyboardEvent): void => {
      const option = Number(shortcutOf(event)) - 1;
      if (options[option] && !event.repeat && !event.ctrlKey && !event.metaKey && !event.altKey) pick(option);
    };
    dialog?.addEventListener('keydown', onKey);
    return () => dialog?.removeEventListener('keydown', onKey);
  });

  const title = offer.title ?? (shop ? t('Shop') : t('Choose'));
  return (
    <Dialog title={title} class="rules-dialog">
      <p class="muted">
        {!shop && t('Pick {count}.', { count: picks })}{' '}
        {purse && t('You have {money}.', { money: priceText(purse.held, purse.name) })} {note}
      </p>
      <ul class="rules-options" ref={list}>
        {options.map((option, at) => (
          <li
            key={`${option.id} ${option.piece} ${at}`}
            data-taken={option.taken}
            style={{ '--tint': option.color, '--line': at }}
          >
            <button
              type="button"
              data-press="once"
              disabled={option.taken}
              aria-disabled={option.refusal !== undefined}
              onClick={() => pick(at)}
            >
              {face?.(option) ?? (
                <>
                  {picture?.(option) ?? <Picture of={option} assetUrl={assetUrl} />}
                  <strong>{option.name}</strong>
                  <span>{describe?.(option) ?? option.description}</span>
                </>
              )}
              {option.price !== undefined && <b>{priceText(option.price, purse?.name ?? '')}</b>}
              {option.refusal && !option.taken && <small>{t(option.refusal)}</small>}
              {at < 9 && <kbd>{at + 1}</kbd>}
            </button>
            {banishes > 0 && option.piece === undefined && !option.taken && (
              <button
                type="button"
                data-press="once"
                aria-label={t('Banish {name}', { name: option.name })}
                onClick={() => send({ type: 'banish', option: at })}
              >
                {t('Banish ({count})', { count: banishes })}
              </button>
            )}
          </li>
        ))}
      </ul>
      <footer>
        {rerolls > 0 && (
          <button
            type="button"
            data-press="once"
            disabled={!offer.affordsReroll}
            onClick={() => send({ type: 'reroll-offer' })}
          >
            {offer.rerollPrice === 0
              ? t('Reroll ({count})', { count: rerolls })
              : t('Reroll for {price}', { price: priceText(offer.rerollPrice, purse?.name ?? '') })}
          </button>
        )}
        {offer.skippable && (
          <button
            type="button"
            data-press="once"
            class={shop ? 'primary' : ''}
            onClick={() => send({ type: 'skip' })}
          >
            {shop ? t('Leave') : t('Skip')}
          </button>
        )}
      </footer>
    </Dialog>
  );
}
