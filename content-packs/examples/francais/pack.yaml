format: 1
id: francais
name: Français
version: 1.0.0
description: High Roller, the launcher and the dice page in French, translated by a language model. Choose the language in the launcher.
requires: { high-roller: ^1.0.0 }
