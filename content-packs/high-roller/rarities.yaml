rarities:
  common: { name: Common, color: "#9fb0c8" }
  uncommon: { name: Uncommon, color: "#6fd39b", shop_weight: 0.7 }
  rare: { name: Rare, color: "#ff9a76", shop_weight: 0.35 * vars.taste }
  legendary: { name: Legendary, color: "#ffd75e", shop_weight: "if(ante >= 3, 0.12 * vars.taste, 0)" }

variables:
  taste: { description: How many times as often rare and legendary wares turn up., start: 1 }
