#!/usr/bin/env python3
"""A small Rail/Road engine, to copy as the start of your own.

It knows the whole game, keeps time, and has the commands that a match needs. Put your ideas in
`choose`, then try them:

    railroad check -e 'python3 bot.py'
    railroad match -e 'python3 bot.py' -e 'railroad --level 2' --games 20
"""

from __future__ import annotations

import math
import random
import re
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

Cell = tuple[int, int]  # column and row, from 0 at the bottom left
Point = tuple[Cell, str]  # a cell and one of n, e, s, w

COLUMNS = "abcdefghjklmnopqrstuvwxyz"
STEPS = {"n": (0, 1), "e": (1, 0), "s": (0, -1), "w": (-1, 0)}
OPPOSITE = {"n": "s", "e": "w", "s": "n", "w": "e"}
OTHER = {"rail": "road", "road": "rail"}
PLAYERS = {"rail": "rail", "black": "rail", "b": "rail", "road": "road", "white": "road", "w": "road"}
MOVES_AHEAD = 25  # among which a clock's time is shared
STANDARD_TILES = (
    "12,13,14,25,26,36,123,124,125,126,134,135,136,235,236,1235,1236,1245,1246,1346,2356,12345,12346,12356,123456"
)


class Failure(Exception):
    """A refused command. The text is the reply."""


def step(cell: Cell, direction: str) -> Cell:
    return cell[0] + STEPS[direction][0], cell[1] + STEPS[direction][1]


@cache
def tile_name(digits: str) -> str:
    turned = (str((int(digit) + 2) % 6 + 1) for digit in digits)
    return min("".join(sorted(digits)), "".join(sorted(turned)))


def outline(first: Cell, second: Cell) -> list[Point]:
    """The places of points 1 to 6. An upright tile is a flat one turned left."""
    directions = "nnessw" if first[1] == second[1] else "wwnees"
    return list(zip([first, second, second, second, first, first], directions, strict=True))


class Placement(NamedTuple):
    first: Cell  # the left or lower one
    second: Cell
    digits: str  # its points as it lies

    def points(self) -> list[Point]:
        places = outline(self.first, self.second)
        return [places[int(digit) - 1] for digit in self.digits]

    def __str__(self) -> str:
        points = self.points()
        return "-".join(
            f"{COLUMNS[cell[0]]}{cell[1] + 1}" + "".join(d for d in STEPS if (cell, d) in points)
            for cell in (self.first, self.second)
        )


def parse_placement(text: str) -> Placement:
    halves = re.fullmatch(r"([a-hj-z])(\d{1,9})([nesw]*)-([a-hj-z])(\d{1,9})([nesw]*)", text)
    if not halves:
        raise Failure(f"syntax error: {text} is not a move")
    cells = [(COLUMNS.index(halves[at]), int(halves[at + 1]) - 1) for at in (1, 4)]
    points = {(cell, d) for cell, letters in zip(cells, (halves[3], halves[6]), strict=True) for d in letters}
    first, second = sorted(cells)
    places = outline(first, second)
    if second not in (step(first, "e"), step(first, "n")) or not points <= set(places):
        raise Failure(f"illegal move: {text} is not a tile")
    return Placement(first, second, "".join(str(k + 1) for k in range(6) if places[k] in points))


