# Kind, then id, then the text fields. Formulas in braces stay as they are in English.
games:
  high-roller:
    name: High Roller
    description: Lancez, gardez et relancez pour battre un objectif qui monte. Achetez des dés de plus en plus étranges, et faites sauter la banque.
    rounds.0.name: Ouverture
    rounds.1.name: Surenchère
    rounds.2.name: Abattage
    payouts.prize.name: Prime
    payouts.overkill.name: Surplus
    payouts.overkill.description: "${params.doubling_pay} chaque fois que l'objectif est doublé, jusqu'à ${params.doubling_pay * params.doubling_cap}"
    payouts.spare-rerolls.name: Relances restantes
    payouts.spare-rerolls.description: "${vars.thrift} chacune"
    payouts.retainer.name: Rente
    payouts.interest.name: Intérêts
    payouts.interest.description: "$1 par tranche de ${params.interest_step} en poche, jusqu'à ${params.interest_cap + vars.vault}"
    shop.shelves.packs.name: Paquet
    shop.shelves.packs.description: Un paquet s'ouvre dès l'achat, et vous choisissez dans son contenu.
    shop.shelves.upgrades.name: Atout
    shop.shelves.upgrades.description: Un atout ne prend aucune place, et dure toute la partie.
    progress.collection.dice: Dés
    progress.collection.items: Objets
    progress.collection.consumables: Consommables
    progress.collection.choices: Paquets et atouts
    progress.collection.modifiers: Éditions, sceaux et récompenses
    progress.collection.bosses: Boss
    progress.bests.score.name: Meilleur score
    progress.bests.money.name: Plus grosse fortune
    progress.bests.upgrades.name: Main la plus améliorée

achievements:
  break-the-bank:
    name: Faire sauter la banque
    description: Battez La Maison et gagnez une partie.
  hands-off:
    name: Sans y toucher
    description: Marquez un full sans relancer.
  motley-crew:
    name: Bande bigarrée
    description: Possédez cinq sortes de dés à la fois.
  one-trick:
    name: Une seule corde
    description: Améliorez cinq fois la même main en une partie.
  empty-pockets:
    name: Poches vides
    description: Battez un boss du palier {params.ante} ou plus sans aucun objet.
  nest-egg:
    name: Bas de laine
    description: Mettez 60 $ de côté.
  butterfingers:
    name: Mains de beurre
    description: Brisez dix dés, en autant de parties qu'il faut.
  seventh-heaven:
    name: Septième ciel
    description: Marquez sept dés identiques.
  top-heavy:
    name: Haut perché
    description: Marquez cinq six.
  one-or-the-other:
    name: L'un ou l'autre
    description: Marquez dix mains aux faces toutes impaires ou toutes paires, en autant de parties qu'il faut.
  handy:
    name: Bricoleur
    description: Utilisez dix consommables, en autant de parties qu'il faut.
  standing-room-only:
    name: Salle comble
    description: Ayez sept dés.
  team-colours:
    name: Aux couleurs du club
    description: Ayez quatre objets de la même couleur.
  by-a-whisker:
    name: D'un cheveu
    description: Battez un objectif de {params.margin%} ou moins, sans relance restante.
  small-fry:
    name: Menu fretin
    description: Battez un boss du palier {params.ante} ou au-delà avec une Paire ou un Plus haut dé.
  charmed-life:
    name: Né coiffé
    description: Que vos objets aient de la chance 25 fois, en autant de parties qu'il faut.
  six-figures:
    name: Six chiffres
    description: Marquez 100 000 en une main.
  small-hours:
    name: Au petit matin
    description: Continuez jusqu'au palier 10.
  first-night:
    name: Premier soir
    description: Terminez une partie, et la boutique vend des paquets.
  back-for-more:
    name: On y revient
    description: Terminez deux parties, et vous pouvez passer des manches contre une récompense.
  familiar-face:
    name: Visage connu
    description: Terminez trois parties, et la boutique vend des sceaux pour vos dés.
  part-of-the-furniture:
    name: Pilier de la maison
    description: Terminez quatre parties, et les objets existent en éditions.
  fair-and-square:
    name: À la loyale
    description: Gagnez une partie en Normal ou plus dur.
  beat-tin:
    name: Soldat d'étain
    description: Gagnez une partie à la Mise d'étain.
  beat-copper:
    name: Doublé de cuivre
    description: Gagnez une partie à la Mise de cuivre.
  beat-brass:
    name: Front de laiton
    description: Gagnez une partie à la Mise de laiton.
  beat-silver:
    name: Parole d'argent
    description: Gagnez une partie à la Mise d'argent.
  beat-gold:
    name: En or massif
    description: Gagnez une partie à la Mise d'or.
  beat-jade:
    name: Cœur de jade
    description: Gagnez une partie à la Mise de jade.
  beat-ruby:
    name: Rubis sur l'ongle
    description: Gagnez une partie à la Mise de rubis.
  beat-diamond:
    name: Flambeur
    description: Gagnez une partie à la Mise de diamant.
  beat-glass-house:
    name: Sans un éclat
    description: Gagnez le défi Maison de verre en Normal ou plus dur.
  beat-one-shot:
    name: Dans le mille
    description: Gagnez le défi Un seul coup en Normal ou plus dur.
  beat-shoestring:
    name: Voyager léger
    description: Gagnez le défi Bouts de ficelle en Normal ou plus dur.
  beat-pea-souper:
    name: Confiance aveugle
    description: Gagnez le défi Purée de pois en Normal ou plus dur.
  beat-runaway-prices:
    name: Sans compter
    description: Gagnez le défi Flambée des prix en Normal ou plus dur.

