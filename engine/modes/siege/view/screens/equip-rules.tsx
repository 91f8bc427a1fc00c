import { type JSX, t, useState } from 'rollforge/stage';
import type { AutoEquip, EquipRule } from '../../schema/commands.ts';
import { CARD_KINDS, RARITIES } from '../../schema/names.ts';
import { useContent, useFeatures, useGameId } from '../content-context.ts';
import { useHoldings, usePlay } from '../play-context.ts';
import { keptAutoEquip } from '../settings.ts';
import { kindsName, rarityName } from '../words.ts';
import { Choice } from './choice.tsx';
import { Confirm } from './confirm.tsx';

const MAX_RULES = 50;

const isNarrowed = ({ color, kind, rarity }: EquipRule): boolean => Boolean(color ?? kind ?? rarity);

/** Whether `earlier` takes every card that `rule` would. */
const hides = (earlier: EquipRule, rule: EquipRule): boolean =>
  (['color', 'kind'] as const).every((name) => !earlier[name] || earlier[name] === rule[name]) &&
  RARITIES.indexOf(earlier.rarity ?? 'common') <= RARITIES.indexOf(rule.rarity ?? 'common');

function RuleFields({ rule, onChange }: { rule: EquipRule; onChange(rule: EquipRule): void }): JSX.Element {
  const { catalog } = useContent();
  const { colors } = catalog;
  const field = <Name extends keyof EquipRule>(
    name: Name,
    label: string,
    options: (readonly [EquipRule[Name], string])[],
  ): JSX.Element => (
    <Choice
      label={label}
      value={rule[name]}
      options={options}
      // A command is JSON, which has no undefined.
      onChange={(value) => onChange(JSON.parse(JSON.stringify({ ...rule, [name]: value })))}
    />
  );
  return (
    <>
      {field('action', t('Action'), [
        ['equip', t('Always equip')],
        ['keep', t('Never equip')],
        ['trash', t('Trash')],
      ])}
      {Object.keys(colors).length > 1 &&
        field('color', t('Colour'), [
          [undefined, t('Any colour')],
          ...Object.values(colors).map(({ id, name }) => [id, name] as const),
        ])}
      {field('kind', t('Kind'), [
        [undefined, t('Any card')],
        ...CARD_KINDS.filter((kind) => Object.keys(catalog[kind]).length > 0).map(
          (kind) => [kind, kindsName(kind)] as const,
        ),
      ])}
      {field('rarity', t('Rarity'), [
        [undefined, t('Any rarity')],
        ...RARITIES.slice(1).map(
          (rarity) => [rarity, t('{rarity} or better', { rarity: rarityName(rarity) })] as const,
        ),
      ])}
    </>
  );
}

export function EquipRules(): JSX.Element {
  const { session } = usePlay();
  const kept = keptAutoEquip(useGameId());
  const { army, combining } = useFeatures();
  // Held here too, so that a quick second change builds on the first before the worker has answered.
  const [settings, setSettings] = useState(useHoldings().autoEquip);
  const { rules } = settings;
  const change = (changes: Partial<AutoEquip>): void => {
    const next = { ...settings, ...changes };
    setSettings(next);
    kept.value = next;
    session.send({ type: 'auto_equip', settings: next });
  };
  const raise = (index: number): void =>
    change({ rules: rules.toSpliced(index - 1, 2, rules[index], rules[index - 1]) });
  const switches = {
    combine: {
      label: t('Combine duplicates without asking'),
      cost: t('The evolved creature starts at level 1, whatever the levels of those that made it.'),
    },
    rarestFirst: {
      label: t('Put the rarest first: in a full army, a rarer creature takes a commoner one’s place'),
      cost: t('The creature that makes way goes to the inventory, and back to level 1.'),
    },
  };
  // A new rule fits every card, and would overrule all the others. So it is only a draft until it says which.
  const [draft, setDraft] = useState<EquipRule>();
  const adopt = (rule: EquipRule): void => {
    change({ rules: [rule, ...rules] });
    setDraft(undefined);
  };
  const [asking, setAsking] = useState<keyof typeof switches>();

  return (
    <>
      <p class="muted">
        {t(
          'The first rule that fits a rolled card decides. A card that fits none waits in the inventory. Your rules are kept for later runs.',
        )}
      </p>
      <ol class="siege-rules">
        {[...(draft ? [draft] : []), ...rules].map((rule, row) => {
          const index = row - (draft ? 1 : 0);
          const isDraft = index < 0;
          const hider = rules.slice(0, Math.max(0, index)).findIndex((earlier) => hides(earlier, rule));
          const edit = (changed: EquipRule): void => {
            if (isDraft) (isNarrowed(changed) ? adopt : setDraft)(changed);
            else change({ rules: rules.with(index, changed) });
          };
          return (
            <li key={row} class={`siege-row ${isDraft ? 'draft' : ''}`}>
              <b>{isDraft ? '+' : index + 1}</b>
              <RuleFields rule={rule} onChange={edit} />
              <button
                type="button"
                aria-label={t('Move up')}
                data-press="once"
                disabled={index <= 0}
                onClick={() => raise(index)}
              >
                ↑
              </button>
              <button
                type="button"
                aria-label={t('Remove rule')}
                data-press="once"
                onClick={() => (isDraft ? setDraft(undefined) : change({ rules: rules.toSpliced(index, 1) }))}
              >
                ×
              </button>
              {isDraft && (
                <p>
                  {t('Not in force yet. Choose which cards it is for.')}{' '}
                  <button type="button" onClick={() => adopt(rule)}>
                    {t('Use it for every card')}
                  </button>
                </p>
              )}
              {hider >= 0 && (
                <p>{t('Never used: rule {number} takes these cards first.', { number: hider + 1 })}</p>
              )}
            </li>
          );
        })}
      </ol>
      <p>
        <button
          type="button"
          disabled={draft !== undefined || rules.length >= MAX_RULES}
          onClick={() => setDraft({ action: 'keep' })}
        >
          {t('Add a rule')}
        </button>
      </p>
      {(['combine', 'rarestFirst'] as const)
        .filter((name) => (name === 'combine' ? combining : army))
        .map((name) => (
          <label key={name} class="stage-setting">
            <span>
              {switches[name].label} <small class="muted">{switches[name].cost}</small>
            </span>
            <input
              type="checkbox"
              checked={settings[name]}
              onChange={() => (settings[name] ? change({ [name]: false }) : setAsking(name))}
            />
          </label>
        ))}
      {asking && (
        <Confirm
          question={t('Let creatures lose their levels?')}
          detail={`${switches[asking].cost} ${t('While this is on, you are not asked each time.')}`}
          yes={t('Turn on')}
          onYes={() => {
            change({ [asking]: true });
            setAsking(undefined);
          }}
          onNo={() => setAsking(undefined)}
        />
      )}
    </>
  );
}
