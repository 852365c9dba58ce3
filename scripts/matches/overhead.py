#!/usr/bin/env python3
"""Measures what a game costs the referee, with engines that move at random. Each build
referees the first one's engine, in turns, so that all meet the same load.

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

ROUNDS = 5
FILE_HANDLES = 256
# Engines, games for each pairing, and whether the games are stored.
MATCHES = [(2, 2000, False), (2, 2000, True), (10, 44, False), (100, 2, False)]


def processor_time() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def measure(build: str, engines: int, games: int, is_stored: bool) -> tuple[float, float, int]:
    """Milliseconds a game, by the clock and of the processor (engines included), and the forfeits."""
    call = [build, "match", "--games", str(games), "--json"]
    call += ["-e", f"{shlex.quote(sys.argv[1])} --level 1"] * engines
    with tempfile.TemporaryDirectory(dir=".") as folder:
        started, used = time.perf_counter(), processor_time()
        played = subprocess.run(call + ["--out", folder] * is_stored, capture_output=True, check=True)
        wall, processor = time.perf_counter() - started, processor_time() - used
    report = json.loads(played.stdout)
    return 1000 * wall / report["games"], 1000 * processor / report["games"], report["forfeits"]


def main() -> None:
    builds = sys.argv[1:] or sys.exit(__doc__)
    resource.setrlimit(resource.RLIMIT_NOFILE, (FILE_HANDLES, FILE_HANDLES))
    for engines, games, is_stored in MATCHES:
        rounds = [[measure(build, engines, games, is_stored) for build in builds] for _ in range(ROUNDS)]
        for build, figures in zip(builds, zip(*rounds, strict=True), strict=True):
            wall, processor, forfeits = (statistics.median(column) for column in zip(*figures, strict=True))
            print(
                f"{engines} engines{', stored' * is_stored}: {wall:.2f} ms a game, "
                f"{processor:.2f} ms of processor time, {forfeits} forfeits: {build}",
                flush=True,
            )


if __name__ == "__main__":
    main()
