format: 1
id: my-game
name: My Game
version: 1.0.0
description: A table game of its own. It needs no other pack.
