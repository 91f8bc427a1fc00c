import {
  art,
  bigNumber,
  choice,
  type Definition,
  effects,
  fields,
  gameFields,
  named,
  ref,
  type Static,
  Type,
  text,
} from 'rollforge';
import { siegeAudioFields } from './cues.ts';
import { pieceFields } from './language.ts';
import { CARD_KINDS, LINES, type Line, RARITIES, type Rank, type Role } from './names.ts';
import {
  type Attack,
  amount,
  attack,
  block,
  bonuses,
  eachPreset,
  flag,
  group,
  labelFields,
  orFirst,
  preset,
  refs,
  share,
  whole,
} from './parts.ts';
import { runCondition, runFormula } from './registered.ts';

export const difficulties = fields({
  ...labelFields,
  health: preset(amount("Multiplies enemies' health."), 1),
  damage: preset(amount("Multiplies enemies' damage."), 1),
  spawn_rate: preset(amount('Multiplies how many come.', { maximum: 100 }), 1),
  elites: preset(amount('Multiplies how many elites come.', { maximum: 100 }), 1),
  director: preset(amount('How hard the Director presses a player who does well.', { maximum: 10 }), 1),
  mercy: preset(amount('How far the Director eases off for one who does badly.', { maximum: 2 }), 1),
  counters: preset(amount("Multiplies the Director's counter-colour enemies; 0 is none."), 1),
  early_waves: preset(whole('New kinds of enemy, and counters, come this many waves sooner.', 0, 100), 0),
  flanking: preset(
    share('How widely enemies circle round the front line, and how many enter where the player is heading.'),
    0,
  ),
  aim: preset(share('How far shots and telegraphs lead a moving player.'), 0),
  ability_speed: preset(amount('Multiplies how often bosses use abilities.', { maximum: 20 }), 1),
  ...pieceFields('difficulties'),
});

const pity = fields(
  {
    level: Type.Optional(whole('It falls due on reaching this level.', 1)),
    drought: Type.Optional(whole('It falls due after this many rolls without a card of `kind`.', 1)),
    kind: Type.Optional(choice(CARD_KINDS, 'The kind of card guaranteed.')),
    rarity: Type.Optional(choice(RARITIES, 'The least rarity guaranteed.')),
    unless_rolled: Type.Optional(flag('It lapses if a card of `kind` has been rolled already.')),
  },
  { examples: [{ level: 5 }] },
);

const HEADCOUNT = { minimum: 0, maximum: 1_000_000 };

/** `usual` holds only for a rank that is left out whole. */
const rank = (seconds: number, usual = {}) =>
  preset(
    fields({
      time_to_kill: preset(amount("Seconds of the army's expected damage that make its health."), seconds),
      per_wave: preset(runFormula("How many come in a wave, before the zone's density.", HEADCOUNT), 0),
      credit: preset(runFormula('The kills that one counts for on the Murder Meter.'), 1),
      group: preset(whole('How many enter together.', 1, 1000), 1),
      keep_alive: preset(
        runFormula('More come whenever fewer than this live: up to 1,000 a tick, or 2% of this.', HEADCOUNT),
        0,
      ),
    }),
    usual,
  );

const curvePoint = fields({
  level: whole('A level.'),
  dps: bigNumber('Damage a second.'),
  crowd: Type.Optional(bigNumber('The same without tier 2 crits, for swarms and fodder; by default `dps`.')),
});

const directorState = fields({
  name: text('What the state is called.'),
  if: Type.Optional(runCondition('When it holds. The first state that holds is taken.')),
  spawn_rate: preset(amount('Multiplies how many come.', { maximum: 100 }), 1),
  elites: preset(amount('Multiplies how many elites come.', { maximum: 100 }), 1),
  toughness: preset(amount("Multiplies new enemies' health."), 1),
  counters: preset(share("The share of fodder replaced by enemies that counter the army's colour."), 0),
  health_drops: preset(share('The chance that a whole kill drops health.'), 0),
  pause: preset(amount('Seconds without spawns as the state begins.'), 0),
});

const role = (line: Line, speed: number, leash: number, usual: Attack) =>
  preset(
    fields({
      line: preset(choice(LINES, 'Where it stands until the player says otherwise.'), line),
      speed: preset(amount('Pixels a second.', { maximum: 2000 }), speed),
      leash: preset(
        amount('How far from the player it will chase; 0 keeps it in its place.', { maximum: 2000 }),
        leash,
      ),
      orbit: preset(amount('Turns a second round the player.', { maximum: 5 }), 0),
      hunts: preset(flag('It goes for priority targets: archers, healers, commanders and elites.'), false),
      attack: preset(attack, usual),
    }),
    {},
  );