bosses:
  the-inverter:
    name: L'Inverseur
    description: Chaque dé se retourne une fois tombé.
  the-silencer:
    name: Le Bâillon
    description: Les pouvoirs de vos dés n'ajoutent rien au score.
  the-warden:
    name: Le Geôlier
    description: Bloque {params.dice} de vos dés au hasard après le premier lancer.
  the-collector:
    name: Le Percepteur
    description: Chaque relance vous coûte {params.fee} $.
  the-undertow:
    name: Le Ressac
    description: Tout dé à six faces penche vers ses faces basses.
  the-miser:
    name: L'Avare
    description: Vous avez {params.rerolls} relance de moins.
  the-viper:
    name: La Vipère
    description: Bloque chaque dé qui tombe sur un {params.face}.
  the-wall:
    name: Le Mur
    description: Aucune ruse, mais un objectif bien plus haut.
  the-critic:
    name: Le Critique
    description: ×{params.factor} si vous jouez la même main qu'à la manche précédente.
  the-purist:
    name: Le Puriste
    description: ×{params.factor} par dé qui ne fait pas partie de la main.
  the-house:
    name: La Maison
    description: Un objectif plus haut, et chaque relance bloque un dé libre de plus.
  the-auditor:
    name: Le Contrôleur
    description: Chaque dé de la main vous coûte ${params.fee}.
  the-snob:
    name: Le Snob
    description: ×{params.factor} par dé qui montre {params.most} ou moins.
  the-leveller:
    name: Le Niveleur
    description: ×{params.factor} par dé qui montre {params.least} ou plus.
  the-timekeeper:
    name: Le Chronométreur
    description: Chaque relance augmente l'objectif de {params.rise%}.
  the-veil:
    name: Le Voile
    description: "{params.dice} dés tombent face cachée à votre premier lancer."
  the-doorman:
    name: Le Portier
    description: Vous ne pouvez pas garder plus de {params.dice} dés.
    rules.bar.do.0.announce: Le Portier ne vous laisse pas garder d'autres dés.
  the-poltergeist:
    name: L'Esprit frappeur
    description: Après chaque relance, il relance {params.dice} dés libres qui ont un pareil.
  the-landlord:
    name: Le Logeur
    description: ×{params.factor} s'il ne vous reste aucune relance.
  the-skimmer:
    name: L'Écumeur
    description: Prend {params.share%} de votre bonus, une fois tout le reste compté.
  the-bookie:
    name: Le Bookmaker
    description: ×{params.factor} sur toute main jouée aussi souvent que votre préférée.
  the-bouncer:
    name: Le Videur
    description: Votre objet le plus à gauche est désactivé.
  the-juggler:
    name: Le Jongleur
    description: Vos objets agissent dans l'ordre inverse, et vous ne pouvez pas les déplacer.
    rules.hold.do.0.announce: Le Jongleur tient vos objets en l'air.

consumables:
  leg-up:
    name: Courte échelle
    description: Monte un dé libre de {params.step}, s'il a cette face.
  trapdoor:
    name: Trappe
    description: Baisse un dé libre de {params.step}, s'il a cette face.
  somersault:
    name: Culbute
    description: Retourne jusqu'à {params.dice} dés libres sur leur face opposée.
  carbon-paper:
    name: Papier carbone
    description: Choisissez deux dés. Le second prend le nombre que montre le premier.
  second-wind:
    name: Second souffle
    description: +{params.rerolls} relances pour cette manche.
  blank-cheque:
    name: Chèque en blanc
    description: Choisissez la face d'un dé libre, pour le reste de la manche.
  updraught:
    name: Courant d'air
    description: Au prochain lancer, les dés à six faces ne tombent que sur leurs trois faces hautes.
  sinker:
    name: Lest
    description: Au prochain lancer, les dés à six faces ne tombent que sur leurs trois faces basses.
  stunt-double:
    name: Doublure
    description: Le jumeau d'un dé vous rejoint pour cette manche, s'il y a de la place.
  sweet-talk:
    name: Boniment
    description: L'objectif de cette manche baisse de {params.cut%}.
  hush-money:
    name: Prix du silence
    description: Désactive le boss pour le reste de sa manche, et libère les dés qu'il a bloqués.
  dividend:
    name: Dividende
    description: Rapporte ${params.money}, et $1 par tranche de ${params.step} en poche, jusqu'à ${params.cap} en tout.
  crib-sheet:
    name: Antisèche
    description: Améliore {params.levels} fois la main que vous avez le plus jouée.
  lucky-dip:
    name: Pochette-surprise
    description: Vous donne un objet au hasard, si vous avez de la place.
  change-of-shift:
    name: Relève
    description: Avant sa manche, échange le boss de ce palier contre un autre. Le dernier boss reste.
  gold-leaf:
    name: Feuille d'or
    description: Donne une édition au hasard à un objet qui n'en a pas.
  solvent:
    name: Solvant
    description: Un objet cesse d'être Soudé, Fragile ou Loué.
  coin-wax:
    name: Cire à monnaie
    description: "Scelle un dé : il rapporte ${params.money} quand il est dans la main."
  ember-wax:
    name: Cire de braise
    description: "Scelle un dé : il donne +{params.multiplier} au multiplicateur quand il est dans la main."
  twin-wax:
    name: Cire jumelle
    description: "Scelle un dé : il compte deux fois quand il est dans la main."
  moss-wax:
    name: Cire de mousse
    description: "Scelle un dé : il donne ×{params.factor} quand il est hors de la main."
  sage-wax:
    name: Cire du sage
    description: "Scelle un dé : il a {params.chance%} de chances d'améliorer la main quand il en fait partie."
  chisel:
    name: Ciseau
    description: Sur {params.dice} dés au plus, la face la plus basse devient un {params.face}, pour de bon.
  fretsaw:
    name: Scie à chantourner
    description: Sur {params.dice} dés au plus, la face la plus haute devient un {params.face}, pour de bon.
  lead-shot:
    name: Grenaille
    description: Jusqu'à {params.dice} dés ont ×{params.factor} plus de chances de tomber sur la face qu'ils montrent, pour de bon.
  drill:
    name: Foret
    description: Jusqu'à {params.dice} dés ne tomberont plus jamais sur la face qu'ils montrent.
  sun-stencil:
    name: Pochoir soleil
    description: Chaque face impaire d'un dé monte de un, pour de bon.
  moon-stencil:
    name: Pochoir lune
    description: Chaque face paire d'un dé baisse de un, pour de bon.
  yeast:
    name: Levure
    description: Toutes les faces d'un dé montent de {params.step}, pour de bon.
  kiln:
    name: Four de verrier
    description: Jusqu'à {params.dice} dés deviennent des Dés de verre.
  whetstone:
    name: Pierre à aiguiser
    description: Améliore chacun de vos dés qui y gagne.
  quicksilver:
    name: Vif-argent
    description: Un dé devient un Dé miroir, un Dé écho ou, parfois, un Dé joker.
  plaster-cast:
    name: Moulage
    description: Choisissez deux dés. Le second cède la place à une copie du premier, avec ses faces, ses améliorations et son sceau.

