import { digest } from '../core/digest.ts';
import type { Content } from '../packs/content.ts';
import type { AnyMode, Game } from './mode.ts';
import { differences } from './provenance.ts';
import type { RunRecord } from './record.ts';

/** `skipped` means that the run cannot be reproduced here, which is no fault of the replay. */
export interface Verdict {
  status: 'verified' | 'mismatch' | 'skipped';
  reasons: string[];
}

/** False if the game ended, or cannot tick, before it got there. */
function advance(game: Game<unknown>, tick: number): boolean {
  while (game.step && game.tick < tick) {
    const before = game.tick;
    game.step();
    if (game.tick === before) break;
  }
  return game.tick === tick;
}

function obstacles(record: RunRecord, mode: AnyMode, content: Content): string[] {
  const altered = record.altered ? ['Its packs or the engine changed while it was being played.'] : [];
  return [...altered, ...differences(record, mode, content).map(({ message }) => message)];
}

function divergence(record: RunRecord, game: Game<unknown>): string | undefined {
  for (const [index, [tick, command]] of record.commands.entries()) {
    if (!advance(game, tick))
      return `The run never reached tick ${tick}, where command ${index + 1} was given.`;
    const refusal = game.apply(command);
    if (refusal !== undefined) return `Command ${index + 1} was refused: ${refusal}`;
  }
  advance(game, record.tick);
  const hash = digest(game.snapshot());
  if (hash !== record.hash) return `It ended in state ${hash}, but ${record.hash} was recorded.`;
  const { won, progress } = game.outcome();
  return won === record.outcome.won && progress === record.outcome.progress
    ? undefined
    : 'Its recorded result is not the one that its commands give.';
}

/** Plays a record's commands again from its seed, and compares the end with what it recorded. */
export function verifyReplay(record: RunRecord, modes: readonly AnyMode[], content: Content): Verdict {
  const mode = modes.find(({ id }) => id === record.mode);
  if (!mode)
    return { status: 'skipped', reasons: [`It needs the mode "${record.mode}", which is not loaded.`] };
  const reasons = obstacles(record, mode, content);
  if (reasons.length > 0) return { status: 'skipped', reasons };
  const reason = divergence(record, mode.start(content, record.setup));
  return reason === undefined
    ? { status: 'verified', reasons: [] }
    : { status: 'mismatch', reasons: [reason] };
}

export function describeVerdict({ status, reasons }: Verdict, record: RunRecord): string {
  const headline = {
    verified: `Verified: playing it again ends in the recorded state, ${record.hash}.`,
    mismatch: 'It does not match.',
    skipped: 'It cannot be played again here.',
  };
  return [headline[status], ...reasons].join(' ');
}
