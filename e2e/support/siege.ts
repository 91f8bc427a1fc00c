import { readFileSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import type { LoggedCommand } from '../../engine/runs/run.ts';
import { folderWith, manifest } from './folders.ts';
import { expect } from './test.ts';

/** Short games on Bloodtide's rules. Each corridor's exit is east of its start. */
export const SKIRMISHES = `
zones:
  yard:
    extends: bloodtide:zone
    name: Yard
    boss: scarecrow
    look: { ground_color: "#35492f" }
    map: ["#########", "#.......#", "#.B..P.X#", "#.......#", "#########"]
  keep: { extends: yard, name: Keep, look: { ground_color: "#453a52" } }
  chapel: { extends: yard, legend: { Z: { site: altar } }, map: ["#######", "#BXP.Z#", "#######"] }
sites:
  altar: { extends: bloodtide:shrine, name: Altar, description: Kneel., radius: 80, hold: 1, reward: [boost: { bonuses: { damage: 0.3 } }] }
bosses:
  scarecrow: { name: Scarecrow, art: art/broken.svg, stats: { health: 40, damage: 0, speed: 0, radius: 30 } }
  colossus: { extends: scarecrow, name: Colossus, stats: { health: 1e9000 } }
  reaper: { extends: scarecrow, name: Reaper, stats: { health: 1e9, damage: 1e9, speed: 90 } }
creatures:
  titan: { extends: bloodtide:fire-imp, name: Titan, evolves_to: null, stats: { damage: 1e400, health: 1e400 } }
games:
  skirmish:
    extends: bloodtide:bloodtide
    name: Skirmish
    zones: [yard, keep]
    sounds: { zone: { file: sounds/horn.wav } }
    player: { health: 1e6 }
    waves: { seconds: 1, per_zone: 2, distance: 120 }
    # No chest in the corridor, and no pick after a boss: both would stop the clock.
    rules: { chest: null }
    bosses: { min_phase_seconds: 0, reward: [give_card: { rarity: rare }, add_kills: 25] }
    scaling: { ranks: { swarm: { per_wave: 4, credit: 1 }, fodder: { per_wave: 0 }, elite: { per_wave: 0 } } }
  drill:
    extends: skirmish
    name: Drill
    player: { health: 1e400 }
    waves: { seconds: 600, per_zone: 10 }
    crits: { chance: 0, mega_chance: 0 }
  pilgrimage: { extends: drill, name: Pilgrimage, zones: [chapel] }
`;

export const HORN_SECONDS = 0.75;

/** A square wave as an 8-bit, 8 kHz WAV file. */
function horn() {
  const samples = Buffer.alloc(8000 * HORN_SECONDS, Buffer.from([64, 64, 64, 64, 192, 192, 192, 192]));
  const header = Buffer.from(
    '524946460000000057415645666d74201000000001000100401f0000401f0000010008006461746100000000',
    'hex',
  );
  header.writeUInt32LE(36 + samples.length, 4);
  header.writeUInt32LE(samples.length, 40);
  return Buffer.concat([header, samples]);
}

export const skirmishPack = () =>
  folderWith({
    'pack.yaml': manifest('trial', 'bloodtide'),
    'games.yaml': SKIRMISHES,
    'sounds/horn.wav': horn(),
    'art/broken.svg': '<svg xmlns="http://www.w3.org/2000/svg"><unclosed',
  });

export const runLink = (game: string, options = {}) =>
  `/#/play/${game}?seed=1&difficulty=easy&options=${encodeURIComponent(JSON.stringify(options))}`;

export const button = (scope: Page | Locator, name: string) =>
  scope.getByRole('button', { name, exact: true });
export const dialog = (page: Page, name: string) => page.getByRole('dialog', { name });
export const region = (scope: Page | Locator, name: string) =>
  scope.getByRole('region', { name, exact: true });

/** How many colours the battlefield shows. It is read within the frame that drew it. */
function coloursDrawn(page: Page) {
  return page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    const canvas = document.querySelector<HTMLCanvasElement>('.siege-canvas canvas');
    const pen = new OffscreenCanvas(160, 90).getContext('2d', { willReadFrequently: true });
    if (!canvas || !pen) return 0;
    pen.drawImage(canvas, 0, 0, 160, 90);
    return new Set(new Uint32Array(pen.getImageData(0, 0, 160, 90).data.buffer)).size;
  });
}

/** Waits until the run is going, and fails on a blank canvas. */
export async function expectBattlefield(page: Page) {
  await expect(region(page, 'Progress')).toBeVisible();
  await expect.poll(() => coloursDrawn(page), { intervals: [200] }).toBeGreaterThan(200);
}

const clockOf = (page: Page) => region(page, 'You').locator('.siege-figures > span').first();

export async function expectTimeToPass(page: Page) {
  await expect(clockOf(page)).not.toHaveText((await clockOf(page).textContent()) ?? '');
}

/** The commands that the simulation has accepted, from the pause menu's replay. */
export async function commandsSoFar(page: Page) {
  await button(page, 'Pause').click();
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Download replay').click()]);
  await button(page, 'Resume').click();
  return JSON.parse(readFileSync(await file.path(), 'utf8')).commands.map(
    ([, command]: LoggedCommand) => command,
  );
}
