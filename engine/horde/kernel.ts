import { UserError } from '../core/user-error.ts';
import code from './kernel-code.json' with { type: 'json' };
import { type Column, canShareMemory } from './store/columns.ts';
import { help, type Invitation } from './store/work-share.ts';

/** The horde's loops over every row, compiled from ./kernel to WebAssembly with SIMD. */
export interface Kernel {
  steer(piece: number): void;
  move(rows: number): void;
  markWalls(): void;
  enterGrid(row: number): void;
  leaveGrid(row: number): void;
  nearest(rows: number): number;
  inCircle(rows: number, most: number): number;
  inCone(rows: number, most: number): number;
  inLine(rows: number, most: number): number;
  warmFound(count: number): void;
  block(rows: number, passes: number): void;
  strikers(rows: number, longest: number, passes: number): number;
  listGone(rows: number): number;
  listSprites(
    start: number,
    end: number,
    listed: number,
    gaps: boolean,
    tick: number,
    ...view: [left: number, top: number, width: number, height: number, scale: number]
  ): number;
}

/** What a kernel works on. It is all that a worker needs to start a second kernel on the same horde. */
export interface KernelData {
  memory: WebAssembly.Memory;
  /** By the names in kernel/memory.ts: sizes, and the addresses of columns. */
  values: Record<string, number>;
}

export const addressesOf = (columns: Readonly<Record<string, Column>>): Record<string, number> =>
  Object.fromEntries(Object.entries(columns).map(([name, column]) => [name, column.byteOffset]));

const modules: { shared?: WebAssembly.Module; alone?: WebAssembly.Module } = {};

/** A module says whether its memory is shared, so there is one build for each case. */
export function compileKernel(): WebAssembly.Module {
  const build = canShareMemory() ? 'shared' : 'alone';
  try {
    modules[build] ??= new WebAssembly.Module(
      Uint8Array.from(atob(code[build]), (byte) => byte.charCodeAt(0)),
    );
    return modules[build];
  } catch {
    throw new UserError(
      'no-webassembly',
      'This game needs WebAssembly with SIMD, which is missing or turned off here. Try a newer browser.',
    );
  }
}

export function startKernel({ memory, values }: KernelData): Kernel {
  const instance = new WebAssembly.Instance(compileKernel(), { env: { memory }, memory: values });
  return instance.exports as unknown as Kernel;
}

/** Steers another thread's horde whenever it steps, and returns when dismissed. */
export const helpSteer = (invitation: Invitation<KernelData>): void =>
  help(invitation, startKernel(invitation.data).steer);