class Game:
    def __init__(self, options: dict[str, str]) -> None:
        size = re.fullmatch(r"([3-9]|10)(?:x([3-9]|10))?", options.get("size", "10"))
        if not size:
            raise Failure("unacceptable size: each side must be 3 to 10")
        self.width, self.height = int(size[1]), int(size[2] or size[1])
        self.cells = [(x, y) for y in range(self.height) for x in range(self.width)]
        self.connect_own = options.get("connect") == "own"
        self.smaller_part_wins = options.get("edges") != "adjacent"
        self.random = random.Random(options.get("seed"))
        first = options.get("first")
        self.either_may_open = first is None
        self.turn = self.random.choice(list(OTHER)) if first == "toss" else parse_player(first or "rail")
        self.hands: dict[str, Counter[str]] = {}
        for side in OTHER:
            tiles = options.get(f"{side}_tiles", options.get("tiles", STANDARD_TILES))
            if not re.fullmatch(r"[1-6]+(,[1-6]+)*", tiles):
                raise Failure(f"syntax error: {tiles} is not a list of tiles")
            self.hands[side] = Counter(map(tile_name, tiles.split(",")))
        self.board: dict[str, list[Placement]] = {side: [] for side in OTHER}
        self.lost = {side: 0 for side in OTHER}
        penalties = {side: options.get(f"{side}_penalty", "0") for side in OTHER}
        if not all(re.fullmatch("[0-9]{1,3}", text) and int(text) <= 200 for text in penalties.values()):
            raise Failure("syntax error: a starting penalty is a whole number from 0 to 200")
        self.starting_penalty = {side: int(text) for side, text in penalties.items()}
        self.territory: dict[str, set[Cell]] = {side: set() for side in OTHER}

    def penalty(self, side: str) -> int:
        return self.starting_penalty[side] + self.lost[side] + sum(len(name) for name in self.hands[side].elements())

    def placements(self, side: str) -> Iterator[Placement]:
        covered = {cell for tiles in self.board.values() for tile in tiles for cell in tile[:2]}
        free = set(self.cells) - covered - self.territory[OTHER[side]]
        anywhere = not self.board[side] and not self.lost[side]
        partners = self.board[side] + ([] if self.connect_own else self.board[OTHER[side]])
        sockets = {(step(cell, d), OPPOSITE[d]) for tile in partners for cell, d in tile.points()}
        ways = ("".join(str(k + 1) for k in range(6) if bits >> k & 1) for bits in range(1, 64))
        held = [digits for digits in ways if self.hands[side][tile_name(digits)]]
        for first in self.cells:
            for second in (step(first, "e"), step(first, "n")):
                if first in free and second in free:
                    meeting = {str(k + 1) for k, place in enumerate(outline(first, second)) if place in sockets}
                    if anywhere or meeting:
                        yield from (Placement(first, second, d) for d in held if anywhere or meeting & set(d))

    def can_place(self, side: str) -> bool:
        return any(self.placements(side))

    def is_over(self) -> bool:
        return not self.can_place("rail") and not self.can_place("road")

    def require_turn(self, side: str) -> None:
        if side != self.turn and not self.either_may_open and self.can_place(self.turn):
            raise Failure(f"illegal move: it is {self.turn}'s turn")

    def play(self, side: str, tile: Placement | None) -> None:
        """Plays a placement, or passes."""
        self.require_turn(side)
        if tile is None and self.can_place(side):
            raise Failure(f"illegal move: {side} has a placement left")
        if tile is not None:
            if tile not in self.placements(side):
                raise Failure(f"illegal move: {side} cannot place that")
            self.hands[side][tile_name(tile.digits)] -= 1
            self.board[side].append(tile)
            self.survey(side)
            other = OTHER[side]
            for victim in [each for each in self.board[other] if each.first in self.territory[side]]:
                self.board[other].remove(victim)
                self.lost[other] += len(victim.digits)
                self.survey(other)
        self.turn, self.either_may_open = OTHER[side], False

    def survey(self, side: str) -> None:
        """Finds the side's territory, by filling regions of grid crossings up to its lines."""
        points = {point for tile in self.board[side] for point in tile.points()}
        lines = [(t.first, "e" if t.first[1] == t.second[1] else "n") for t in self.board[side]]
        lines += [(c, d) for c, d in points if step(c, d) not in self.cells or (step(c, d), OPPOSITE[d]) in points]
        walls = set()
        for (x, y), direction in lines:
            corners = [(x, y + 1), (x + 1, y + 1), (x + 1, y), (x, y), (x, y + 1)]
            at = "nesw".index(direction)
            walls.add(frozenset(corners[at : at + 2]))
        unseen = {(x, y) for x in range(self.width + 1) for y in range(self.height + 1)}
        total = len(unseen)
        self.territory[side] = set()
        while unseen:
            region = [unseen.pop()]
            for here in region:
                for there in (step(here, d) for d in STEPS):
                    if there in unseen and frozenset((here, there)) not in walls:
                        unseen.remove(there)
                        region.append(there)
            spans = {0, self.width} <= {x for x, _ in region} or {0, self.height} <= {y for _, y in region}
            if not spans or (self.smaller_part_wins and 2 * len(region) < total):
                # A cell has the coordinates of its lower left corner.
                self.territory[side].update(region)


