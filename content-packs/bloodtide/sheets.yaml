# Every sheet has the same fifteen frames. It animates whatever has its `still` as `art`.
sprite_sheets:
  figure:
    abstract: true
    frame: { width: 104, height: 104 }
    body: { x: 20, y: 20, width: 64, height: 64 }
    animations:
      idle: { from: 0, to: 1, duration: 450 }
      walk: { from: 2, to: 7, duration: 95 }
      strike: { from: 8, to: 10, durations: [70, 110, 110], loop: false }
      die: { from: 11, to: 14, durations: [90, 80, 80, 100], loop: false }

  quick:
    abstract: true
    extends: figure
    animations:
      walk: { duration: 60 }

  flier:
    abstract: true
    extends: quick
    animations:
      idle: { from: 2, to: 7, duration: 80 }

  giant:
    abstract: true
    extends: figure
    animations:
      idle: { duration: 650 }
      walk: { duration: 140 }
      strike: { durations: [180, 160, 220] }
      die: { durations: [600, 180, 160, 200] }

  # Heroes
  hero: { extends: quick, still: art/hero.svg, image: art/sheets/hero.svg }
  blood-witch: { extends: quick, still: art/heroes/blood-witch.svg, image: art/sheets/blood-witch.svg }
  castellan: { extends: quick, still: art/heroes/castellan.svg, image: art/sheets/castellan.svg }
  chronomancer: { extends: quick, still: art/heroes/chronomancer.svg, image: art/sheets/chronomancer.svg }
  gambler: { extends: quick, still: art/heroes/gambler.svg, image: art/sheets/gambler.svg }
  windrunner: { extends: quick, still: art/heroes/windrunner.svg, image: art/sheets/windrunner.svg }

  # Bosses
  black-marshal: { extends: giant, still: art/bosses/black-marshal.svg, image: art/sheets/black-marshal.svg }
  blood-king: { extends: giant, still: art/bosses/blood-king.svg, image: art/sheets/blood-king.svg }
  frost-giant: { extends: giant, still: art/bosses/frost-giant.svg, image: art/sheets/frost-giant.svg }
  gate-dragon: { extends: giant, still: art/bosses/gate-dragon.svg, image: art/sheets/gate-dragon.svg }
  siege-ogre: { extends: giant, still: art/bosses/siege-ogre.svg, image: art/sheets/siege-ogre.svg }

  # Enemies
  abomination: { extends: figure, still: art/enemies/abomination.svg, image: art/sheets/abomination.svg }
  archer: { extends: figure, still: art/enemies/archer.svg, image: art/sheets/archer.svg }
  banner-captain:
    { extends: figure, still: art/enemies/banner-captain.svg, image: art/sheets/banner-captain.svg }
  blood-thrall: { extends: figure, still: art/enemies/blood-thrall.svg, image: art/sheets/blood-thrall.svg }
  brigand-brute:
    { extends: figure, still: art/enemies/brigand-brute.svg, image: art/sheets/brigand-brute.svg }
  carrion-crow: { extends: flier, still: art/enemies/carrion-crow.svg, image: art/sheets/carrion-crow.svg }
  crypt-spider: { extends: quick, still: art/enemies/crypt-spider.svg, image: art/sheets/crypt-spider.svg }
  cutthroat: { extends: quick, still: art/enemies/cutthroat.svg, image: art/sheets/cutthroat.svg }
  dire-wolf: { extends: quick, still: art/enemies/dire-wolf.svg, image: art/sheets/dire-wolf.svg }
  dread-herald: { extends: figure, still: art/enemies/dread-herald.svg, image: art/sheets/dread-herald.svg }
  executioner: { extends: figure, still: art/enemies/executioner.svg, image: art/sheets/executioner.svg }
  footman: { extends: figure, still: art/enemies/footman.svg, image: art/sheets/footman.svg }
  gloom-bat: { extends: flier, still: art/enemies/gloom-bat.svg, image: art/sheets/gloom-bat.svg }
  goblin-runt: { extends: figure, still: art/enemies/goblin-runt.svg, image: art/sheets/goblin-runt.svg }
  goblin-slinger:
    { extends: figure, still: art/enemies/goblin-slinger.svg, image: art/sheets/goblin-slinger.svg }
  hedge-mage: { extends: figure, still: art/enemies/hedge-mage.svg, image: art/sheets/hedge-mage.svg }
  high-inquisitor:
    { extends: figure, still: art/enemies/high-inquisitor.svg, image: art/sheets/high-inquisitor.svg }
  ice-wolf: { extends: quick, still: art/enemies/ice-wolf.svg, image: art/sheets/ice-wolf.svg }
  jailer: { extends: figure, still: art/enemies/jailer.svg, image: art/sheets/jailer.svg }
  juggernaut: { extends: figure, still: art/enemies/juggernaut.svg, image: art/sheets/juggernaut.svg }
  militia: { extends: figure, still: art/enemies/militia.svg, image: art/sheets/militia.svg }
  mirror-knight:
    { extends: figure, still: art/enemies/mirror-knight.svg, image: art/sheets/mirror-knight.svg }
  ooze-mother: { extends: figure, still: art/enemies/ooze-mother.svg, image: art/sheets/ooze-mother.svg }
  ooze: { extends: figure, still: art/enemies/ooze.svg, image: art/sheets/ooze.svg }
  oozeling: { extends: quick, still: art/enemies/oozeling.svg, image: art/sheets/oozeling.svg }
  patrol-knight:
    { extends: figure, still: art/enemies/patrol-knight.svg, image: art/sheets/patrol-knight.svg }
  plague-doctor:
    { extends: figure, still: art/enemies/plague-doctor.svg, image: art/sheets/plague-doctor.svg }
  plague-rat: { extends: quick, still: art/enemies/plague-rat.svg, image: art/sheets/plague-rat.svg }
  rat-king: { extends: quick, still: art/enemies/rat-king.svg, image: art/sheets/rat-king.svg }
  rune-golem: { extends: figure, still: art/enemies/rune-golem.svg, image: art/sheets/rune-golem.svg }
  shieldbearer: { extends: figure, still: art/enemies/shieldbearer.svg, image: art/sheets/shieldbearer.svg }
  throne-guard: { extends: figure, still: art/enemies/throne-guard.svg, image: art/sheets/throne-guard.svg }
  warded-arbalest:
    { extends: figure, still: art/enemies/warded-arbalest.svg, image: art/sheets/warded-arbalest.svg }
  warg-rider: { extends: figure, still: art/enemies/warg-rider.svg, image: art/sheets/warg-rider.svg }
  wolf: { extends: quick, still: art/enemies/wolf.svg, image: art/sheets/wolf.svg }
  wraith: { extends: figure, still: art/enemies/wraith.svg, image: art/sheets/wraith.svg }

  # Creatures
  acolyte: { extends: figure, still: art/creatures/acolyte.svg, image: art/sheets/acolyte.svg }
  archdruid: { extends: figure, still: art/creatures/archdruid.svg, image: art/sheets/archdruid.svg }
  archmage: { extends: figure, still: art/creatures/archmage.svg, image: art/sheets/archmage.svg }
  berserker: { extends: figure, still: art/creatures/berserker.svg, image: art/sheets/berserker.svg }
  blood-priest: { extends: figure, still: art/creatures/blood-priest.svg, image: art/sheets/blood-priest.svg }
  bone-bishop: { extends: figure, still: art/creatures/bone-bishop.svg, image: art/sheets/bone-bishop.svg }
  bone-knight: { extends: figure, still: art/creatures/bone-knight.svg, image: art/sheets/bone-knight.svg }
  cerberus: { extends: quick, still: art/creatures/cerberus.svg, image: art/sheets/cerberus.svg }
  crusader: { extends: figure, still: art/creatures/crusader.svg, image: art/sheets/crusader.svg }
  cultist: { extends: figure, still: art/creatures/cultist.svg, image: art/sheets/cultist.svg }
  death-knight: { extends: figure, still: art/creatures/death-knight.svg, image: art/sheets/death-knight.svg }
  druid: { extends: figure, still: art/creatures/druid.svg, image: art/sheets/druid.svg }
  elf-archer: { extends: figure, still: art/creatures/elf-archer.svg, image: art/sheets/elf-archer.svg }
  elf-ranger: { extends: figure, still: art/creatures/elf-ranger.svg, image: art/sheets/elf-ranger.svg }
  ember-hound: { extends: quick, still: art/creatures/ember-hound.svg, image: art/sheets/ember-hound.svg }
  fire-imp: { extends: figure, still: art/creatures/fire-imp.svg, image: art/sheets/fire-imp.svg }
  flame-fiend: { extends: figure, still: art/creatures/flame-fiend.svg, image: art/sheets/flame-fiend.svg }
  frost-apprentice:
    { extends: figure, still: art/creatures/frost-apprentice.svg, image: art/sheets/frost-apprentice.svg }
  frost-mage: { extends: figure, still: art/creatures/frost-mage.svg, image: art/sheets/frost-mage.svg }
  griffin: { extends: figure, still: art/creatures/griffin.svg, image: art/sheets/griffin.svg }
  hellhound-alpha:
    { extends: quick, still: art/creatures/hellhound-alpha.svg, image: art/sheets/hellhound-alpha.svg }
  high-priest: { extends: figure, still: art/creatures/high-priest.svg, image: art/sheets/high-priest.svg }
  inferno-demon:
    { extends: figure, still: art/creatures/inferno-demon.svg, image: art/sheets/inferno-demon.svg }
  inferno-knight:
    { extends: figure, still: art/creatures/inferno-knight.svg, image: art/sheets/inferno-knight.svg }
  inferno-titan:
    { extends: figure, still: art/creatures/inferno-titan.svg, image: art/sheets/inferno-titan.svg }
  inferno-warlord:
    { extends: figure, still: art/creatures/inferno-warlord.svg, image: art/sheets/inferno-warlord.svg }
  lich: { extends: figure, still: art/creatures/lich.svg, image: art/sheets/lich.svg }
  lord-banneret:
    { extends: figure, still: art/creatures/lord-banneret.svg, image: art/sheets/lord-banneret.svg }
  necromancer: { extends: figure, still: art/creatures/necromancer.svg, image: art/sheets/necromancer.svg }
  paladin: { extends: figure, still: art/creatures/paladin.svg, image: art/sheets/paladin.svg }
  priest: { extends: figure, still: art/creatures/priest.svg, image: art/sheets/priest.svg }
  recruit: { extends: figure, still: art/creatures/recruit.svg, image: art/sheets/recruit.svg }
  risen: { extends: figure, still: art/creatures/risen.svg, image: art/sheets/risen.svg }
  royal-griffin:
    { extends: figure, still: art/creatures/royal-griffin.svg, image: art/sheets/royal-griffin.svg }
  seraph: { extends: figure, still: art/creatures/seraph.svg, image: art/sheets/seraph.svg }
  siren: { extends: figure, still: art/creatures/siren.svg, image: art/sheets/siren.svg }
  skeleton: { extends: figure, still: art/creatures/skeleton.svg, image: art/sheets/skeleton.svg }
  squire: { extends: figure, still: art/creatures/squire.svg, image: art/sheets/squire.svg }
  standard-bearer:
    { extends: figure, still: art/creatures/standard-bearer.svg, image: art/sheets/standard-bearer.svg }
  storm-djinn: { extends: figure, still: art/creatures/storm-djinn.svg, image: art/sheets/storm-djinn.svg }
  storm-smith: { extends: figure, still: art/creatures/storm-smith.svg, image: art/sheets/storm-smith.svg }
  tempest-lord: { extends: figure, still: art/creatures/tempest-lord.svg, image: art/sheets/tempest-lord.svg }
  thunder-forger:
    { extends: figure, still: art/creatures/thunder-forger.svg, image: art/sheets/thunder-forger.svg }
  troll-chieftain:
    { extends: figure, still: art/creatures/troll-chieftain.svg, image: art/sheets/troll-chieftain.svg }
  troll-king: { extends: figure, still: art/creatures/troll-king.svg, image: art/sheets/troll-king.svg }
  troll: { extends: figure, still: art/creatures/troll.svg, image: art/sheets/troll.svg }
  vampire: { extends: figure, still: art/creatures/vampire.svg, image: art/sheets/vampire.svg }
  warbringer: { extends: figure, still: art/creatures/warbringer.svg, image: art/sheets/warbringer.svg }
  wild-huntress:
    { extends: figure, still: art/creatures/wild-huntress.svg, image: art/sheets/wild-huntress.svg }

  # Thrown weapons spin.
  spinning:
    abstract: true
    frame: { width: 80, height: 80 }
    body: { x: 8, y: 8, width: 64, height: 64 }
    animations:
      idle: { from: 0, to: 7, duration: 40 }
  whirling-axe: { extends: spinning, still: art/weapons/whirling-axe.svg, image: art/sheets/whirling-axe.svg }
  reaping-hook: { extends: spinning, still: art/weapons/reaping-hook.svg, image: art/sheets/reaping-hook.svg }
