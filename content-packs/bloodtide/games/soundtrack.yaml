# All sound is synthesised. Try a `zzfx` list at https://killedbyapixel.github.io/ZzFX, or give a `file` instead.
# A last value such as -900 filters out the hiss. Tunes are louder than the bass, which small speakers lose.
# An anchor (&name) marks an instrument, and an alias (*name) uses it again.
games:
  soundtrack:
    abstract: true
    sounds:
      hit: { zzfx: [0.12, 0.2, 190, 0, 0.005, 0.04, 1, 1.5, -8, 0, 0, 0, 0, 0.6] }
      crit: { zzfx: [0.2, 0.1, 520, 0, 0.01, 0.08, 1, 2, -14, 0, 0, 0, 0, 0.3] }
      mega_crit:
        { zzfx: [0.35, 0.1, 260, 0, 0.03, 0.2, 2, 1.5, -6, 0, 260, 0.04, 0, 0.4, 0, 0, 0, 1, 0, 0, -1500] }
      super_crit:
        { zzfx: [0.6, 0.05, 70, 0.01, 0.12, 0.6, 4, 1.5, -1, 0, 0, 0, 0, 1, 0, 0.2, 0.08, 1, 0, 0, -1200] }
      kill: { zzfx: [0.14, 0.3, 130, 0, 0.01, 0.07, 0, 1, -10, 0, 0, 0, 0, 1.2] }
      hurt: { zzfx: [0.4, 0.1, 150, 0, 0.03, 0.14, 2, 1, -7, 0, 0, 0, 0, 0.8] }
      level_up: { zzfx: &bell [0.4, 0, 440, 0.005, 0.04, 0.3, 1], notes: D5 F5 A5 D6, tempo: 220 }
      equip: { zzfx: [0.3, 0, 480, 0, 0.03, 0.1, 1, 1, 0, 0, 240, 0.04] }
      trash: { zzfx: [0.3, 0.1, 300, 0, 0.04, 0.14, 4, 1, -6] }
      evolve: { zzfx: *bell, notes: D4 A4 D5 F#5 A5 . D5+F#5+D6, tempo: 200 }
      creature_death: { zzfx: [0.25, 0.1, 330, 0.01, 0.05, 0.25, 1, 1, -4] }
      pickup: { zzfx: [0.3, 0, 660, 0, 0.04, 0.16, 0, 1, 0, 0, 330, 0.06] }
      order: { zzfx: [0.25, 0, 390, 0, 0.02, 0.06, 1, 1, 6] }
      wave:
        zzfx: &horn [0.22, 0, 220, 0.04, 0.14, 0.25, 2, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0.8, 0, 0, -900]
        notes: D3 . A3
      zone: { zzfx: *horn, notes: D4 . A3 D4 F#4 . A4+D4, tempo: 130 }
      boss: { zzfx: *horn, notes: D2+D3 . . Eb2+Eb3 . . D2+A2+D3, tempo: 110, volume: 1.6 }
      telegraph: { zzfx: [0.18, 0, 200, 0.1, 0.1, 0.1, 1, 1, 3] }
      blast: { zzfx: [0.7, 0.2, 60, 0.005, 0.06, 0.35, 4, 1.4, -1, 0, 0, 0, 0, 0.8, 0, 0, 0, 1, 0, 0, -700] }
      prophecy: { zzfx: *bell, notes: A5 E5 B5 F#5 C#6 . A5+E6, tempo: 170 }
      victory: { zzfx: *horn, notes: D4 D4 D4 . A4 . F#4 . A4 . . D4+F#4+A4+D5, tempo: 120, volume: 1.4 }
      defeat: { zzfx: *horn, notes: A3 . G3 . F3 . E3 . . D2+D3, tempo: 80, volume: 1.3 }
    music:
      menu:
        tempo: 66
        volume: 0.8
        tracks:
          drone:
            zzfx: &pad [0.14, 0, 220, 0.4, 0.9, 1.2, 1]
            notes: D3+A3 . . . . . . . | Bb2+F3 . . . . . . . | C3+G3 . . . . . . . | A2+E3 . . . . . . .
          harp:
            zzfx: &pluck [0.4, 0, 440, 0.004, 0.02, 0.4, 1]
            notes: >-
              D4 F4 A4 D5 . A4 F4 . | D4 F4 Bb4 D5 . Bb4 F4 . | E4 G4 C5 E5 . C5 G4 . | E4 A4 C#5 E5 . . . . |
              F5 . E5 D5 . A4 . . | D5 . C5 Bb4 . F4 . . | G4 . C5 E5 . G5 . . | E5 . C#5 A4 . . . .
      battle:
        tempo: 116
        tracks:
          bass:
            zzfx: &bass [0.24, 0, 110, 0.005, 0.07, 0.12, 1]
            notes: >-
              D2 . D2 D3 . D2 A2 . D2 . D2 D3 . D2 C3 . | Bb1 . Bb1 Bb2 . Bb1 F2 . Bb1 . Bb1 Bb2 . Bb1 F2 . |
              F2 . F2 F3 . F2 C3 . F2 . F2 F3 . F2 C3 . | C2 . C2 C3 . C2 G2 . A1 . A1 A2 . A1 C#2 .
          tune:
            zzfx: *pluck
            notes: >-
              D4 . . . A4 . . . G4 . F4 . E4 . F4 . | D4 . . . . . F4 . Bb4 . A4 . F4 . . . |
              A4 . . . C5 . . . A4 . G4 . F4 . A4 . | G4 . . . E4 . C4 . E4 . . . A3 . . . |
              D5 . . . A4 . D5 . E5 . F5 . E5 . D5 . | F5 . . . D5 . . . Bb4 . D5 . F5 . . . |
              C5 . . . F5 . E5 . C5 . A4 . C5 . . . | E5 . . . G5 . E5 . C#5 . . . A4 . . . |
              . . . . . . . . D4 . A3 . D4 . . . | . . . . . . . . D4 . Bb3 . F4 . . . |
              . . . . . . . . F4 . C4 . A4 . . . | G4 . . . . . . . E4 . . . C#4 . . .
          drum:
            zzfx: &drum [0.3, 0, 140, 0, 0.02, 0.12, 0, 1, -1.3]
            notes: x . . . . . x . x . . . . . . .
          snare:
            zzfx: &snare [0.08, 0, 600, 0, 0.005, 0.07, 4]
            notes: . . . . x . . . . . . . x . . . | . . . . x . . . . . . . x . x x
      boss:
        tempo: 148
        tracks:
          bass:
            zzfx: *bass
            notes: D2 D2 . D2 Eb2 . D2 . D2 D2 . D2 F2 . Eb2 . | D2 D2 . D2 Eb2 . D2 . Ab2 . G2 . F2 . Eb2 .
          horn:
            zzfx: *horn
            volume: 1.5
            notes: >-
              D4+A3 . . . . . Eb4+Bb3 . . . . . D4+A3 . . . | . . . . . . . . Ab4 . G4 . F4 . Eb4 . |
              D4+A4 . . . . . F4+C5 . . . . . Eb4+Bb4 . . . | D5 . . . C#5 . . . Bb4 . . . A4 . . . |
              . . . . . . . . . . . . . . . . | . . . . . . . . Ab3 . G3 . F3 . Eb3 .
          drum: { zzfx: *drum, notes: x . . x x . . . }
          snare: { zzfx: *snare, notes: . . . . x . . . . . x . x . x x }
