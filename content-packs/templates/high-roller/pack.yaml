format: 1
id: my-mod
name: My Mod
version: 1.0.0
requires: { high-roller: ^1.0.0 }