modifiers:
  rising:
    name: En hausse
    description: Au prochain lancer, les dés à six faces ne tombent que sur leurs trois faces hautes.
  sinking:
    name: En baisse
    description: Au prochain lancer, les dés à six faces ne tombent que sur leurs trois faces basses.
  coin-seal:
    name: Sceau à monnaie
    description: Ce dé rapporte ${params.money} quand il est dans la main.
  ember-seal:
    name: Sceau de braise
    description: Ce dé donne +{params.multiplier} au multiplicateur quand il est dans la main.
  twin-seal:
    name: Sceau jumeau
    description: Ce dé compte deux fois quand il est dans la main.
  moss-seal:
    name: Sceau de mousse
    description: Ce dé donne ×{params.factor} quand il est hors de la main.
  sage-seal:
    name: Sceau du sage
    description: Ce dé a {params.chance%} de chances d'améliorer la main quand il en fait partie.
  enamelled:
    name: Émaillé
    description: +{params.bonus} de bonus.
  neon:
    name: Néon
    description: +{params.multiplier} au multiplicateur.
  starlit:
    name: Étoilé
    description: ×{params.factor}.
  minted:
    name: Monnayé
    description: Rapporte ${params.money} après chaque manche.
  severance:
    name: Indemnité
    description: Prenez ${params.money + params.per_ante * ante}.
  back-room:
    name: Arrière-boutique
    description: Choisissez un objet rare ou légendaire parmi {params.count}.
  private-lesson:
    name: Cours particulier
    description: Améliorez {params.levels} fois la main que vous avez le plus jouée.
  lost-property:
    name: Objets trouvés
    description: Prenez ${params.money}, et choisissez {params.picks} consommables parmi {params.count}.
  stray-die:
    name: Dé errant
    description: Gagnez un dé de plus, ou ${params.money} s'il n'y a pas de place.
  bounty:
    name: Mise à prix
    description: Prenez ${params.money} une fois passé le boss de ce palier.
  happy-hour:
    name: Heure creuse
    description: À la prochaine boutique, les articles et les améliorations de dé coûtent {params.off%} de moins.
  inside-word:
    name: Tuyau
    description: Prenez ${params.money}. Les objectifs baissent de {params.cut%} pour le reste de ce palier.
  welded:
    name: Soudé
    description: Il ne peut être ni vendu ni cédé.
    rules.stay.do.0.announce: Cet objet est soudé en place.
  flimsy:
    name: Fragile
    description: "Il tombe en morceaux après {params.rounds} manches. Manches restantes : {params.rounds - vars.wear}."
  leased:
    name: Loué
    description: Il coûte ${params.off} de moins à l'achat, et ${params.fee} après chaque manche.

dice:
  normal:
    name: Dé normal
  light:
    name: Dé léger
    ability: Poids plume
    description: Ne tombe que sur ses faces basses.
  heavy:
    name: Dé lourd
    ability: Poids lourd
    description: Ne tombe que sur ses faces hautes.
  glass:
    name: Dé de verre
    ability: Fortune fragile
    description: +{params.bonus + params.per_level * die.level} de bonus. Après chaque manche, {params.break_chance * 100} % de risque de se briser en dé normal.
  odd:
    name: Dé impair
    ability: Synergie impaire
    description: +{params.bonus + params.per_level * die.level} de bonus sur une face impaire.
  even:
    name: Dé pair
    ability: Synergie paire
    description: +{params.bonus + params.per_level * die.level} de bonus sur une face paire.
  wild:
    name: Dé joker
    ability: Joker
    description: À chaque manche, vous choisissez sa face.
  mirror:
    name: Dé miroir
    ability: Reflet
    description: Une fois tombé, il se retourne sur sa face opposée.
  echo:
    name: Dé écho
    ability: Écho
    description: Quand tous les dés sont tombés, il copie au hasard un dé qui n'est pas un écho.

