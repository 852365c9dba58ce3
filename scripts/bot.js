#!/usr/bin/env node
// A small Rail/Road engine for Node, to copy as the start of your own.
//
// It knows the whole game, keeps time, and has the commands that a match needs. Put your ideas in
// `choose`, then try them:
//
//     railroad check -e 'node bot.js'
//     railroad match -e 'node bot.js' -e 'railroad --level 2' --games 20

/** @typedef {"rail" | "road"} Side */
/** @typedef {number} Cell Its column times ROW, plus its row; both count from 1 at the bottom left. */
/** @typedef {{ first: Cell, second: Cell, digits: string }} Placement The left or lower cell first. */

const ROW = 100;
const COLUMNS = " abcdefghjklmnopqrstuvwxyz";
/** @type {Record<string, number>} */
const STEPS = { n: 1, e: ROW, s: -1, w: -ROW };
/** @type {Record<Side, Side>} */
const OTHER = { rail: "road", road: "rail" };
/** Among these a clock's time is shared. */
const MOVES_AHEAD = 25;
const STANDARD_TILES =
  "12,13,14,25,26,36,123,124,125,126,134,135,136,235,236,1235,1236,1245,1246,1346,2356,12345,12346,12356,123456";
/** Every way in which a tile's points can lie. */
const WAYS = Array.from({ length: 63 }, (_, bits) =>
  [..."123456"].filter((_, k) => ((bits + 1) >> k) & 1).join(""),
);

/** A refused command. The message is the reply. */
class Failure extends Error {}

function tileName(/** @type {string} */ digits) {
  const turned = [...digits].map((digit) => ((Number(digit) + 2) % 6) + 1);
  return [[...digits].sort().join(""), turned.sort().join("")].sort()[0];
}

/**
 * The places of points 1 to 6, each as a cell and the step that it faces. An upright tile is a flat one turned left.
 * @returns {[Cell, number][]}
 */
function outline(/** @type {Cell} */ first, /** @type {Cell} */ second) {
  const directions = second - first === ROW ? "nnessw" : "wwnees";
  return [first, second, second, second, first, first].map((cell, k) => [
    cell,
    STEPS[directions[k]],
  ]);
}

const pointsOf = (/** @type {Placement} */ { first, second, digits }) =>
  outline(first, second).filter((_, k) => digits.includes(String(k + 1)));

function format(/** @type {Placement | null} */ tile) {
  if (!tile) return "pass";
  const points = pointsOf(tile).map(String);
  const half = (/** @type {Cell} */ cell) =>
    COLUMNS[Math.floor(cell / ROW)] +
    (cell % ROW) +
    [..."nesw"].filter((letter) => points.includes(`${cell},${STEPS[letter]}`)).join("");
  return `${half(tile.first)}-${half(tile.second)}`;
}

function parsePlacement(/** @type {string} */ text) {
  const halves = /^([a-hj-z])(\d\d?)([nesw]*)-([a-hj-z])(\d\d?)([nesw]*)$/.exec(text);
  if (!halves) throw new Failure(`syntax error: ${text} is not a move`);
  const cells = [1, 4].map((at) => COLUMNS.indexOf(halves[at]) * ROW + Number(halves[at + 1]));
  const points = cells.flatMap((cell, half) =>
    [...halves[3 + 3 * half]].map((letter) => `${cell},${STEPS[letter]}`),
  );
  const [first, second] = cells.sort((one, other) => one - other);
  const places = outline(first, second).map(String);
  if (
    ![STEPS.e, STEPS.n].includes(second - first) ||
    !points.every((point) => places.includes(point))
  ) {
    throw new Failure(`illegal move: ${text} is not a tile`);
  }
  return {
    first,
    second,
    digits: [..."123456"].filter((_, k) => points.includes(places[k])).join(""),
  };
}

/** @returns {Side} */
function parsePlayer(/** @type {string} */ text) {
  if (["rail", "black", "b"].includes(text)) return "rail";
  if (["road", "white", "w"].includes(text)) return "road";
  throw new Failure(`syntax error: ${text} is not a player`);
}

function parseNumbers(/** @type {string[]} */ words, /** @type {number} */ count) {
  if (words.length === count && words.every((word) => /^-?\d+(\.\d+)?$/.test(word)))
    return words.map(Number);
  throw new Failure(`syntax error: expected ${count} numbers`);
}

