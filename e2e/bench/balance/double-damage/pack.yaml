format: 1
id: double-damage
name: Double Damage
version: 1.0.0
requires: { bloodtide: ^1.0.0 }
