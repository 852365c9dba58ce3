#!/usr/bin/env python3
"""Measures the bot's playouts a move against an opponent that is quiet, and against one that spins on
every core. The matches take turns, so that both meet the same load.

Usage (Unix): scripts/matches/off_turn.py BUILD [OTHER-REFEREE...]
"""

from __future__ import annotations

import json
import os
import re
import shlex
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

ROUNDS = 5
MOVETIME_MS = 20


def playouts(referee: str, build: str, spinners: int, seed: int) -> list[int]:
    """Of the bot's moves that took their whole time."""
    opponent = "(while :; do :; done) & " * spinners + f"exec {shlex.quote(build)} --level 9"
    with tempfile.TemporaryDirectory() as folder:
        log, config = Path(folder, "log"), Path(folder, "match.toml")
        # In UGI the bot says how many playouts it made.
        config.write_text(f"[[engine]]\nname = 'bot'\ncommand = {json.dumps(shlex.quote(build))}\nprotocol = 'ugi'")
        call = [referee, "match", "--config", str(config), "-e", shlex.join(["sh", "-c", opponent]), "--games", "6"]
        call += ["--seed", str(seed), "--movetime", str(MOVETIME_MS), "--opening-moves", "2", "--log", str(log)]
        subprocess.run(call, capture_output=True, check=True)
        searches = re.findall(r": bot \[\d+\] > (info .*)\n.*> bestmove", log.read_text())
    return [figure("nodes", info) for info in searches if figure("time", info) >= 0.9 * MOVETIME_MS]


def figure(name: str, info: str) -> int:
    words = info.split()
    return int(words[words.index(name) + 1])


def main() -> None:
    referees = sys.argv[1:] or sys.exit(__doc__)
    build = str(Path(referees[0]).resolve())
    for referee in referees:
        quiet: list[int] = []
        busy: list[int] = []
        for seed in range(ROUNDS):
            quiet += playouts(referee, build, 0, seed)
            busy += playouts(referee, build, os.cpu_count() or 1, seed)
        usual, disturbed = statistics.median(quiet), statistics.median(busy)
        print(f"{referee}: a median of {disturbed:.0f} playouts against {usual:.0f} ({disturbed / usual:.0%})")


if __name__ == "__main__":
    main()
