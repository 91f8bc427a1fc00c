# `roll('ID')` throws any pack's die by its faces and weights, on the run's own seeded generator.
creatures:
  dice-imp:
    extends: fire-imp
    name: Dice Imp
    description: Rolls a Heavy Die at each attack. On {params.needs} or more, it throws that many fireballs.
    evolves_to: null
    params: { needs: 6 }
    rules:
      high-roll:
        when: attack
        if: roll('high-roller:heavy') >= params.needs
        do:
          - volley: { count: params.needs, spread: 50, art: "bloodtide:art/projectiles/fireball.svg" }

artifacts:
  fates-die:
    name: Fate's Die
    description: Every {params.seconds} seconds, rolls a Normal Die. 1 brings foes, 2 to 4 heal, 5 rains fire and 6 gives a card.
    art: art/die.svg
    rarity: rare
    params: { seconds: 20 }
    rules:
      cast:
        when: second
        if: every(params.seconds)
        do:
          - choose:
              by: roll('high-roller:normal')
              from:
                - do:
                    - announce: "Fate rolls a 1: an ambush!"
                    - spawn: { enemy: militia, count: 4, at: player, scatter: 300 }
                - &mend
                  do:
                    - heal: { who: friends, share: 0.2 }
                - *mend
                - *mend
                - do:
                    - announce: "Fate rolls a 5: fire from the sky."
                    - blast: { at: foe, count: 5, radius: 110, delay: 0.4, applies: [burn] }
                - do:
                    - announce: "Fate rolls a 6: a gift."
                    - give_card: { rarity: rare }

decks:
  gamblers:
    extends: red-inferno
    name: Gamblers
    description: Red, with imps and an artifact that live by High Roller's dice.
    starting_creature: dice-imp
    cards: { fire-imp: null, imp-crown: null, dice-imp: 5, fates-die: 3 }
