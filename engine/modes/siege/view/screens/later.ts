// The screens that no run starts with. They load once it is under way, or when one is first wanted.
export { DeckBuilder } from '../menu/deck-builder.tsx';
export { Camp } from './camp.tsx';
export { Ending } from './ending.tsx';
export { EvolveDialog } from './evolve-dialog.tsx';
export { RolledCards } from './inventory.tsx';
export { Invitation } from './invitation.tsx';
export { PickDialog } from './pick.tsx';
export { SettingsDialog } from './settings-dialog.tsx';
export { ShareDialog } from './share-dialog.tsx';