export const games = fields({
  ...gameFields,
  zones: orFirst(
    Type.Array(ref('zones', 'A zone.'), {
      description: "In order; clearing the last wins. By default, all of the pack's.",
      minItems: 1,
    }),
  ),
  deck: Type.Optional(ref('decks', 'The deck played unless another is chosen; by default the first.')),
  difficulty: orFirst(
    ref('difficulties', 'The difficulty played unless another is chosen; by default the first.'),
  ),
  starting_cards: preset(refs(CARD_KINDS, "Held from the start, besides the deck's own two."), []),
  hero: Type.Optional(
    ref('heroes', 'The hero played unless another is chosen. Left out, the plain `player`.'),
  ),
  player: block('The player, in all that a hero leaves out.', {
    art: Type.Optional(art('The picture.')),
    health: preset(bigNumber('Health in the first wave.'), 100),
    speed: preset(amount('Pixels a second.', { maximum: 2000 }), 175),
    radius: preset(amount('Half the width, in pixels.', { minimum: 2, maximum: 200 }), 18),
    regeneration: preset(share('The share of health regained each second.'), 0),
  }),
  deck_limits: block('What makes a deck legal.', {
    min: preset(whole('The fewest cards.'), 0),
    max: preset(whole('The most cards.', 1), 100),
    copies: preset(whole('The most copies of one card.', 1), 100),
  }),
  cards: block('Levels and card rolls.', {
    kills_per_level: preset(amount('The kills that fill the Murder Meter.', { minimum: 1 }), 20),
    trash_quality: preset(amount('The quality that trashing a card gives the next roll.'), 0.05),
    max_quality: preset(amount('The most quality that can be stored.'), 0.5),
    pity: preset(named(pity, 'Named guarantees, the first served first.'), {}),
  }),
  army: block('Creatures.', {
    limit: preset(whole('The most creatures in the field; more wait in the inventory.', 1, 120), 20),
    evolve_copies: preset(whole('The copies that combine into the next form.', 2, 10), 3),
    kill_levels: preset(
      Type.Array(whole('Kills.', 1), { description: 'The kills that each next level takes.' }),
      [],
    ),
    level_bonuses: preset(bonuses('What each level above the first gives.'), { damage: 0.1, health: 0.1 }),
    health_growth: preset(
      amount("Multiplies the player's and the army's health each wave.", { minimum: 1 }),
      1,
    ),
    damage_factor: preset(
      runFormula("Multiplies creatures' and weapons' damage. It is worked out as each wave begins.", {
        minimum: 0,
      }),
      1,
    ),
    evasion: preset(share("The share of the damage of enemies' blasts and shots that creatures escape."), 0),
    max_armor: preset(share('The most damage that armour can stop.'), 0.75),
    respawn: eachPreset(
      { common: 8, rare: 12, epic: 16, legendary: 22 },
      amount('Seconds.'),
      'How long a dead creature is away, by rarity.',
    ),
    respawn_per_tier: preset(amount('How much longer each evolved step is away; 0.25 is +25%.'), 0.2),
    soft_cap: preset(whole('Copies of one creature past this many respawn more slowly.', 1), 3),
    over_cap: preset(amount('How much longer for each copy over the cap; 0.5 is +50%.'), 0),
    lines: eachPreset(
      { front: 115, mid: 62, back: 70 },
      amount('Pixels.', { minimum: 20, maximum: 400 }),
      'How far each line stands from the player.',
    ),
    roles: block('How each role behaves.', {
      melee: role('front', 195, 300, { style: 'sweep', range: 52, arc: 110, cooldown: 1 }),
      ranged: role('back', 190, 130, { style: 'shot', range: 330, speed: 540, cooldown: 1 }),
      support: role('mid', 230, 0, { style: 'nova', range: 100, cooldown: 1.5 }),
      assassin: role('free', 280, 480, { style: 'strike', range: 36, cooldown: 0.5 }),
    } satisfies Record<Role, unknown>),
    weapon_attack: preset(attack, { style: 'shot', range: 300, speed: 500, cooldown: 0.8 }),
  }),
  crits: block('The three tiers.', {
    chance: preset(amount("Everyone's tier 1 chance."), 0.05),
    mega_chance: preset(amount("Everyone's tier 2 chance, once it is unlocked."), 0),
    multiplier: preset(amount('Tier 1 multiplies damage by this.', { minimum: 1 }), 2),
    mega_power: preset(whole('Tier 2 raises damage to this power.', 1, 8), 2),
    super_power: preset(whole('Tier 3 raises damage to this power.', 1, 8), 4),
  }),
  waves: block('The flow of enemies.', {
    seconds: preset(amount('The length of a wave.', { minimum: 1 }), 20),
    per_zone: preset(whole("Waves in a zone; the last is the boss's.", 1, 1000), 8),
    distance: preset(runFormula('How far from the player enemies enter: at least 50.', { minimum: 50 }), 700),
    opening: Type.Optional(
      group('Enemies who are already close as a zone begins.', {
        size: amount('How many, as a share of a wave.', { maximum: 100 }),
        group: Type.Optional(whole("How many stand together; by default their rank's `group`.", 1, 1000)),
        distance: runFormula('How far from the player a group stands: at least 50. Dice spread them out.', {
          minimum: 50,
        }),
      }),
    ),
    from_points: preset(
      share("The share that use one of the map's spawn points, if it is near enough."),
      0.35,
    ),
    max_alive: preset(
      whole("No more come while this many live. A wave's swarm stops at 95% of it.", 1, 1_000_000),
      2000,
    ),
    overtime: preset(share("How many still come once the zone's last wave has run its length."), 0.5),
    max_strikers: preset(whole('The most enemies that strike one target at a time.', 1, 100), 12),
  }),
  scaling: block('How enemies keep up.', {
    ranks: block('The health, worth and numbers of each rank.', {
      swarm: rank(0.05, { per_wave: '40 + 20 * wave', credit: 0.1, group: 10 }),
      fodder: rank(0.47, { per_wave: '16 + 8 * wave', group: 2 }),
      elite: rank(3, { per_wave: 'wave / 3', credit: 3 }),
      'mini-boss': rank(12, { per_wave: 'if(zone.wave == 4, 1, 0)', credit: 5 }),
      boss: rank(40),
    } satisfies Record<Rank, unknown>),
    curve: preset(
      Type.Array(curvePoint, {
        description: 'The damage a second expected at rising levels; geometric in between.',
        minItems: 1,
      }),
      [
        { level: 1, dps: 10 },
        { level: 20, dps: 10 },
      ],
    ),
    curve_level: preset(
      runFormula('The level at which the curve is read. One that follows `wave` lets a fast army get ahead.'),
      'level',
    ),
    curve_weight: preset(share("The curve's part in the blend with the army's own figure."), 0.3),
    least: preset(amount("Expected damage is at least this times the army's figure."), 0.6),
    most: preset(amount("Expected damage is at most this times the army's figure."), 1),
    damage_growth: preset(amount("Multiplies enemies' damage each wave.", { minimum: 1 }), 1.15),
    reflect_cap: preset(share("The most of a victim's health that reflection takes in a second."), 0.1),
  }),
  director: block('It watches the player, and adapts the waves.', {
    every: preset(amount('Seconds between its decisions.', { minimum: 0.1 }), 2),
    states: preset(
      named(directorState, 'Named states, in the order tried. With none, there is no Director.'),
      {},
    ),
    counter_from_wave: preset(whole('Counter-colour enemies come from this wave on.', 1), 1),
    mono_share: preset(
      share('An army is countered when this share of its creatures and weapons has one colour.'),
      0.7,
    ),
  }),
  bosses: block('What holds for every boss.', {
    min_phase_seconds: preset(amount('A phase lasts at least this long.'), 5),
    fury: Type.Optional(
      group("In a fight that drags on, every enemy's damage grows until the boss is dead.", {
        after: runFormula('Seconds that the boss must have lived.'),
        doubles_every: amount('Seconds in which the damage doubles.', { minimum: 1 }),
      }),
    ),
    reward: preset(effects('Given at its death.', 'ability'), []),
  }),
  health_drop: block('Health that lies on the ground.', {
    art: Type.Optional(art('The picture.')),
    heals: preset(share("The share of the player's health that it restores."), 0.1),
    seconds: preset(amount('How long it lies there.'), 30),
    reach: preset(amount('It flies to a player who comes this near.'), 110),
  }),
  time_pressure: preset(
    group('Reinforcements from behind, if the player turns them on. Left out, there are none.', {
      every: preset(amount('Seconds in a zone between them.', { minimum: 1 }), 120),
      size: preset(amount("The first one's size, as a share of a wave.", { maximum: 100 }), 0.5),
      growth: preset(amount('How much each further one in that zone adds.', { maximum: 100 }), 0.25),
    }),
    { size: 0, growth: 0 },
  ),
  ...siegeAudioFields,
  ...pieceFields('games'),
});

export type Difficulty = Definition<Static<typeof difficulties>>;
/** As the catalog gives it, with its deck settled. */
export type SiegeRules = Definition<Static<typeof games>> & { deck: string };
export type Pity = Static<typeof pity>;
export type DirectorState = Static<typeof directorState>;
