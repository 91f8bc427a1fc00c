# The game attaches one of these to the run as a round starts, so the reward is known before the round is skipped.
modifiers:
  skip-reward:
    abstract: true
    color: "#3f7f8c"
    tags: [skip]
    hidden: true
    rules:
      lapse:
        when: after_roll
        do:
          - detach: { tag: skip }
    actions:
      skip:
        name: Skip round
        if: phase == 'ready'

  severance:
    extends: skip-reward
    name: Severance
    description: Take ${params.money + params.per_ante * ante}.
    art: art/marks/severance.svg
    params: { money: 8, per_ante: 2 }
    actions:
      skip:
        do:
          - add_money: params.money + params.per_ante * ante
          - end_round: skipped

  back-room:
    extends: skip-reward
    name: Back Room
    description: Pick one of {params.count} rare or legendary items.
    art: art/marks/back-room.svg
    params: { count: 3 }
    actions:
      skip:
        do:
          - call: { effect: pick-item, with: { count: params.count, rare: 1 } }
          - end_round: skipped

  private-lesson:
    extends: skip-reward
    name: Private Lesson
    description: Upgrade the hand that you have scored most, {params.levels} times.
    art: art/marks/private-lesson.svg
    params: { levels: 3 }
    actions:
      skip:
        do:
          - upgrade_hand: { of: "last(sorted(hands, it.plays))", by: params.levels }
          - end_round: skipped

  lost-property:
    extends: skip-reward
    name: Lost Property
    description: Take ${params.money}, and pick {params.picks} of {params.count} consumables.
    art: art/marks/lost-property.svg
    params: { money: 6, picks: 2, count: 6 }
    actions:
      skip:
        do:
          - add_money: params.money
          - call: { effect: pick-consumables, with: { count: params.count, picks: params.picks } }
          - end_round: skipped

  stray-die:
    extends: skip-reward
    name: Stray Die
    description: Gain an extra die, or ${params.money} if your pool is full.
    art: art/marks/stray-die.svg
    params: { money: 15 }
    actions:
      skip:
        do:
          - if:
              {
                test: count(dice) < slots.dice,
                do: [create: { id: normal }],
                else: [add_money: params.money],
              }
          - end_round: skipped

  bounty:
    extends: skip-reward
    name: Bounty
    description: Take ${params.money} once this ante's boss is behind you.
    art: art/marks/bounty.svg
    params: { money: 25 }
    actions:
      skip:
        do:
          - wait: { antes: 1, do: [add_money: params.money] }
          - end_round: skipped

  happy-hour:
    extends: skip-reward
    name: Happy Hour
    description: In the next shop, wares and die upgrades cost {params.off%} less.
    art: art/marks/happy-hour.svg
    params: { off: 0.6 }
    actions:
      skip:
        do:
          - modify: { stat: price, multiply: 1 - params.off, for: { shops: 1 } }
          - end_round: skipped

  inside-word:
    extends: skip-reward
    name: Inside Word
    description: Take ${params.money}. Targets are {params.cut%} lower for the rest of this ante.
    art: art/marks/inside-word.svg
    params: { money: 5, cut: 0.4 }
    actions:
      skip:
        do:
          - add_money: params.money
          - modify: { stat: target, multiply: 1 - params.cut, for: { antes: 1 } }
          - end_round: skipped
