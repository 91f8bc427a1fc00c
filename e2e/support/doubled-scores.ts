import { folderWith, manifest } from './folders.ts';

/** A new folder with a mod under which every hand of High Roller scores double. */
export const doubledScores = (): string =>
  folderWith({
    'pack.yaml': manifest('doubled', 'high-roller'),
    'patches.yaml':
      'patches: [{ kind: hands, where: {}, multiply: { multiplier: 2, upgrade_multiplier: 2 } }]\n',
  });
