format: 1
id: loaded-legion
name: Loaded Legion
version: 1.0.0
description: Bloodtide cards that roll High Roller's dice. Mod a die, and the cards change with it.
requires: { bloodtide: ^1.0.0, high-roller: ^1.0.0 }
