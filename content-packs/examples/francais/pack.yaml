format: 1
id: francais
name: Français
version: 1.0.0
description: High Roller and the launcher in French, translated by a language model. Choose the language in the launcher.
requires: { high-roller: ^1.0.0 }
