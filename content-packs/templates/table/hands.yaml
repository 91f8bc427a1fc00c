hands:
  single: { name: Single, pattern: { groups: [1] }, points: 10, multiplier: 1 }
  pair: { name: Pair, pattern: { groups: [2] }, points: 12, multiplier: 2 }
  two-pair: { name: Two Pair, pattern: { groups: [2, 2] }, points: 20, multiplier: 2 }
  triple: { name: Triple, pattern: { groups: [3] }, points: 20, multiplier: 3 }
  straight: { name: Straight, pattern: { run: 4 }, points: 30, multiplier: 3 }
  full-house: { name: Full House, pattern: { groups: [3, 2] }, points: 30, multiplier: 4 }
  quad: { name: Quad, pattern: { groups: [4] }, points: 40, multiplier: 5 }
  jackpot: { name: Jackpot, pattern: { groups: [5] }, points: 50, multiplier: 7 }
