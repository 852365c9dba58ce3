#!/usr/bin/env python3
"""Measures what a game costs the referee, with engines that move at random: first for each
build with two engines, and then for the first build with ever more. All builds referee the
first one's engine, and the runs take turns, so that all meet the same load.

Usage (Unix): scripts/matches/overhead.py BUILD [OTHER-BUILD...]
"""

from __future__ import annotations

import json
import resource
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass

ROUNDS = 5
FILE_HANDLES = 256


@dataclass(frozen=True)
class Match:
    build: str
    engines: int
    games_of_pairing: int
    concurrency: int = 1
    is_stored: bool = False

    def __str__(self) -> str:
        stored = ", stored" if self.is_stored else ""
        return f"{self.build}, {self.engines} engines, concurrency {self.concurrency}{stored}"


def measure(match: Match, engine: str) -> float:
    """Milliseconds a game, the engines' own time included."""
    call = [match.build, "match", "--games", str(match.games_of_pairing), "--concurrency", str(match.concurrency)]
    call += ["--json"] + ["-e", engine] * match.engines
    with tempfile.TemporaryDirectory(dir=".") as folder:
        if match.is_stored:
            call += ["--out", folder]
        started = time.perf_counter()
        played = subprocess.run(call, capture_output=True, check=True)
        seconds = time.perf_counter() - started
    report = json.loads(played.stdout)
    if report["forfeits"]:
        sys.exit(f"{match}: {report['forfeits']} games were forfeited")
    games: int = report["games"]
    return 1000 * seconds / games


def compare(matches: list[Match], engine: str) -> None:
    rounds = [[measure(match, engine) for match in matches] for _ in range(ROUNDS)]
    for match, times in zip(matches, zip(*rounds, strict=True), strict=True):
        print(f"{match}: {statistics.median(times):.2f} ms a game ({min(times):.2f} to {max(times):.2f})", flush=True)


def main() -> None:
    builds = sys.argv[1:] or sys.exit(__doc__)
    engine = f"{shlex.quote(builds[0])} --level 1"
    resource.setrlimit(resource.RLIMIT_NOFILE, (FILE_HANDLES, FILE_HANDLES))
    for concurrency in (1, 2):
        for is_stored in (False, True):
            compare([Match(build, 2, 1000, concurrency, is_stored) for build in builds], engine)
    compare([Match(builds[0], engines, games) for engines, games in [(2, 1000), (10, 22), (32, 2), (100, 2)]], engine)


if __name__ == "__main__":
    main()
