// The loops over every row, in AssemblyScript. After a change here, `npm run kernel` rebuilds ../kernel-code.json.
export { block, strikers } from './contact';
export { enterGrid, leaveGrid, markWalls } from './grid';
export { move } from './move';
export { inCircle, inCone, inLine, nearest, warmFound } from './search';
export { listGone, listSprites } from './sprites';
export { steer } from './steer';
