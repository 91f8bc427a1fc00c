# Each key is the English text. What is not listed stays in English.
interface:
  A pack has errors: Un pack contient des erreurs
  A pack has errors, and is left out: Un pack contient des erreurs et n'est pas chargé
  A standard die.: Un dé ordinaire.
  A weighted die.: Un dé lesté.
  Again!: Encore !
  Ante {ante}: Palier {ante}
  Ante {ante}, round {round}: Palier {ante}, manche {round}
  Ante {ante}/{antes}: Palier {ante}/{antes}
  Back: Retour
  Back to the table: Retour à la table
  Best score: Meilleur score
  Built in: Intégré
  Choose: Choisir
  Choose its face: Choisissez sa face
  Choose your game: Choisissez votre jeu
  Chosen: Choisi
  Close: Fermer
  Collect {money}: Encaisser {money}
  Continue: Continuer
  Continue with a copy: Continuer sur une copie
  Create a creature or a die, see what it does to the balance, and play it.: Créez une créature ou un dé, mesurez son effet sur l'équilibre, et jouez.
  Delete: Supprimer
  Dice: Dés
  Die: Dé
  Difficulty: Difficulté
  Dismiss: Ignorer
  Download: Télécharger
  Download replay: Télécharger l'enregistrement
  Download save: Télécharger la sauvegarde
  Drop a save, a replay or a backup here, or click to choose one: Déposez ici une sauvegarde, un enregistrement ou une archive, ou cliquez pour choisir
  Drop in a zip to add cards, bosses, languages or a whole new game.: Déposez un zip pour ajouter des cartes, des boss, des langues ou un jeu entier.
  Editor: Éditeur
  Enabled: Activé
  Error: Erreur
  Estimate: Estimation
  Extra die: Dé supplémentaire
  Favourite hand: Main préférée
  From the server: Fourni par le serveur
  Game speed: Vitesse du jeu
  Games: Jeux
  Gone!: Disparu !
  Hand: Main
  Hand upgrade: Amélioration de main
  Hands: Mains
  Hints in the first round: Conseils à la première manche
  Install mods: Installer des mods
  It is locked for the rest of the round.: Il est bloqué jusqu'à la fin de la manche.
  Its ability is silenced.: Son pouvoir est neutralisé.
  Item: Objet
  Keep playing: Continuer à jouer
  Language: Langue
  "Your last hand scored {total}, against a target of {target}.": "Votre dernière main a marqué {total}, pour un objectif de {target}."
  "You left {money} unspent.": "Il vous restait {money}."
  Item slot: Objet
  Leave: Quitter
  Load earlier: Charger plus tôt
  Load later: Charger plus tard
  Loaded: Chargé
  Loaded, with warnings: Chargé, avec des avertissements
  Locked: Gardé
  "Locked dice stay as they are. Reroll the rest: the odds show what you might get.": "Les dés gardés ne bougent pas. Relancez les autres : les probabilités montrent ce qui peut sortir."
  Locked!: Bloqué !
  Lv {level}: Niv. {level}
  Make a mod: Créer un mod
  Make room for {name}: Faites de la place pour {name}
  Money: Argent
  Multiplier: Multiplicateur
  Music: Musique
  New offers: Nouvelles offres
  Scroll down: Défiler vers le bas
  Scroll up: Défiler vers le haut
  New run: Nouvelle partie
  Next round: Manche suivante
  No rerolls are left, so this hand has to stand.: "Plus de relance : il faut jouer cette main."
  No runs yet.: Aucune partie pour l'instant.
  Not loaded: Non chargé
  Odds on the next reroll: Probabilités à la prochaine relance
  "Off": Désactivé
  Open: Ouvrir
  Play: Jouer
  Play on, endlessly: Continuer sans fin
  Reached: Atteint
  Reduced motion: Animations réduites
  Remove: Retirer
  Reroll: Relancer
  Retire a winner: Partir en vainqueur
  Roll: Lancer
  Roll any expression, such as 4d6kh3, and see its exact odds.: Lancez n'importe quelle expression, comme 4d6kh3, et voyez ses probabilités exactes.
  Roll dice: Lancer des dés
  Round {round}: Manche {round}
  Round {round}/{rounds}: Manche {round}/{rounds}
  Rounds: Manches
  Rounds of this ante: Manches de ce palier
  Same seed: Même graine
  Saved by {name}!: Sauvé par {name} !
  Saved!: Sauvé !
  Saves: Sauvegardes
  Saves and replays: Sauvegardes et enregistrements
  Score anyway: Marquer quand même
  Score {target} or more with one hand to win the round. Roll the dice!: Marquez {target} ou plus en une main pour gagner la manche. Lancez les dés !
  Seed: Graine
  Seed (optional): Graine (facultative)
  Seed {seed}: Graine {seed}
  Seized: Saisi
  Sell for {price}: Vendre pour {price}
  Share of your scores: Part de vos scores
  Shattered!: Brisé !
  Shop: Boutique
  Short of the target: Objectif manqué
  Sold: Vendu
  "Sort: face": "Tri : face"
  "Sort: kind": "Tri : type"
  "Sort: off": "Tri : aucun"
  Sound: Son
  Start run: Commencer
  Starting set: Jeu de départ
  The house wins: La maison gagne
  These dice score {total}, and you need {target}. You can still better them.: Ces dés valent {total}, et il vous faut {target}. Vous pouvez encore faire mieux.
  "Times scored: {plays}": Jouée {plays} fois
  To the shop: À la boutique
  Try again: Réessayer
  Turned: Retourné
  Upgrade for {price}: Améliorer pour {price}
  Upgraded: Amélioré
  Upgraded!: Amélioré !
  Verify: Vérifier
  Warning: Avertissement
  What you give up is sold, and the price allows for that.: Ce que vous cédez est vendu, et le prix en tient compte.
  Winnings: Gains
  Worth: Valeur
  You broke the bank!: Vous avez fait sauter la banque !
  You cannot afford that.: Vous n'avez pas assez d'argent.
  Your dice: Vos dés
  Your items: Vos objets
  before luck: hors hasard
  is waiting: vous attend
  "{count} faces, from {low} to {high}.": "{count} faces, de {low} à {high}."
  "{count} rerolls": "{count} relances"
  "{name}, showing {face}": "{name}, sur la face {face}"
  "{hand} scores {total}, which is enough. Score it now, or press dice to lock them and reroll for a richer hand.": "{hand} vaut {total}, ce qui suffit. Marquez, ou gardez des dés et relancez pour une meilleure main."
  "{hand} scores {total}, short of {target}. Press the dice that you want to keep, then reroll.": "{hand} vaut {total}, et il faut {target}. Touchez les dés à garder, puis relancez."
  Targets rise fast, so spend to keep up.: Les objectifs montent vite, alors dépensez.
  Targets rise fast, so spend to keep up. Press a die or an item of yours to upgrade or sell it.: Les objectifs montent vite, alors dépensez. Touchez un de vos dés ou objets pour l'améliorer ou le vendre.
  The base is the hand's points plus the faces in it. Your dice score as the hand that is worth most.: La base additionne les points de la main et ses faces. Vos dés comptent pour la main qui vaut le plus.
  Packs load from the top down, each after those that it needs. Where two change one value, the later wins.: Les packs se chargent de haut en bas, chacun après ceux dont il dépend. Si deux changent la même valeur, le dernier l'emporte.
  Every run is kept in this browser. Verify plays its commands again from the seed, and compares the result.: Chaque partie est conservée dans ce navigateur. Vérifier la rejoue depuis sa graine et compare le résultat.
  Undo: Annuler
  Backup: Archive
  Back up everything: Tout archiver
  Restore…: Restaurer…
  Ask to keep them: Demander à les conserver
  Saved game: Sauvegarde
  Replay: Enregistrement
  Export replay: Exporter l'enregistrement
  "Mods: {names}": "Mods : {names}"
  "Needs {names}: open Mods": "Il manque {names} : ouvrir les mods"
  Deleted {game}, seed {seed}.: "Partie supprimée : {game}, graine {seed}."
  Removed {name}.: "Mod retiré : {name}."
  One file holds your saves, replays, achievements, mods, editor drafts, decks and settings. Restoring only adds.: Un seul fichier contient vos sauvegardes, enregistrements, succès, mods, brouillons, decks et réglages. Restaurer n'efface rien.
  This browser has agreed to keep them.: Ce navigateur a accepté de les conserver.
  This browser may clear them when it runs short of space.: Ce navigateur peut les effacer s'il manque de place.
  Backed up to {name}: Archivé dans {name}
  Restored from {name}: Restauré depuis {name}
  Editor drafts: Brouillons de l'éditeur
  "({known} already here)": "(déjà là : {known})"
  Progress: Progression
  Achievements: Succès
  Achievement earned: Succès obtenu
  Achievements and history, by game: Succès et historique, par jeu
  Daily run: Partie du jour
  played: jouée
  The same run for everyone today, with everything unlocked.: La même partie pour tous aujourd'hui, avec tout débloqué.
  You will know it when you earn it.: Vous le découvrirez en l'obtenant.
  A secret achievement unlocks this.: Un succès secret le débloque.
  Earn {name}.: Obtenez {name}.
  Earned {date}: Obtenu le {date}
  Unlocks {names}: Débloque {names}
  "Unlocked: {names}": "Débloqué : {names}"
  "From your next run: {names}": "Dès la prochaine partie : {names}"
  "{count} of {goal}": "{count} sur {goal}"
  "Best run: {count} of {goal}": "Meilleure partie : {count} sur {goal}"
  Not seen yet: Encore inconnu
  Meet it in a run, and it shows here.: Rencontrez-le en partie pour le voir ici.
  History: Historique
  Runs: Parties
  Wins: Victoires
  Furthest: Record
  Your best: Votre record
  Show more: Afficher la suite
  Not unlocked yet: Pas encore débloqué
  Won, {progress}: Gagnée, {progress}
  Lost at {progress}: "Perdue : {progress}"
  'The mode must be one of "normal", "advantage" and "disadvantage".': 'Le mode doit être "normal", "advantage" ou "disadvantage".'
  The packs were loaded in another order.: Les packs étaient chargés dans un autre ordre.
  Its recorded result is not the one that its commands give.: Le résultat enregistré n'est pas celui que donnent ses commandes.
  Its packs or the engine changed while it was being played.: Ses packs ou le moteur ont changé en cours de partie.
  It does not match.: Elle ne correspond pas.
  It cannot be played again here.: Elle ne peut pas être rejouée ici.
  This save comes from a newer Rollforge. Update Rollforge to open it.: Cette sauvegarde vient d'un Rollforge plus récent. Mettez Rollforge à jour pour l'ouvrir.
  "…and {count} more.": "…et {count} de plus."
  "Copied. Paste it into a file named {name}.": "Copié. Collez-le dans un fichier nommé {name}."
  The browser refused to copy.: Le navigateur a refusé de copier.
  Copy as text: Copier le texte
  If no file arrived, the page around this one forbids downloads.: Si aucun fichier n'est arrivé, la page qui contient celle-ci interdit les téléchargements.
  This cannot be played right now: Impossible d'y jouer pour l'instant
  Something went wrong: Un problème est survenu
  'The mode "{mode}" has no view, so only bots can play it.': "Le mode « {mode} » n'a pas d'affichage : seuls les robots peuvent y jouer."
  This game needs WebGL 2, which this browser does not offer. Turn on hardware acceleration, or try another browser.: Ce jeu demande WebGL 2, que ce navigateur ne propose pas. Activez l'accélération matérielle, ou essayez un autre navigateur.
  The graphics card stopped responding. Reload the page to carry on from the last save.: La carte graphique ne répond plus. Rechargez la page pour reprendre à la dernière sauvegarde.
  "This has no value: it can divide by zero, or leave the range of a function.": "Cela n'a pas de valeur : une division par zéro est possible, ou une fonction sort de son domaine."
  'The dialect must be one of "roll20", "foundry" and "avrae", or be left out.': 'Le dialecte doit être "roll20", "foundry" ou "avrae", ou bien être omis.'
  A die needs at least one side.: Un dé a au moins une face.
  The number of dice cannot be negative.: Le nombre de dés ne peut pas être négatif.
  A group takes only one suffix of each kind.: Un groupe ne prend qu'un suffixe de chaque sorte.
  There are no dice to roll. Add some, as in 1d20+5.: Il n'y a aucun dé à lancer. Ajoutez-en, comme dans 1d20+5.
  A modifier must be whole. Put a fraction in brackets, as in 2d6+(1.5).: Un modificateur doit être entier. Mettez une fraction entre parenthèses, comme dans 2d6+(1.5).
  The number of dice must be whole.: Le nombre de dés doit être entier.
  To subtract dice, reorder the terms so that they come later, as in 1d20-1d4.: Pour soustraire des dés, placez-les après un autre terme, comme dans 1d20-1d4.
  A group needs at least one die.: Un groupe compte au moins un dé.
  'The expression must be a string, such as "2d6+3".': 'L''expression doit être un texte, comme "2d6+3".'
  At least one die must be kept.: Il faut garder au moins un dé.
  Every face would be rerolled, without end.: Toutes les faces seraient relancées, sans fin.
  Say how many dice to drop, as in 4d6d1 or 4d6dl1.: Dites combien de dés écarter, comme dans 4d6d1 ou 4d6dl1.
  Use fewer or smaller dice.: Prenez moins de dés, ou des dés plus petits.
  "A backup may be at most {limit} MiB.": "Une archive fait au plus {limit} Mio."
  "{count} of {all}: the rest are damaged.": "{count} sur {all} : les autres sont abîmés."
  "This backup is damaged, and nothing was restored: {cause}.": "Cette archive est abîmée, et rien n'a été restauré : {cause}."
  'it has no "parts"': 'elle n''a pas de "parts"'
  'its "{name}" are not a list': 'ses "{name}" ne sont pas une liste'
  'entry {number} of its "{name}" is malformed': 'l''entrée {number} de ses "{name}" est mal formée'
  Only a newer Rollforge can restore this. Keep the file.: Seul un Rollforge plus récent peut restaurer cela. Gardez le fichier.
  "What you stored earlier is safe, but could not all be copied here. {cause}": "Vos données antérieures sont intactes, mais n'ont pas toutes pu être copiées ici. {cause}"
  What you stored in an earlier version of this site has been copied here.: Vos données d'une version antérieure de ce site ont été copiées ici.
  Copied: Copié
  The same roll over HTTP: Le même lancer par HTTP
  Copy: Copier
  Post to /api/odds for the odds. A Rollforge server answers both; an exported site has no API.: Envoyez à /api/odds pour les probabilités. Un serveur Rollforge répond aux deux ; un site exporté n'a pas d'API.
  "For this roll, start the server with a higher {flag}.": "Pour ce lancer, démarrez le serveur avec un {flag} plus élevé."
  Copy link: Copier le lien
  not counted: non compté
  exploded: explosé
  success: réussite
  failure: échec
  critical: critique
  fumble: échec critique
  Write each variable as a name and a number, such as MOD=3.: Écrivez chaque variable avec un nom et un nombre, comme MOD=3.
  Normal: Normal
  Advantage: Avantage
  Disadvantage: Désavantage
  Dice expression: Expression de dés
  Dice, such as 2d6+3: Des dés, comme 2d6+3
  Add a die: Ajouter un dé
  Clear: Effacer
  Mode: Mode
  Notation: Notation
  Standard notation: Notation standard
  Variables: Variables
  "Variables: MOD=3": "Variables : MOD=3"
  "Replaced {name}.": "Remplacé : {name}."
  "Deleted {name}.": "Supprimé : {name}."
  Named rolls: Lancers nommés
  Name this roll: Nommer ce lancer
  Save: Enregistrer
  Save the roll above under a name, such as Longsword, to roll it with one press.: Donnez un nom au lancer ci-dessus, comme Épée longue, pour le refaire d'un seul geste.
  "Delete {name}": "Supprimer {name}"
  The history is cleared.: L'historique est effacé.
  Clear history: Effacer l'historique
  Your rolls are kept here. Press one to roll it again.: Vos lancers sont gardés ici. Touchez-en un pour le refaire.
  Earlier rolls: Lancers précédents
  Roll it again: Refaire ce lancer
  An attack with advantage: Une attaque avec avantage
  Add and subtract dice: Ajouter et soustraire des dés
  Keep the highest three: Garder les trois plus hauts
  Reroll ones and twos, once: Relancer une fois les 1 et les 2
  "A six explodes: throw again": "Un six explose : on relance"
  Roll how many dice to roll: Tirer le nombre de dés à lancer
  At least two a die, sorted: Au moins deux par dé, triés
  No two dice alike: Jamais deux dés pareils
  Count successes, less ones: Compter les réussites, moins les 1
  The better of two rolls: Le meilleur de deux lancers
  Half damage, rounded down: Demi-dégâts, arrondis vers le bas
  A label and a variable: Une étiquette et une variable
  Mark criticals and fumbles: Marquer les critiques, bons et mauvais
  Fate dice: Dés Fate
  Dice with your own faces: Des dés aux faces de votre choix
  A die from a pack: Un dé tiré d'un pack
  Try these: À essayer
  "{total} or more": "{total} ou plus"
  Chance of each total: Probabilité de chaque total
  Calculating…: Calcul en cours…
  Exact odds: Probabilités exactes
  At least: Au moins
  The odds appear once the expression can be rolled.: Les probabilités s'affichent dès que l'expression peut être lancée.
  Range: Étendue
  Mean: Moyenne
  "Compared expression {number}": "Expression comparée {number}"
  "Remove {name}": "Retirer {name}"
  Compare with another roll: Comparer à un autre lancer
  "and {count} more": "et {count} de plus"
  Total: Total
  Type or tap some dice, then roll.: Écrivez ou touchez des dés, puis lancez.
  "{action} for good?": "{action} pour de bon ?"
  There is no run of this game to continue.: Ce jeu n'a aucune partie à continuer.
  This is a replay, which holds no state to continue from.: "Ceci est un enregistrement : il ne contient pas d'état à reprendre."
  'This save needs the mode "{mode}", which is not loaded.': "Cette sauvegarde demande le mode « {mode} », qui n'est pas chargé."
  This run went on in another tab too. Both are kept, as separate saves.: Cette partie a aussi avancé dans un autre onglet. Les deux sont gardées, séparément.
  "Your run is not being saved. {cause}": "Votre partie n'est pas sauvegardée. {cause}"
  Mods: Mods
  The edit has errors, so the last good content stays in play: "La modification contient des erreurs : le dernier contenu valide reste en jeu"
  Things have changed since this save: Des choses ont changé depuis cette sauvegarde
  You can try to go on with a copy. The save itself stays as it is.: Vous pouvez essayer de continuer sur une copie. La sauvegarde reste telle quelle.
  Nothing has been deleted or overwritten.: Rien n'a été supprimé ni écrasé.
  The last version that loaded is still in play.: La dernière version chargée reste en jeu.
  It is left out; the other packs still play.: Il est laissé de côté ; les autres packs restent jouables.
  Icons from game-icons.net by Lorc, Delapouite and contributors, under CC BY 3.0.: Icônes de game-icons.net, par Lorc, Delapouite et d'autres contributeurs, sous CC BY 3.0.
  There is no such page.: Cette page n'existe pas.
  'The "options" in this link are not a JSON object.': 'Les "options" de ce lien ne sont pas un objet JSON.'
  "At {progress}": "En cours : {progress}"
  "{cause} It has been set aside.": "{cause} Il a été mis de côté."
  "Your achievements and history are not being saved. {cause}": "Vos succès et votre historique ne sont pas sauvegardés. {cause}"
  it no longer answers: elle ne répond plus
  it could not be loaded: elle n'a pas pu être chargée
  "The simulation stopped ({cause}). Continue the run from its last save.": "La simulation s'est arrêtée ({cause}). Reprenez la partie à sa dernière sauvegarde."
  "The run goes on without that edit. {cause}": "La partie continue sans cette modification. {cause}"
  This browser's storage is full.: Le stockage de ce navigateur est plein.
  This browser holds no such save.: Ce navigateur ne contient pas cette sauvegarde.
  Secret: Secret
  Collection: Collection
  That could not be loaded. Check the connection, and reload the page.: Le chargement a échoué. Vérifiez la connexion, et rechargez la page.
  "Pick {count}.": "Choisissez-en {count}."
  "Pick up to {count}.": "Choisissez-en jusqu'à {count}."
  Use: Utiliser
  Actions: Actions
  Space: Espace
  In effect: En vigueur
  "You have {money}.": "Vous avez {money}."
  "Banish {name}": "Bannir {name}"
  "Banish ({count})": "Bannir ({count})"
  "Reroll ({count})": "Relancer ({count})"
  "Reroll for {price}": "Relancer pour {price}"
  Skip: Passer
  "{count} s": "{count} s"
  log scale: échelle logarithmique
  There is no such die.: Ce dé n'existe pas.
  The boss has locked that die.: Le boss a bloqué ce dé.
  That die has to stay as it is.: Ce dé doit rester tel quel.
  That die is already locked.: Ce dé est déjà gardé.
  That die is not locked.: Ce dé n'est pas gardé.
  That die does not let you choose its face.: Ce dé ne vous laisse pas choisir sa face.
  Unlock that die first.: Libérez d'abord ce dé.
  That die has no such face.: Ce dé n'a pas cette face.
  Choose a die to replace.: Choisissez le dé à remplacer.
  Choose an item to replace.: Choisissez l'objet à remplacer.
  Choose a consumable to replace.: Choisissez le consommable à remplacer.
  That is not on offer.: Cela n'est pas proposé.
  Nobody buys a plain die.: Personne n'achète un dé ordinaire.
  An upgrade would do nothing for that die.: Une amélioration ne ferait rien pour ce dé.
  Your pool is as large as it gets.: Vous avez déjà autant de dés que possible.
  Every die is locked.: Tous les dés sont gardés.
  You have no rerolls left.: Vous n'avez plus de relance.
  That cannot be moved there.: Cela ne peut pas être déplacé là.
  That cannot be done now.: Cela ne peut pas se faire maintenant.
  Answer the offer first.: Répondez d'abord à l'offre.
  You have no room for that.: Vous n'avez pas de place pour cela.
  "{piece} carries a mark, which stays with it: {name}.": "{piece} porte une marque, qui lui reste : {name}."
  A consumable waits in a pocket until you press it, and works once.: Un consommable attend dans une poche que vous le touchiez, et sert une fois.
  A boss changes the rules for this round. Read its card before you roll.: Un boss change les règles de cette manche. Lisez sa carte avant de lancer.
  You may skip this round and take its reward. You then get no prize and no shop.: Vous pouvez passer cette manche contre sa récompense, sans prime ni boutique.
  A heart is a spare life. It is spent if you miss a target.: Un cœur est une vie de secours. Elle est dépensée si vous manquez un objectif.
  "Press {name} to see what it would do, and to use it.": "Touchez {name} pour voir son effet, et l'utiliser."
  "Each item shows what it does for these dice: green adds to the bonus, red to the multiplier.": "Chaque objet affiche son effet sur ces dés : en vert sur le bonus, en rouge sur le multiplicateur."
  Items act from left to right, so + before × scores more. Drag one to move it.: "Les objets agissent de gauche à droite : + avant × rapporte plus. Faites-les glisser."
  Prevented!: Empêché !
  Skipped!: Passée !
  Bust!: Perdu !
  Reshaped!: Retaillé !
  New!: Nouveau !
  That is switched off.: Cela est désactivé.
  That has no charges left.: Il ne reste aucune charge.
  That is not ready yet.: Cela n'est pas encore prêt.
  There is nothing to use that on.: Il n'y a rien sur quoi l'utiliser.
  That cannot be used now.: Cela ne peut pas servir maintenant.
  There is no such action.: Cette action n'existe pas.
  That cannot be used on those.: Cela ne s'utilise pas là-dessus.
  Pick the right number of targets first.: Choisissez d'abord le bon nombre de cibles.
  Nothing is on offer.: Rien n'est proposé.
  You must pick one.: Vous devez en choisir un.
  That cannot be banished.: Cela ne peut pas être banni.
  Decks: Decks
  "{name} (restored)": "{name} (restauré)"
  Settings: Réglages
  The new mod does not work here: Le nouveau mod ne fonctionne pas ici
  Replace the installed mod?: Remplacer le mod installé ?
  'Both have the id "{id}", so only one can be on at a time.': "Les deux ont l'identifiant « {id} » : un seul peut être actif à la fois."
  Installed: Installé
  New: Nouveau
  "With the new one, this would not load: {names}.": "Avec le nouveau, ceci ne se chargerait pas : {names}."
  Keep the installed one: Garder celui qui est installé
  Add it, switched off: L'ajouter, désactivé
  Keep both, use the new one: Garder les deux, utiliser le nouveau
  Replace: Remplacer
  "{name} is larger than the limit of {limit}.": "{name} dépasse la limite de {limit}."
  "{name} is already installed.": "{name} est déjà installé."
  "Replaced {old} with {new}.": "{old} a été remplacé par {new}."
  Drop a mod's zip here, or click to choose one: Déposez ici le zip d'un mod, ou cliquez pour en choisir un
  "It needs {name}, which is not installed. Drop its zip below.": "Il lui faut {name}, qui n'est pas installé. Déposez son zip ci-dessous."
  "It needs {name}, which does not load. The list below says why.": "Il lui faut {name}, qui ne se charge pas. La liste ci-dessous dit pourquoi."
  "It needs {name}, which is switched off below.": "Il lui faut {name}, qui est désactivé ci-dessous."
  "Your run of {game}, seed {seed}": "Votre partie de {game}, graine {seed}"
  All of its mods are loaded.: Tous ses mods sont chargés.
  Back to the run: Retour à la partie
  "Only some of it could go into {name}": "Seule une partie a pu entrer dans {name}"
  Nothing could be backed up: Rien n'a pu être archivé
  The browser makes no promise for this site. Keep a backup.: Le navigateur ne promet rien pour ce site. Gardez une archive.
  Missing something? This browser holds more, from other addresses on this host: Il manque quelque chose ? Ce navigateur a d'autres données, venues d'autres adresses de cet hôte
  "Runs: {runs} · Mods: {mods} · Drafts: {drafts}": "Parties : {runs} · Mods : {mods} · Brouillons : {drafts}"
  Copy here: Copier ici
  Playing it again…: La partie est rejouée…
  Cannot be read: Illisible
  A file to share, without the saved state: Un fichier à partager, sans l'état sauvegardé
  Not everything could be added: Tout n'a pas pu être ajouté
  "The run in {name} is already here.": "La partie de {name} est déjà là."
  Copied here: Copié ici
  Got it: Compris
  "Its faces are {faces}.": "Ses faces sont {faces}."
  What its next roll shows: Ce que donnera son prochain lancer
  It lies face down.: Il est face cachée.
  "{name}, face down": "{name}, face cachée"
  Underlined dice make the hand, and add to its base.: Les dés soulignés forment la main, et comptent dans sa base.
  "Reroll: the odds that each is your best hand once you reroll the dice that are not locked.": "Relancer : la probabilité que chaque main soit votre meilleure, une fois relancés les dés non gardés."
  If you reroll: Si vous relancez
  "{name} on its {face}": "{name} sur son {face}"
  It is switched off.: Il est désactivé.
  Your consumables: Vos consommables
  Pocket: Poche
  "Spare lives: {left} left, {spent} spent": "Vies de secours : {left} en réserve, {spent} en moins"
  Round won!: Manche gagnée !
  Score: Marquer
  Banked: En banque
  This turn: Ce tour
  Base: Base
  Bonus: Bonus
  "with {banked} banked": "dont {banked} en banque"
  as a rule has changed it: modifié par une règle
  "Turn {turn}/{turns}": "Tour {turn}/{turns}"
  Menu: Menu
  Boss: Boss
  "Move {name} earlier": "Avancer {name}"
  "Move {name} later": "Reculer {name}"
  Arrange: Ranger
  They act in this order. You can also drag them on the table.: Ils agissent dans cet ordre. Vous pouvez aussi les faire glisser sur la table.
  Your build: Votre jeu
  Turns: Tours
  "You scored {total}, against a target of {target}.": "Vous avez marqué {total}, pour un objectif de {target}."
  Its faces become: Ses faces deviennent
  Afterwards: Ensuite
  A miss would cost a spare life, and pay no prize.: Un échec coûterait une vie de secours, et ne rapporterait aucune prime.
  Rules: Règles
  Hints on what is new to you: Conseils sur ce que vous découvrez
  "You missed, and {name} spent a spare life on it.": "Vous avez échoué, et {name} y a laissé une vie de secours."
  The last round has to be won, so you play it again.: "La dernière manche doit être gagnée : vous la rejouez."
  Consumable: Consommable
  round: manche
  rounds: manches
  roll: lancer
  rolls: lancers
  turn: tour
  turns: tours
  shop: boutique
  shops: boutiques
  ante: palier
  antes: paliers
  wave: vague
  stage: étape
  the expression ends: l'expression s'arrête
  'found "." (numbers must be whole)': voici « . » (les nombres doivent être entiers)
  dice such as 2d6, or a number: des dés comme 2d6, ou un nombre
  "a face, as in 3d{1,1,2,3}": "une face, comme dans 3d{1,1,2,3}"
  a number to compare with, as in 2d6ro<3: un nombre à comparer, comme dans 2d6ro<3
  'an operator such as "+" or "-"': un opérateur comme « + » ou « - »
  the name of a variable: le nom d'une variable
  'the number of sides after "d"': le nombre de faces après « d »
  one value: une valeur
  two values: deux valeurs
  advantage: avantage
  disadvantage: désavantage
  its contents differ: son contenu diffère
  its state does not match its checksum: son état ne correspond pas à sa somme de contrôle
  the server did not answer: le serveur n'a pas répondu
  Your saves and mods: Vos sauvegardes et vos mods
  Your drafts: Vos brouillons
  save or replay: sauvegarde ou enregistrement
  backup: archive
  "Install or turn on {mods} under Mods, and open the link again.": "Installez ou activez {mods} dans Mods, puis rouvrez le lien."
  The link was made with another version of the game, or one of your mods takes them away.: Le lien vient d'une autre version du jeu, ou l'un de vos mods les retire.
  "This shared run needs what you do not have: {names}.": "Cette partie partagée demande ce que vous n'avez pas : {names}."
  This link comes from a newer Rollforge. Update Rollforge to open it.: Ce lien vient d'un Rollforge plus récent. Mettez Rollforge à jour pour l'ouvrir.
  "This link is damaged: part of it is missing or changed. Ask for it again, and copy all of it.": "Ce lien est abîmé : il en manque une partie, ou elle a changé. Redemandez-le, et copiez-le en entier."
  "Only one of you has {packs}, so your runs may differ.": "Un seul de vous deux a {packs} : vos parties peuvent différer."
  Just unlocked: Tout juste débloqué
  Just earned: Tout juste obtenu
  Next to unlock: Prochain à débloquer
  Next to earn: Prochain succès
  Goals: Objectifs
  New best: Nouveau record
  "{name} must be {wanted}.": "{name} doit être {wanted}."
  "The mod does not work with that value: {cause}.": "Le mod ne fonctionne pas avec cette valeur : {cause}."
  These hold for new runs. A saved run keeps those that it began with.: Ils valent pour les nouvelles parties. Une partie sauvegardée garde ceux de son départ.
  Use the defaults: Rétablir les valeurs par défaut
