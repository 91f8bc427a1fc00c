format: 1
id: my-mod
name: My Mod
version: 1.0.0
requires: { bloodtide: ^1.0.0 }
