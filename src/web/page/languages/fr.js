// French, model-made. The game's own terms are those of its French rules.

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
  about: (subject, text) => `${subject} : ${text}`,
  percent: (percent) => `${percent} %`,
  versus: (rail, road) => `${rail} contre ${road}`,

  menu: "Menu",
  newGame: "Nouvelle partie",
  games: "Mes parties",
  share: "Partager",
  open: "Ouvrir",
  openTip: "Charger un fichier SGF ou une position",
  paste: "Coller",
  pasteTip: "Coller une position, une partie ou un lien",
  save: "Enregistrer",
  saveTip: "Télécharger la partie au format SGF",
  rules: "Règles",

  board:
    "Plateau de jeu. Crochets : choisir une tuile. R : la faire pivoter. N : emplacement suivant. Maj et flèches : la déplacer. Entrée : la poser. Flèches : parcourir la partie.",
  turn: "Pivoter",
  turnTip: "Touche R ou clic droit",
  nextFit: "Déplacer",
  place: "Poser",
  placeTip: "Entrée",
  hint: "Indice",
  undo: "Annuler",
  undoTip: "Touche U. Les coups annulés restent dans la liste.",
  resign: "Abandon",
  resignTip: "Abandonner la partie, depuis le dernier coup joué",
  toStart: "Début de la partie",
  back: "Coup précédent",
  forward: "Coup suivant",
  toEnd: "Dernier coup",
  playAgain: "Revanche",
  pause: "Pause",
  goOn: "Reprendre",
  playFromHere: "Reprendre ici",
  penalty: "pénalité",
  changeSeat: "Changer de joueur",
  tile: (name) => `Tuile ${name}`,
  fates: { lost: "capturée", played: "posée" },

  loading: "Chargement…",
  starts: (side) => `${side} commence.`,
  played: (side, move) => `${side} a joué ${move}.`,
  passed: (side) => `${side} ne peut rien poser et passe son tour.`,
  captured: (side, tiles, points) =>
    `${side} a capturé ${n(tiles, "tuile")}, soit ${n(points, "point")} !`,
  mustPass: (side) => `${side} doit passer son tour.`,
  thinking: (side) => `${side} réfléchit…`,
  paused: (side) => `Partie en pause. C’est au tour de ${side}.`,
  toMove: (side) => `Au tour de ${side} : choisissez une tuile.`,
  toMoveInVariation: (side) => `Au tour de ${side}. Jouez un autre coup pour créer une variante.`,
  yourMove: "À vous de jouer : choisissez une tuile.",
  sendTheLink: (name) => `Au tour de ${name} : envoyez-lui le lien.`,
  sendMove: "Envoyer",
  nextStep: (seat) => `Prochain défi : ${seat}.`,
  lookingForHint: "L’ordinateur cherche un bon coup…",
  fitsNowhere: "Impossible de poser cette tuile pour le moment.",
  whereItFits: "Posez-la sur un point. Une flèche signifie qu’il faut la faire pivoter.",
  lineIsShown: "La suite est numérotée sur le plateau. Appuyez sur le coup pour prendre la tuile.",
  preview: (move, captures, encloses) => {
    const gains = [
      captures && `capture ${n(captures, "tuile")}`,
      encloses && `encercle ${n(encloses, "case")}`,
    ];
    return `${move} ${gains.filter(Boolean).join(" et ") || "peut se poser ici"}.`;
  },
  notHere: (reason) => `Pose impossible : ${reason}.`,
  brokenRules: {
    game_over: () => "la partie est terminée",
    later_moves: () => "d’autres coups ont déjà été joués",
    out_of_turn: (_, side) => `c’est au tour de ${side}`,
    needless_pass: () => "vous pouvez encore poser une tuile",
    off_board: () => `la tuile dépasse du plateau`,
    not_in_hand: () => "vous n’avez pas cette tuile",
    taken: (cell) => `la case ${cell} est occupée`,
    in_territory: (cell, side) => `${cell} est dans le territoire de ${side}`,
    no_connection: () => "la tuile doit prolonger une voie",
  },

  draw: "Match nul",
  gameOver: "Fin de la partie.",
  youWon: "Vous avez gagné !",
  youLost: "Vous avez perdu.",
  unfinished: "En cours",
  wins: (name) => `${name} gagne`,
  winsByPoints: (name, points) => `${name} gagne avec ${n(points, "point")} d’avance`,
  winsBy: {
    resignation: (name, loser) => `${name} gagne : ${loser} a abandonné`,
    time: (name, loser) => `${name} gagne : ${loser} a perdu au temps`,
    forfeit: (name, loser) => `${name} gagne : ${loser} perd par forfait`,
  },
  youWinBy: {
    resignation: (loser) => `Vous avez gagné : ${loser} a abandonné`,
    time: (loser) => `Vous avez gagné : ${loser} a perdu au temps`,
    forfeit: (loser) => `Vous avez gagné : ${loser} perd par forfait`,
  },
  youWinByPoints: (points) => `Vous avez gagné avec ${n(points, "point")} d’avance`,
  youLoseBy: {
    resignation: (name) => `${name} gagne : vous avez abandonné`,
    time: (name) => `${name} gagne : votre temps est écoulé`,
    forfeit: (name) => `${name} gagne : vous perdez par forfait`,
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
  ownership: "Territoires",
  ownershipTip:
    "Le propriétaire probable de chaque case en fin de partie. Plus le carré est grand, plus la prévision est sûre.",
  threat: (side, move, points, cells) =>
    `${side} menace de jouer ${move} : ${gains(points, cells)}.`,
  plan: (side, tiles, points, cells) =>
    `${side} a un plan en ${tiles} tuiles, sur les cases en pointillé : ${gains(points, cells)}.`,
  noThreat: (side) => `${side} ne menace rien.`,
  graph: "Évolution des chances de victoire de Rail",
  notWorkedOut: "Calcul en attente",
  nothingFits: "Plus personne ne peut poser de tuile",
  level: "égalité aux points",
  ahead: (points) => `${n(points, "point")} d’avance`,
  behind: (points) => `${n(points, "point")} de retard`,
  prospect: (percent, lead) => `${percent} de chances, ${lead}`,
  provedMove: (margin) =>
    margin === 0
      ? "Nulle forcée"
      : `${margin > 0 ? "Gain forcé" : "Défaite forcée"}, avec ${n(Math.abs(margin), "point")} d’écart`,
  provedDraw: "Match nul si les deux camps jouent parfaitement",
  provedWin: (side, points) => `Gain forcé pour ${side}, avec ${n(points, "point")} d’écart`,

  review: "Bilan",
  reviewedSide: "Camp à analyser",
  bothSides: "Les deux",
  findMistakes: "Analyser",
  positionsReviewed: "Positions analysées",
  reviewProgress: (done, all) =>
    `${n(done, "position analysée", "positions analysées")} sur ${all}`,
  reviewOffer: "Lancez l’analyse pour découvrir vos erreurs et les coups qu’il fallait jouer.",
  noMistake: "Aucune erreur notable.",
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
  betterWas: (move) => `Il fallait jouer ${move}.`,
  betterIsShown: (move) => `Voici, numéroté, ce qu’il fallait jouer au lieu de ${move}.`,
  findBetter: (side, move) => `${side} a joué ${move}. Trouverez-vous mieux ?`,
  why: ({ cause, points, decisive, cells }) => {
    const [place, sum] = [cells.join(" "), n(points, "point")];
    const cost = points ? `, ce qui coûte ${sum}` : "";
    return {
      allowed_capture: `Ce coup laisse ${decisive} capturer ${place}, soit ${sum}.`,
      missed_capture: `Ce coup rate la capture de ${place} par ${decisive}, soit ${sum}.`,
      allowed_loop: `Ce coup laisse ${decisive} fermer une boucle autour de ${place}${cost}.`,
      lost_room: `Après ${decisive}, les cases ${place} sont perdues${cost}.`,
      wasted_tile: `Il fallait garder cette tuile pour jouer ${decisive} en ${place}${cost}.`,
      bad_packing: `Le territoire est mal rempli en ${place} : ${decisive} permet d’y poser ${sum} de plus.`,
      positional: `L’erreur est positionnelle${cost}.`,
    }[cause];
  },
  showBetter: "Voir la meilleure suite",
  tryPosition: "Rejouer cette position",
  tryItYourself: "Essayer",
  chanceLost: "Chances de victoire perdues",
  pointsLost: "Points perdus",

  puzzles: "Problèmes",
  aboutPuzzles:
    "Trouvez le coup gagnant dans ces fins de partie jouées par l’ordinateur. Les problèmes vont du plus facile au plus difficile.",
  puzzleField: (most) => `Numéro, de 1 à ${most}`,
  puzzleRange: (most) => `Les problèmes sont numérotés de 1 à ${most}.`,
  noPuzzles: "Impossible de charger les problèmes. Actualisez la page et réessayez.",
  puzzleTask: (side, number) => `Problème ${number} : ${side} joue et gagne.`,
  puzzleSolved: "Bravo, c’est le coup gagnant !",
  puzzleMissed: "Ce n’est pas le bon coup.",
  puzzleLoss: (points) =>
    points
      ? `Avec ce coup, vous perdez de ${n(points, "point")}.`
      : "Avec ce coup, c’est match nul.",
  puzzleHints: {
    missed_capture: "Vous ratez une capture.",
    wasted_tile: "Vous aurez besoin de cette tuile plus tard.",
    bad_packing: "Votre territoire peut être mieux rempli.",
  },
  seeRefutation: "La réfutation est numérotée sur le plateau.",
  nextPuzzle: "Suivant",

  moves: "Coups",
  noMoveYet: "La partie n’a pas encore commencé.",
  hasComment: "Coup commenté",
  commentOn: (number) => `Commentaire ${number ? `du coup ${number}` : "de la position de départ"}`,
  promote: "Ligne principale",
  deleteFromHere: "Couper ici",
  reopen: "Continuer sur une copie",
  prune: "Retirer les coups illégaux",
  openAll: "Ouvrir toutes les parties du fichier",
  alsoInFile: (parts) =>
    `Le fichier contient aussi : ${parts.join(" ; ")}. Ces éléments sont conservés, mais pas affichés.`,
  furtherGames: (count) => n(count, "autre partie", "autres parties"),
  illegalVariations: (count) => `${n(count, "variante")} avec un coup illégal`,
  repeatedVariations: (count) => `${n(count, "variante")} avec un coup en double`,
  otherProperties: (list) => `les propriétés SGF ${list}`,

  dismiss: "Fermer le message",
  tryAgain: "Réessayer",
  takeItBack: "Annuler",
  movesDeleted: (count) => `${n(count, "coup supprimé", "coups supprimés")}.`,
  illegalRemoved: (count) =>
    `${n(count, "variante illégale retirée", "variantes illégales retirées")}.`,
  hasResigned: (side) => `${side} a abandonné.`,
  changedElsewhere:
    "Action annulée : la partie vient d’être modifiée dans un autre onglet. Vérifiez la position avant de recommencer.",
  guestResignsEarly:
    "Le moteur invité abandonne dans cette position, mais la partie enregistrée se poursuit.",
  noGuest:
    "Il n’y a pas de moteur invité. Choisissez un autre joueur, ou relancez railroad gui avec l’option -e.",
  noServer: "Le serveur ne répond pas. Relancez railroad gui ; vos parties sont conservées.",
  noEngine:
    "Impossible de charger le moteur de jeu. La première visite demande une connexion à Internet et un navigateur compatible avec WebAssembly.",
  storageProblems: {
    full: "Le stockage du navigateur est plein : vos derniers coups seront perdus à la fermeture de cet onglet. Enregistrez la partie dans un fichier, ou videz la corbeille de Mes parties.",
    otherVersion:
      "Une autre version de cette page est ouverte : vos parties seront perdues à la fermeture de cet onglet. Fermez les anciens onglets et réessayez, ou enregistrez-les dans des fichiers et rechargez.",
    refused:
      "Le navigateur ne permet pas de sauvegarder les parties : elles seront perdues à la fermeture de cet onglet. Enregistrez-les dans des fichiers, ou autorisez cette page à stocker des données.",
  },

  cannotOpen: (name, reason) => `Impossible d’ouvrir ${name} : ${reason}`,
  cannotOpenOldGame: (reason) => `Impossible d’ouvrir la partie de l’ancienne version : ${reason}`,
  moreRefusals: (count) => `Et ${n(count, "autre échec", "autres échecs")}.`,
  gameOfFile: (number, file) => `la partie ${number} de ${file}`,
  theLink: "le lien",
  theText: "le texte",
  failure: (cause, fault, line) =>
    fault ? `${line ? `ligne ${line} : ` : ""}${fault}` : `échec (détail en anglais : ${cause})`,
  faults: {
    too_large: "le fichier dépasse la limite de 16 Mio",
    game_too_large: "la partie dépasse la limite de 2 Mio",
    charset: "l’encodage du fichier est inconnu",
    syntax: "ce n’est pas un fichier SGF valide",
    other_game: "cette partie provient d’un autre jeu",
    format: "le format est inconnu ou trop récent",
    rules: "les règles sont illisibles ou contradictoires",
    no_move: "un coup est illisible",
    illegal_move: "un coup est illégal",
    position: "cette position est incomplète ou impossible",
  },
  gamesOpened: (added, known) =>
    `${n(added, "partie ajoutée", "parties ajoutées")} à Mes parties.${known ? ` Vous en aviez déjà ${known}.` : ""}`,
  alreadyInLibrary: "Cette partie figure déjà dans Mes parties : la voici.",
  oldLink: "Ce lien n’est plus à jour : la partie a avancé depuis.",
  takenIn: (parts) => `Partie mise à jour : ${parts}.`,
  takenParts: {
    moves: (count) => n(count, "nouveau coup", "nouveaux coups"),
    comments: (count) =>
      n(count, "commentaire ajouté ou corrigé", "commentaires ajoutés ou corrigés"),
    marks: (count) => n(count, "annotation"),
    details: (count) => `${n(count, "information")} (nom, résultat…)`,
  },
  newMainLine: "La ligne principale a changé. L’ancienne est conservée en variante.",
  playsByLink: (name) => `${name} joue à distance.`,
  bothHere: "Jouer plutôt à deux sur cet écran",
  link: "Lien de la partie",
  shareNote:
    "Ce lien contient toute la partie, commentaires compris. Pour jouer à distance, envoyez-le à votre adversaire après chaque coup, puis ouvrez celui que vous recevez en retour.",
  shareLocalNote:
    "Le lien ne s’ouvre directement que si railroad gui est lancé. Sinon, il suffit de le coller dans n’importe quel plateau Rail/Road.",
  copyLink: "Copier",
  sendLink: "Envoyer",
  copied: "Lien copié.",
  tooLargeForLink:
    "La partie est trop volumineuse pour tenir dans un lien. Envoyez plutôt le fichier.",
  linkTooLarge: "Ce lien est trop volumineux. Demandez plutôt le fichier de la partie.",
  damagedLink: "Ce lien est incomplet ou endommagé. Demandez qu’on vous le renvoie.",
  newerLink:
    "Ce lien a été créé avec une version plus récente du site. Actualisez la page et rouvrez-le.",

  folder: "Dossier",
  thisBrowser: "Sur cet appareil",
  deleted: "Corbeille",
  search: "Rechercher",
  reading: "Chargement…",
  showMore: "Afficher plus",
  shelfNotes: {
    folder: (count, folder) => `${n(count, "partie")} dans ${folder}`,
    own: (count) => `${n(count, "partie")} sur cet appareil`,
    deleted: (count) => `${n(count, "partie")} dans la corbeille`,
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
  eraseQuestion: "Effacer définitivement cette partie ?",
  eraseWarning: (title) => `Vous ne pourrez plus récupérer « ${title} ».`,
  keepIt: "Conserver",
  exportAll: "Tout exporter",
  import: "Importer",
  nothingToExport: "Aucune partie à exporter.",
  erasedInAWeek:
    "Ce navigateur efface vos parties au bout de sept jours sans visite. Pour les mettre à l’abri, exportez-les, ajoutez le site à l’écran d’accueil ou au Dock, puis importez-les dans l’application.",
  lastExport: (date) => `Dernier export le ${date}.`,
  neverExported: "Vous n’avez encore fait aucun export.",
  yourTurn: "À vous de jouer",
  turnOf: (name) => `Au tour de ${name}`,
  deletedOn: (moment) => `supprimée le ${moment}`,
  quoted: (text) => `« ${text} »`,
  mayBeErased:
    "Le navigateur peut effacer vos parties s’il manque de place. Ajoutez le site à vos favoris ou installez-le pour limiter ce risque.",

  whoPlays: "Changer les joueurs",
  seatThem: "Valider",
  seatNames: {
    You: "Vous",
    Person: "Un joueur",
    Strongest: "Force maximale",
    "Guest engine": "Moteur invité",
  },
  levelName: (number) => `Niveau ${number}`,
  levelWords: [
    "aléatoire",
    "gourmand",
    "débutant",
    "amateur",
    "confirmé",
    "joueur de club",
    "fort",
    "expert",
    "maître",
  ],
  byLink: "Un joueur à distance",
  nobodyHere: "Un seul des deux joueurs peut jouer à distance.",
  suggestion: (seat) => `Adversaire conseillé : ${seat}`,
  noSuggestion: "Terminez une partie contre l’ordinateur pour connaître votre niveau",
  fullStrength: "Ordinateur, force maximale",
  byElo: "Ordinateur, Elo au choix",
  notPresent: (name) => `${name} (indisponible)`,
  nameField: "Nom",
  nameOf: (side) => `Nom du joueur ${side}`,
  eloField: (most) => `Elo, de 0 à ${most}`,
  eloRange: (most) => `Saisissez un classement Elo entre 0 et ${most}, sans décimale.`,

  whoStarts: "Premier joueur",
  toss: "Tirage au sort",
  sizeField: "Taille (ex. 10 ou 6 x 8)",
  notASize: (text) => `Taille non reconnue : « ${text} ». Saisissez par exemple 8 ou 6 x 8.`,
  sizeRange: (least, most) => `Le plateau doit mesurer entre ${least} et ${most} cases de côté.`,
  connectField: "Raccordement",
  connectAny: "À toute tuile posée",
  connectOwn: "À ses propres tuiles",
  edgesField: "Ligne d’un bord à l’autre",
  edgesAny: "Prend le plus petit côté",
  edgesAdjacent: "Ne rapporte rien",
  balanceField: "Équilibrage",
  noPenalty: "Aucun",
  fairStart: "Départ équitable",
  handicap: "Handicap",
  typedPenalties: "Pénalités au choix",
  aboutFairStart:
    "Pour que personne ne soit avantagé, la première tuile de chaque joueur est posée au hasard.",
  playsLike: (side) => `Niveau du joueur ${side}`,
  penaltyOf: (side) => `Pénalité de départ de ${side}`,
  startsWith: (side, points) => `${side} commence avec un malus de ${n(points, "point")}.`,
  needsNoHandicap: "À niveau égal, pas de handicap.",
  noFairStart:
    "Aucun départ équitable n’a été trouvé avec ces règles. Fixez vous-même les pénalités.",
  noHandicap:
    "Le handicap automatique ne vaut que pour les règles standard. Fixez vous-même les pénalités.",
  penaltyRange: (most) => `Saisissez une pénalité entre 0 et ${most}, sans décimale.`,
  clockField: "Cadence (min + s par coup)",
  noClock: "Aucune",
  notAClock: (text) => `Cadence non reconnue : « ${text} ». Saisissez par exemple 10 ou 10 + 5.`,
  sameTiles: "Mêmes tuiles pour les deux joueurs",
  tilesEach: (count, isStandard) =>
    `Tuiles : ${count} par joueur${isStandard ? " (jeu standard)" : ""}`,
  tilesApart: (rail, road) => `Tuiles : ${rail} pour Rail, ${road} pour Route`,
  tilesOfBoth: "Tuiles de chaque joueur",
  tilesOf: (side) => `Tuiles de ${side}`,
  pressToAdd: "Appuyez sur une tuile pour l’ajouter.",
  standard: "Standard",
  none: "Aucune",
  byNames: "Ou saisissez leurs codes",
  oneMore: (name, copies) => `Tuile ${name} : ${copies} pour l’instant. En ajouter une`,
  oneFewer: (name) => `Retirer une tuile ${name}`,
  notATile: (word) =>
    `Tuile inconnue : « ${word} ». Choisissez parmi les images, ou saisissez standard.`,
  tileRange: (most, count) =>
    `Chaque joueur doit avoir entre 1 et ${most} tuiles. Vous en avez choisi ${count}.`,
  oldGameStays: "Vous retrouverez la partie en cours dans Mes parties.",
  standardRules: "Règles standard",
  ownRules: "Ma boîte",
  keepAsOwnRules: "Enregistrer ces règles comme Ma boîte",
  keptAsOwnRules: "Ma boîte est enregistrée",
  start: "Commencer",

  howToPlay: "Règles du jeu",
  aim: (size, rail, road) => {
    const hands =
      rail === road
        ? `chaque joueur a ${n(rail, "tuile")}`
        : `Rail a ${n(rail, "tuile")} et Route ${road}`;
    return `L’un construit des voies ferrées, l’autre des routes. Le but : poser un maximum de tuiles sans se les faire capturer. Cette partie se joue sur un plateau de ${size}, et ${hands}.`;
  },
  connectTitle: "Raccorder.",
  connectRule: (isOwn) =>
    `Posez votre première tuile où vous voulez. Chacune des suivantes doit prolonger une voie ${isOwn ? "de l’une de vos tuiles" : "déjà posée, la vôtre ou celle de l’adversaire"}. Le bout d’une voie s’appelle un raccord.`,
  fenceTitle: "Encercler.",
  fenceRule: (isAdjacent) =>
    `Formez une boucle avec vos voies, en vous aidant au besoin du bord du plateau. ${isAdjacent ? "Une ligne qui relie deux bords opposés ne rapporte rien" : "Si votre ligne relie deux bords opposés, vous prenez le plus petit côté"}.`,
  captureTitle: "Capturer.",
  captureRule:
    "La zone encerclée devient votre territoire : votre adversaire ne peut plus y jouer, et ses tuiles qui s’y trouvent sont retirées du jeu.",
  scoreTitle: "Fin de partie.",
  scoreRule:
    "Un joueur qui ne peut pas poser de tuile passe son tour. Quand les deux sont bloqués, chacun compte un point de pénalité par raccord sur ses tuiles non posées ou capturées. Le plus petit total l’emporte.",
  placingTitle: "Poser une tuile.",
  placingHelp:
    "Sélectionnez une tuile de votre main, puis appuyez de nouveau dessus pour la faire pivoter. Des points indiquent les emplacements possibles. À la souris, un clic la pose. Sur écran tactile, touchez une fois pour l’essayer, une seconde fois pour valider.",
  studyingTitle: "Analyser.",
  studyingHelp:
    "Revenez en arrière pour essayer un autre coup : la partie d’origine reste dans la liste. Pour changer de joueur, appuyez sur son nom.",
  keys: [
    ["[ ]", "choisir"],
    ["R", "pivoter"],
    ["N", "emplacement suivant"],
    ["Maj+flèches", "déplacer"],
    ["Entrée", "poser"],
    ["Échap", "désélectionner"],
    ["H", "indice"],
    ["U", "annuler"],
    ["← →", "parcourir"],
    ["↑ ↓", "variantes"],
    ["B", "meilleurs coups"],
  ],
  strategy: "Conseils pour bien jouer (en anglais)",
  reconstructed:
    "La taille du plateau, la composition des tuiles et la règle des bords opposés ont été reconstituées. Vous pouvez les modifier en lançant une nouvelle partie.",
  play: "Jouer",
};