class Game {
  constructor(/** @type {Record<string, string | undefined>} */ options) {
    const size = /^([3-9]|10)(?:x([3-9]|10))?$/.exec(options.size ?? "10");
    if (!size) throw new Failure("unacceptable size: each side must be 3 to 10");
    this.width = Number(size[1]);
    this.height = Number(size[2] ?? size[1]);
    this.cells = new Set(this.grid(this.width, this.height));
    this.connectOwn = options.connect === "own";
    this.smallerPartWins = options.edges !== "adjacent";
    this.seed = Number(options.seed ?? Date.now()) % 2 ** 32;
    this.eitherMayOpen = !options.first;
    this.turn = parsePlayer(
      options.first === "toss" ? (this.random() < 0.5 ? "b" : "w") : (options.first ?? "b"),
    );
    const [rail, road] = ["rail", "road"].map((side) => {
      const tiles = options[`${side}_tiles`] ?? options.tiles ?? STANDARD_TILES;
      if (!/^[1-6]+(,[1-6]+)*$/.test(tiles))
        throw new Failure(`syntax error: ${tiles} is not a list of tiles`);
      return tiles.split(",").map(tileName);
    });
    this.hands = { rail, road };
    const penalties = [options.rail_penalty ?? "0", options.road_penalty ?? "0"];
    if (!penalties.every((text) => /^\d+$/.test(text) && Number(text) <= 200))
      throw new Failure("syntax error: a starting penalty is a whole number from 0 to 200");
    this.startingPenalty = { rail: Number(penalties[0]), road: Number(penalties[1]) };
    /** @type {Record<Side, Placement[]>} */
    this.board = { rail: [], road: [] };
    this.lost = { rail: 0, road: 0 };
    /** @type {Record<Side, Set<Cell>>} */
    this.territory = { rail: new Set(), road: new Set() };
  }

  grid(/** @type {number} */ columns, /** @type {number} */ rows) {
    return Array.from(
      { length: columns * rows },
      (_, at) => ((at % columns) + 1) * ROW + Math.floor(at / columns) + 1,
    );
  }

  /** From 0 to 1, and the same for the same seed. */
  random() {
    this.seed = (this.seed * 1664525 + 1013904223) % 2 ** 32;
    return this.seed / 2 ** 32;
  }

  penalty(/** @type {Side} */ side) {
    return this.startingPenalty[side] + this.lost[side] + this.hands[side].join("").length;
  }

  /** @returns {Generator<Placement>} */
  *placements(/** @type {Side} */ side) {
    const tiles = [...this.board.rail, ...this.board.road];
    const closed = new Set([
      ...tiles.flatMap((tile) => [tile.first, tile.second]),
      ...this.territory[OTHER[side]],
    ]);
    const isFree = (/** @type {Cell} */ cell) => this.cells.has(cell) && !closed.has(cell);
    const anywhere = this.board[side].length === 0 && this.lost[side] === 0;
    const partners = (this.connectOwn ? this.board[side] : tiles).flatMap(pointsOf);
    const sockets = new Set(partners.map(([cell, step]) => `${cell + step},${-step}`));
    const held = WAYS.filter((digits) => this.hands[side].includes(tileName(digits)));
    for (const first of [...this.cells].filter(isFree)) {
      for (const second of [first + STEPS.e, first + STEPS.n].filter(isFree)) {
        const places = outline(first, second).map(String);
        const meeting = [..."123456"].filter((_, k) => sockets.has(places[k]));
        for (const digits of held) {
          if (anywhere || meeting.some((digit) => digits.includes(digit)))
            yield { first, second, digits };
        }
      }
    }
  }

  canPlace(/** @type {Side} */ side) {
    return !this.placements(side).next().done;
  }

  /** Plays a placement, or passes. */
  play(/** @type {Side} */ side, /** @type {Placement | null} */ tile) {
    if (side !== this.turn && !this.eitherMayOpen && this.canPlace(this.turn)) {
      throw new Failure(`illegal move: it is ${this.turn}'s turn`);
    }
    if (!tile && this.canPlace(side))
      throw new Failure(`illegal move: ${side} has a placement left`);
    if (tile) {
      const isSame = (/** @type {Placement} */ { first, second, digits }) =>
        first === tile.first && second === tile.second && digits === tile.digits;
      if (![...this.placements(side)].some(isSame))
        throw new Failure(`illegal move: ${side} cannot place that`);
      this.hands[side].splice(this.hands[side].indexOf(tileName(tile.digits)), 1);
      this.board[side].push(tile);
      this.survey(side);
      const other = OTHER[side];
      for (const victim of this.board[other].filter((each) =>
        this.territory[side].has(each.first),
      )) {
        this.board[other].splice(this.board[other].indexOf(victim), 1);
        this.lost[other] += victim.digits.length;
        this.survey(other);
      }
    }
    this.turn = OTHER[side];
    this.eitherMayOpen = false;
  }