difficulties:
  easy:
    name: Facile
    description: Des objectifs plus bas, et votre premier échec est pardonné.
  normal:
    name: Normal
    description: Un seul échec met fin à la partie.
  hard:
    name: Difficile
    description: Des objectifs plus hauts.
  nightmare:
    name: Cauchemar
    description: Des objectifs bien plus hauts, et la maison prélève {params.rake} $ après chaque manche.
  tin-stake:
    name: Mise d'étain
    description: Les objectifs montent de {params.climb%} par palier, en plus de leur hausse habituelle.
    group: Mises
  copper-stake:
    name: Mise de cuivre
    description: Toute la Mise d'étain, et les relances inutilisées ne rapportent rien. Les objectifs montent de {params.climb%} par palier.
  brass-stake:
    name: Mise de laiton
    description: Toute la Mise de cuivre, et les objets en vente ont {params.welded%} de chances d'être Soudés, donc invendables. Les objectifs montent de {params.climb%} par palier.
  silver-stake:
    name: Mise d'argent
    description: Toute la Mise de laiton, et les nouvelles offres coûtent ${params.markup} de plus. Les objectifs montent de {params.climb%} par palier.
  gold-stake:
    name: Mise d'or
    description: Toute la Mise d'argent, et les autres objets ont {params.flimsy%} de chances d'être Fragiles, et de tomber en morceaux. Les objectifs montent de {params.climb%} par palier.
  jade-stake:
    name: Mise de jade
    description: Toute la Mise d'or, et le plafond des intérêts baisse de ${params.interest}. Les objectifs montent de {params.climb%} par palier.
  ruby-stake:
    name: Mise de rubis
    description: Toute la Mise de jade, et les autres objets ont {params.leased%} de chances d'être Loués, avec un loyer par manche. Les objectifs montent de {params.climb%} par palier.
  diamond-stake:
    name: Mise de diamant
    description: Toute la Mise de rubis, et vous avez {params.rerolls} relance de moins contre les boss. Les objectifs montent de {params.climb%} par palier.

hands:
  high-roll:
    name: Plus haut dé
  pair:
    name: Paire
  two-pair:
    name: Double paire
  three-of-a-kind:
    name: Brelan
  small-straight:
    name: Petite suite
  full-house:
    name: Full
  large-straight:
    name: Grande suite
  four-of-a-kind:
    name: Carré
  five-of-a-kind:
    name: Quinton
  three-pair:
    name: Triple paire
  two-triples:
    name: Double brelan
  grand-straight:
    name: Suite royale
  grand-house:
    name: Grand full
  six-of-a-kind:
    name: Six identiques
  seven-of-a-kind:
    name: Sept identiques

