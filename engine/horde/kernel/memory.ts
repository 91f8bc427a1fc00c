// What the horde hands the kernel: the address of each column, and the sizes of its map.

export declare const x: usize;
export declare const y: usize;
export declare const vx: usize;
export declare const vy: usize;
export declare const homeX: usize;
export declare const homeY: usize;
export declare const radius: usize;
export declare const pace: usize;
export declare const flags: usize;
export declare const states: usize;
export declare const kind: usize;
export declare const mark: usize;
export declare const bulk: usize;
export declare const cell: usize;
export declare const readyAt: usize;
export declare const hurtAt: usize;
export declare const health: usize;
export declare const maxHealth: usize;
export declare const exponent: usize;
export declare const statusBits: usize;

export declare const inputs: usize;
export declare const gaits: usize;
export declare const cooldowns: usize;
export declare const wishes: usize;
export declare const area: usize;
export declare const found: usize;
export declare const laneLists: usize;
export declare const statesBefore: usize;
export declare const places: usize;
export declare const looks: usize;
export declare const spriteSteps: usize;

export declare const cells: usize;
export declare const next: usize;
export declare const back: usize;
export declare const overhang: f32;
export declare const cellColumns: i32;
export declare const cellRows: i32;
export declare const solid: usize;
export declare const headings: usize;
export declare const tileColumns: i32;
export declare const tileRows: i32;
export declare const perTile: f32;
/** 0, though no compiler can know that. */
export declare const nought: i32;

@inline
export function at<T>(column: usize, index: i32): usize {
  return column + usize(index) * sizeof<T>();
}

@inline
export function get<T>(column: usize, index: i32): T {
  return load<T>(at<T>(column, index));
}

@inline
export function put<T>(column: usize, index: i32, value: T): void {
  store<T>(at<T>(column, index), value);
}

@inline
export function input(place: i32): f32 {
  return f32(get<f64>(inputs, place));
}

@inline
export function wholeInput(place: i32): i32 {
  return i32(get<f64>(inputs, place));
}
