import contextlib
import inspect
import itertools
import os
import pickle
from pathlib import Path

import numpy as np
import pytest

from railroad_engine import Bot, Game, IllegalMove, Move
from railroad_engine.learning import Batch, Encoding

WRONG = [None, -1, 2**70, float("nan"), "\ud800", "no\0such", b"\xff", [[]], {1: 2}, object(), np.ones((2, 2))]


def test_bad_arguments_raise_and_change_nothing():
    game, bot, encoding, batch = Game("size=4"), Bot(playouts=1), Encoding("size=4"), Batch(2, "size=4")
    game.push("a1w-b1e")
    before, calls = game.sgf(), [Game, Move, Encoding, Batch, game.__setstate__]
    for target in [game, bot, encoding, batch, encoding.symmetries()[1]]:
        members = inspect.getmembers(target, callable)
        calls += [method for name, method in members if name[0] != "_" and inspect.signature(method).parameters]
    assert len(calls) > 30
    for call, value in itertools.product(calls, WRONG):
        if value is None and call in [game.threats, batch.reset]:
            continue  # It stands for the side to move, or for no seed.
        with pytest.raises((TypeError, ValueError, OverflowError, IndexError)):
            call(value)
    for call in [Bot, bot.choose, bot.analyze, bot.review]:
        keywords = [name for name in inspect.signature(call).parameters if name != "game"]
        for name, value in itertools.product(keywords, [-2, *WRONG[2:]]):
            with pytest.raises((TypeError, ValueError, OverflowError, OSError)):
                call(*([] if call is Bot else [game]), **{name: value})
    assert game.sgf() == before and bot.choose(game) in game.legal_moves()


def test_limits_are_named():
    for call, cause in [
        (lambda: Game.from_sgf(" " * (17 << 20)), "16 MiB"),
        (lambda: Batch(10**9), "65536"),
        (lambda: Bot(level=10), "0 to 9"),
        (lambda: Encoding("size=4").mask(Game()), "10x10, not 4x4"),
    ]:
        with pytest.raises(ValueError, match=cause):
            call()


@pytest.mark.skipif(not Path("/proc/self/statm").exists(), reason="it reads the memory in use from there")
def test_many_calls_leak_no_memory():
    game, bot, encoding, batch = Game("size=4"), Bot(level=1), Encoding("size=4"), Batch(1, "size=4")
    game.push("a1w-b1e")

    def calls(count):
        for _ in range(count // 20):
            game.push(bot.choose(game))
            game.preview(game.legal_moves()[0] if not game.is_over() else "pass")
            game.pop()
            with contextlib.suppress(IllegalMove):
                game.push("a1w-b1e")
            pickle.loads(pickle.dumps(game.copy())).tree()
            Game.from_position(game.position()).territory("rail")
            encoding.mask(game), Move("pass"), Bot(level=2), batch.step(batch.random_actions())
        return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")

    count = int(os.environ.get("CALLS", 200_000))
    before = calls(20_000)
    assert calls(count) - before < 256 << 10