items:
  guardian-angel:
    name: Ange gardien
    description: Vous sauve une fois d'un objectif manqué, puis s'en va.
  auctioneer:
    name: Commissaire-priseur
    description: Ajoute au multiplicateur le prix de revente de ses voisins, fois {params.share}. Vaut +{params.share * sum(neighbours(items, self), it.sell_value)}.
  revolving-door:
    name: Porte tambour
    description: Gagne +{params.step} de multiplicateur quand vous vendez un autre objet. Vaut +{params.start + counter * params.step}.
  abacus:
    name: Boulier
    description: +1 au multiplicateur par tranche de {params.step} de bonus compté avant lui.
  megaphone:
    name: Mégaphone
    description: Ses voisins communs agissent deux fois.
  palette:
    name: Palette
    description: +{params.multiplier} au multiplicateur par couleur parmi vos objets.
  empty-frame:
    name: Cadre vide
    description: ×{params.factor} par emplacement d'objet vide.
  piranha:
    name: Piranha
    description: En boutique, donnez-lui un autre objet à manger, et il gagne ×{params.step}. Vaut ×{params.start + counter * params.step}.
    actions.feed.name: Nourrir le Piranha
  ringmaster:
    name: Monsieur Loyal
    description: ×{params.factor} par autre objet de la couleur de son voisin de gauche.
  forger:
    name: Faussaire
    description: Répète tout ce que son voisin de gauche ajoute, multiplie ou rapporte.
  ventriloquist:
    name: Ventriloque
    description: Répète tout ce que votre objet le plus à gauche ajoute, multiplie ou rapporte.
  philosophers-stone:
    name: Pierre philosophale
    description: ×{params.factor} par objet qui a une édition. Après chaque boss, en donne une à un objet qui n'en a pas.
  insurance:
    name: Assurance
    description: Empêche le premier dé de se briser à chaque manche.
  furnace:
    name: Fournaise
    description: ×{params.factor} par dé de verre.
  mosaic:
    name: Mosaïque
    description: Gagne ×{params.step} et rapporte {params.money} $ quand un dé se brise. Vaut ×{1 + counter * params.step}.
  encore:
    name: Rappel
    description: Le pouvoir de chaque dé agit deux fois de plus.
  blowpipe:
    name: Canne de verrier
    description: Après chaque manche, un de vos dés normaux devient un dé de verre.
  chandelier:
    name: Lustre
    description: +{params.multiplier} au multiplicateur par Dé de verre.
  toffee-hammer:
    name: Petit marteau
    description: Une fois par manche, brisez un Dé de verre pour ×{params.factor} sur cette main.
  glue-pot:
    name: Pot de colle
    description: Un dé qui se brise a {params.chance%} de chances de devenir un Dé de verre neuf.
  rose-window:
    name: Rosace
    description: Après chaque manche, gagne ×{params.step} par Dé de verre encore entier. Vaut ×{params.start + counter * params.step}.
  last-call:
    name: Dernière tournée
    description: ×{params.factor} s'il ne vous reste aucune relance.
  grindstone:
    name: Meule
    description: +{params.multiplier} au multiplicateur par relance faite dans cette manche.
  night-owl:
    name: Oiseau de nuit
    description: +{params.rerolls} relances par manche, contre ${params.fee} à la fin de chacune.
  water-mill:
    name: Moulin à eau
    description: Gagne +{params.step} de bonus à chaque relance. Vaut +{params.start + counter * params.step}.
  boomerang:
    name: Boomerang
    description: Chaque relance a {params.chance%} de chances de revenir.
  pressure-cooker:
    name: Autocuiseur
    description: ×{params.factor} par relance faite dans cette manche.
  cliffhanger:
    name: Suspense
    description: S'il ne vous reste aucune relance, ×{params.factor} par dé qui était libre à la dernière.
  blacksmith:
    name: Forgeron
    description: Gagne ×{params.step} après chaque main relancée {params.least} fois ou plus. Vaut ×{params.start + counter * params.step}.
  cuckoo-clock:
    name: Coucou suisse
    description: Si une main ne suffit pas, vous en jouez {params.turns} de plus, avec de nouvelles relances. Leurs scores s'additionnent.
  loaded-dice:
    name: Dés pipés
    description: Les dés normaux penchent vers leurs faces hautes.
  top-hat:
    name: Haut-de-forme
    description: +{params.bonus} de bonus par dé qui montre {params.least} ou plus.
  laurels:
    name: Lauriers
    description: ×{params.factor} par dé qui montre un 6.
  horseshoe:
    name: Fer à cheval
    description: Un dé qui tombe sur un 1 se retourne.
  tide-mark:
    name: Laisse de mer
    description: Ajoute {params.times} fois au multiplicateur la plus basse face visible.
  balloon:
    name: Ballon
    description: Une fois par manche, changez en {params.face} un dé libre qui montre {params.least} ou plus.
  strongman:
    name: Hercule de foire
    description: ×{params.factor} si la moyenne des faces atteint {params.average}.
  bass-drum:
    name: Grosse caisse
    description: Les dés qui montrent {params.least} ou plus comptent deux fois.
  skyscraper:
    name: Gratte-ciel
    description: Après chaque main, gagne ×{params.step} par dé qui montre {params.least} ou plus. Vaut ×{params.start + counter * params.step}.
  feather:
    name: Plume
    description: +{params.bonus} de bonus par dé qui montre {params.most} ou moins.
  snake-eyes:
    name: Yeux de serpent
    description: ×{params.factor} par dé qui montre un 1.
  tortoise:
    name: Tortue
    description: ×{params.factor} si la moyenne des faces ne dépasse pas {params.average}.
  anchor:
    name: Ancre
    description: Un dé qui tombe sur un 6 se retourne.
  field-mouse:
    name: Mulot
    description: +{params.multiplier} au multiplicateur par dé qui montre {params.most} ou moins.
  ant-farm:
    name: Fourmilière
    description: Après chaque main, gagne +{params.step} de bonus par dé qui montre {params.most} ou moins. Vaut +{params.start + counter * params.step}.
  slingshot:
    name: Lance-pierre
    description: Les dés qui montrent {params.most} ou moins comptent deux fois.
  bonsai:
    name: Bonsaï
    description: Après chaque manche, taille en {params.face} la plus haute face d'un de vos dés, pour de bon.
  acorn:
    name: Gland
    description: Gagne ×{params.step} après chaque main où aucun dé ne dépasse {params.most}. Vaut ×{params.start + counter * params.step}.
  rabbits-foot:
    name: Patte de lapin
    description: "{params.chance * 100} % de chances de ×{params.factor}."
  scratch-card:
    name: Ticket à gratter
    description: Chaque dé a {params.chance%} de chances de donner +{params.multiplier} au multiplicateur.
  wishing-well:
    name: Puits aux souhaits
    description: Après chaque manche, {params.chance%} de chances de rapporter ${params.money}.
  fortune-cookie:
    name: Biscuit chinois
    description: "{params.chance%} de chances de donner +{params.bonus + counter * params.step} de bonus. Chaque raté y ajoute +{params.step}, pour de bon."
  clover:
    name: Trèfle
    description: Toutes les chances valent ×{params.factor}, même les mauvaises.
  one-armed-bandit:
    name: Bandit manchot
    description: Chaque dé de la main a {params.chance%} de chances de donner ×{params.factor}.
  lucky-number:
    name: Numéro fétiche
    description: ×{params.factor} si la somme des faces est un multiple de {params.number}.
  shooting-star:
    name: Étoile filante
    description: Chaque dé qui tombe a {params.chance%} de chances de vous laisser choisir sa face.
  ladybird:
    name: Coccinelle
    description: Gagne ×{params.step} quand un autre objet de sa couleur a de la chance. Vaut ×{params.start + counter * params.step}.
  metronome:
    name: Métronome
    description: Gagne ×{params.step} quand vous rejouez la même main ; toute autre le remet à zéro. La rejouer vaut ×{1 + (counter + 1) * params.step}.
  telescope:
    name: Télescope
    description: Après chaque manche, {params.chance * 100} % de chances d'améliorer la main jouée.
  diploma:
    name: Diplôme
    description: +{params.bonus} de bonus, et autant par amélioration de la main.
  tally:
    name: Ardoise
    description: +{params.multiplier} au multiplicateur pour chaque fois que cette main a déjà été jouée.
  passport:
    name: Passeport
    description: +{params.multiplier} au multiplicateur par main différente déjà jouée. Vaut +{params.multiplier * count(hands, it.plays > 0)}.
  bookworm:
    name: Rat de bibliothèque
    description: Les améliorations de main coûtent ${params.off} de moins, et la boutique en propose {params.more} de plus.
  mortarboard:
    name: Toque de lauréat
    description: Chaque amélioration de main achetée a {params.chance%} de chances de compter double.
  trophy-cup:
    name: Coupe
    description: Après chaque boss, améliore {params.levels} fois la main jouée.
  black-belt:
    name: Ceinture noire
    description: ×{params.factor} par amélioration de la main.
  piggy-bank:
    name: Tirelire
    description: Après chaque manche, rapporte 1 $ par tranche de {params.step} $ en poche, jusqu'à {params.cap} $.
  gold-tooth:
    name: Dent en or
    description: Rapporte {params.money} $ par dé de la main qui montre un 4 ou un 5.
  bankroll:
    name: Magot
    description: Son multiplicateur monte de 1 par tranche de {params.step} $ en poche. Vaut ×{1 + money / params.step}.
  tip-jar:
    name: Pourboires
    description: Gagne +{params.step} de bonus chaque fois que vous gagnez de l'argent. Vaut +{counter}.
  loan-shark:
    name: Usurier
    description: Vous pouvez devoir jusqu'à ${params.debt}. +{params.multiplier} au multiplicateur tant que vous n'avez pas d'argent.
  golden-goose:
    name: Oie aux œufs d'or
    description: Se revend ${params.money} de plus après chaque manche.
  strongbox:
    name: Coffre-fort
    description: +1 au multiplicateur par tranche de ${params.step} en poche. Vaut +{floor(max(0, money) / params.step)}.
  shopping-bag:
    name: Cabas
    description: Gagne ×{params.step} chaque fois que vous payez de nouvelles offres. Vaut ×{params.start + counter * params.step}.
  brown-envelope:
    name: Pot-de-vin
    description: Jusqu'à {params.uses} fois par manche, payez ${params.fee} pour une relance de plus.
  midas-glove:
    name: Gant de Midas
    description: Chaque somme reçue augmente de ${params.money}, sauf pour une vente.
  odd-sock:
    name: Chaussette orpheline
    description: ×{params.factor} par dé qui montre une face impaire.
  even-keel:
    name: Bon équilibre
    description: ×{params.factor} par dé qui montre une face paire.
  scales:
    name: Balance
    description: ×{params.factor} si les faces sont toutes paires ou toutes impaires.
  dinner-bell:
    name: Clochette
    description: ×{params.factor} chaque fois que le bonus augmente.
  polisher:
    name: Polissoir
    description: Après chaque manche, améliore un de vos dés qui y gagne.
  tuning-fork:
    name: Diapason
    description: +{params.multiplier} au multiplicateur par Dé impair sur une face impaire et par Dé pair sur une face paire.
  sheepdog:
    name: Chien de berger
    description: Les Dés impairs ne tombent que sur 1, 3 ou 5, et les Dés pairs sur 2, 4 ou 6.
  yin-yang:
    name: Yin et yang
    description: "Une fois par manche, retournez jusqu'à {params.dice} dés libres : l'impair devient pair, et le pair impair."
  pendulum:
    name: Pendule
    description: Gagne ×{params.step} après chaque main aux faces toutes impaires ou toutes paires. Vaut ×{params.start + counter * params.step}.
  crown-jewels:
    name: Joyaux de la couronne
    description: ×{params.factor} par amélioration sur vos dés.
  knapsack:
    name: Havresac
    description: +{params.slots} poche, et +{params.multiplier} au multiplicateur par consommable détenu.
  price-tag:
    name: Étiquette
    description: Les consommables coûtent ${params.off} de moins, et la boutique en propose {params.more} de plus.
  firework:
    name: Feu d'artifice
    description: ×{params.factor} si vous avez utilisé un consommable depuis le début de la manche.
  vending-machine:
    name: Distributeur
    description: Après chaque manche, {params.chance%} de chances de glisser un consommable dans une poche vide.
  pack-mule:
    name: Mule
    description: ×{params.factor} par consommable détenu.
  refill:
    name: Recharge
    description: Chaque consommable utilisé a {params.chance%} de chances de revenir.
  sculptor:
    name: Sculpteur
    description: ×{params.factor} par dé dont les faces ont été changées.
  notary:
    name: Notaire
    description: ×{params.factor} par dé qui porte un sceau.
  apothecary:
    name: Apothicaire
    description: Gagne ×{params.step} par consommable utilisé dans cette partie. Vaut ×{params.start + count(used) * params.step}.
  alley-cat:
    name: Chat de gouttière
    description: +{params.multiplier} au multiplicateur par dé hors de la main.
  wheelbarrow:
    name: Brouette
    description: Chaque dé hors de la main ajoute {params.times} fois sa face au bonus.
  bottle-cap:
    name: Capsule
    description: Rapporte ${params.money} par dé hors de la main.
  scarecrow:
    name: Épouvantail
    description: ×{params.factor} par dé hors de la main.
  lone-wolf:
    name: Loup solitaire
    description: ×{params.factor} si la main compte {params.most} dés ou moins.
  raccoon:
    name: Raton laveur
    description: Les dés hors de la main comptent deux fois, et ajoutent leur face à la base.
  compost:
    name: Compost
    description: Après chaque main, gagne ×{params.step} par dé resté en dehors. Vaut ×{params.start + counter * params.step}.
  underdog:
    name: Outsider
    description: Après une main de {params.most} dés ou moins, l'améliore {params.levels} fois.
  spare-tyre:
    name: Roue de secours
    description: Un Dé normal vous rejoint à chaque manche, s'il y a de la place.
  matchmaker:
    name: Entremetteur
    description: +{params.bonus} de bonus par dé identique à un autre.
  house-keys:
    name: Trousseau
    description: ×{params.factor} si les dés contiennent deux paires.
  triple-crown:
    name: Triple couronne
    description: ×{params.factor} si les dés contiennent un brelan.
  the-mob:
    name: La Pègre
    description: ×{params.factor} si les dés contiennent un carré.
  choir:
    name: Chorale
    description: +{params.multiplier} au multiplicateur par dé qui montre la même face que deux autres.
  lodestone:
    name: Pierre d'aimant
    description: Après chaque relance, {params.chance%} de chances d'attirer un dé libre et isolé sur votre face la plus fréquente.
  family-tree:
    name: Arbre généalogique
    description: Gagne +{params.step} de multiplicateur après chaque main qui contient un Full. Vaut +{params.start + counter * params.step}.
  rubber-stamp:
    name: Tampon
    description: Après un carré, chaque dé de la main a ×{params.factor} plus de chances de tomber sur cette face, pour de bon.
  beehive:
    name: Ruche
    description: Après chaque main qui contient un carré, gagne ×{params.step} par dé au-delà du troisième. Vaut ×{params.start + counter * params.step}.
  dominoes:
    name: Dominos
    description: Si les dés contiennent un carré, chaque dé de la main compte deux fois.
  ladder:
    name: Échelle
    description: ×{params.factor} si les dés contiennent une suite.
  marathon:
    name: Marathon
    description: Gagne ×{params.step} après chaque main qui contient une suite. Vaut ×{1.2 + counter * params.step}.
  compass:
    name: Boussole
    description: +{params.bonus} de bonus et {params.money} $ si les dés contiennent une suite.
  prism:
    name: Prisme
    description: ×{params.factor} par face différente au-delà de la deuxième.
  xylophone:
    name: Xylophone
    description: Si les dés contiennent une suite, +{params.multiplier} au multiplicateur par dé de la main.
  signpost:
    name: Poteau indicateur
    description: Après chaque lancer, un dé libre qui répète une face est relancé gratuitement.
  rope-bridge:
    name: Pont de corde
    description: Les suites peuvent sauter {params.gap} nombre entre deux faces.
  express-lift:
    name: Ascenseur express
    description: Les suites demandent {params.dice} dé de moins.
  summit-flag:
    name: Drapeau du sommet
    description: Si les dés contiennent une Grande suite, ×{params.factor}, et la main est ensuite améliorée.
  dice-cup:
    name: Cornet
    description: +{params.rerolls} relance par manche.
  hourglass:
    name: Sablier
    description: ×{params.factor} par relance inutilisée.
  snowball:
    name: Boule de neige
    description: Grossit de {params.growth * 100 - 100} % à chaque main jouée. Vaut ×{params.growth ^ (counter + 1)}.
  stopwatch:
    name: Chronomètre
    description: +{params.multiplier} au multiplicateur par relance inutilisée.
  espresso:
    name: Expresso
    description: +{params.bonus} de bonus par relance inutilisée.
  rooster:
    name: Coq
    description: Après votre premier lancer, chaque dé sans pareil est relancé gratuitement.
  rain-check:
    name: Partie remise
    description: Reporte jusqu'à {params.most} relances inutilisées sur la manche suivante. En garde {counter}.
  starting-pistol:
    name: Pistolet de départ
    description: ×{params.factor} si vous marquez votre premier lancer.
  bindle:
    name: Baluchon
    description: Gagne ×{params.step} et rapporte ${params.money} quand vous passez une manche. Vaut ×{params.start + counter * params.step}.
  battery:
    name: Pile
    description: Après chaque main, gagne ×{params.step} par relance inutilisée. Vaut ×{params.start + counter * params.step}.
  jester:
    name: Bouffon
    description: À chaque manche, vous pouvez choisir la face d'un dé tiré au sort.
  magic-hat:
    name: Chapeau magique
    description: ×{params.factor} par dé joker, miroir ou écho.
  kaleidoscope:
    name: Kaléidoscope
    description: +{params.multiplier} au multiplicateur par Dé joker, miroir ou écho dans la main.
  wand:
    name: Baguette
    description: Les Dés joker, miroir et écho coûtent {params.off%} de moins, et chacun ajoute +{params.bonus} de bonus.
  dove:
    name: Colombe
    description: Après chaque manche, {params.chance%} de chances qu'un de vos Dés normaux devienne un Dé miroir ou écho.
  looking-glass:
    name: Psyché
    description: ×{params.factor} par Dé miroir dans la main.
  parrot:
    name: Perroquet
    description: Après chaque main, gagne +{params.step} de multiplicateur par Dé écho. Vaut +{params.start + counter * params.step}.
  marionette:
    name: Marionnette
    description: Les Dés joker, miroir et écho comptent deux fois.
  carnival-mask:
    name: Masque de carnaval
    description: ×{params.factor} par sorte de dé détenue, au-delà de la deuxième.
  ouroboros:
    name: Ouroboros
    description: Tous les dés comptent deux fois.

