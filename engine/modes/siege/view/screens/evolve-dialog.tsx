import type { BigJson } from 'rollforge';
import { Dialog, type JSX, t, useEffect } from 'rollforge/stage';
import type { Holdings } from '../../schema/readouts.ts';
import { Portrait } from '../cards/art.tsx';
import { CardFace } from '../cards/card.tsx';
import { newLines } from '../cards/card-text.ts';
import { groupById } from '../cards/group.ts';
import { useContent } from '../content-context.ts';
import { useHoldings, usePlay } from '../play-context.ts';
import { amount, labelOf, shareOf, signedPercent } from '../words.ts';

type Offer = Holdings['offers'][number];
type Side = 'keep' | 'combine';

function Change({ from, to }: { from: BigJson; to: BigJson }): JSX.Element | null {
  const change = shareOf(to, from) - 1;
  if (from === 0 || Math.abs(change) < 0.005) return null;
  return <span class={change > 0 ? 'gain' : 'muted'}>({signedPercent(change)})</span>;
}

function Figures({ offer, side }: { offer: Offer; side: Side }): JSX.Element {
  const both = (figure: keyof Offer[Side]) => ({ keep: offer.keep[figure], combine: offer.combine[figure] });
  const rows: [name: string, figures: Record<Side, BigJson>][] = [
    [t('Each hit'), offer.hit],
    [t('Damage a second'), both('dps')],
    offer.kind === 'creatures' ? [t('Total health'), both('health')] : [t('Affinity'), both('affinity')],
  ];
  return (
    <dl>
      {rows.map(([name, figures]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>
            {amount(figures[side])}{' '}
            {side === 'combine' && <Change from={figures.keep} to={figures.combine} />}
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** How the result grows, and each form that it can go on to, with what that gains. */
function Future({ offer }: { offer: Offer }): JSX.Element {
  const { catalog } = useContent();
  const { forms, even, grown, parts } = offer;
  const growth = [
    even &&
      even.level > 1 &&
      t('From level {level} it deals more than these {count} do now.', {
        level: even.level,
        count: parts.length,
      }),
    grown && t('At level {level}: {dps} a second.', { level: grown.level, dps: amount(grown.dps) }),
  ];
  return (
    <aside class="siege-future" aria-label={t('Where it leads')}>
      <h3 class="siege-heading">{t('Where it leads')}</h3>
      <ol>
        {forms.map(({ id, dps }, step) => {
          const label = labelOf(catalog, id);
          const before = step === 0 ? parts.map((part) => part.id) : [forms[step - 1].id];
          return (
            <li key={id}>
              <Portrait of={label} />
              <div>
                <b>{label.name}</b>{' '}
                <small class="siege-accent">
                  {step === forms.length - 1 ? t('Final form') : step === 0 ? t('Now') : t('Later')}
                </small>
                {newLines(catalog, id, before).map((text) => (
                  <p key={text} class="gain">
                    {text}
                  </p>
                ))}
                <p class="muted">
                  {t('{dps} damage a second.', { dps: amount(dps) })}{' '}
                  {step === 0 && growth.filter(Boolean).join(' ')}
                </p>
              </div>
            </li>
          );
        })}
      </ol>
    </aside>
  );
}

/** The choice between several cards and what they make, with both outcomes side by side. */
export function EvolveDialog(): JSX.Element | null {
  const { session, controls } = usePlay();
  const offer = useHoldings().offers.find(({ into }) => into === controls.offered);
  // An edit to a pack can take the choice away.
  useEffect(() => (offer ? undefined : controls.closePanel()), [offer]);
  if (!offer) return null;
  const creatures = offer.kind === 'creatures';
  const decide = (side: Side): void => {
    session.send({ type: side, into: offer.into });
    controls.closePanel();
  };
  return (
    <Dialog title={t('Keep or combine?')} class="siege-evolve" onClose={controls.closePanel}>
      <section aria-label={t('Keep')}>
        <div class="siege-cards centred">
          {groupById(offer.parts).map((parts) => (
            <CardFace key={parts[0].id} id={parts[0].id}>
              <b>×{parts.length}</b>
              {creatures && t('Levels {levels}', { levels: parts.map(({ level }) => level).join(', ') })}
            </CardFace>
          ))}
        </div>
        <Figures offer={offer} side="keep" />
        <button type="button" onClick={() => decide('keep')}>
          {t('Keep')}
        </button>
      </section>
      <span aria-hidden="true">→</span>
      <section aria-label={t('Combine')}>
        <div class="siege-cards centred">
          <CardFace id={offer.into}>
            <b>×1</b>
            {creatures && t('Starts at level 1')}
          </CardFace>
        </div>
        <Figures offer={offer} side="combine" />
        <button type="button" class="primary" data-autofocus onClick={() => decide('combine')}>
          {t('Combine')}
        </button>
      </section>
      <Future offer={offer} />
    </Dialog>
  );
}
