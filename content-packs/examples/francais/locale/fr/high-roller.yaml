# Kind, then id, then the text fields. Formulas in braces stay as they are in English.
games:
  high-roller:
    name: High Roller
    description: Lancez, gardez et relancez pour battre un objectif qui monte. Achetez des dés de plus en plus étranges, et faites sauter la banque.
    progress.collection.dice: Dés
    progress.collection.items: Objets
    progress.bests.score.name: Meilleur score
    rounds.0.name: Ouverture
    rounds.1.name: Surenchère
    rounds.2.name: Abattage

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

dice:
  normal: { name: Dé normal }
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

hands:
  high-roll: { name: Plus haut dé }
  pair: { name: Paire }
  two-pair: { name: Double paire }
  three-of-a-kind: { name: Brelan }
  small-straight: { name: Petite suite }
  full-house: { name: Full }
  large-straight: { name: Grande suite }
  four-of-a-kind: { name: Carré }
  five-of-a-kind: { name: Quinton }
  three-pair: { name: Triple paire }
  two-triples: { name: Double brelan }
  grand-straight: { name: Suite royale }
  grand-house: { name: Grand full }
  six-of-a-kind: { name: Six identiques }
  seven-of-a-kind: { name: Sept identiques }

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

items:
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
  feather:
    name: Plume
    description: +{params.bonus} de bonus par dé qui montre {params.most} ou moins.
  snake-eyes:
    name: Yeux de serpent
    description: ×{params.factor} par dé qui montre un 1.
  tortoise:
    name: Tortue
    description: ×{params.factor} si la moyenne des faces ne dépasse pas {params.average}.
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
  ladder:
    name: Échelle
    description: ×{params.factor} si les dés contiennent une suite.
  marathon:
    name: Marathon
    description: Gagne ×{params.step} à chaque suite jouée. Vaut ×{1 + counter * params.step}.
  compass:
    name: Boussole
    description: +{params.bonus} de bonus et {params.money} $ si les dés contiennent une suite.
  prism:
    name: Prisme
    description: ×{params.factor} par face différente au-delà de la deuxième.
  dice-cup:
    name: Cornet
    description: +{params.rerolls} relance par manche.
  hourglass:
    name: Sablier
    description: ×{params.factor} par relance inutilisée.
  last-call:
    name: Dernière tournée
    description: ×{params.factor} s'il ne vous reste aucune relance.
  metronome:
    name: Métronome
    description: Gagne ×{params.step} quand vous rejouez la même main ; toute autre le remet à zéro. La rejouer vaut ×{1 + (counter + 1) * params.step}.
  snowball:
    name: Boule de neige
    description: Grossit de {params.growth * 100 - 100} % à chaque main jouée. Vaut ×{params.growth ^ (counter + 1)}.
  telescope:
    name: Télescope
    description: Après chaque manche, {params.chance * 100} % de chances d'améliorer la main jouée.
  guardian-angel:
    name: Ange gardien
    description: Vous sauve une fois d'un objectif manqué, puis s'en va.
  jester:
    name: Bouffon
    description: À chaque manche, vous pouvez choisir la face d'un dé tiré au sort.
  magic-hat:
    name: Chapeau magique
    description: ×{params.factor} par dé joker, miroir ou écho.
  rabbits-foot:
    name: Patte de lapin
    description: "{params.chance * 100} % de chances de ×{params.factor}."

achievements:
  break-the-bank: { name: Faire sauter la banque, description: Battez La Maison et gagnez une partie. }
  hands-off: { name: Sans y toucher, description: Marquez un full sans relancer. }
  motley-crew: { name: Bande bigarrée, description: Possédez cinq sortes de dés à la fois. }
  one-trick: { name: Une seule corde, description: Améliorez cinq fois la même main en une partie. }
  empty-pockets:
    name: Poches vides
    description: Battez un boss du palier {params.ante} ou plus sans aucun objet.
  nest-egg: { name: Bas de laine, description: Mettez 60 $ de côté. }
  butterfingers: { name: Mains de beurre, description: "Brisez dix dés, en autant de parties qu'il faut." }
  seventh-heaven: { name: Septième ciel, description: Marquez sept dés identiques. }
