format: 1
id: gentle-start
name: Gentle Start
version: 1.0.0
description: A kinder opening for both games, made only of patches.
# With `optional`, each game's patches apply only if that game is there.
optional: { bloodtide: ^1.0.0, high-roller: ^1.0.0 }
