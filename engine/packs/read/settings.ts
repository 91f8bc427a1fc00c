// Checks the settings that a manifest declares, and writes their values into the pack's files.
import { didYouMean } from '../../core/suggest.ts';
import { type Setting, type SettingValue, wantedBy } from '../settings.ts';
import type { Fault } from './fault.ts';
import { childOf, entriesOf, isList, isMap, keyOf, type Node, oneOrMany, withValue } from './tree.ts';

export interface PackSettings {
  declared: Readonly<Record<string, Setting>>;
  values: Readonly<Record<string, SettingValue>>;
}

const NAME = /^[a-z][a-z0-9_]*$/;
const MENTION = /\$settings\.(\w+)/g;

function declarationFault(name: string, setting: Setting): string | undefined {
  const { default: usual, min, max, options } = setting;
  if (!NAME.test(name))
    return `a setting's id is lower-case words joined by underscores, which \`${name}\` is not`;
  if (typeof usual === 'number' && (min === undefined || max === undefined))
    return `\`${name}\` is a number, so it needs \`min\` and \`max\``;
  if ((typeof usual === 'string') !== (options !== undefined))
    return `\`${name}\` takes \`options\` only if its default is one of them, and then it must`;
  const wanted = wantedBy(setting, usual);
  return wanted && `the default of \`${name}\` must be ${wanted}`;
}

export function declarationFaults(declared: PackSettings['declared'], root: Node): Fault[] {
  return Array.from(entriesOf(childOf(root, 'settings'))).flatMap(([name, node]) => {
    const message = Object.hasOwn(declared, name) && declarationFault(name, declared[name]);
    return message ? { code: 'invalid-setting', message, span: keyOf(node) } : [];
  });
}

/** A choice that the pack no longer allows gives way to the default, with a warning. */
export function settle(
  declared: PackSettings['declared'],
  chosen: PackSettings['values'],
  root: Node,
  faults: Fault[],
): PackSettings {
  const values = Object.entries(declared).map(([name, setting]) => {
    if (!Object.hasOwn(chosen, name)) return [name, setting.default];
    const wanted = wantedBy(setting, chosen[name]);
    if (!wanted) return [name, chosen[name]];
    faults.push({
      severity: 'warning',
      code: 'invalid-setting',
      message: `\`${name}\` must be ${wanted}, so its default is used in place of ${chosen[name]}`,
      span: keyOf(childOf(childOf(root, 'settings'), name) ?? root),
    });
    return [name, setting.default];
  });
  return { declared, values: Object.fromEntries(values) };
}

function unknownSetting(name: string, { declared }: PackSettings, span: Fault['span']): Fault {
  return {
    code: 'invalid-setting',
    message: `this pack has no setting \`${name}\``,
    hint: didYouMean(name, Object.keys(declared)) ?? 'declare it under `settings` in pack.yaml',
    span,
  };
}

/** `$settings.NAME` alone becomes the value. Within a formula or a sentence it becomes the value's text. */
export function withSettings(node: Node, settings: PackSettings, faults: Fault[]): Node {
  const filled = (child: Node): Node => withSettings(child, settings, faults);
  if (isList(node)) return withValue(node, node.value.map(filled));
  if (isMap(node))
    return withValue(node, new Map(Array.from(node.value, ([key, child]) => [key, filled(child)])));
  if (typeof node.value !== 'string') return node;
  let alone: SettingValue | undefined;
  const text = node.value.replace(MENTION, (mention, name: string) => {
    if (!Object.hasOwn(settings.values, name)) {
      faults.push(unknownSetting(name, settings, node));
      return mention;
    }
    if (mention === node.value) alone = settings.values[name];
    return String(settings.values[name]);
  });
  return text === node.value ? node : withValue(node, alone ?? text);
}

/** Whether each setting in a patch's `if` has the value, or one of the values, that stands there. */
export function holds(condition: Node | undefined, settings: PackSettings, faults: Fault[]): boolean {
  const met = Array.from(entriesOf(condition), ([name, node]) => {
    if (!Object.hasOwn(settings.declared, name))
      return !faults.push(unknownSetting(name, settings, keyOf(node)));
    for (const item of oneOrMany(node)) {
      const wanted = wantedBy(settings.declared[name], item.value);
      if (wanted)
        faults.push({ code: 'invalid-setting', message: `\`${name}\` can only be ${wanted}`, span: item });
    }
    return oneOrMany(node).some(({ value }) => value === settings.values[name]);
  });
  return met.every(Boolean);
}
