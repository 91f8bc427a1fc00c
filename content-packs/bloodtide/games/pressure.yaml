# What the game's rules show of a boss's fury and of the army's Bloodlust. Their numbers are in bloodtide.yaml.
statuses:
  furious:
    name: Furious
    description: The fight has dragged on, and every enemy hits harder by the second.
    tint: "#ff3040"
    seconds: 600
    bonuses: { speed: 0.6 }

modifiers:
  bloodlust:
    name: Bloodlust
    description: The army's damage is multiplied by {army.damage_factor}, and grows with each wave.
    art: art/artifacts/blood-chalice.svg
    max_stacks: 9999
