artifacts:
  grave-dust:
    name: Grave Dust
    art: art/artifacts/grave-dust.svg
    color: black
    scope: { color: black }
    bonuses: { damage: 0.25, respawn_speed: 0.1 }

  blood-chalice:
    name: Blood Chalice
    art: art/artifacts/blood-chalice.svg
    color: black
    rarity: epic
    scope: { color: black }
    bonuses: { life_steal: 0.01, attack_speed: 0.15, mega_crit: 0.002 }

  bone-charm:
    name: Bone Charm
    description: Skeletons explode when they fall.
    art: art/artifacts/bone-charm.svg
    tags: [sacrifice]
    color: black
    rarity: rare
    scope: { creature: skeleton }
    bonuses: { damage: 0.6 }
    params: { explosion: 2 }
    rules:
      shrapnel:
        when: death
        do:
          - blast: { radius: 130, damage: self.damage * params.explosion }
