import { type JSX, OfferDialog, t, useEffect, useState } from 'rollforge/stage';
import type { Hud } from '../../schema/readouts.ts';
import { CardFace, CardFrame } from '../cards/card.tsx';
import { useContent, useGameId } from '../content-context.ts';
import { keys } from '../input/bindings.ts';
import { useHoldings, usePlay } from '../play-context.ts';
import { showTutorial, taught } from '../settings.ts';

type Offer = NonNullable<Hud['rules']['offer']>;

/** A pick comes in the middle of a fight. While its cards are dealt, whatever is pressed was meant for the fight. */
const DEALING_MS = 500;

function Held({ id }: { id: string }): JSX.Element {
  const { creatures, weapons, artifacts } = useHoldings();
  const { catalog } = useContent();
  const copies = artifacts[id] ?? [...creatures, ...weapons].filter((unit) => unit.id === id).length;
  const next = catalog.creatures[id]?.evolves_to;
  if (next && (copies + 1) % catalog.rules.army.evolve_copies === 0)
    return <small class="siege-accent">{t('You hold {copies}: this lets it evolve', { copies })}</small>;
  return <small class="muted">{copies > 0 ? t('You hold {copies}', { copies }) : t('New')}</small>;
}

function Face({ option }: { option: Offer['options'][number] }): JSX.Element {
  const { catalog } = useContent();
  const { id, kind, name, art, description = '' } = option;
  if (kind === 'prophecies') return <CardFace id={id} />;
  if (catalog.cards.get(id)?.kind !== kind)
    return <CardFrame of={{ name, art }} rarity="boon" caption="" lines={[{ text: description }]} />;
  return (
    <CardFace id={id}>
      <Held id={id} />
    </CardFace>
  );
}

/** An offer from a pack's rules, with each option as a card. Give each offer its own `key`. */
export function PickDialog({ offer }: { offer: Offer }): JSX.Element {
  const { session, controls } = usePlay();
  const game = useGameId();
  const [dealing, setDealing] = useState(true);
  const [first] = useState(showTutorial(game).peek() && !taught(game).peek().includes('pick'));
  useEffect(() => {
    if (first) taught(game).value = [...taught(game).value, 'pick'];
    const timer = setTimeout(() => setDealing(false), DEALING_MS);
    return () => clearTimeout(timer);
  }, []);
  const lesson = {
    keys: t('Time stands still. Click a card or press its number. The {key} key shows what you hold.', {
      key: keys.label('inventory'),
    }),
    touch: t('Time stands still. Tap the card that suits your army best.'),
    pad: t('Time stands still. Move to a card and press A; View shows what you hold.'),
  }[controls.device.value];
  return (
    <div class="siege-pick" data-dealing={dealing}>
      <OfferDialog
        offer={offer}
        send={(command) => dealing || session.send(command)}
        assetUrl={useContent().assetUrl}
        face={(option) => <Face option={option} />}
        note={first ? lesson : undefined}
      />
    </div>
  );
}
