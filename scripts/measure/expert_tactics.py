#!/usr/bin/env python3
"""Prints tests with proved answers, in which an earlier build errs even after a long search.

They are endings of games between beginners, which have many small fights at once. A starting penalty leaves
the side to move one point to win by, so that only the best moves do.

Usage: [RAILROAD=COMMAND] scripts/measure/expert_tactics.py OLD-COMMAND COUNT [FIRST-SEED]
"""

import functools
import itertools
import os
import sys
import time
from collections.abc import Iterator

from engine import Engine, Refusal

# Each ply more makes a proof several times as long.
LEAST_SECONDS, ENOUGH_SECONDS, MOST_SECONDS = 0.03, 0.1, 0.3
# The playouts save time, since they find most answers. With the longest time a test stays hard on a faster machine.
LIMITS = ["playouts 200", "playouts 1000", "playouts 4000", "movetime 1000", "movetime 4000"]
MOST_ANSWERS, MOVES_PER_ANSWER = 6, 3
Moves = tuple[str, ...]

solver = Engine(os.environ.get("RAILROAD", "target/release/railroad") + " --level 3")
old = [Engine(f"{sys.argv[1]} --{limit}") for limit in LIMITS]


def commands(moves: Moves, options: str = "") -> list[str]:
    plays = [f"play {side} {move}" for side, move in zip(itertools.cycle(["rail", "road"]), moves)]
    return [f"newgame first=rail {options}".strip(), *plays]


def set_up(engine: Engine, moves: Moves, options: str = "") -> None:
    for command in commands(moves, options):
        engine.ask(command)


@functools.cache
def lead(moves: Moves, seconds: float = 600) -> int:
    """Rail's, after perfect play."""
    set_up(solver, moves)
    result = solver.ask(f"solve {seconds}").split()[0]
    return int(result.replace("B+", "").replace("W+", "-"))


def endings(seed: int) -> Iterator[tuple[Moves, int]]:
    """Those of one game whose proof is neither trivial nor long, each with its lead."""
    solver.ask(f"newgame first=rail seed={seed}")
    game: Moves = ()
    while solver.ask("status").startswith("turn"):
        game += (solver.ask("genmove"),)
    for length in reversed(range(len(game))):
        started = time.perf_counter()
        try:
            best = lead(game[:length], MOST_SECONDS)
        except Refusal:
            return
        seconds = time.perf_counter() - started
        if seconds > LEAST_SECONDS:
            yield game[:length], best
        if seconds > ENOUGH_SECONDS:
            return


def test(moves: Moves, best: int) -> str | None:
    """Its number is left open."""
    side, goal = ("road", -1) if len(moves) % 2 else ("rail", 1)
    penalty = "" if goal == best else f"{'road' if goal > best else 'rail'}_penalty={abs(goal - best)}"
    for seed, engine in enumerate(old):
        set_up(engine, moves, f"{penalty} seed={1000 + seed}")
        if lead((*moves, engine.ask("genmove"))) == best:
            return None
    set_up(solver, moves)
    legal = solver.ask("legal_moves").split()
    answers = sorted(move for move in legal if lead((*moves, move)) == best)
    if len(answers) > min(MOST_ANSWERS, len(legal) // MOVES_PER_ANSWER):
        return None
    return "\n".join([*commands(moves, penalty), f"{{}} genmove {side}", f"#? best [{' '.join(answers)}]"])


def tests(first_seed: int) -> Iterator[str]:
    for seed in itertools.count(first_seed):
        yield from itertools.islice(filter(None, itertools.starmap(test, endings(seed))), 1)


def main(count: str, first_seed: str = "1") -> None:
    print("# From scripts/measure/expert_tactics.py: the solver has proved that only the listed moves win.")
    for number, text in enumerate(itertools.islice(tests(int(first_seed)), int(count)), 1):
        print(f"\n{text.format(number)}", flush=True)


main(*sys.argv[2:])
