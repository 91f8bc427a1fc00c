games:
  my-game:
    mode: table
    name: My Game
    description: Roll your way through four nights of the fair, and spend your prizes on charms and stranger dice.
    art: art/cover.svg
    icon: art/icon.svg
    felt: "#27407a"
    plain_die: plain
    rerolls: 3
    targets: [45, 110, 250, 520] # one for each night
    rounds:
      - { name: Dusk, prize: 5 }
      - { name: Midnight, target_scale: 1.3, prize: 7, boss: true }
    # Design more sounds at https://killedbyapixel.github.io/ZzFX, or give a `file` instead.
    sounds:
      land: { zzfx: [0.6, 0.2, 330, 0, 0.004, 0.045, 1, 2, -18] }
      lock: { zzfx: [0.4, 0.02, 700, 0, 0.008, 0.04, 1, 1.5] }
      bonus: { zzfx: [0.5, 0, 392, 0, 0.02, 0.13, 1, 1] }
      pass: { zzfx: [0.5, 0, 523, 0, 0.05, 0.3, 1, 1], notes: D5 F#5 A5 D6, tempo: 210 }

bosses:
  the-fog:
    mode: table
    name: The Fog
    description: Your dice's abilities add nothing.
    art: art/cloud.svg
    color: "#56648a"
    rules:
      hide: { when: round_start, do: [for_dice: { do: [silence] }] }
  the-trickster:
    mode: table
    name: The Trickster
    description: Every die flips over after it lands.
    art: art/moon.svg
    color: "#6a45a8"
    rules:
      trick: { when: roll, do: [flip] }
