import { placeholderLint } from '../../packs/check/placeholder-lint.ts';
import { spriteSheets } from '../../packs/sheets/schema.ts';
import type { Signature } from '../../rules/vocabulary.ts';
import { achievementLint } from '../profile/lint.ts';
import { achievementKind } from '../profile/schema.ts';
import { commonRules } from './common-rules.ts';
import { add } from './effects/add.ts';
import { actAs } from './effects/as.ts';
import { attachEffect } from './effects/attach.ts';
import { call } from './effects/call.ts';
import { copyEffect } from './effects/copy.ts';
import { createEffect } from './effects/create.ts';
import { destroy } from './effects/destroy.ts';
import { detach } from './effects/detach.ts';
import { forEach } from './effects/for-each.ts';
import { branch } from './effects/if.ts';
import { name } from './effects/let.ts';
import { lose } from './effects/lose.ts';
import { modifyEffect } from './effects/modify.ts';
import { offer } from './effects/offer.ts';
import { prevent } from './effects/prevent.ts';
import { recharge } from './effects/recharge.ts';
import { repeat } from './effects/repeat.ts';
import { set } from './effects/set.ts';
import { setAmount } from './effects/set-amount.ts';
import { signal } from './effects/signal.ts';
import { transformEffect } from './effects/transform.ts';
import { waitEffect } from './effects/wait.ts';
import { win } from './effects/win.ts';
import type { LanguageSettings } from './host.ts';
import { languageLint } from './lints.ts';
import { holderFields } from './schema/holder.ts';
import { languageKinds } from './schema/kinds.ts';
import { languageVariables, signalEvent } from './variables.ts';

const COMMON_STATS: LanguageSettings['stats'] = {
  triggers: {
    description:
      'How often a piece runs its own rules, from 1. At 0 its rules, stats and actions are switched off.',
    ofPiece: true,
  },
  chance: { description: 'The probability of every `chance`.' },
};

/**
 * The shared rule language for one mode: variables, stats, modifiers, waiting, actions, offers and named effects.
 * List what it gives among the mode's extensions, put `holderFields` into each kind whose pieces have rules, keep a
 * `ruleMemory` in the state, and give each run a `RuleRuntime`. `pieceKinds` are the kinds of the pieces in play.
 */
export function ruleLanguage(given: LanguageSettings, pieceKinds: readonly string[]) {
  const settings = { ...given, stats: { ...given.stats, ...COMMON_STATS } };
  const ofMode = [attachEffect, modifyEffect, waitEffect, createEffect, copyEffect, transformEffect].map(
    (make) => make(settings),
  );
  return {
    kinds: { ...languageKinds(settings), achievements: achievementKind, sprite_sheets: spriteSheets },
    variables: { ...commonRules.variables, ...languageVariables(settings, pieceKinds) },
    events: { signal: signalEvent },
    effects: [
      branch,
      repeat,
      forEach,
      name,
      ...commonRules.effects,
      actAs,
      call,
      set,
      add,
      ...ofMode,
      detach,
      destroy,
      recharge,
      offer,
      prevent,
      setAmount,
      signal,
      win,
      lose,
    ],
    holderFields: holderFields(settings),
    /** Takes all the variables of the mode's rules. */
    lintsFor: (variables: Readonly<Record<string, Signature>>) => [
      languageLint(settings),
      placeholderLint(settings.mode, ['modifiers', 'choices', 'achievements'], variables),
      achievementLint(settings.mode),
    ],
  };
}