rarities:
  common:
    name: Commun
  uncommon:
    name: Peu commun
  rare:
    name: Rare
  legendary:
    name: Légendaire

choices:
  curio-box:
    name: Boîte à curiosités
    description: Choisissez un objet parmi {params.count}.
  matching-luggage:
    name: Bagages assortis
    description: Choisissez un objet parmi {params.count}, dans les couleurs que vous avez.
  treasure-chest:
    name: Coffre au trésor
    description: Choisissez un objet rare ou légendaire parmi {params.count}.
  party-bag:
    name: Sac de fête
    description: Choisissez {params.picks} consommables parmi {params.count}.
  reading-list:
    name: Liste de lecture
    description: Choisissez une main parmi {params.count}, et améliorez-la {params.levels} fois.
    do.0.offer.title: Choisissez une main
  dice-pouch:
    name: Bourse à dés
    description: Choisissez une sorte de dé parmi {params.count}, et un de vos dés à transformer.
    do.0.offer.title: Choisissez une sorte de dé
    do.0.offer.do.0.let.do.0.offer.title: Choisissez le dé à changer
  writing-case:
    name: Écritoire
    description: Choisissez un sceau parmi {params.count}, et un dé pour le porter.
    do.0.offer.title: Choisissez un sceau
    do.0.offer.do.0.let.do.0.offer.title: Choisissez le dé à sceller
  shop-window:
    name: Vitrine
    description: La boutique propose {params.more} objet de plus.
  haggling:
    name: Marchandage
    description: Les articles et les améliorations de dé coûtent {params.off%} de moins.
  regulars-card:
    name: Carte de fidélité
    description: Les nouvelles offres coûtent ${params.off} de moins.
  deep-pockets:
    name: Poches profondes
    description: Vous pouvez garder {params.more} consommable de plus, et la boutique en propose {params.more} de plus.
  display-case:
    name: Présentoir
    description: Vous pouvez garder {params.more} objet de plus.
  steady-hand:
    name: Main sûre
    description: +{params.rerolls} relance à chaque manche.
  savings-account:
    name: Livret d'épargne
    description: Les intérêts peuvent atteindre ${params.more} de plus.
  retainer:
    name: Rente
    description: Chaque manche gagnée rapporte ${params.money} de plus.
  wider-table:
    name: Grande table
    description: Vous pouvez avoir {params.more} dé de plus, et les dés supplémentaires coûtent {params.off%} de moins.
  night-school:
    name: Cours du soir
    description: Améliore toutes les mains de {params.levels} niveau.
  good-taste:
    name: Bon goût
    description: Les articles rares et légendaires sortent ×{params.factor} plus souvent.
  loupe:
    name: Loupe
    description: Les objets en vente ont une édition ×{params.factor} plus souvent.
  pawn-ticket:
    name: Mont-de-piété
    description: Ce que vous vendez rapporte {params.more%} de plus.
  friend-upstairs:
    name: Ami haut placé
    description: Tous les objectifs baissent de {params.cut%}.

