// French, in a model-made translation. The game's own terms are those of its French rules.

/** @type {(count: number, one: string, many?: string) => string} */
const n = (count, one, many = `${one}s`) => `${count} ${count < 2 ? one : many}`;

/** @type {(points: number, cells: number) => string} */
const gains = (points, cells) => `${points ? `${n(points, "point")} et ` : ""}${n(cells, "case")}`;

/** @type {typeof import("./en.js").default} */
export default {
  code: "fr",
  name: "Français",

  rail: "Rail",
  road: "Route",
  pass: "passe",
  cancel: "Annuler",
  close: "Fermer",
  about: (subject, text) => `${subject} : ${text}`,
  percent: (percent) => `${percent} %`,
  versus: (rail, road) => `${rail} contre ${road}`,

  menu: "Menu",
  newGame: "Nouvelle partie",
  games: "Parties",
  share: "Partager",
  open: "Ouvrir",
  openTip: "Ouvrir des fichiers SGF ou une position",
  paste: "Coller",
  pasteTip: "Coller une position, une partie ou un lien",
  save: "Enregistrer",
  saveTip: "Enregistrer cette partie dans un fichier SGF",
  rules: "Règles",

  board:
    "Le plateau. Les crochets choisissent une tuile, R la tourne, N cherche la place suivante, Maj et une flèche la déplacent, Entrée la pose. Les flèches parcourent la partie.",
  turn: "Tourner",
  turnTip: "R, ou un clic droit",
  nextFit: "Ailleurs",
  place: "Poser",
  placeTip: "Entrée",
  hint: "Indice",
  undo: "Retour",
  undoTip: "U. Les coups suivants restent dans la liste.",
  resign: "Abandon",
  resignTip: "Possible au dernier coup d’une ligne",
  toStart: "Au début",
  back: "Un coup en arrière",
  forward: "Un coup en avant",
  toEnd: "Au dernier coup",
  playAgain: "Rejouer",
  pause: "Pause",
  goOn: "Reprendre",
  playFromHere: "Jouer d’ici",
  penalty: "pénalité",
  changeSeat: "Changer de joueur",
  tile: (name) => `Tuile ${name}`,
  fates: { lost: "capturée", played: "posée" },

  loading: "Chargement…",
  starts: (side) => `${side} commence.`,
  played: (side, move) => `${side} a joué ${move}.`,
  passed: (side) => `${side} ne pouvait rien poser et a passé.`,
  captured: (side, tiles, points) =>
    `${side} a capturé ${n(tiles, "tuile")}, soit ${n(points, "point")} !`,
  mustPass: (side) => `${side} doit passer.`,
  thinking: (side) => `${side} réfléchit…`,
  paused: (side) => `En pause ; à ${side} de jouer.`,
  toMove: (side) => `À ${side} : choisissez une tuile.`,
  toMoveInVariation: (side) => `À ${side} ; un autre coup ouvre une variante.`,
  yourMove: "À vous : choisissez une tuile.",
  lookingForHint: "Recherche d’un bon coup…",
  fitsNowhere: "Cette tuile n’a aucune place pour l’instant.",
  whereItFits: "Les pastilles montrent ses places ; sur une flèche, tournez-la d’abord.",
  lineIsShown: "Les numéros montrent la suite. Appuyez sur le coup pour prendre sa tuile.",
  preview: (move, captures, encloses) => {
    const gains = [
      captures && `capture ${n(captures, "tuile")}`,
      encloses && `entoure ${n(encloses, "case")}`,
    ];
    return `${move} ${gains.filter(Boolean).join(" et ") || "est possible"}.`;
  },
  notHere: (reason) => `Pas ici : ${reason}.`,
  brokenRules: {
    game_over: () => "la partie est terminée",
    later_moves: () => "la ligne a d’autres coups après celui-ci",
    out_of_turn: (_, side) => `c’est à ${side} de jouer`,
    needless_pass: () => "une tuile peut encore être posée",
    off_board: (cell) => `${cell} est hors du plateau`,
    not_in_hand: () => "cette tuile n’est pas en main",
    taken: (cell) => `${cell} est déjà occupée`,
    in_territory: (cell, side) => `${cell} est dans le territoire de ${side}`,
    no_connection: () => "aucun raccord n’en touche un auquel se relier",
  },

  draw: "Partie nulle",
  gameOver: "Partie terminée.",
  youWon: "Vous avez gagné !",
  youLost: "Vous avez perdu.",
  unfinished: "En cours",
  wins: (name) => `${name} gagne`,
  winsByPoints: (name, points) => `${name} gagne de ${n(points, "point")}`,
  winsBy: {
    resignation: (name, loser) => `${name} gagne : ${loser} a abandonné`,
    time: (name, loser) => `${name} gagne : ${loser} a dépassé son temps`,
    forfeit: (name, loser) => `${name} gagne : ${loser} perd par forfait`,
  },
  youWinBy: {
    resignation: (loser) => `Vous avez gagné : ${loser} a abandonné`,
    time: (loser) => `Vous avez gagné : ${loser} a dépassé son temps`,
    forfeit: (loser) => `Vous avez gagné : ${loser} perd par forfait`,
  },
  youWinByPoints: (points) => `Vous avez gagné de ${n(points, "point")}`,
  youLoseBy: {
    resignation: (name) => `${name} gagne : vous avez abandonné`,
    time: (name) => `${name} gagne : vous avez dépassé votre temps`,
    forfeit: (name) => `${name} gagne : vous perdez par forfait`,
  },
  forfeits: {
    crash: "plantage",
    timeout: "délai dépassé",
    flood: "réponse trop longue",
    nonsense: "réponse incompréhensible",
    refusal: "commande refusée",
    illegal_move: "coup illégal",
  },

  analysis: "Analyse",
  chances: "Chances",
  bestMoves: "Meilleurs coups",
  threats: "Menaces",
  ownership: "Zones",
  ownershipTip:
    "À qui reviendra chaque case en fin de partie. Plus le carré est gros, plus c’est sûr.",
  threat: (side, move, points, cells) =>
    `${side} menace de jouer ${move} : ${gains(points, cells)}.`,
  plan: (side, tiles, points, cells) =>
    `${side} a un plan en ${tiles} tuiles, sur les cases en pointillé : ${gains(points, cells)}.`,
  noThreat: (side) => `${side} ne menace rien.`,
  graph: "Les chances de gain de Rail, coup par coup",
  notWorkedOut: "Pas encore calculé",
  nothingFits: "Plus aucune tuile ne peut être posée",
  level: "égalité aux points",
  ahead: (points) => `${n(points, "point")} d’avance`,
  behind: (points) => `${n(points, "point")} de retard`,
  prospect: (percent, lead) => `${percent} de chances, ${lead}`,
  provedMove: (margin) =>
    margin === 0
      ? "Prouvé : partie nulle"
      : `Prouvé : ${margin > 0 ? "gagne" : "perd"} de ${n(Math.abs(margin), "point")}`,
  provedDraw: "Prouvé : nulle en jouant au mieux",
  provedWin: (side, points) => `Prouvé : ${side} gagne de ${points} en jouant au mieux`,

  review: "Bilan",
  reviewedSide: "Le camp à examiner",
  bothSides: "Les deux",
  findMistakes: "Examiner",
  positionsReviewed: "Positions examinées",
  reviewProgress: (done, all) =>
    `${n(done, "position examinée", "positions examinées")} sur ${all}`,
  reviewOffer: "Le robot peut examiner cette partie et montrer ce qui était meilleur.",
  noMistake: "Aucune erreur nette n’a été trouvée.",
  accuracy: "Précision",
  marks: {
    "?": "Erreur",
    "??": "Gaffe",
    "?!": "Coup douteux",
    "!?": "Coup intéressant",
    "!": "Bon coup",
    "!!": "Très bon coup",
  },
  better: "mieux",
  betterWas: (move) => `Mieux valait ${move}.`,
  betterIsShown: (move) => `Les numéros montrent mieux que ${move}.`,
  findBetter: (side, move) => `Trouvez mieux que ${move} pour ${side}.`,
  why: ({ cause, points, decisive, cells }) => {
    const [place, sum] = [cells.join(" "), n(points, "point")];
    const cost = points ? `, ce qui coûte ${sum}` : "";
    return {
      allowed_capture: `Ce coup laisse ${decisive} capturer ${place}, soit ${sum}.`,
      missed_capture: `Ce coup rate la capture de ${place} par ${decisive}, soit ${sum}.`,
      allowed_loop: `Ce coup laisse ${decisive} fermer une boucle autour de ${place}${cost}.`,
      lost_room: `Après ${decisive}, les cases ${place} sont perdues${cost}.`,
      wasted_tile: `Il fallait garder cette tuile pour jouer ${decisive} en ${place}${cost}.`,
      bad_packing: `Le territoire est mal rempli en ${place} : ${decisive} permet d’y poser ${sum} de plus.`,
      positional: `L’erreur est positionnelle${cost}.`,
    }[cause];
  },
  showBetter: "Voir la meilleure suite",
  tryPosition: "Rejouer cette position",
  tryItYourself: "Essayer",
  chanceLost: "Les chances de gain que ce coup a coûtées",
  pointsLost: "Les points que ce coup a coûtés",

  puzzles: "Problèmes",
  aboutPuzzles:
    "Chacun est la fin d’une partie entre robots, où un seul coup gagne, ou quelques-uns. Les plus faciles viennent en premier.",
  puzzleField: (most) => `Numéro, de 1 à ${most}`,
  puzzleRange: (most) => `Les problèmes sont numérotés de 1 à ${most}.`,
  noPuzzles: "Les problèmes n’ont pas pu être chargés. Rechargez la page, puis réessayez.",
  puzzleTask: (side, number) => `Problème ${number} : ${side} joue et gagne.`,
  puzzleSolved: "Bravo, ce coup gagne !",
  puzzleMissed: "Ce coup ne gagne pas.",
  puzzleLoss: (points) =>
    points ? `Ce coup perd de ${n(points, "point")}.` : "Ce coup ne donne que l’égalité.",
  puzzleHints: {
    missed_capture: "Vous ratez une capture.",
    wasted_tile: "Vous aurez besoin de cette tuile plus tard.",
    bad_packing: "Votre territoire peut être mieux rempli.",
  },
  seeRefutation: "Les numéros montrent comment.",
  nextPuzzle: "Suivant",

  moves: "Coups",
  noMoveYet: "Aucun coup n’a été joué.",
  hasComment: "Coup commenté",
  commentOn: (number) => `Commentaire ${number ? `du coup ${number}` : "de la position de départ"}`,
  promote: "Ligne principale",
  deleteFromHere: "Supprimer d’ici",
  reopen: "Continuer dans une copie",
  prune: "Retirer les coups illégaux",
  openAll: "Ouvrir toutes ses parties",
  alsoInFile: (parts) => `Non affiché, mais conservé dans le fichier : ${parts.join(" ; ")}.`,
  furtherGames: (count) => n(count, "autre partie", "autres parties"),
  illegalVariations: (count) => `${n(count, "variante")} avec un coup illégal`,
  repeatedVariations: (count) => `${n(count, "variante")} avec un coup en double`,
  otherProperties: (list) => `les propriétés SGF ${list}`,

  dismiss: "Fermer ce message",
  tryAgain: "Réessayer",
  takeItBack: "Revenir dessus",
  movesDeleted: (count) => `${n(count, "coup supprimé", "coups supprimés")}.`,
  illegalRemoved: (count) =>
    `${n(count, "variante illégale retirée", "variantes illégales retirées")}.`,
  hasResigned: (side) => `${side} a abandonné.`,
  changedElsewhere:
    "Un autre onglet vient de modifier cette partie. Rien n’a été fait ; regardez-la d’abord.",
  guestResignsEarly: "Le moteur invité abandonne ici, mais la partie enregistrée continue.",
  noGuest: "Aucun moteur invité n’est présent. Changez de joueur, ou lancez railroad gui avec -e.",
  noServer: "Le serveur ne répond pas. Relancez railroad gui ; vos parties sont conservées.",
  noEngine:
    "Le moteur n’a pas pu être chargé. Il lui faut une connexion la première fois, et un navigateur qui exécute WebAssembly.",
  storageProblems: {
    full: "Le stockage du navigateur est plein : vos derniers coups seront perdus à la fermeture de cet onglet. Enregistrez la partie dans un fichier, ou effacez des parties supprimées dans Parties.",
    otherVersion:
      "Une autre version de cette page occupe la bibliothèque : les parties seront perdues à la fermeture de cet onglet. Fermez les anciens onglets et réessayez, ou enregistrez-les dans des fichiers et rechargez.",
    refused:
      "Le navigateur refuse de stocker les parties : elles seront perdues à la fermeture de cet onglet. Enregistrez-les dans des fichiers, ou autorisez cette page à stocker des données.",
  },

  cannotOpen: (name, reason) => `Impossible d’ouvrir ${name} : ${reason}`,
  cannotOpenOldGame: (reason) => `Impossible d’ouvrir la partie de l’ancienne version : ${reason}`,
  moreRefusals: (count) => `Et ${n(count, "autre échec", "autres échecs")}.`,
  gameOfFile: (number, file) => `la partie ${number} de ${file}`,
  theLink: "le lien",
  theText: "le texte",
  failure: (cause, fault, line) =>
    fault ? `${line ? `ligne ${line} : ` : ""}${fault}` : `échec (détail en anglais : ${cause})`,
  faults: {
    too_large: "le fichier dépasse la limite de 16 Mio",
    game_too_large: "la partie dépasse la limite de 2 Mio",
    charset: "son jeu de caractères est inconnu",
    syntax: "ce n’est pas du SGF bien formé",
    other_game: "c’est une partie d’un autre jeu",
    format: "son format est inconnu ou trop récent",
    rules: "ses règles sont illisibles ou se contredisent",
    no_move: "un coup est illisible",
    illegal_move: "un coup est illégal",
    position: "cette position est incomplète ou impossible",
  },
  gamesOpened: (added, known) =>
    `${n(added, "partie ajoutée", "parties ajoutées")} dans Parties${known ? `, ${n(known, "déjà présente")}` : ""}.`,
  alreadyInLibrary: "Vous aviez déjà cette partie. Voici votre exemplaire.",
  link: "Le lien",
  shareNote:
    "Ce lien contient la partie, ses commentaires et cette position. Pour jouer à deux, envoyez-le après chacun de vos coups, et ouvrez celui qui revient.",
  shareLocalNote:
    "Il s’ouvre là où tourne railroad gui, et peut être collé dans tout autre plateau.",
  copyLink: "Copier",
  sendLink: "Envoyer",
  copied: "Copié.",
  tooLargeForLink: "Cette partie est trop grande pour un lien. Enregistrez-la dans un fichier.",
  linkTooLarge: "Le lien est trop grand pour être ouvert. Demandez la partie dans un fichier.",
  damagedLink: "Le lien est abîmé ou tronqué. Demandez-le de nouveau.",
  newerLink: "Le lien vient d’une version plus récente de cette page. Rechargez, puis rouvrez-le.",

  folder: "Dossier",
  thisBrowser: "Ce navigateur",
  deleted: "Supprimées",
  search: "Rechercher",
  reading: "Lecture…",
  showMore: "Voir la suite",
  shelfNotes: {
    folder: (count, folder) => `${n(count, "partie")} dans ${folder}`,
    own: (count) => `${n(count, "partie")} dans ce navigateur`,
    deleted: (count) => n(count, "partie supprimée", "parties supprimées"),
  },
  foundAmong: (found, all) => `${found} sur ${all}`,
  moveCount: (count) => n(count, "coup"),
  firstOf: (count) => `partie 1 sur ${count}`,
  playedOn: (date) => `jouée le ${date}`,
  verbsOfResults: "gagne gagnez perd perdez perdu a avez abandonné",
  waysToWin: (name) =>
    ["gagne", "gagnez", "a gagné", "avez gagné"].map((verb) => `${name} ${verb}`),
  waysToLose: (name) =>
    ["perd", "perdez", "a perdu", "avez perdu"].map((verb) => `${name} ${verb}`),
  delete: "Supprimer",
  restore: "Restaurer",
  erase: "Effacer",
  erased: "Effacée",
  eraseQuestion: "Effacer cette partie ?",
  eraseWarning: (title) => `« ${title} » ne pourra plus être récupérée.`,
  keepIt: "La garder",
  exportAll: "Tout exporter",
  import: "Importer",
  nothingToExport: "Il n’y a aucune partie à exporter.",
  mayBeErased:
    "Ce navigateur ne s’est pas engagé à garder ces parties. Exportez-les de temps en temps.",

  whoPlays: "Qui joue à partir d’ici",
  seatThem: "Valider",
  seatNames: {
    You: "Vous",
    Person: "Une personne",
    Strongest: "Pleine force",
    "Guest engine": "Moteur invité",
  },
  levelName: (number) => `Niveau ${number}`,
  levelWords: [
    "hasard",
    "glouton",
    "débutant",
    "amateur",
    "assidu",
    "club",
    "fort",
    "expert",
    "maître",
  ],
  fullStrength: "Le robot à pleine force",
  byElo: "Le robot à un classement Elo",
  notPresent: (name) => `${name} (absent)`,
  nameField: "Nom",
  nameOf: (side) => `Nom de ${side}`,
  eloField: (most) => `Elo, de 0 à ${most}`,
  eloRange: (most) => `Un classement Elo est un nombre entier de 0 à ${most}.`,

  whoStarts: "Qui commence",
  toss: "À pile ou face",
  sizeField: "Plateau, par exemple 10 ou 6 x 8",
  notASize: (text) => `« ${text} » n’est pas une taille de plateau. Écrivez 8, ou 6 x 8.`,
  sizeRange: (least, most) => `Chaque côté du plateau doit compter de ${least} à ${most} cases.`,
  connectField: "Les tuiles se relient",
  connectAny: "À toutes les tuiles",
  connectOwn: "Aux vôtres seulement",
  edgesField: "Une ligne à travers le plateau",
  edgesAny: "Gagne la plus petite part",
  edgesAdjacent: "Ne gagne rien",
  balanceField: "Équilibrage",
  noPenalty: "Aucun",
  fairStart: "Départ équitable",
  handicap: "Handicap",
  typedPenalties: "Pénalités au choix",
  aboutFairStart: "La première tuile de chaque camp est tirée au sort, sans avantager personne.",
  playsLike: (side) => `${side} joue comme`,
  penaltyOf: (side) => `Pénalité de départ de ${side}`,
  startsWith: (side, points) => `${side} part avec ${n(points, "point")} de pénalité en plus.`,
  needsNoHandicap: "Ces deux niveaux se passent de handicap.",
  noFairStart: "Ces règles n’offrent pas de départ équitable. Choisissez vous-même les pénalités.",
  noHandicap:
    "Le handicap n’est connu que pour la partie habituelle. Choisissez vous-même les pénalités.",
  penaltyRange: (most) => `Une pénalité de départ est un nombre entier de 0 à ${most}.`,
  clockField: "Pendule : minutes + secondes par coup",
  noClock: "Aucune",
  notAClock: (text) => `« ${text} » n’est pas une cadence. Écrivez 10, ou 10 + 5.`,
  sameTiles: "Les deux joueurs ont les mêmes tuiles",
  tilesEach: (count, isStandard) =>
    `Tuiles : ${isStandard ? `les ${count} habituelles` : count} pour chaque joueur`,
  tilesApart: (rail, road) => `Tuiles : ${rail} pour Rail, ${road} pour Route`,
  tilesOfBoth: "Les tuiles de chaque joueur",
  tilesOf: (side) => `Les tuiles de ${side}`,
  pressToAdd: "Appuyez sur une tuile pour en ajouter une.",
  standard: "Standard",
  none: "Aucune",
  byNames: "Ou par leurs noms",
  oneMore: (name, copies) => `Tuile ${name} : ${n(copies, "choisie")}. En ajouter une`,
  oneFewer: (name) => `Une tuile ${name} de moins`,
  notATile: (word) =>
    `« ${word} » n’est pas une tuile. Choisissez-les par leur image, ou écrivez standard.`,
  tileRange: (most, count) => `Il faut de 1 à ${most} tuiles par joueur, et non ${count}.`,
  oldGameStays: "Une partie où vous avez joué reste dans Parties.",
  standardRules: "Règles standard",
  ownRules: "Ma boîte",
  start: "Commencer",

  howToPlay: "Comment jouer",
  aim: (size, rail, road) => {
    const hands =
      rail === road
        ? `chaque joueur a ${n(rail, "tuile")}`
        : `Rail a ${n(rail, "tuile")} et Route ${road}`;
    return `Un joueur pose des rails, l’autre des routes. Posez vos tuiles sur le plateau, et gardez-les-y. Dans cette partie, le plateau mesure ${size} et ${hands}.`;
  },
  connectTitle: "Relier.",
  connectRule: (isOwn) =>
    `Votre première tuile se pose n’importe où. Sur chacune des suivantes, un raccord (un bout de voie) doit toucher un raccord ${isOwn ? "de l’une de vos tuiles" : "d’une tuile du plateau, à vous ou non"}.`,
  fenceTitle: "Entourer.",
  fenceRule: (isAdjacent) =>
    `Fermez une boucle avec vos propres voies. Le bord du plateau peut en faire partie, ${isAdjacent ? "mais une ligne qui le traverse ne gagne rien" : "et une ligne qui le traverse gagne la plus petite part"}.`,
  captureTitle: "Capture.",
  captureRule:
    "L’intérieur est votre territoire : vous seul pouvez y construire, et les tuiles adverses qui s’y trouvent quittent le plateau pour de bon.",
  scoreTitle: "Décompte.",
  scoreRule:
    "Qui ne peut rien poser passe, et la partie s’arrête quand plus personne ne le peut. Les raccords de vos tuiles restées en main ou capturées sont vos points de pénalité. Celui qui en a le moins gagne.",
  placingTitle: "Poser.",
  placingHelp:
    "Choisissez une tuile de votre main ; choisissez-la de nouveau pour la tourner. Des pastilles montrent ses places. Cliquez pour la poser, ou touchez une fois pour l’essayer et une autre pour la poser.",
  studyingTitle: "Étudier.",
  studyingHelp:
    "Revenez en arrière et jouez un autre coup : les anciens restent dans la liste. Appuyez sur le nom d’un joueur pour le remplacer.",
  keys: [
    ["[ ]", "choisir"],
    ["R", "tourner"],
    ["N", "place suivante"],
    ["Maj+flèches", "déplacer"],
    ["Entrée", "poser"],
    ["Échap", "reposer"],
    ["H", "indice"],
    ["U", "retour"],
    ["← →", "parcourir"],
    ["↑ ↓", "variantes"],
    ["B", "meilleurs coups"],
  ],
  strategy: "Conseils pour bien jouer (en anglais)",
  reconstructed:
    "La taille du plateau, le jeu de tuiles et la ligne à travers le plateau sont des reconstitutions. Nouvelle partie permet de les changer.",
  play: "Jouer",
};
