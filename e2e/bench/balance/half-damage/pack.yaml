format: 1
id: half-damage
name: Half Damage
version: 1.0.0
requires: { bloodtide: ^1.0.0 }
