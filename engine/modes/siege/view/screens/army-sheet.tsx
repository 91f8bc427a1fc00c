import { type BigJson, big } from 'rollforge';
import { type ComponentChildren, type JSX, MarkList, t, useState } from 'rollforge/stage';
import type { Band } from '../../schema/cards.ts';
import type { UnitSheet } from '../../schema/readouts.ts';
import { Bar, ColorMark, Portrait } from '../cards/art.tsx';
import { cardLines } from '../cards/card-text.ts';
import { groupById } from '../cards/group.ts';
import { HeroPowers } from '../cards/hero-powers.tsx';
import { useContent, useFeatures } from '../content-context.ts';
import type { Features } from '../features.ts';
import { useHoldings, useHud, usePlay } from '../play-context.ts';
import { amount, bonusLines, labelOf, percent, scopeName, signedPercent, wholeAmount } from '../words.ts';
import { Confirm } from './confirm.tsx';

function Named({
  id,
  copies,
  children,
}: {
  id: string;
  copies: number;
  children?: ComponentChildren;
}): JSX.Element {
  const { catalog } = useContent();
  const label = labelOf(catalog, id);
  return (
    <span class="siege-named">
      <Portrait of={label} />
      <span>
        <b>{label.name}</b> <ColorMark color={label.color} />{' '}
        {copies > 1 && <b class="siege-accent">×{copies}</b>}
        <small class="muted">{cardLines(catalog, catalog.card(id))[0]?.text}</small>
        {children}
      </span>
    </span>
  );
}

const columnNames = ({ army }: Features) => ({
  ...(army && { level: t('Level'), health: t('Health') }),
  damage: t('Damage'),
  crits: t('Crits'),
  dps: t('Per second'),
});

const times = (value: BigJson, factor: number): BigJson => big.toJson(big.mul(big.fromJson(value), factor));

const total = (values: BigJson[]): BigJson =>
  big.toJson(values.map((value) => big.fromJson(value)).reduce(big.add, 0));

/** Copies of one card and level share a row, the most experienced first. */
const rowsOf = (units: UnitSheet[]): UnitSheet[][] =>
  groupById(units).flatMap((copies) =>
    [...new Set(copies.map(({ level }) => level))]
      .sort((a, b) => b - a)
      .map((level) => copies.filter((unit) => unit.level === level).sort((a, b) => b.kills - a.kills)),
  );

/** What its attack inflicts, and the statuses that any of them has now. */
function Statuses({ units }: { units: UnitSheet[] }): JSX.Element {
  const { statuses } = useContent().catalog;
  const [{ applies, damage }] = units;
  const inflicted = applies.map((id) => {
    const { name, damage: share } = statuses[id];
    return share > 0 ? t('{name} {damage} a second', { name, damage: amount(times(damage, share)) }) : name;
  });
  const held = [...new Set(units.flatMap((unit) => unit.statuses))].map((id) => statuses[id].name);
  return (
    <small class="siege-accent">
      {[
        inflicted.length > 0 && t('Inflicts: {statuses}', { statuses: inflicted.join(', ') }),
        held.length > 0 && t('Under: {statuses}', { statuses: held.join(', ') }),
      ]
        .filter(Boolean)
        .join(' · ')}
    </small>
  );
}

function Health({ units }: { units: UnitSheet[] }): JSX.Element {
  const alive = units.filter(({ respawn }) => respawn === 0);
  const waits = units.filter(({ respawn }) => respawn > 0).map(({ respawn }) => Math.ceil(respawn));
  const left = total(alive.map(({ maxHealth, health }) => times(maxHealth, health)));
  const full = total(units.map(({ maxHealth }) => maxHealth));
  return (
    <>
      {`${left === full ? amount(full) : wholeAmount(left)} / ${amount(full)}`}
      <Bar share={alive.reduce((sum, { health }) => sum + health, 0) / units.length} kind="health" />
      {waits.length > 0 && (
        <small class="muted">{t('back in {seconds} s', { seconds: waits.join(', ') })}</small>
      )}
    </>
  );
}

function UnitRow({
  units,
  onUnequip,
}: {
  units: UnitSheet[];
  onUnequip(unit: UnitSheet): void;
}): JSX.Element {
  const uses = useFeatures();
  const [unit] = units;
  const mortal = unit.id in useContent().catalog.creatures;
  const spare = units.findLast(({ respawn }) => respawn === 0);
  // A narrow screen has no row of headings, and shows each cell's own.
  const names = columnNames(uses);
  const tiers = [t('Crit'), t('Mega'), t('Super')];
  return (
    <tr>
      <th scope="row">
        <Named id={unit.id} copies={units.length}>
          <Statuses units={units} />
        </Named>
      </th>
      {uses.army && (
        <td
          data-name={names.level}
          title={t('{kills} of {needed} kills', { kills: unit.kills, needed: unit.killsNeeded })}
        >
          {mortal && unit.level}
          {mortal && <Bar share={unit.killsNeeded ? unit.kills / unit.killsNeeded : 1} kind="level" />}
        </td>
      )}
      {uses.army && <td data-name={names.health}>{mortal && <Health units={units} />}</td>}
      <td data-name={names.damage}>{amount(unit.damage)}</td>
      <td data-name={names.crits}>
        {unit.crits.map(
          (chance, tier) =>
            chance > 0 && (
              <small key={tier}>
                <span class="muted">{`${tiers[tier]} ${percent(chance)} →`}</span>{' '}
                {amount(unit.critDamage[tier])}
              </small>
            ),
        )}
      </td>
      <td data-name={names.dps}>{amount(total(units.map(({ dps }) => dps)))}</td>
      <td>
        <button type="button" data-press="once" disabled={!spare} onClick={() => spare && onUnequip(spare)}>
          {t('Unequip')}
        </button>
      </td>
    </tr>
  );
}

