"""A function as a GTP engine."""

from __future__ import annotations

import contextlib
import ctypes
import inspect
import math
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from pathlib import Path

from . import _native
from ._native import Game

Choice = str | Iterator[str]
Choose = Callable[[Game], Choice] | Callable[[Game, float], Choice]

# Shares of a move's time. The rest is for the answer's way.
DEADLINE = 0.7
CUT_OFF = 0.9


class _Thinker(threading.Thread):
    """One call of the function, which can be left behind."""

    def __init__(self, think: Callable[[], Choice], earlier: _Thinker | None) -> None:
        super().__init__(daemon=True)
        self.think, self.earlier = think, earlier
        self.best: str | None = None
        self.error: BaseException | None = None

    def run(self) -> None:
        try:
            # The function need not be safe to run twice at once.
            while self.earlier:
                self.earlier.join()
                self.earlier = self.earlier.earlier
            choice = self.think()
            for move in choice if isinstance(choice, Iterator) else [choice]:
                self.best = move
        except BaseException as error:
            self.error = error

    def abandon(self) -> None:
        """Raises `SystemExit` in it, as soon as it runs Python code."""
        ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(self.ident or 0), ctypes.py_object(SystemExit))


class _Player:
    def __init__(self, choose: Callable[..., Choice]) -> None:
        self.choose = choose
        parameters = list(inspect.signature(choose).parameters.values())
        self.takes_deadline = any(each.default is each.empty or each.name == "deadline" for each in parameters[1:2])
        self.thinker: _Thinker | None = None

    def __call__(self, game: Game, seconds: float | None) -> str:
        started, own = time.monotonic(), game.copy()
        deadline = math.inf if seconds is None else started + DEADLINE * seconds
        arguments = (own, deadline) if self.takes_deadline else (own,)
        thinker = self.thinker = _Thinker(lambda: self.choose(*arguments), self.thinker)
        thinker.start()
        thinker.join(None if seconds is None else started + CUT_OFF * seconds - time.monotonic())
        if thinker.is_alive():
            thinker.abandon()
            if thinker.best is None:
                print(f"no move within {seconds:.3f} s, so the first legal one is played", file=sys.stderr)
                return game.legal_moves()[0]
        elif thinker.error:
            traceback.print_exception(thinker.error)
            raise thinker.error
        if not isinstance(thinker.best, str):
            raise TypeError(f"the function gave {thinker.best!r}, and not a move")
        return thinker.best


def serve(choose: Choose, name: str | None = None) -> None:
    """Answers GTP on the standard streams until `quit`, with the moves of a function.

    It is called as `choose(game)` or `choose(game, deadline)`, in a thread and on a copy of the game, and never for a
    forced pass. The deadline is on `time.monotonic`, and infinite if no time is set. It returns a move, or yields
    better and better ones. Shortly after the deadline it is stopped, and its last move or else the first legal one is
    played. What it prints goes to standard error.

    The engine's `name` is the script's unless one is given.
    """
    player, replies = _Player(choose), sys.stdout.buffer

    def write(text: str) -> None:
        replies.write(text.encode())
        replies.flush()

    lines = (line.decode(errors="replace") for line in sys.stdin.buffer)
    with contextlib.redirect_stdout(sys.stderr), contextlib.suppress(BrokenPipeError):
        _native.serve(Path(sys.argv[0]).stem if name is None else name, lines, write, player)
