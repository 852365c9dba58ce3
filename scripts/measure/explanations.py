#!/usr/bin/env python3
"""Measures the figures of docs/review.md: how often ownership is right, how many wrong moves in the
tactics get a concrete cause, and whether a review finds the weakness that is planted in an engine.

Usage: scripts/measure/explanations.py [ownership | causes | weaknesses], with the wheel installed.
As `explanations.py engine FLAW` it is such an engine.
"""

import json
import random
import re
import shlex
import subprocess
import sys
import tempfile
from collections import Counter
from itertools import product
from pathlib import Path

from railroad_engine import Bot, Game, serve

GAMES = 100
PLAYOUTS = 2000
OTHER = {"rail": "road", "road": "rail"}


def held(game: Game, player: str) -> set[str]:
    return {*game.territory(player), *(cell for tile in game.placements(player) for cell in tile.cells)}


def ownership() -> None:
    """Only cells that nobody holds yet count, since a tile nearly always stays."""
    forecasts = []
    for seed in range(GAMES):
        game, bot = Game(f"seed={seed}"), Bot(playouts=200, seed=seed)
        game.even_opening()
        while len(game.history()) < 20:
            game.push(bot.choose(game))
        player, taken = game.turn, held(game, "rail") | held(game, "road")
        shares = bot.analyze(game, playouts=PLAYOUTS, include=["ownership"])["ownership"]
        while not game.is_over():
            game.push(bot.choose(game))
        own, other = held(game, player), held(game, OTHER[player])
        forecasts += [(share, (cell in own) - (cell in other), cell in taken) for cell, share in shares.items()]
    for name, cells in [("free", [each for each in forecasts if not each[2]]), ("all", forecasts)]:
        cells.sort(key=lambda each: -abs(each[0]))
        surest = cells[: len(cells) // 5]
        right = sum(share * holder > 0 for share, holder, _ in surest) / len(surest)
        error = sum((share - holder) ** 2 for share, holder, _ in cells) / len(cells)
        print(f"{name} cells: the surest fifth is right {right:.1%} of the time; mean squared error {error:.3f}")


def causes() -> None:
    """Three wrong moves of each tactic, drawn at random."""
    counts: Counter[str] = Counter()
    for path in sorted(Path(__file__).parents[2].glob("tests/regression/tactics/*.tst")):
        for test in path.read_text().split("\nnewgame ")[1:]:
            game, bot = Game(test.split("\n")[0]), Bot(seed=1)
            for move in re.findall(r"^play (.*)", test, re.MULTILINE):
                game.push(move)
            right = re.findall(r"best \[(.*)\]", test)[0].split()
            wrong = [move for move in game.legal_moves() if move not in right]
            for move in random.sample(wrong, min(3, len(wrong))):
                mistake = bot.explain(game, move, playouts=20_000)
                counts[mistake["cause"] if mistake else "not seen"] += 1
    concrete = 1 - (counts["positional"] + counts["not seen"]) / counts.total()
    print(f"{concrete:.1%} of {counts.total()} wrong moves get a concrete cause: {dict(counts.most_common())}")


def engine(flaw: str) -> None:
    bot = Bot(playouts=200, seed=1)

    def choose(game: Game) -> str:
        best, own = bot.choose(game), set(game.territory(game.turn))
        if flaw == "packs":
            inside = [move for move in game.legal_moves() if own.issuperset(move.cells)]
            return random.choice(inside) if best in inside else best
        danger = game.threats(OTHER[game.turn])
        loops = [each for each in danger["threats"] if each["points"]]
        near = {cell for each in loops for cell in each["encloses"] + re.findall(r"[a-k]\d+", each["move"])}
        near.update(cell for plan in danger["plans"] if plan["points"] for cell in plan["needs"] + plan["encloses"])
        elsewhere = [move for move in game.legal_moves() if near.isdisjoint(move.cells)]
        return bot.analyze(game, allow_moves=elsewhere, min_moves=0)["moves"][0]["move"] if elsewhere else best

    serve(choose)


def weaknesses() -> None:
    for flaw, opponent in product(["never-defends", "packs"], ["railroad --level 5", "railroad --playouts 200"]):
        with tempfile.TemporaryDirectory() as folder:
            flawed = ["-e", shlex.join([sys.executable, __file__, "engine", flaw]), "--name", flaw]
            match = ["railroad", "match", *flawed, "-e", opponent, "--games", "20", "--out", folder]
            subprocess.run([*match, "--concurrency", "2"], check=True, capture_output=True)
            review = ["railroad", "review", folder, "--player", flaw, "--json"]
            summary = json.loads(subprocess.check_output(review).splitlines()[-1])
            print(
                flaw,
                "against",
                opponent,
                {cause: (each["mistakes"], each["loss"]) for cause, each in summary["causes"].items()},
            )


random.seed(1)
if sys.argv[1:2] == ["engine"]:
    engine(sys.argv[2])
else:
    for measure in [ownership, causes, weaknesses]:
        if sys.argv[1:] in ([], [measure.__name__]):
            measure()
