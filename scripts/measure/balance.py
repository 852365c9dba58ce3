#!/usr/bin/env python3
"""The starting penalties that make a game between two rungs of the board's ladder even.

Usage: [RAILROAD=BUILD] [GAMES=400] scripts/measure/balance.py [WEAKER-STRONGER[:PENALTY]]...
Both are Elo ratings. Without a penalty it searches for one. It then checks that on other games, from the empty board.
"""

import os
import statistics
import subprocess
import sys
from bisect import bisect
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

RAILROAD = os.environ.get("RAILROAD", "target/release/railroad")
GAMES = int(os.environ.get("GAMES", "400"))
FIRST_CHECKING_SEED = 10_000
MOST_MOVES = 100
MOST_PENALTY = 83
LEVELS = [0, 346, 497, 1378, 1834, 2001, 2167, 2302, 2426]
LADDER = [0, 120, 240, 370, 497, 650, 800, 950, 1100, 1250, 1378, 1530, 1680, 1834, 1920, *LEVELS[5:]]


@dataclass
class Contest:
    """Rail is the favourite, and gets the penalty."""

    rail: str
    road: str

    def margins(self, penalty: int, seeds: range) -> list[int]:
        script = []
        for seed in seeds:
            first = ["rail", "road"][seed % 2]
            script.append(f"newgame first={first} rail_penalty={penalty} seed={seed}")
            options = [self.rail, self.road] if first == "rail" else [self.road, self.rail]
            script += [f"set_option {option}\ngenmove" for option in options * (MOST_MOVES // 2)]
            script.append("1 score")
        replies = subprocess.check_output([RAILROAD], input="\n".join(script), text=True).splitlines()
        assert not any(reply.startswith("?") for reply in replies)
        scores = [reply.split() for reply in replies if reply.startswith("=1 ")]
        return [int(road) - int(rail) for _, _, rail, _, road in scores]

    def even_penalty(self) -> int:
        """The players know the penalty and play to it, so each needs its own games."""

        @cache
        def shortfall(penalty: int) -> float:
            return 0.5 - score(self.margins(penalty, range(GAMES)))

        enough = bisect(range(MOST_PENALTY), 0.0, key=shortfall)
        return min(max(enough - 1, 0), enough, key=lambda penalty: abs(shortfall(penalty)))


def score(margins: list[int]) -> float:
    return statistics.mean((margin > 0) + (margin == 0) / 2 for margin in margins)


def option_for(rating: str) -> str:
    return f"level {LEVELS.index(int(rating)) + 1}" if int(rating) in LEVELS else f"elo {rating}"


def measure(argument: str) -> str:
    name, _, given = argument.partition(":")
    weaker, stronger = name.split("-")
    contest = Contest(option_for(stronger), option_for(weaker))
    penalty = int(given) if given else contest.even_penalty()
    margins = contest.margins(penalty, range(FIRST_CHECKING_SEED, FIRST_CHECKING_SEED + GAMES))
    result = f"scores {score(margins):.1%}, with a mean margin of {statistics.mean(margins):+.1f}"
    return f"{name}: with a penalty of {penalty} the favourite {result}"


steps = [f"{weaker}-{stronger}" for weaker, stronger in pairwise(LADDER)]
with ThreadPoolExecutor(os.cpu_count()) as pool:
    for line in pool.map(measure, sys.argv[1:] or steps):
        print(line, flush=True)
