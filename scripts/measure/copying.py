#!/usr/bin/env python3
"""Games from the empty board, for docs/copying.md: against copiers, against another build, and for variety.

Usage: [RAILROAD=COMMAND] [OLD=COMMAND] [GAMES=N] scripts/measure/copying.py [NAME[:RULES]]...
NAME is blind, watchful, itself, level-9, first or second. The last two play OLD, which build-revision.sh makes.
"""

import os
import statistics
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import product

from engine import Engine

RAILROAD = os.environ.get("RAILROAD", "target/release/railroad")
EFFORT = "--playouts " + os.environ.get("PLAYOUTS", "800")
BOT = f"{RAILROAD} {EFFORT}"
OLD = f"{os.environ.get('OLD')} {EFFORT}"
# The first player, the second, and the usual number of games.
MATCHES = {
    "blind": (BOT, f"{BOT} --copy 100", 100),
    "watchful": (BOT, f"{BOT} --copy {os.environ.get('COPY', '10')}", 200),
    "itself": (BOT, BOT, 100),
    "level-9": (BOT, f"{RAILROAD} --level 9", 100),
    "first": (BOT, OLD, 200),
    "second": (OLD, BOT, 200),
}
COLUMNS = "abcdefghjk"
Cell = tuple[int, int]


@dataclass
class Game:
    moves: list[str]
    margin: int
    """The first player's lead at the end."""
    chance: float
    """What the first player gave itself at move 11, after the tenth move of the game."""


def play(commands: tuple[str, str], rules: str, seed: int) -> Game:
    engines = [Engine(command) for command in commands]
    for number, engine in enumerate(engines):
        engine.ask(f"newgame {rules} first=rail seed={2 * seed + number}")
    moves: list[str] = []
    chance = 0.5
    while engines[0].ask("status").startswith("turn"):
        mover, other = engines[len(moves) % 2], engines[1 - len(moves) % 2]
        moves.append(mover.ask("genmove"))
        other.ask(f"play {moves[-1]}")
        if len(moves) == 11 and (words := mover.ask("last_evaluation").split()):
            chance = int(words[words.index("winrate") + 1]) / 10_000
    _, rail, _, road = engines[0].ask("score").split()
    for engine in engines:
        engine.quit()
    return Game(moves, int(road) - int(rail), chance)


def cells(move: str) -> list[Cell]:
    halves = [] if move == "pass" else move.split("-")
    return [(COLUMNS.index(half[0]), int(half[1:].rstrip("nesw")) - 1) for half in halves]


def shape(game: Game, last: int) -> object:
    """Where each side's first three tiles lie, whatever their order, their points and the turn of the board."""

    def image(cell: Cell, flip_x: bool, flip_y: bool, swap: bool) -> Cell:
        x, y = last - cell[0] if flip_x else cell[0], last - cell[1] if flip_y else cell[1]
        return (y, x) if swap else (x, y)

    def seen(*symmetry: bool) -> list[tuple[int, tuple[Cell, ...]]]:
        tiles = [sorted(image(cell, *symmetry) for cell in cells(move)) for move in game.moves[:6]]
        return sorted((number % 2, tuple(tile)) for number, tile in enumerate(tiles))

    return tuple(min(seen(*symmetry) for symmetry in product([False, True], repeat=3)))


def moves_copied(game: Game, last: int) -> int:
    """By their cells alone."""
    pairs = zip(game.moves[::2], game.moves[1::2], strict=False)
    copies = [{(last - x, last - y) for x, y in cells(move)} == set(cells(reply)) for move, reply in pairs]
    return [*copies, False].index(False)


def measure(argument: str) -> str:
    name, _, rules = argument.partition(":")
    first, second, usual_games = MATCHES[name]
    last = int(dict(word.split("=") for word in rules.split()).get("size", "10")) - 1
    seeds = range(int(os.environ.get("GAMES", usual_games)))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        games = list(pool.map(lambda seed: play((first, second), rules, seed), seeds))
    wins, draws = sum(game.margin > 0 for game in games), sum(game.margin == 0 for game in games)
    return (
        f"{argument}: the first player has +{wins} ={draws} -{len(games) - wins - draws}, "
        f"scores {(wins + draws / 2) / len(games):.1%} "
        f"and expects {statistics.mean(game.chance for game in games):.1%} after ten moves; "
        f"median moves copied {statistics.median(moves_copied(game, last) for game in games)}, "
        f"shapes {len({shape(game, last) for game in games})}"
    )


for wanted in sys.argv[1:] or ["blind", "blind:size=8", "watchful", "itself"]:
    print(measure(wanted), flush=True)
