format: 1
id: comet-die
name: Comet Die
version: 1.0.0
description: An eight-sided die for High Roller, which grows brighter each time it shows an 8.
requires: { high-roller: ^1.0.0 }
