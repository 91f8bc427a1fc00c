format: 1
id: high-roller
name: High Roller
version: 1.0.0
description: Roll, lock and reroll strange dice to beat a rising target.
