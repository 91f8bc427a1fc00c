// `rollforge/horde`: crowds of up to a million, kept as columns. It is headless.

export { FrameReceiver } from './frames/channel.ts';
export type { ViewRect } from './frames/writer.ts';
export type { Body, HordeKind, HordeStatus } from './kinds.ts';
export { FlowField, Horde, type HordeOptions } from './public.ts';
export { HordeSender } from './sender.ts';
export { type Point, scratchPoint, Terrain } from './store/terrain.ts';
