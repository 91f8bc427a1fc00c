import { writeControls } from './terminal.ts';

const BAR_WIDTH = 30;
const REDRAW_MS = { terminal: 80, log: 2000 };

export interface Progress {
  advance(): void;
  finish(): void;
}

/** A bar on standard error. Where that is not a terminal, it prints a line now and then instead of redrawing. */
export function progressBar(expected: number | (() => number), unit: string): Progress {
  const { stderr } = process;
  const startedAt = performance.now();
  let drawnAt = startedAt;
  let done = 0;

  function draw(): void {
    drawnAt = performance.now();
    const total = typeof expected === 'number' ? expected : expected();
    const filled = Math.floor((BAR_WIDTH * done) / total);
    const secondsLeft = Math.ceil(((drawnAt - startedAt) * (total - done)) / done / 1000);
    const left = done > 0 && done < total ? `, ${secondsLeft} s left` : '';
    const line = `${'█'.repeat(filled)}${'░'.repeat(BAR_WIDTH - filled)} ${done}/${total} ${unit}${left}`;
    writeControls(stderr.isTTY ? `\r${line}\x1b[K` : `${line}\n`);
  }

  if (stderr.isTTY) draw();
  return {
    advance() {
      done++;
      if (performance.now() - drawnAt >= (stderr.isTTY ? REDRAW_MS.terminal : REDRAW_MS.log)) draw();
    },
    finish() {
      if (stderr.isTTY) writeControls('\r\x1b[K');
    },
  };
}
