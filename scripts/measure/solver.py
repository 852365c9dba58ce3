#!/usr/bin/env python3
"""Times `solve` in turn with an earlier build's, on endings that take that from 0.1 to 3 seconds.

The earlier build plays the games, under several rules and at several strengths. Their endings stay in the file, which
a second run reads. It fails if the two builds differ in a result.

Usage: scripts/measure/solver.py NEW-COMMAND OLD-COMMAND FILE [SEED [COUNT]]
"""

import itertools
import statistics
import sys
import time
from pathlib import Path

from engine import Engine, Refusal

LEAST_SECONDS, MOST_SECONDS = 0.1, 3.0
RULES = ["size=10", "size=10", "size=7", "size=10", "size=6", "size=8 edges=adjacent", "size=8 connect=own"]
LEVELS = [9, 9, 5]


def solve(engine: Engine, position: str, seconds: float) -> tuple[str | None, float]:
    """The result, unless the time runs out, and the seconds that it took."""
    engine.ask(f"position {position}")
    started = time.perf_counter()
    try:
        result = engine.ask(f"solve {seconds}").split()[0]
    except Refusal:
        result = None
    return result, time.perf_counter() - started


def ending_of_a_game(engine: Engine, rules: str, level: int, seed: int) -> str | None:
    for command in [f"newgame {rules} seed={seed}", "set_option level 1", "genmove", "genmove"]:
        engine.ask(command)
    engine.ask(f"set_option level {level}")
    positions = []
    while "over" not in engine.ask("status"):
        positions.append(engine.ask("position"))
        engine.ask("genmove")
    for position in reversed(positions):
        result, seconds = solve(engine, position, MOST_SECONDS)
        if seconds >= LEAST_SECONDS:
            return position if result else None
    return None


def main(new_command: str, old_command: str, path: str, seed: str = "1", count: str = "60") -> None:
    new, old, file = Engine(new_command), Engine(old_command), Path(path)
    if not file.exists():
        games = zip(itertools.cycle(RULES), itertools.cycle(LEVELS), itertools.count(10_000 * int(seed)))
        endings = filter(None, (ending_of_a_game(old, *game) for game in games))
        file.write_text("\n".join(itertools.islice(endings, int(count))))
    ratios = []
    for position in file.read_text().splitlines():
        (result, seconds), (expected, old_seconds) = solve(new, position, 60), solve(old, position, 60)
        assert result == expected, f"{result}, not {expected}: {position}"
        ratios.append(old_seconds / seconds)
    mean = statistics.geometric_mean(ratios)
    print(f"{len(ratios)} endings: {mean:.1f} times as fast, from {min(ratios):.1f} to {max(ratios):.0f}")


main(*sys.argv[1:])
