// English. Every other language has the same phrases, with the same arguments.

/** @type {(count: number, noun: string) => string} */
const n = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @type {(points: number, cells: number) => string} */
const gains = (points, cells) => `${points ? `${n(points, "point")} and ` : ""}${n(cells, "cell")}`;

/** @typedef {(text: string) => string} OfText */
/** @typedef {(count: number) => string} OfCount */
/** @typedef {(one: string, other: string) => string} OfTexts */
/** @typedef {(one: number, other: number) => string} OfCounts */
/** @typedef {(text: string, count: number) => string} OfBoth */

export default {
  code: "en",
  name: "English",

  // Words that are used everywhere
  rail: "Rail",
  road: "Road",
  pass: "pass",
  cancel: "Cancel",
  close: "Close",
  /** @type {OfTexts} */ about: (subject, text) => `${subject}: ${text}`,
  /** @type {OfCount} */ percent: (percent) => `${percent}%`,
  /** @type {OfTexts} */ versus: (rail, road) => `${rail} vs ${road}`,

  // The header
  menu: "Menu",
  newGame: "New game",
  games: "Games",
  share: "Share",
  open: "Open",
  openTip: "Open SGF files, or a position",
  paste: "Paste",
  pasteTip: "Paste a position, a record or a link",
  save: "Save",
  saveTip: "Save this game as an SGF file",
  rules: "Rules",

  // The board and its buttons
  board:
    "The board. Square brackets pick a tile, R turns it, N finds the next fit, Shift and an arrow move it, and Enter places it. Arrows step through the game.",
  turn: "Turn",
  turnTip: "R, or a right click",
  nextFit: "Next fit",
  place: "Place",
  placeTip: "Enter",
  hint: "Hint",
  undo: "Undo",
  undoTip: "U. The later moves stay in the list.",
  resign: "Resign",
  resignTip: "Possible at the last move of a line",
  toStart: "To the start",
  back: "One move back",
  forward: "One move on",
  toEnd: "To the last move",
  playAgain: "Play again",
  pause: "Pause",
  goOn: "Go on",
  playFromHere: "Play from here",
  penalty: "penalty",
  changeSeat: "Change who plays",
  /** @type {OfText} */ tile: (name) => `Tile ${name}`,
  fates: { lost: "captured", played: "played" },

  // The status line
  loading: "Loading…",
  /** @type {OfText} */ starts: (side) => `${side} starts.`,
  /** @type {OfTexts} */ played: (side, move) => `${side} played ${move}.`,
  /** @type {OfText} */ passed: (side) => `${side} could not place, and passed.`,
  /** @type {(side: string, tiles: number, points: number) => string} */
  captured: (side, tiles, points) =>
    `${side} captured ${n(tiles, "tile")}, worth ${n(points, "point")}!`,
  /** @type {OfText} */ mustPass: (side) => `${side} must pass.`,
  /** @type {OfText} */ thinking: (side) => `${side} is thinking…`,
  /** @type {OfText} */ paused: (side) => `Paused, with ${side} to move.`,
  /** @type {OfText} */ toMove: (side) => `${side} to move: pick a tile.`,
  /** @type {OfText} */ toMoveInVariation: (side) =>
    `${side} to move; a new move starts a variation.`,
  yourMove: "Your move: pick a tile.",
  /** @type {OfText} */ sendTheLink: (name) => `It is ${name}'s turn: send this link.`,
  sendMove: "Send link",
  /** @type {OfText} */ nextStep: (seat) => `Next step: ${seat}.`,
  lookingForHint: "Looking for a good move…",
  fitsNowhere: "This tile fits nowhere now.",
  whereItFits: "Dots show where it fits; at an arrow, turn it first.",
  lineIsShown: "The numbers show how it would go on. Press the move to pick up its tile.",
  /** @type {(move: string, captures: number, encloses: number) => string} */
  preview: (move, captures, encloses) => {
    const gains = [
      captures && `captures ${n(captures, "tile")}`,
      encloses && `encloses ${n(encloses, "cell")}`,
    ];
    return `${move} ${gains.filter(Boolean).join(" and ") || "fits"}.`;
  },
  /** @type {OfText} */ notHere: (reason) => `Not here: ${reason}.`,
  /** @type {Record<string, (cell: string, side: string) => string>} */
  brokenRules: {
    game_over: () => "the game is over",
    later_moves: () => "the line has later moves",
    out_of_turn: (_, side) => `it is ${side}'s turn`,
    needless_pass: () => "a tile can still be placed",
    off_board: (cell) => `${cell} is off the board`,
    not_in_hand: () => "that tile is not in the hand",
    taken: (cell) => `${cell} is already taken`,
    in_territory: (cell, side) => `${cell} is in ${side}'s territory`,
    no_connection: () => "no track end meets one that it may connect to",
  },

  // Results
  draw: "A draw",
  gameOver: "Game over.",
  youWon: "You won!",
  youLost: "You lost.",
  unfinished: "Unfinished",
  /** @type {OfText} */ wins: (name) => `${name} wins`,
  /** @type {OfBoth} */ winsByPoints: (name, points) => `${name} wins by ${n(points, "point")}`,
  /** @type {Record<"resignation" | "time" | "forfeit", OfTexts>} */
  winsBy: {
    resignation: (name, loser) => `${name} wins: ${loser} resigned`,
    time: (name, loser) => `${name} wins: ${loser} ran out of time`,
    forfeit: (name, loser) => `${name} wins: ${loser} forfeited`,
  },
  /** @type {Record<"resignation" | "time" | "forfeit", OfText>} */
  youWinBy: {
    resignation: (loser) => `You won: ${loser} resigned`,
    time: (loser) => `You won: ${loser} ran out of time`,
    forfeit: (loser) => `You won: ${loser} forfeited`,
  },
  /** @type {OfCount} */ youWinByPoints: (points) => `You won by ${n(points, "point")}`,
  /** @type {Record<"resignation" | "time" | "forfeit", OfText>} */
  youLoseBy: {
    resignation: (name) => `${name} wins: you resigned`,
    time: (name) => `${name} wins: you ran out of time`,
    forfeit: (name) => `${name} wins: you forfeited`,
  },
  forfeits: {
    crash: "a crash",
    timeout: "a timeout",
    flood: "too long a reply",
    nonsense: "nonsense for a reply",
    refusal: "a refused command",
    illegal_move: "an illegal move",
  },

  // The bot's opinions
  analysis: "Analysis",
  chances: "Chances",
  bestMoves: "Best moves",
  threats: "Threats",
  ownership: "Ownership",
  ownershipTip: "Who will hold each cell at the end. The larger a square, the surer.",
  /** @type {(side: string, move: string, points: number, cells: number) => string} */
  threat: (side, move, points, cells) => `${side} threatens ${move}: ${gains(points, cells)}.`,
  /** @type {(side: string, tiles: number, points: number, cells: number) => string} */
  plan: (side, tiles, points, cells) =>
    `${side} has a plan, with ${tiles} tiles on the dotted cells: ${gains(points, cells)}.`,
  /** @type {OfText} */ noThreat: (side) => `${side} has no threat.`,
  graph: "Rail's chance to win, move by move",
  notWorkedOut: "Not worked out yet",
  nothingFits: "No tile can be placed any more",
  level: "level on points",
  /** @type {OfCount} */ ahead: (points) => `${n(points, "point")} ahead`,
  /** @type {OfCount} */ behind: (points) => `${n(points, "point")} behind`,
  /** @type {OfTexts} */ prospect: (percent, lead) => `${percent} to win, ${lead}`,
  /** @type {OfCount} */
  provedMove: (margin) =>
    margin === 0
      ? "Proved: draws"
      : `Proved: ${margin > 0 ? "wins" : "loses"} by ${n(Math.abs(margin), "point")}`,
  provedDraw: "Proved: a draw with best play",
  /** @type {OfBoth} */ provedWin: (side, points) =>
    `Proved: ${side} wins by ${points} with best play`,

  // The review
  review: "Review",
  reviewedSide: "Whose moves to review",
  bothSides: "Both",
  findMistakes: "Find mistakes",
  positionsReviewed: "Positions reviewed",
  /** @type {OfCounts} */ reviewProgress: (done, all) =>
    `${done} of ${n(all, "position")} looked at`,
  reviewOffer: "The bot can go through this game, and show what was better.",
  noMistake: "No clear mistake was found.",
  accuracy: "Accuracy",
  marks: {
    "?": "Mistake",
    "??": "Blunder",
    "?!": "Doubtful move",
    "!?": "Interesting move",
    "!": "Good move",
    "!!": "Very good move",
  },
  better: "better",
  /** @type {OfText} */ betterWas: (move) => `Better was ${move}.`,
  /** @type {OfText} */ betterIsShown: (move) => `The numbers show what was better than ${move}.`,
  /** @type {OfTexts} */ findBetter: (side, move) => `Find a better move for ${side} than ${move}.`,
  /** @type {(explanation: import("../model/types.js").Explanation) => string} */
  why: ({ sentence }) => sentence,
  showBetter: "Show the better line",
  tryPosition: "Try this position again",
  tryItYourself: "Try it yourself",
  chanceLost: "The chance to win that it cost",
  pointsLost: "The points that it cost",

  // Puzzles
  puzzles: "Puzzles",
  aboutPuzzles:
    "Each is the ending of a game between bots, in which only one move, or a few, can win. The easiest come first.",
  /** @type {OfCount} */ puzzleField: (most) => `Number, from 1 to ${most}`,
  /** @type {OfCount} */ puzzleRange: (most) => `The puzzles have the numbers 1 to ${most}.`,
  noPuzzles: "The puzzles could not be loaded. Reload the page, and try again.",
  /** @type {OfBoth} */ puzzleTask: (side, number) => `Puzzle ${number}: ${side} to move and win.`,
  puzzleSolved: "Right, that wins!",
  puzzleMissed: "That does not win.",
  /** @type {OfCount} */
  puzzleLoss: (points) => (points ? `That loses by ${n(points, "point")}.` : "That only draws."),
  /** @type {Record<string, string>} For the causes whose sentence would give the answer away. */
  puzzleHints: {
    missed_capture: "It misses a capture.",
    wasted_tile: "It spends a tile that you need later.",
    bad_packing: "Your territory can hold more.",
  },
  seeRefutation: "The numbers show how.",
  nextPuzzle: "Next puzzle",

  // The moves
  moves: "Moves",
  noMoveYet: "No move has been played.",
  hasComment: "Has a comment",
  /** @type {OfCount} */ commentOn: (number) =>
    `Comment on ${number ? `move ${number}` : "the start"}`,
  promote: "Make main line",
  deleteFromHere: "Delete from here",
  reopen: "Play on in a copy",
  prune: "Remove illegal moves",
  openAll: "Open all its games",
  /** @type {(parts: string[]) => string} */
  alsoInFile: (parts) => `Not shown, but kept in the file: ${parts.join("; ")}.`,
  /** @type {OfCount} */ furtherGames: (count) => n(count, "further game"),
  /** @type {OfCount} */ illegalVariations: (count) =>
    `${n(count, "variation")} with an illegal move`,
  /** @type {OfCount} */ repeatedVariations: (count) =>
    `${n(count, "variation")} with a repeated move`,
  /** @type {OfText} */ otherProperties: (list) => `the SGF properties ${list}`,

  // Notices
  dismiss: "Dismiss",
  tryAgain: "Try again",
  takeItBack: "Take it back",
  /** @type {OfCount} */ movesDeleted: (count) => `${n(count, "move")} deleted.`,
  /** @type {OfCount} */ illegalRemoved: (count) => `${n(count, "illegal variation")} removed.`,
  /** @type {OfText} */ hasResigned: (side) => `${side} has resigned.`,
  changedElsewhere: "Another tab has just changed this game. Nothing was done; have a look first.",
  guestResignsEarly: "The guest engine resigns here, but the record goes on.",
  noGuest: "No guest engine is here. Seat someone else, or start railroad gui with -e.",
  noServer: "The server does not answer. Start railroad gui again; your games are kept.",
  noEngine:
    "The engine could not be loaded. It needs a connection the first time, and a browser that runs WebAssembly.",
  storageProblems: {
    full: "The browser's storage is full, so your latest moves will be lost when this tab closes. Save the game as a file, or erase deleted games under Games.",
    otherVersion:
      "Another version of this page holds the library, so games will be lost when this tab closes. Close any older tab and try again, or save them as files and reload.",
    refused:
      "The browser refuses to store games, so they will be lost when this tab closes. Save them as files, or allow this page to store data.",
  },

  // Opening and sharing
  /** @type {OfTexts} */ cannotOpen: (name, reason) => `Cannot open ${name}: ${reason}`,
  /** @type {OfText} */
  cannotOpenOldGame: (reason) => `The game from the earlier version cannot be opened: ${reason}`,
  /** @type {OfCount} */ moreRefusals: (count) => `${count} more cannot be opened.`,
  /** @type {(number: number, file: string) => string} */
  gameOfFile: (number, file) => `game ${number} of ${file}`,
  theLink: "the link",
  theText: "the text",
  /**
   * The engine tells a cause in English. Other languages say what its fault is, in words from `faults`.
   * @type {(cause: string, fault: string | undefined, line: number | null) => string}
   */
  failure: (cause, _fault, _line) => cause,
  faults: {
    too_large: "the file is too large",
    game_too_large: "the game is too large",
    charset: "its character set is unknown",
    syntax: "it is not well-formed SGF",
    other_game: "it is a record of another game",
    format: "its format is unknown",
    rules: "its rules cannot be read",
    no_move: "a move cannot be read",
    illegal_move: "a move is illegal",
    position: "it is no possible position",
  },
  /** @type {OfCounts} */
  gamesOpened: (added, known) =>
    `${n(added, "game")} added under Games${known ? `, and ${known} there already` : ""}.`,
  alreadyInLibrary: "You had this game already. Here is your copy.",
  oldLink: "This link is old: the game has gone on since.",
  /** @type {OfText} */ takenIn: (parts) => `Added to your copy: ${parts}.`,
  /** @type {Record<"moves" | "comments" | "marks" | "details", OfCount>} */
  takenParts: {
    moves: (count) => n(count, "move"),
    comments: (count) => `${n(count, "new or corrected comment")}`,
    marks: (count) => n(count, "mark"),
    details: (count) => `${n(count, "detail")} such as a name or a result`,
  },
  newMainLine: "The main line has changed, and the earlier one is a variation.",
  /** @type {OfText} */ playsByLink: (name) => `${name} plays by link.`,
  bothHere: "Play both sides here instead",
  link: "The link",
  shareNote:
    "This link holds the game, its comments and this position. To play with someone, send it after each of your moves, and open the one that comes back.",
  shareLocalNote: "It opens where railroad gui runs, and can be pasted into any other board.",
  copyLink: "Copy",
  sendLink: "Send",
  copied: "Copied.",
  tooLargeForLink: "This game is too large for a link. Save it as a file.",
  linkTooLarge: "The link is too large to be opened. Ask for the game as a file.",
  damagedLink: "The link is damaged or cut short. Ask for it again.",
  newerLink: "The link is from a newer version of this page. Reload, and open it again.",

  // The library
  folder: "Folder",
  thisBrowser: "This browser",
  deleted: "Deleted",
  search: "Search",
  reading: "Reading…",
  showMore: "Show more",
  /** @type {Record<"folder" | "own" | "deleted", (count: number, folder: string) => string>} */
  shelfNotes: {
    folder: (count, folder) => `${n(count, "game")} in ${folder}`,
    own: (count) => `${n(count, "game")} in this browser`,
    deleted: (count) => `${n(count, "game")} deleted`,
  },
  /** @type {(found: number, all: string) => string} */ foundAmong: (found, all) =>
    `${found} of ${all}`,
  /** @type {OfCount} */ moveCount: (count) => n(count, "move"),
  /** @type {OfCount} */ firstOf: (count) => `game 1 of ${count}`,
  /** @type {OfText} */ playedOn: (date) => `played ${date}`,
  /** In a search these belong to the name before them. */
  verbsOfResults: "win wins won lose loses lost resigned forfeited",
  /** @type {(name: string) => string[]} */ waysToWin: (name) => [`${name} wins`, `${name} won`],
  /** @type {(name: string) => string[]} */ waysToLose: (name) => [`${name} loses`, `${name} lost`],
  delete: "Delete",
  restore: "Restore",
  erase: "Erase for good",
  erased: "Erased",
  eraseQuestion: "Erase this game?",
  /** @type {OfText} */ eraseWarning: (title) => `“${title}” cannot be brought back afterwards.`,
  keepIt: "Keep it",
  exportAll: "Export all",
  import: "Import",
  nothingToExport: "There is no game to export.",
  mayBeErased:
    "This browser has not promised to keep these games. It is more likely to if you bookmark or install this page.",
  erasedInAWeek:
    "This browser erases these games after seven days without a visit. To keep them, export them, add this page to the Home Screen or the Dock, and import them there.",
  /** @type {OfText} */ lastExport: (date) => `Last export: ${date}.`,
  neverExported: "You have not exported them yet.",
  yourTurn: "Your turn",
  /** @type {OfText} */ turnOf: (name) => `${name}'s turn`,
  /** @type {OfText} */ deletedOn: (moment) => `deleted ${moment}`,
  /** @type {OfText} */ quoted: (text) => `“${text}”`,

  // Who plays
  whoPlays: "Who plays from here",
  seatThem: "Seat them",
  seatNames: {
    You: "You",
    Person: "A person",
    Strongest: "Strongest",
    "Guest engine": "Guest engine",
  },
  /** @type {OfText} */ levelName: (number) => `Level ${number}`,
  levelWords: [
    "random",
    "greedy",
    "beginner",
    "casual",
    "keen",
    "club",
    "strong",
    "expert",
    "master",
  ],
  byLink: "A person, by link",
  nobodyHere: "Only one of the two can play by link.",
  /** @type {OfText} */ suggestion: (seat) => `From your results: play ${seat}`,
  noSuggestion: "Finish a game against the bot to get a suggestion",
  fullStrength: "The bot at full strength",
  byElo: "The bot at an Elo rating",
  /** @type {OfText} */ notPresent: (name) => `${name} (not here)`,
  nameField: "Name",
  /** @type {OfText} */ nameOf: (side) => `${side}'s name`,
  /** @type {OfCount} */ eloField: (most) => `Elo, from 0 to ${most}`,
  /** @type {OfCount} */ eloRange: (most) => `An Elo rating is a whole number from 0 to ${most}.`,

  // A new game
  whoStarts: "Who starts",
  toss: "Toss a coin",
  sizeField: "Board, such as 10 or 6 x 8",
  /** @type {OfText} */ notASize: (text) => `“${text}” is not a board size. Write 8, or 6 x 8.`,
  /** @type {OfCounts} */
  sizeRange: (least, most) => `Each side of the board must be ${least} to ${most} cells long.`,
  connectField: "Tiles connect to",
  connectAny: "Anyone's tiles",
  connectOwn: "Only your own",
  edgesField: "A line across the board",
  edgesAny: "Wins the smaller part",
  edgesAdjacent: "Wins nothing",
  balanceField: "Evening out",
  noPenalty: "None",
  fairStart: "Fair start",
  handicap: "Handicap",
  typedPenalties: "Your own penalties",
  aboutFairStart: "Each side's first tile is drawn by lot, so that neither is ahead.",
  /** @type {OfText} */ playsLike: (side) => `${side} plays like`,
  /** @type {OfText} */ penaltyOf: (side) => `${side}'s starting penalty`,
  /** @type {OfBoth} */ startsWith: (side, points) =>
    `${side} starts with ${n(points, "more penalty point")}.`,
  needsNoHandicap: "These two need no handicap.",
  noFairStart: "No fair start was found for these rules. Give your own penalties.",
  noHandicap: "A handicap is known for the standard game. For this one, give your own penalties.",
  /** @type {OfCount} */ penaltyRange: (most) =>
    `A starting penalty is a whole number from 0 to ${most}.`,
  clockField: "Clock: minutes + seconds a move",
  noClock: "None",
  /** @type {OfText} */ notAClock: (text) => `“${text}” is not a clock. Write 10, or 10 + 5.`,
  sameTiles: "Both players get the same tiles",
  /** @type {(count: number, isStandard: boolean) => string} */
  tilesEach: (count, isStandard) =>
    `Tiles: ${isStandard ? "the standard " : ""}${count} for each player`,
  /** @type {OfCounts} */ tilesApart: (rail, road) => `Tiles: ${rail} for Rail, ${road} for Road`,
  tilesOfBoth: "Each player's tiles",
  /** @type {OfText} */ tilesOf: (side) => `${side}'s tiles`,
  pressToAdd: "Press a tile to add one.",
  standard: "Standard",
  none: "None",
  byNames: "Or by their names",
  /** @type {OfBoth} */ oneMore: (name, copies) => `Tile ${name}: ${copies} chosen. Add one`,
  /** @type {OfText} */ oneFewer: (name) => `One fewer of tile ${name}`,
  /** @type {OfText} */
  notATile: (word) => `“${word}” is not a tile. Pick tiles by their pictures, or write standard.`,
  /** @type {OfCounts} */ tileRange: (most, count) =>
    `A player needs 1 to ${most} tiles, not ${count}.`,
  oldGameStays: "A game that you have moved in stays under Games.",
  standardRules: "Standard rules",
  ownRules: "My box",
  keepAsOwnRules: "Keep these rules as My box",
  keptAsOwnRules: "Kept as My box",
  start: "Start",

  // The rules
  howToPlay: "How to play",
  /** @type {(size: string, rail: number, road: number) => string} */
  aim: (size, rail, road) => {
    const hands =
      rail === road
        ? `each player has ${n(rail, "tile")}`
        : `Rail has ${n(rail, "tile")} and Road ${road}`;
    return `One player lays rails, the other roads. Get your tiles onto the board and keep them there. In this game the board is ${size}, and ${hands}.`;
  },
  connectTitle: "Connect.",
  /** @type {(isOwn: boolean) => string} */
  connectRule: (isOwn) =>
    `Your first tile goes anywhere. On every later one, a track end must meet a track end of ${isOwn ? "one of your own tiles" : "a tile on the board, yours or not"}.`,
  fenceTitle: "Fence.",
  /** @type {(isAdjacent: boolean) => string} */
  fenceRule: (isAdjacent) =>
    `Close a loop of your own track. The board's rim counts as part of it, ${isAdjacent ? "but a line right across wins nothing" : "and a line right across wins the smaller part"}.`,
  captureTitle: "Capture.",
  captureRule:
    "The inside is your territory: only you may build there, and opposing tiles in it leave the board for good.",
  scoreTitle: "Score.",
  scoreRule:
    "A player who cannot place passes, and the game ends when neither can. Each track end on a tile that you still hold, or have lost, is a penalty point. The lower penalty wins.",
  placingTitle: "Placing.",
  placingHelp:
    "Pick a tile from your hand; pick it again to turn it. Dots show where it fits. Click to place it, or tap once to try it and again to place it.",
  studyingTitle: "Studying.",
  studyingHelp:
    "Step back and play another move: the old ones stay in the list. Press a player's name to seat someone else.",
  keys: [
    ["[ ]", "pick"],
    ["R", "turn"],
    ["N", "next fit"],
    ["Shift+arrows", "move"],
    ["Enter", "place"],
    ["Esc", "put down"],
    ["H", "hint"],
    ["U", "undo"],
    ["← →", "step"],
    ["↑ ↓", "variations"],
    ["B", "best moves"],
  ],
  strategy: "How to play well",
  reconstructed:
    "The board's size, the set of tiles and the line across the board are reconstructions. New game lets you change them.",
  play: "Play",
};
