#!/usr/bin/env python3
"""Runs real SPRTs while starts fail, the referee is suspended or killed, and engines
and their supervisors are killed. Each test is resumed until it ends. Fails if a
candidate that is no stronger is accepted more often than the error rate allows.

Usage (Linux): RAILROAD=target/release/railroad scripts/checks/faulty_sprts.py [RUNS]
"""

from __future__ import annotations

import contextlib
import json
import math
import os
import random
import shlex
import signal
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path

RAILROAD = str(Path(os.environ.get("RAILROAD", "target/release/railroad")).resolve())
ALPHA = 0.05
# The mean number of games between faults. An undisturbed test lasts a few times as many.
FAULT_INTERVAL = 20
# The candidate's level and the baseline's. Equal engines are the hardest case.
CONTESTS = {"equal": (1, 1), "weaker": (1, 2)}


def children(pid: int) -> list[int]:
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    return [int(child) for file in lists for child in file.read_text().split()]


def baseline_supervisor(referee: int) -> int:
    """Only the baseline is struck, since that is what would flatter the candidate."""
    return random.choice([pid for pid in children(referee) if b"broken" in Path(f"/proc/{pid}/cmdline").read_bytes()])


def kill_engine(referee: int, _: Path) -> None:
    os.kill(random.choice(children(baseline_supervisor(referee))), signal.SIGKILL)


def fail_starts(referee: int, folder: Path) -> None:
    (folder / "broken").touch()
    kill_engine(referee, folder)


def kill_supervisor(referee: int, _: Path) -> None:
    os.kill(baseline_supervisor(referee), signal.SIGKILL)


def kill_referee(referee: int, _: Path) -> None:
    os.kill(referee, signal.SIGKILL)


def suspend(referee: int, _: Path) -> None:
    """For longer than the whole clock."""
    os.kill(referee, signal.SIGSTOP)
    time.sleep(0.6)
    os.kill(referee, signal.SIGCONT)


FAULTS: list[Callable[[int, Path], None]] = [kill_engine, fail_starts, kill_supervisor, kill_referee, suspend]
WEIGHTS = [4, 2, 2, 2, 1]


def runs_until_next_fault(referee: subprocess.Popen[bytes], folder: Path) -> bool:
    """Waits by games and not by time, so that a test gets on however slow the machine is."""

    def games() -> int:
        return len(list(folder.glob("run/games/*.sgf")))

    due = games() + random.expovariate(1 / FAULT_INTERVAL)
    while referee.poll() is None and games() < due:
        time.sleep(0.005)
    return referee.poll() is None


def run_test(levels: tuple[int, int], seed: int, folder: Path, counts: Counter[str]) -> None:
    candidate, baseline = (f"{shlex.quote(RAILROAD)} --level {level}" for level in levels)
    baseline = shlex.join(["sh", "-c", f"[ ! -e broken ] && exec {baseline}"])
    call = [RAILROAD, "match", "-e", candidate, "-e", baseline, "--seed", str(seed), "--rules", "size=6"]
    call += [
        "--opening-moves",
        "2",
        "--games",
        "2000",
        "--sprt",
        "0,100",
        "--tc",
        "0.5+0.02",
        "--concurrency",
        "2",
        "--out",
        "run",
        "--json",
    ]
    for _ in range(1000):
        (folder / "broken").unlink(missing_ok=True)
        referee = subprocess.Popen(call, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        while runs_until_next_fault(referee, folder):
            (fault,) = random.choices(FAULTS, WEIGHTS)
            # Its target may not be running just now.
            with contextlib.suppress(IndexError, OSError):
                fault(referee.pid, folder)
                counts[fault.__name__] += 1
        output, _ = referee.communicate()
        if referee.returncode in (0, 1):
            report = json.loads(output)
            assert (referee.returncode == 0) == (report["sprt"]["verdict"] == "h1")
            counts[report["sprt"]["verdict"]] += 1
            counts["games"] += report["games"]
            for engine in report["engines"]:
                counts.update({f"lost by {cause}": count for cause, count in engine["forfeits_by_cause"].items()})
            return
        counts["resumed"] += 1
    sys.exit("a test did not come to an end")


def chance_of_at_least(accepted: int, runs: int) -> float:
    return sum(math.comb(runs, k) * ALPHA**k * (1 - ALPHA) ** (runs - k) for k in range(accepted, runs + 1))


def main() -> None:
    runs = int(sys.argv[1]) if len(sys.argv) > 1 else 200
    for name, levels in CONTESTS.items():
        counts: Counter[str] = Counter()
        for run in range(runs):
            with tempfile.TemporaryDirectory() as folder:
                run_test(levels, run, Path(folder), counts)
        print(f"{name}: accepted in {counts['h1']} of {runs} tests; {dict(sorted(counts.items()))}", flush=True)
        if chance_of_at_least(counts["h1"], runs) < 0.01:
            sys.exit(f"that is more than an error rate of {ALPHA} allows")


if __name__ == "__main__":
    main()
