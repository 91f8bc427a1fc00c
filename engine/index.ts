// `rollforge`: what a mode or an extension is made of. It runs in Node, in a page and in a worker.
export {
  default as Type,
  type Static,
  type TObject,
  type TProperties,
  type TSchema,
  type TSchemaOptions,
} from 'typebox';
export type { Big, BigJson } from './core/big.ts';
export { isJsonObject, type Json, type JsonObject } from './core/json.ts';
export { memoized } from './core/memoized.ts';
export { Random } from './core/random.ts';
export { UserError } from './core/user-error.ts';
export { inWrittenOrder } from './core/written-order.ts';
export { big, maths } from './numbers.ts';
export { placeholderLint } from './packs/check/placeholder-lint.ts';
export { type Content, contentFor, type Definition, definitionsOf, packOf } from './packs/content.ts';
export type { Finding, KindSpec, Lint } from './packs/content-model.ts';
export {
  art,
  bigNumber,
  binding,
  choice,
  color,
  condition,
  effects,
  fields,
  formula,
  gameFields,
  named,
  ref,
  refMap,
  ruleFields,
  selector,
  sound,
  text,
} from './packs/schema.ts';
export type { SpriteSheet } from './packs/sheets/animation.ts';
export { spriteSheets } from './packs/sheets/schema.ts';
export { audioFields, musicSchema, soundSchema } from './packs/sound-schema.ts';
export { describe } from './rules/describe.ts';
export { decimal } from './rules/formula/decimal.ts';
export { Modifiers, type StatSpec } from './rules/modifiers.ts';
export { RuleBook, type RuleOwner } from './rules/rule-book.ts';
export {
  type Action,
  type Effect,
  type EffectCall,
  type EffectCompiler,
  type EventSpec,
  effectDefiner,
  type FormulaSource,
  propertiesOf,
  type RuleContext,
  type RuleDefinition,
  type Signature,
  splitCall,
  type Value,
  type ValueType,
  type Variable,
  type Variables,
  type Vocabulary,
  type Wording,
} from './rules/vocabulary.ts';
export { Catalog, catalogMaker, type DefinitionsOf } from './runs/catalog.ts';
export { checkedOptions, schemaFault } from './runs/checking.ts';
export { combineExtensions, type Extension, partsOf } from './runs/extension.ts';
export { commonRules } from './runs/language/common-rules.ts';
export type { CommonContext } from './runs/language/context.ts';
export type { CatalogEntry, RuleHost, RuleNotice } from './runs/language/host.ts';
export { ruleLanguage } from './runs/language/language.ts';
export { type RuleMemory, ruleMemory } from './runs/language/memory.ts';
export type { LanguageContext } from './runs/language/runtime/core.ts';
export type { ActionReadout, Marks, OfferReadout, RuleReadout } from './runs/language/runtime/readout.ts';
export { type RuleCommand, RuleRuntime } from './runs/language/runtime/runtime.ts';
export { beforeEvent } from './runs/language/variables.ts';
export type { Bot, Change, Feed, Game, Mode, Outcome, RunReport, RunSetup } from './runs/mode.ts';
export { type TestSupport, testStep } from './runs/pack-tests/support.ts';
export { Run, type RunOpening, type RunState } from './runs/run.ts';
export { loadPacks, type Packs, simulate } from './runs/script.ts';
export type { RunResult } from './runs/simulate.ts';
export { StateCodec } from './runs/state-codec.ts';
export { stored } from './runs/stored.ts';
export type { Brush, PreviewProps, Previews, ThumbnailProps } from './stage/previews.ts';
export type { HudPart, Session, WorkerSession } from './stage/session.ts';
export type { ModeView, Opening, ViewHost } from './stage/view.ts';
