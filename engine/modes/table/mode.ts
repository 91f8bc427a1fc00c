import { combineExtensions, type Mode } from 'rollforge';
import { expertBot } from './bots/expert/expert.ts';
import { greedyBot } from './bots/greedy.ts';
import { idleBot, randomBot } from './bots/simple.ts';
import type { Command } from './play/commands.ts';
import { ruleCompiler } from './play/compiled-rules.ts';
import { TableGame } from './play/game.ts';
import { WHICH_DICE } from './rules/effects/define.ts';
import { EFFECTS } from './rules/effects/index.ts';
import { EVENTS } from './rules/events/index.ts';
import type { TableParts } from './rules/extension.ts';
import { RULE_VARIABLES } from './rules/things.ts';
import { catalogOf, MODE_ID } from './schema/catalog.ts';
import { optionsSchema } from './schema/games.ts';
import { kinds } from './schema/kinds.ts';
import { language } from './schema/language.ts';
import { lintsFor } from './schema/lints.ts';

const builtIn: TableParts = {
  id: MODE_ID,
  extends: MODE_ID,
  kinds: { ...kinds, ...language.kinds },
  variables: RULE_VARIABLES,
  events: { ...EVENTS, ...language.events },
  effects: [...EFFECTS, ...language.effects],
  lints: language.lintsFor(RULE_VARIABLES),
  bots: {
    greedy: { create: greedyBot },
    expert: { create: expertBot },
    random: { create: randomBot },
    idle: { create: idleBot },
  },
};

function tableWith(extensions: readonly TableParts[]): Mode<Command, TableGame> {
  const parts = combineExtensions(extensions);
  const compile = ruleCompiler(parts.vocabulary);
  const events = extensions.flatMap(({ events = {} }) => Object.entries(events));
  const effects = extensions.flatMap(({ effects = [] }) => effects);
  const dieWords = {
    events: events.filter(([, { aboutDie }]) => aboutDie).map(([name]) => name),
    effects: effects.filter(({ needsDie }) => needsDie).map(({ name }) => name),
    naming: effects.filter((effect) => effect.arguments === WHICH_DICE).map(({ name }) => name),
  };
  return {
    ...parts,
    id: MODE_ID,
    simulationVersion: 2,
    progressName: 'round',
    options: optionsSchema,
    lints: [...lintsFor(dieWords), ...parts.lints],
    start: (content, setup) => TableGame.start(compile(catalogOf(content, setup.game)), setup),
    restore: (content, setup, snapshot) =>
      TableGame.restore(compile(catalogOf(content, setup.game)), snapshot),
    testing: async () => (await import('./test-support.ts')).testSupport,
    extend: (more: TableParts) => tableWith([...extensions, more]),
    words: async () => (await import('./words.ts')).words,
  };
}

/** A dice roguelike: roll, lock and reroll to beat a rising target, and shop between rounds. */
export const tableMode = tableWith([builtIn]);