effects:
  pick-item:
    do.0.offer.title: Choisissez un objet
    do.0.offer.do.0.let.do.0.if.else.0.offer.title: Cédez un objet à son prix de revente
  pick-consumables:
    do.0.offer.title: Choisissez des consommables. Poches pleines, vous recevez la moitié du prix.

starting_sets:
  classic:
    name: Classique
    description: Cinq dés honnêtes et un peu d'argent de poche.
  glassworks:
    name: Verrerie
    description: Deux dés de verre et leur assurance, qui vous a coûté votre dernière pièce.
  hall-of-mirrors:
    name: Galerie des glaces
    description: Un joker, un écho et un miroir, mais {params.rerolls} relance de moins par manche.
  small-change:
    name: Petite monnaie
    description: Trois dés légers qui s'accordent sans peine, et une plume pour en profiter.
  odd-couple:
    name: Drôle de couple
    description: Deux Dés impairs et deux Dés pairs, jamais tout à fait d'accord.
  heavy-hitters:
    name: Poids lourds
    description: Quatre Dés lourds, mais de la place pour {params.slots} objet de moins.
  trust-fund:
    name: Héritage
    description: "Une fortune pour commencer, mais la boutique le sait : les articles coûtent ${params.markup} de plus."
  tinkers-roll:
    name: Trousse à outils
    description: Un Ciseau, une Courte échelle et {params.slots} poche de plus pour les ranger.
  crowded-table:
    name: Table bondée
    description: Six dés dès le départ, contre des objectifs plus hauts de {params.rise%}.
  glass-house:
    name: Maison de verre
    description: Cinq Dés de verre et une Mosaïque invendable. La boutique ne propose aucun dé.
    group: Défis
  one-shot:
    name: Un seul coup
    description: Sept dés et un Pistolet de départ, mais les manches commencent sans relance.
    group: Défis
  shoestring:
    name: Bouts de ficelle
    description: De la place pour {params.slots} objets seulement, mais les améliorations de main coûtent ${params.off} de moins.
    group: Défis
  pea-souper:
    name: Purée de pois
    description: Chaque dé a {params.chance%} de chances de tomber face cachée, mais vous avez {params.rerolls} relance de plus.
    group: Défis
  runaway-prices:
    name: Flambée des prix
    description: Vous commencez riche, mais chaque achat augmente les prix de {params.rise%} pour de bon.
    group: Défis
