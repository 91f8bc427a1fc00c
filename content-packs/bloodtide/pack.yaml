format: 1
id: bloodtide
name: Bloodtide
version: 1.0.0
description: Build a deck, raise an army and storm a castle held by a horde.
