#!/usr/bin/env python3
"""The Python package's speed, each figure in turn with what it is compared to.

Usage: python3 scripts/measure/packages.py, in an environment that has the wheel and python-chess.
"""

import importlib
import json
import os
import random
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

import chess
import numpy as np

from railroad_engine import Bot, Game
from railroad_engine.learning import Batch, Encoding

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
starter = importlib.import_module("bot")

ROUNDS = 7
PLAYOUTS = 20_000
CORES = os.cpu_count() or 1
GAMES = 32 * CORES
REPLY_PLAYOUTS = 100
OPENING = ["a3w-b3e", "h8s-h9e", "c3w-d3n", "h6s-h7n"]
ENCODING = Encoding()
bot = Bot(seed=1)
action_of = cache(ENCODING.action)
engine = subprocess.Popen(["railroad"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1)


def ask(command: str) -> str:
    assert engine.stdin and engine.stdout
    print(command, file=engine.stdin)
    reply, _ = engine.stdout.readline(), engine.stdout.readline()
    assert reply.startswith("="), reply
    return reply[2:]


def game_by_push() -> int:
    game = Game()
    while not game.is_over():
        game.push(random.choice(game.legal_moves()))
    return len(game.history())


def game_by_starter() -> int:
    game, moves = starter.Game({}), 0
    while not game.is_over():
        game.play(game.turn, random.choice(list(game.placements(game.turn)) or [None]))
        moves += 1
    return moves


def steps_of_batch() -> int:
    batch = Batch(256)
    for _ in range(45):
        batch.step(batch.random_actions())
    return 45 * len(batch)


def steps_through_pipe() -> int:
    """It fills the mask and only the planes of covered cells and territory, so it is flattered."""
    ask("newgame")
    steps = 0
    while moves := ask("legal_moves").split():
        mask, planes = np.zeros(ENCODING.action_count, bool), np.zeros(ENCODING.shape, np.uint8)
        mask[[action_of(move) for move in moves]] = True
        state = json.loads(ask("state"))
        for first, side in [(0, state["rail"]), (47, state["road"])]:
            halves = [half for tile in side["board"] for half in tile.split("-")]
            for plane, cells in [(first, halves), (first + 8, side["territory"])]:
                for cell in cells:
                    planes[plane, int(cell[1:].rstrip("nesw")) - 1, "abcdefghjk".index(cell[0])] = 1
        ask(f"play {random.choice(moves)}")
        steps += 1
    return steps


def search_in_python() -> int:
    game = Game()
    bot.new_game()
    for move in OPENING:
        game.push(move)
    return bot.analyze(game, playouts=PLAYOUTS)["playouts"]


def search_in_program() -> int:
    for command in ["newgame seed=1", *(f"play {move}" for move in OPENING)]:
        ask(command)
    return int(json.loads(ask(f"evaluate_position {PLAYOUTS}"))["playouts"])


def push_and_pop() -> int:
    game = Game()
    for move in OPENING:
        game.push(move)
    moves = game.legal_moves()
    for _ in range(20):
        for move in moves:
            game.push(move)
            game.pop()
    return 20 * len(moves)


def push_and_pop_in_chess() -> int:
    board = chess.Board()
    for text in ["e4", "e5", "Nf3", "Nc6"]:
        board.push_san(text)
    moves = list(board.legal_moves)
    for _ in range(1000):
        for move in moves:
            board.push(move)
            board.pop()
    return 1000 * len(moves)


def opponent_of_batch() -> int:
    """The first ten replies to random moves."""
    batch = Batch(GAMES, opponent=Bot(playouts=REPLY_PLAYOUTS))
    openings = int(batch.turns().sum())
    for _ in range(10):
        batch.step(batch.random_actions())
    return openings + 10 * GAMES


def opponent_in_programs() -> int:
    reply = f"set_option level 0\nset_option playouts {REPLY_PLAYOUTS}\ngenmove\n"
    game = "newgame\n" + f"set_option level 1\nset_option playouts 0\ngenmove\n{reply}" * 10
    return on_all_cores(game * (GAMES // CORES)) * 10 * (GAMES // CORES)


def raw_evaluations() -> int:
    return len(ENCODING.raw_evaluations(bot, POSITIONS).winrates)


def one_playout_in_programs() -> int:
    """The least that the program can do with a position. Its `raw_evaluation` would mostly write JSON."""
    script = "".join(f"position {game.position()}\nevaluate 1 maxmoves 1\n" for game in POSITIONS)
    return on_all_cores(script) * len(POSITIONS)


def on_all_cores(script: str) -> int:
    def run(_: int) -> None:
        assert "?" not in subprocess.check_output(["railroad"], input=script, text=True)

    with ThreadPoolExecutor(CORES) as pool:
        return len(list(pool.map(run, range(CORES))))


def some_positions() -> list[Game]:
    batch, games = Batch(100, seed=1), []
    for _ in range(20):
        batch.step(batch.random_actions())
        games += [batch.game(index) for index in range(len(batch))]
    return games


POSITIONS = some_positions()


def rate(work: Callable[[], int]) -> float:
    started, count = time.perf_counter(), 0
    while (seconds := time.perf_counter() - started) < 1:
        count += work()
    return count / seconds


for own, other in [
    (game_by_push, game_by_starter),
    (steps_of_batch, steps_through_pipe),
    (search_in_python, search_in_program),
    (push_and_pop, push_and_pop_in_chess),
    (opponent_of_batch, opponent_in_programs),
    (raw_evaluations, one_playout_in_programs),
]:
    pairs = [(rate(own), rate(other)) for _ in range(ROUNDS)]
    ours, theirs = map(statistics.median, zip(*pairs, strict=True))
    ratio = statistics.median(one / two for one, two in pairs)
    print(f"{own.__name__} {ours:,.0f}/s, {other.__name__} {theirs:,.0f}/s: {ratio:.2f} times")
ask("quit")