/** What strengthens or weakens the army besides its cards and affinity. */
function Boosts(): JSX.Element | null {
  const { catalog, assetUrl } = useContent();
  const { boosts, drawbacks } = useHoldings();
  const { rules } = useHud();
  const costs = Object.entries(drawbacks);
  if (boosts.length + costs.length + rules.modifiers.length === 0) return null;
  return (
    <section aria-label={t('Boosts and costs')}>
      <h3 class="siege-heading">{t('Boosts and costs')}</h3>
      <div class="siege-tiles">
        {boosts.map(({ scope, bonuses }) => (
          <div key={scopeName(catalog, scope)}>
            <b>{scopeName(catalog, scope)}</b>
            <small class="reached">{bonusLines(bonuses).join(', ')}</small>
          </div>
        ))}
        {costs.map(([id, copies]) => (
          <div key={id}>
            <b>{`${labelOf(catalog, id).name} ${copies > 1 ? `×${copies}` : ''}`}</b>
            <small class="siege-fault">
              {bonusLines(catalog.cards.get(id)?.definition.drawback).join(', ')}
            </small>
          </div>
        ))}
      </div>
      <MarkList marks={{ variables: [], modifiers: rules.modifiers }} assetUrl={assetUrl} detailed />
    </section>
  );
}

function AffinityBands({ color, points }: { color: string; points: number }): JSX.Element {
  const { catalog } = useContent();
  const { name, affinity } = catalog.colors[color];
  const gains = ({ damage, bonuses, description }: Band): string =>
    [damage && `${signedPercent(damage)} ${t('damage')}`, ...bonusLines(bonuses), description]
      .filter(Boolean)
      .join(', ');
  const bands = Object.values(affinity)
    .filter(gains)
    .sort((a, b) => a.from - b.from);
  return (
    <div>
      <ColorMark color={color} /> <b>{`${name} ${points}`}</b>
      {bands.map((band) => (
        <small key={band.from} class={points >= band.from ? 'reached' : 'muted'}>
          {`${points >= band.from ? '✓' : '·'} ${band.from}: ${gains(band)}`}
        </small>
      ))}
    </div>
  );
}

function PlayedHero(): JSX.Element | null {
  const { catalog } = useContent();
  const hero = catalog.find('heroes', usePlay().session.scene?.figures[0].id ?? '');
  if (!hero) return null;
  return (
    <>
      <h3 class="siege-heading">{hero.name}</h3>
      <HeroPowers hero={hero} />
    </>
  );
}

/** All that is equipped, with its numbers after every bonus. */
export function ArmySheet(): JSX.Element {
  const { creatures, weapons, artifacts, affinity } = useHoldings();
  const { session } = usePlay();
  const { catalog } = useContent();
  const uses = useFeatures();
  const { limit } = catalog.rules.army;
  const [veteran, setVeteran] = useState<UnitSheet>();
  const unequip = ({ key }: UnitSheet): void => {
    session.send({ type: 'unequip', unit: key });
    setVeteran(undefined);
  };
  return (
    <>
      <div class="siege-scroll">
        <table class="siege-table">
          <thead>
            <tr>
              <th>
                {uses.army
                  ? t('Creatures ({count} of {limit}) and weapons', { count: creatures.length, limit })
                  : t('Weapons')}
              </th>
              {Object.values(columnNames(uses)).map((column) => (
                <th key={column}>{column}</th>
              ))}
              <td />
            </tr>
          </thead>
          <tbody>
            {rowsOf([...creatures, ...weapons]).map((units) => (
              <UnitRow
                key={`${units[0].id} ${units[0].level}`}
                units={units}
                onUnequip={(unit) => (unit.level > 1 ? setVeteran(unit) : unequip(unit))}
              />
            ))}
          </tbody>
        </table>
      </div>
      <p class="muted">
        <small>
          {t('Damage is one hit. Per second is the whole row against one enemy, with its crits.')}
        </small>
      </p>
      <Boosts />
      <PlayedHero />
      {uses.affinity && <h3 class="siege-heading">{t('Affinity')}</h3>}
      <div class="siege-tiles">
        {Object.entries(affinity).map(
          ([color, { points }]) =>
            uses.affinity && points > 0 && <AffinityBands key={color} color={color} points={points} />,
        )}
      </div>
      {Object.keys(artifacts).length > 0 && <h3 class="siege-heading">{t('Artifacts')}</h3>}
      <div class="siege-tiles">
        {Object.entries(artifacts).map(([id, copies]) => (
          <Named key={id} id={id} copies={copies} />
        ))}
      </div>
      {veteran && (
        <Confirm
          question={t('Unequip {name}?', { name: labelOf(catalog, veteran.id).name })}
          detail={t('It is level {level}. Equipped again, it starts at level 1.', { level: veteran.level })}
          yes={t('Unequip')}
          onYes={() => unequip(veteran)}
          onNo={() => setVeteran(undefined)}
        />
      )}
    </>
  );
}
