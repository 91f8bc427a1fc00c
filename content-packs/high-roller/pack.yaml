format: 1
id: high-roller
name: High Roller
version: 1.0.0
