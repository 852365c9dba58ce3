"""A function as a GTP engine."""

from __future__ import annotations

import _thread
import contextlib
import inspect
import math
import numbers
import os
import queue
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import BinaryIO, NamedTuple

from . import _native
from ._native import Game


class Choice(NamedTuple):
    """A move with what the bot thinks of it, which a match stores in its records."""

    move: str
    winrate: float | None = None
    """The chance of the side that moves, from 0 to 1."""
    margin: float | None = None
    """The final lead that it expects."""


Answer = str | Choice | Iterator[str | Choice]

# Shares of a move's time. The rest is for the answer's way.
DEADLINE = 0.7
CUT_OFF = 0.9
# It is only ever simulated, to get the main thread's attention.
if sys.platform == "win32":
    TIME_IS_UP = signal.SIGBREAK
else:
    TIME_IS_UP = signal.SIGUSR2


class _Stopped(BaseException):
    """Ends a call whose move has been played."""


class _Call:
    """One call of the function."""

    def __init__(self, think: Callable[[], Answer]) -> None:
        self.think = think
        self.best: object = None
        self.error: Exception | None = None
        self.has_answer, self.has_ended = threading.Event(), threading.Event()
        self.is_wanted = True

    def run(self) -> None:
        try:
            choice = self.think()
            for self.best in choice if isinstance(choice, Iterator) else [choice]:
                self.has_answer.set()
                if not self.is_wanted:
                    break
        except Exception as error:
            traceback.print_exception(error)
            self.error = error
        self.has_ended.set()
        self.has_answer.set()


class _Player:
    """The protocol's thread calls it, and the main thread does the `work`."""

    def __init__(self, choose: Callable[..., Answer], kinds: dict[str, type[float]]) -> None:
        self.choose, self.kinds = choose, kinds
        parameters = list(inspect.signature(choose).parameters.values())[1:]
        self.keywords = {each.name for each in parameters} & {"deadline", "options", "seed"}
        # A second parameter of any other name is the deadline too.
        self.takes_deadline = any(
            each.name not in self.keywords and each.default is each.empty and each.kind < each.KEYWORD_ONLY
            for each in parameters[:1]
        )
        self.calls: queue.SimpleQueue[_Call | None] = queue.SimpleQueue()
        self.running: _Call | None = None

    def __call__(self, game: Game, seconds: float | None, seed: int, values: list[float]) -> Choice:
        started = time.monotonic()
        deadline = math.inf if seconds is None else started + DEADLINE * seconds
        options = {name: kind(value) for (name, kind), value in zip(self.kinds.items(), values, strict=True)}
        offered = {"deadline": deadline, "options": options, "seed": seed}
        arguments = (game, deadline) if self.takes_deadline else (game,)
        call = _Call(lambda: self.choose(*arguments, **{name: offered[name] for name in self.keywords}))
        self.calls.put(call)
        call.has_ended.wait(None if seconds is None else started + CUT_OFF * seconds - time.monotonic())
        # Without a move of its own it is late, which is the referee's to judge.
        call.has_answer.wait()
        best, call.is_wanted = call.best, False
        if not call.has_ended.is_set():
            _thread.interrupt_main(TIME_IS_UP)
        if call.error:
            raise call.error
        if not isinstance(best, str | Choice):
            raise TypeError(f"the function gave {best!r}, and not a move")
        return Choice(best) if isinstance(best, str) else best

    def work(self) -> None:
        while call := self.calls.get():
            with contextlib.suppress(_Stopped):
                self.running = call
                call.run()
                self.running = None

    def stop_if_late(self, *_: object) -> None:
        if self.running and not self.running.is_wanted:
            self.running = None
            raise _Stopped


def _take_streams() -> tuple[BinaryIO, BinaryIO]:
    """From here on not even a C library or a child process can read a command or write among the replies."""
    commands, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    with open(os.devnull) as nothing:
        os.dup2(nothing.fileno(), 0)
    os.dup2(2, 1)
    return commands, replies


def serve(
    choose: Callable[..., Answer],
    name: str | None = None,
    options: Mapping[str, tuple[float, float, float]] | None = None,
) -> None:
    """Answers GTP on the standard streams until `quit`, with the moves of a function.

    It is called on a copy of the game, and never for a forced pass. It also gets those of these that it names:

    - `deadline`: on `time.monotonic`, and infinite if no time is set.
    - `seed`: the same throughout a game.
    - `options`: each name's present value. Here each is given as `(start, least, most)`, and is whole if those are.

    It returns a move or a `Choice`, or yields better and better ones. Shortly after the deadline its last move is
    played, and it is stopped. One that has no move yet is waited for. All that the process prints goes to standard
    error.

    The engine's `name` is the script's unless one is given.
    """
    kinds: dict[str, type[float]] = {}
    rows = []
    for option, figures in (options or {}).items():
        if not isinstance(figures, tuple | list) or len(figures) != 3:
            raise TypeError(f"the option {option} must be (start, least, most), not {figures!r}")
        is_whole = all(isinstance(each, numbers.Integral) for each in figures)
        kinds[option] = int if is_whole else float
        rows.append((option, *figures, is_whole))
    server = _native.Server(Path(sys.argv[0]).stem if name is None else name, rows)
    player, (commands, replies) = _Player(choose, kinds), _take_streams()

    def write(text: str) -> None:
        replies.write(text.encode())
        replies.flush()

    def answer() -> None:
        lines = (line.decode(errors="replace") for line in commands)
        try:
            with contextlib.suppress(BrokenPipeError):
                server.run(lines, write, player)
        finally:
            player.calls.put(None)

    # In any other thread the function is only stopped when it yields.
    if threading.current_thread() is threading.main_thread():
        signal.signal(TIME_IS_UP, player.stop_if_late)
    threading.Thread(target=answer, daemon=True).start()
    with contextlib.redirect_stdout(sys.stderr):
        player.work()