  /** Finds the side's territory, by filling regions of grid crossings up to its lines. */
  survey(/** @type {Side} */ side) {
    const points = this.board[side].flatMap(pointsOf);
    const known = new Set(points.map(String));
    const lines = [
      ...this.board[side].map((tile) => [tile.first, tile.second - tile.first]),
      ...points.filter(
        ([cell, step]) => !this.cells.has(cell + step) || known.has(`${cell + step},${-step}`),
      ),
    ];
    // A crossing has the number of the cell whose lower left corner it is, and a wall the sum of its two ends.
    const middleOfCell = STEPS.n + STEPS.e;
    const walls = new Set(lines.map(([cell, step]) => 2 * cell + middleOfCell + step));
    const unseen = new Set(this.grid(this.width + 1, this.height + 1));
    const total = unseen.size;
    this.territory[side].clear();
    for (const start of unseen) {
      const region = [start];
      unseen.delete(start);
      for (const here of region) {
        for (const there of Object.values(STEPS).map((step) => here + step)) {
          if (!walls.has(here + there) && unseen.delete(there)) region.push(there);
        }
      }
      const columns = new Set(region.map((at) => Math.floor(at / ROW)));
      const rows = new Set(region.map((at) => at % ROW));
      const spans = columns.size > this.width || rows.size > this.height;
      if (!spans || (this.smallerPartWins && 2 * region.length < total)) {
        region.forEach((cell) => this.territory[side].add(cell));
      }
    }
  }
}

/**
 * Numbers that `set_option` changes, so that `railroad tune` can find good values. Add your own.
 * @type {Record<string, number>}
 */
const OPTIONS = { chance: 1 };

/** The bot: one of the most valuable tiles, anywhere. Make it better, but answer by the deadline. */
function choose(
  /** @type {Game} */ game,
  /** @type {Side} */ side,
  /** @type {number} */ deadline,
) {
  let [best, bestValue] = [/** @type {Placement | null} */ (null), -Infinity];
  for (const tile of game.placements(side)) {
    const value = tile.digits.length + OPTIONS.chance * game.random();
    if (value > bestValue) [best, bestValue] = [tile, value];
    if (performance.now() > deadline) break;
  }
  return best;
}

let game = new Game({});
/** For each side's next move. */
const seconds = { rail: Infinity, road: Infinity };

function allow(/** @type {number} */ time) {
  seconds.rail = seconds.road = time || Infinity;
}

/** @type {Record<string, (words: string[]) => string | void>} */
const COMMANDS = {
  newgame(words) {
    game = new Game(Object.fromEntries(words.map((word) => word.split("="))));
    return game.turn;
  },
  play(words) {
    if (words.length < 1 || words.length > 2)
      throw new Failure("syntax error: play takes a player and a move");
    const [side, move] = words.length === 2 ? words : [game.turn, words[0]];
    game.play(parsePlayer(side), move === "pass" ? null : parsePlacement(move));
  },
  genmove(words) {
    const side = parsePlayer(words[0] ?? game.turn);
    // Some of the time is kept for the answer's way.
    const tile = choose(game, side, performance.now() + 0.8 * 1000 * seconds[side]);
    game.play(side, tile);
    return format(tile);
  },
  set_option([name, ...value]) {
    if (name === "movetime") return allow(parseNumbers(value, 1)[0] / 1000);
    if (!Object.hasOwn(OPTIONS, name)) {
      throw new Failure(
        `unacceptable option: there are movetime, ${Object.keys(OPTIONS).join(", ")}`,
      );
    }
    OPTIONS[name] = parseNumbers(value, 1)[0];
  },
  time_settings(words) {
    const [main, period, moves] = parseNumbers(words, 3);
    allow(main / MOVES_AHEAD + (moves ? period / moves : 0));
  },
  time_increment: (words) => allow(parseNumbers(words, 2)[0] / MOVES_AHEAD),
  time_left([side, ...words]) {
    const [left, moves] = parseNumbers(words, 2);
    seconds[parsePlayer(side)] = left / (moves || MOVES_AHEAD);
  },
  score: () => `rail ${game.penalty("rail")} road ${game.penalty("road")}`,
  name: () => "bot.js",
  protocol_version: () => "2",
  list_commands: () => Object.keys(COMMANDS).join("\n"),
  quit: () => "",
};

async function main() {
  // Imported like this, it runs both as a module and as CommonJS.
  const { createInterface } = await import("node:readline");
  for await (const line of createInterface({ input: process.stdin })) {
    const words = line.split("#")[0].toLowerCase().match(/\S+/g);
    if (!words) continue;
    const id = /^\d+$/.test(words[0]) ? words.shift() : "";
    try {
      if (!Object.hasOwn(COMMANDS, words[0])) throw new Failure("unknown command");
      console.log(`=${id} ${COMMANDS[words[0]](words.slice(1)) ?? ""}\n`);
    } catch (failure) {
      if (!(failure instanceof Failure)) throw failure;
      console.log(`?${id} ${failure.message}\n`);
    }
    if (words[0] === "quit") break;
  }
  process.stdin.destroy();
}

main();
