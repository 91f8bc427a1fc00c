import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { siege } from '../modes/siege/mode.ts';
import { arena, contentWith } from '../modes/siege/testing.ts';
import { contentOf } from '../packs/testing.ts';
import { parseRoute } from './launcher/route.ts';
import { linkTo, sharedRunOf } from './shared-run.ts';

const game = 'arena:quiet';
const plain = contentOf([siege], arena);
const modded = contentWith('creatures: { newt: { extends: imp }, eft: { extends: imp } }');
const setupWith = (cards) => ({
  game,
  seed: 77,
  difficulty: 'normal',
  options: { custom_deck: { cards, starting_weapon: '', starting_creature: 'arena:imp' } },
  unlocked: [],
});
const setup = setupWith({ 'arena:troll': 5, 'arena:imp': 3 });

async function codeOf(content, run) {
  const link = new URL(await linkTo('https://games.example/sub/#/continue/a/1', content, run));
  expect(link.pathname).toBe('/sub/');
  return parseRoute(link.hash).query.get('run');
}

const packed = (run) => deflateSync(JSON.stringify(run)).toString('base64url');

test('a link holds the whole setup, and the order of a deck, which decides its rolls', async () => {
  const shared = await sharedRunOf(plain, game, await codeOf(plain, setup));
  expect(JSON.stringify(shared)).toBe(JSON.stringify({ setup, differences: [] }));
  const everything = await sharedRunOf(plain, game, await codeOf(plain, { game, seed: 0 }));
  expect(everything.setup).toStrictEqual({ game, seed: 0 });
});

test('a link in format 1 opens', async () => {
  const code =
    'eJwtzEEKhDAMBdCrDH9dRBezyVUGGUqbQrE2pUkXIt5dBA_w3okkffcGWhyaD5uCfvCdq_8s0zzNWB2UOYK-DjGnlMModoBQH1jgIM2yVAWdsLzzv3VWHZ1B1gdfDqMWCdtzvDVJiVivG_RuKhU';
  expect((await sharedRunOf(plain, game, code)).setup).toEqual({
    game,
    seed: 5,
    difficulty: 'normal',
    options: { time_pressure: true },
    unlocked: ['arena:old'],
  });
});

test('a link that is cut short or changed anywhere is called damaged', async () => {
  const code = await codeOf(plain, setup);
  const changed = (at) => code.slice(0, at) + (code[at] === 'A' ? 'g' : 'A') + code.slice(at + 1);
  const places = [0, 9, 50, 100, code.length - 3];
  const odd = [[], { format: 1, packs: [], seed: '1' }, { format: 1, packs: [], seed: 1, unlocked: 3 }].map(
    packed,
  );
  for (const bad of [
    ...places.map(changed),
    ...places.map((at) => code.slice(0, at)),
    'é',
    'A'.repeat(9000),
    ...odd,
  ])
    await expect(sharedRunOf(plain, game, bad)).rejects.toThrow(/link is damaged/);
  await expect(sharedRunOf(plain, game, packed({ format: 2 }))).rejects.toThrow(/newer Rollforge/);
});

test('every missing card is named with its mod, and a mod that only one side has is noted', async () => {
  const needy = await codeOf(modded, setupWith({ 'mod:newt': 1, 'arena:imp': 1, 'mod:eft': 1 }));
  await expect(sharedRunOf(plain, game, needy)).rejects.toThrow(
    /: mod:newt, mod:eft\. Install or turn on mod /,
  );
  const gone = await codeOf(plain, setupWith({ 'arena:dodo': 1 }));
  await expect(sharedRunOf(plain, game, gone)).rejects.toThrow(/arena:dodo.*another version/);
  const { differences } = await sharedRunOf(modded, game, await codeOf(plain, setup));
  expect(differences).toEqual([expect.stringMatching(/^mod \d/)]);
});
