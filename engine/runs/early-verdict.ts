// What the openings of runs say about a mod, long before whole runs can.
import type { BySide } from './comparison-plan.ts';
import { signEvidence } from './comparison-statistics.ts';
import type { Gauges } from './mode.ts';
import type { Opening } from './simulate.ts';

/** The chance of an early verdict on a mod that only reshuffles the dice, over all gauges, checkpoints and looks. */
const RISK = 0.001;
/** Evidence this strong the other way, on any measure, holds an early verdict back. */
const DOUBT = 5;
/** Readings closer than this share count as level, so that a change too small to matter is no verdict. */
const MARGIN = 0.05;

/** With fewer seeds no verdict can come, and with more it would not be early. */
export const OPENINGS = { least: 20, most: 60 };

export interface GaugeTally extends BySide<number> {
  name: string;
  description: string;
  /** The seeds on which the modded opening went better, and worse. The sides' figures are their means. */
  better: number;
  worse: number;
  clear: boolean;
}

export interface EarlyFinding {
  /** Absent unless it is clear. */
  verdict?: 'easier' | 'harder';
  /** How many waves or rounds were played of each run, and on how many seeds. */
  checkpoint: number;
  seeds: number;
  gauges: GaugeTally[];
}

/** Whether a measure leans against a verdict. */
export const castsDoubt = (
  { better, worse }: { better: number; worse: number },
  verdict: EarlyFinding['verdict'],
): boolean => (verdict === 'easier' ? signEvidence(worse, better) : signEvidence(better, worse)) >= DOUBT;

/** Positive where the modded opening went better. Winning, and then staying alive, come before any reading. */
function leadOf({ baseline, modded }: BySide<Opening>, name: string, sign: number): number {
  if (baseline.won !== modded.won) return modded.won ? 1 : -1;
  if (baseline.lost !== modded.lost) return modded.lost ? -1 : 1;
  if (modded.lost && baseline.progress !== modded.progress) return modded.progress - baseline.progress;
  const [before, after] = [baseline.readings[name], modded.readings[name]];
  return Math.abs(after - before) > MARGIN * Math.max(Math.abs(before), Math.abs(after))
    ? sign * (after - before)
    : 0;
}

function findingOn(
  { measures, checkpoints }: Gauges<never>,
  checkpoint: number,
  pairs: readonly BySide<Opening>[],
): EarlyFinding {
  const needed = (2 * checkpoints.length * Object.keys(measures).length) / RISK;
  const gauges = Object.entries(measures).map(([name, { description, better: way }]): GaugeTally => {
    const leads = pairs.map((pair) => leadOf(pair, name, way === 'higher' ? 1 : -1));
    const [better, worse] = [1, -1].map((sign) => leads.filter((lead) => sign * lead > 0).length);
    const [baseline, modded] = (['baseline', 'modded'] as const).map(
      (side) => pairs.reduce((sum, pair) => sum + pair[side].readings[name], 0) / pairs.length,
    );
    const clear = Math.max(signEvidence(better, worse), signEvidence(worse, better)) >= needed;
    return { name, description, baseline, modded, better, worse, clear };
  });
  const shown = gauges.find(({ clear }) => clear);
  const verdict = shown && (shown.better > shown.worse ? 'easier' : 'harder');
  const stands = verdict && !gauges.some((gauge) => castsDoubt(gauge, verdict));
  return { ...(stands && { verdict }), checkpoint, seeds: pairs.length, gauges };
}

/** Whether more openings to this checkpoint are not worth playing: it is clear, or nothing comes near to that. */
export function isSettled({ verdict, seeds, gauges }: EarlyFinding): boolean {
  const isFlat = gauges.every(({ better, worse }) => Math.abs(better - worse) < seeds / 3);
  return verdict !== undefined || (seeds >= OPENINGS.least && isFlat);
}

/**
 * Reads the openings in the order of their seeds, up to the first gap or until they settle it. So the finding does not
 * depend on threads, nor on what was still being played. Nothing before the first pair.
 */
export function earlyFinding(
  gauges: Gauges<never>,
  checkpoint: number,
  { baseline, modded }: BySide<readonly (Opening | undefined)[]>,
): EarlyFinding | undefined {
  const pairs: BySide<Opening>[] = [];
  let finding: EarlyFinding | undefined;
  while (!finding || !isSettled(finding)) {
    const [before, after] = [baseline[pairs.length], modded[pairs.length]];
    if (!before || !after) break;
    pairs.push({ baseline: before, modded: after });
    finding = findingOn(gauges, checkpoint, pairs);
  }
  return finding;
}
