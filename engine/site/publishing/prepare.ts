// Loads packs on a player's behalf: a page then fetches one game's finished content, and needs no loader.

import type { JsonObject } from '../../core/json.ts';
import { allOfKind, type Content } from '../../packs/content.ts';
import type { LoadedPacks } from '../../packs/loaded.ts';
import { toBase64 } from '../base64.ts';
import type { Listing, Prepared } from '../manifest.ts';

/** By kind, the fields that the launcher and the dice page read. */
const LISTED = { games: ['id', 'name', 'description', 'art'], dice: ['id', 'faces', 'weights'] };

function listingOf({ content, asset, translations }: LoadedPacks): Listing {
  const modes: Content['modes'] = {};
  const renamed: Content['renamed'] = {};
  const covers: Listing['covers'] = {};
  for (const [kind, fields] of Object.entries(LISTED)) {
    renamed[kind] = content.renamed[kind] ?? {};
    for (const { mode, definition } of allOfKind(content, kind)) {
      const listed: JsonObject = Object.fromEntries(fields.map((field) => [field, definition[field]]));
      modes[mode] ??= {};
      modes[mode][kind] ??= {};
      modes[mode][kind][definition.id] = { ...listed, id: definition.id };
      const cover = typeof listed.art === 'string' && asset(listed.art);
      if (cover) covers[`${listed.art}`] = toBase64(cover.bytes);
    }
  }
  return {
    content: { packs: content.packs, modes, renamed },
    covers,
    translations: translations.map((each) => ({ ...each, interface: [...each.interface] })),
  };
}

/** `keys` has each loaded pack's key by its id. `publish` adds a JSON file to the site, and gives its address. */
export function prepare(
  loaded: LoadedPacks,
  keys: ReadonlyMap<string, string>,
  publish: (name: string, json: string) => string,
): Prepared {
  const shares = new Map<Content, Prepared['games'][string]>();
  const games: Prepared['games'] = {};
  for (const [game, content] of Object.entries(loaded.content.games ?? {})) {
    let share = shares.get(content);
    if (!share) {
      const json = JSON.stringify(content);
      // Every definition and asset is named `pack:…`.
      const named = [...keys].filter(
        ([id]) => json.includes(`"${id}:`) || content.packs.some((pack) => pack.id === id),
      );
      share = { url: publish('game', json), packs: Object.fromEntries(named) };
      shares.set(content, share);
    }
    games[game] = share;
  }
  return { listing: publish('listing', JSON.stringify(listingOf(loaded))), games };
}
