# Each colour has two plans, one file each, and all ten have the same parts:
#   an enabler (a common weapon, and older cards with the plan's tag) sets up a state, such as burning foes;
#   an engine (a rare creature) uses that state to clear the crowd, and adds to the plan's meter for a while;
#   a payoff (a rare artifact) turns the meter into damage for the whole army, and a high meter into a perk of its own;
#   a keystone (a legendary artifact) adds a twist, and grants super crits.
modifiers:
  # It is attached to the `run`, so the HUD shows it.
  meter: { abstract: true, max_stacks: 999 }

creatures:
  engine:
    abstract: true
    rarity: rare
    soft_cap: 6
    params: { stacks: 1, seconds: 10 }

artifacts:
  # Each copy gives `power` for each stack of the meter. All copies together give at most `most`, and
  # one `perk` while the meter is at `threshold` or more.
  payoff:
    abstract: true
    rarity: rare
    params: { power: 0.012, most: 1.9, threshold: 20 }

  keystone:
    abstract: true
    rarity: legendary
    bonuses: { super_crit: 0.00003 }
