format: 1
id: brassworks
name: Brassworks
version: 1.0.0
description: A clockwork colour for Bloodtide, with its own deck, zone and boss.
requires: { bloodtide: ^1.0.0 }
