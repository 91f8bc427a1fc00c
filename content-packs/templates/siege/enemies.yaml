enemies:
  slime:
    name: Slime
    art: art/slime.svg
    stats: { health: 18, damage: 5, speed: 70, radius: 17 }
    params: { berries: 0.04 }
    rules:
      drop: { when: death, if: chance(params.berries), do: [create: { id: berry }] }
  bat:
    name: Bat
    art: art/bat.svg
    rank: swarm
    from_wave: 2
    stats: { health: 6, damage: 2, speed: 110, radius: 13 }

bosses:
  slime-king:
    mode: siege
    name: Slime King
    art: art/king.svg
    stats: { health: 900, damage: 6, speed: 50 }
    abilities:
      spit: { cooldown: 2.5, do: [volley: { count: 10, spread: 360, speed: 170 }] }
    phases:
      split:
        name: He splits!
        below: 0.5
        abilities:
          brood: { cooldown: 6, do: [spawn: { enemy: slime, count: 6, formation: ring, distance: 110 }] }

# Whatever has a sheet's image as its `art` is animated.
sprite_sheets:
  slime:
    mode: siege
    image: art/slime.svg
    frame: { width: 64, height: 64 }
    animations:
      walk: { from: 0, to: 2, duration: 120, direction: ping-pong }
      die: { frames: [2, 3], duration: 120, loop: false }
  bat:
    mode: siege
    image: art/bat.svg
    frame: { width: 64, height: 64 }
    animations:
      walk: { from: 0, to: 2, duration: 70, direction: ping-pong }
