// Sound and music as pack data. Nothing here touches the browser, so a mode's schemas may import it.
import Type, { type TOptional, type TSchema } from 'typebox';
import { NOTES_PATTERN } from './notes.ts';
import { fields, named, sound } from './schema.ts';

const zzfx = (description: string) =>
  Type.Array(Type.Number(), {
    maxItems: 21,
    description: `${description} ZzFX parameters, in order: volume, randomness, frequency, attack, sustain, release, shape, shape curve, slide, delta slide, pitch jump, pitch jump time, repeat time, noise, modulation, bit crush, delay, sustain volume, decay, tremolo, filter.`,
  });

const notes = (description: string) =>
  Type.String({
    pattern: NOTES_PATTERN,
    examples: ['C4 E4 G4 .'],
    description: `${description} Steps are parted by spaces: a note (C4, F#3, Bb2), a chord (C4+E4+G4), x for the sound's own pitch, or . for a rest. A | is only for the eye.`,
  });

const volume = Type.Optional(Type.Number({ minimum: 0, maximum: 2, description: 'Loudness; 1 is as made.' }));

const tempo = Type.Optional(
  Type.Number({
    minimum: 20,
    maximum: 400,
    description: 'Beats a minute, at four steps a beat; 120 if left out.',
  }),
);

export const soundSchema = (description: string) =>
  fields(
    {
      zzfx: Type.Optional(zzfx('A synthesised sound.')),
      notes: Type.Optional(notes('Plays the synthesised sound as a short tune.')),
      tempo,
      file: Type.Optional(sound('A recording under sounds/, played instead.')),
      volume,
    },
    { title: 'sound', description },
  );

export const musicSchema = (description: string) =>
  fields(
    {
      tempo,
      tracks: Type.Optional(
        named(
          fields({ zzfx: zzfx('The instrument.'), notes: notes('What it plays.'), volume }),
          'Instruments that play together. Each loops at its own length.',
        ),
      ),
      file: Type.Optional(sound('A recording under sounds/, looped instead.')),
      volume,
    },
    { description },
  );

export type Sound = Type.Static<ReturnType<typeof soundSchema>>;
export type Music = Type.Static<ReturnType<typeof musicSchema>>;

function cueFields<Cue extends string, Entry extends TSchema>(
  cues: Readonly<Record<Cue, string>>,
  entry: (description: string) => Entry,
  description: string,
) {
  const entries = Object.entries<string>(cues).map(([cue, when]) => [cue, Type.Optional(entry(when))]);
  return Type.Optional(fields(Object.fromEntries(entries) as Record<Cue, TOptional<Entry>>, { description }));
}

/**
 * The `sounds` and `music` fields of a game, from the mode's cues and what each is for.
 *
 * @example fields({ ...gameFields, ...audioFields({ roll: 'The dice are thrown.' }, { shop: 'In the shop.' }) })
 */
export function audioFields<SoundCue extends string, MusicCue extends string>(
  sounds: Readonly<Record<SoundCue, string>>,
  music: Readonly<Record<MusicCue, string>>,
) {
  return {
    sounds: cueFields(sounds, soundSchema, 'What is heard when something happens. A cue left out is silent.'),
    music: cueFields(music, musicSchema, 'What loops in the background.'),
  };
}
