# A prophecy is earned when its `unlock` comes true. The active one goes off by itself on its `trigger`.
prophecies:
  last-bastion:
    name: Last Bastion
    description: Below 35% health, a shield of {params.shield%} covers you and the army.
    art: art/prophecies/last-bastion.svg
    unlock: level >= 8
    unlock_hint: Reach level 8.
    trigger: player.health < 0.35
    cooldown: 120
    params: { shield: 0.4 }
    do:
      - shield: { who: friends, share: params.shield }

  tidal-roar:
    name: Tidal Roar
    description: When you are hurt and surrounded, a wave hurls the horde away and stuns it.
    art: art/prophecies/tidal-roar.svg
    unlock: enemies_near(400) >= 150
    unlock_hint: Face 150 enemies at close quarters.
    trigger: player.health < 0.6 and enemies_near(140) >= 12
    cooldown: 45
    do:
      - blast: { radius: 380, knockback: 260, applies: [stun], color: "#5ff0dc" }

  crimson-rain:
    name: Crimson Rain
    description: Below 30% health, you and the army heal by {params.heal%}.
    art: art/prophecies/crimson-rain.svg
    unlock: bosses_slain >= 1
    unlock_hint: Slay a boss.
    trigger: player.health < 0.3
    cooldown: 150
    params: { heal: 0.5 }
    do:
      - heal: { who: friends, share: params.heal }

  undying-hour:
    name: Undying Hour
    description: Below 20% health, nothing can hurt you for {params.seconds} seconds.
    art: art/prophecies/undying-hour.svg
    unlock: army.evolutions >= 5
    unlock_hint: Evolve five times.
    trigger: player.health < 0.2
    cooldown: 100
    params: { seconds: 6 }
    do:
      - invincible: { who: player, seconds: params.seconds }

  second-dawn:
    name: Second Dawn
    description: When half the army lies dead, it all returns, blessed.
    art: art/prophecies/second-dawn.svg
    unlock: army.deaths >= 15
    unlock_hint: Lose fifteen creatures.
    trigger: army.dead >= 2 and army.dead >= army.alive
    cooldown: 75
    do:
      - revive
      - buff: { who: friends, status: blessing }
