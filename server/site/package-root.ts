import { fileURLToPath } from 'node:url';

/** The folder that holds package.json. This file is two folders below it, both in the source and in dist/node. */
export const PACKAGE_ROOT = fileURLToPath(new URL('../../', import.meta.url));