# Numbers that `set_option` changes, so that `railroad tune` can find good values. Add your own.
OPTIONS = {"chance": 1.0}


def choose(game: Game, side: str, deadline: float) -> Placement | None:
    """The bot: one of the most valuable tiles, anywhere. Make it better, but answer by the deadline."""
    best, best_value = None, -math.inf
    for tile in game.placements(side):
        value = len(tile.digits) + OPTIONS["chance"] * game.random.random()
        if value > best_value:
            best, best_value = tile, value
        if time.monotonic() > deadline:
            break
    return best


def parse_numbers(words: list[str], count: int) -> list[float]:
    if len(words) != count or not all(re.fullmatch(r"-?\d+(\.\d+)?", word) for word in words):
        raise Failure(f"syntax error: expected {count} numbers")
    return [float(word) for word in words]


def parse_player(text: str) -> str:
    if text not in PLAYERS:
        raise Failure(f"syntax error: {text} is not a player")
    return PLAYERS[text]


class Engine:
    def __init__(self) -> None:
        self.game = Game({})
        self.seconds = dict.fromkeys(OTHER, math.inf)  # for each side's next move
        self.commands: dict[str, Callable[[list[str]], str]] = {
            "newgame": self.newgame,
            "play": self.play,
            "genmove": self.genmove,
            "set_option": self.set_option,
            "time_settings": self.time_settings,
            "time_increment": lambda words: self.allow(parse_numbers(words, 2)[0] / MOVES_AHEAD),
            "time_left": self.time_left,
            "score": lambda _: f"rail {self.game.penalty('rail')} road {self.game.penalty('road')}",
            "name": lambda _: "bot.py",
            "protocol_version": lambda _: "2",
            "list_commands": lambda _: "\n".join(self.commands),
            "quit": lambda _: "",
        }

    def newgame(self, words: list[str]) -> str:
        self.game = Game({key: value for key, _, value in (word.partition("=") for word in words)})
        return self.game.turn

    def play(self, words: list[str]) -> str:
        if len(words) not in (1, 2):
            raise Failure("syntax error: play takes a player and a move")
        side = parse_player(words[0]) if len(words) == 2 else self.game.turn
        self.game.play(side, None if words[-1] == "pass" else parse_placement(words[-1]))
        return ""

    def genmove(self, words: list[str]) -> str:
        side = parse_player(words[0]) if words else self.game.turn
        # Some of the time is kept for the answer's way.
        tile = choose(self.game, side, time.monotonic() + 0.8 * self.seconds[side])
        self.game.play(side, tile)
        return str(tile or "pass")

    def allow(self, seconds: float) -> str:
        self.seconds = dict.fromkeys(OTHER, seconds or math.inf)
        return ""

    def set_option(self, words: list[str]) -> str:
        if words[:1] == ["movetime"]:
            return self.allow(parse_numbers(words[1:], 1)[0] / 1000)
        if not words or words[0] not in OPTIONS:
            raise Failure(f"unacceptable option: there are movetime, {', '.join(OPTIONS)}")
        OPTIONS[words[0]] = parse_numbers(words[1:], 1)[0]
        return ""

    def time_settings(self, words: list[str]) -> str:
        main, period, moves = parse_numbers(words, 3)
        return self.allow(main / MOVES_AHEAD + (period / moves if moves else 0))

    def time_left(self, words: list[str]) -> str:
        seconds, moves = parse_numbers(words[1:], 2)
        self.seconds[parse_player(words[0])] = seconds / (moves or MOVES_AHEAD)
        return ""


def main() -> None:
    engine = Engine()
    for line in sys.stdin:
        words = line.partition("#")[0].lower().split()
        if not words:
            continue
        number = words.pop(0) if words[0].isdigit() else ""
        try:
            if not words or words[0] not in engine.commands:
                raise Failure("unknown command")
            reply = f"={number} {engine.commands[words[0]](words[1:])}"
        except Failure as failure:
            reply = f"?{number} {failure}"
        print(reply, end="\n\n", flush=True)
        if words == ["quit"]:
            break


if __name__ == "__main__":
    main()
