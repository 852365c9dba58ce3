#!/usr/bin/env python3
"""Times `solve` in turn with an earlier build's, on endings that take that from 0.1 to 3 seconds.

The earlier build plays the games, under several rules and at several strengths. Their endings stay in the file, which
a second run reads. It fails if the two builds differ in a result.

Usage: scripts/measure/solver.py NEW-COMMAND OLD-COMMAND FILE [SEED [COUNT]]
"""

import itertools
import shlex
import statistics
import subprocess
import sys
import time
from pathlib import Path

LEAST_SECONDS, MOST_SECONDS = 0.1, 3.0
RULES = ["size=10", "size=10", "size=7", "size=10", "size=6", "size=8 edges=adjacent", "size=8 connect=own"]
LEVELS = [9, 9, 5]


class Engine:
    def __init__(self, command: str) -> None:
        self.process = subprocess.Popen(
            shlex.split(command), stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1
        )

    def ask(self, command: str) -> str:
        assert self.process.stdin and self.process.stdout
        print(command, file=self.process.stdin)
        reply, _ = self.process.stdout.readline(), self.process.stdout.readline()
        return reply.strip()

    def solve(self, position: str, seconds: float) -> tuple[str | None, float]:
        """The result, unless the time runs out, and the seconds that it took."""
        self.ask(f"position {position}")
        started = time.perf_counter()
        reply = self.ask(f"solve {seconds}")
        return reply.split()[1] if reply[0] == "=" else None, time.perf_counter() - started


def ending_of_a_game(engine: Engine, rules: str, level: int, seed: int) -> str | None:
    for command in [f"newgame {rules} seed={seed}", "set_option level 1", "genmove", "genmove"]:
        engine.ask(command)
    engine.ask(f"set_option level {level}")
    positions = []
    while "over" not in engine.ask("status"):
        positions.append(engine.ask("position")[2:])
        engine.ask("genmove")
    for position in reversed(positions):
        result, seconds = engine.solve(position, MOST_SECONDS)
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
        (result, seconds), (expected, old_seconds) = new.solve(position, 60), old.solve(position, 60)
        assert result == expected, f"{result}, not {expected}: {position}"
        ratios.append(old_seconds / seconds)
    mean = statistics.geometric_mean(ratios)
    print(f"{len(ratios)} endings: {mean:.1f} times as fast, from {min(ratios):.1f} to {max(ratios):.0f}")


main(*sys.argv[1:])
