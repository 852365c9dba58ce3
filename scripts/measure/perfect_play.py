#!/usr/bin/env python3
"""Plays the bot against the solver from the empty board, from either side, and prints each result.

Usage: [RAILROAD=COMMAND] [GAMES=N] scripts/measure/perfect_play.py [SIZE]...
"""

import functools
import os
import sys

from engine import Engine

RAILROAD = os.environ.get("RAILROAD", "target/release/railroad")
GAMES = int(os.environ.get("GAMES", "5"))
solver, bot = Engine(f"{RAILROAD} --memory 8192"), Engine(f"{RAILROAD} --movetime 1000")


@functools.cache
def solve(position: str) -> list[str]:
    """The result, and then the moves."""
    solver.ask(f"position {position}")
    return solver.ask("solve 3600").split()


def play(size: str, side: str, seed: int) -> str:
    bot.ask(f"newgame size={size} first=rail seed={seed}")
    while (status := bot.ask("status").split())[0] == "turn":
        bot.ask("genmove" if status[1] == side else f"play {solve(bot.ask('position'))[1]}")
    return bot.ask("final_score")


for size in sys.argv[1:] or ["3", "4x3", "5x3", "4"]:
    bot.ask(f"newgame size={size} first=rail")
    print(f"size={size}: perfect play gives {solve(bot.ask('position'))[0]}")
    for side in ["rail", "road"]:
        print(f"  the bot as {side}:", *(play(size, side, seed) for seed in range(GAMES)), flush=True)
