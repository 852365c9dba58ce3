#!/usr/bin/env python3
"""Times each feature through each interface, on a small game and on a large record that are made anew for each seed.

It prints a table of milliseconds. The interfaces take turns, and each figure is the median of its rounds.
Usage: scripts/measure/interfaces.py [SEED], with the wheel installed and after bindings/js/build.sh.
RAILROAD names another program than the wheel's.
"""

import http.client
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from urllib.parse import quote

from railroad_engine import Bot, Game

RAILROAD = os.environ.get("RAILROAD", "railroad")
ROUNDS = 5
PLAYOUTS = 2000
REVIEW_PLAYOUTS = 100
Tasks = dict[str, Callable[[], object]]


class Sample:
    """A game between weak bots, in a record with this many random variations, and a match of so many games."""

    def __init__(self, folder: Path, rules: str, variations: int, games: int) -> None:
        self.rules, self.games, self.folder = f"{rules} first=rail", games, folder
        game, bot = Game(self.rules), Bot(level=4, seed=random.getrandbits(32))
        while not game.is_over():
            game.push(bot.choose(game))
        self.moves = [str(move) for move in game.history()]
        self.opening = self.moves[: len(self.moves) // 4]
        for _ in range(variations):
            game.go_to(0)
            for move in self.moves[: random.randrange(len(self.moves))]:
                game.push(move)
            for _ in range(10):
                if moves := game.legal_moves():
                    game.push(random.choice(moves))
                    game.comment = "A variation."
        self.sgf = game.sgf()
        folder.mkdir()
        (folder / "game.sgf").write_text(self.sgf)
        self.run("match", *["-e", f"'{RAILROAD}' --level 1"] * 2, "--games", str(games), "--out", "run")

    def run(self, *arguments: str) -> None:
        subprocess.run([RAILROAD, *arguments], cwd=self.folder, check=True, capture_output=True)


class Pipe:
    def __init__(self, *command: str) -> None:
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1)

    def ask(self, line: str, last: str = "\n") -> str:
        """Reads up to the line that starts with `last`."""
        print(line, file=self.process.stdin)
        for reply in self.process.stdout or []:
            assert not reply.startswith("?") and '"error"' not in reply, reply
            if reply.startswith(last):
                return reply
        raise EOFError(line)

    def each(self, lines: Iterable[str]) -> None:
        for line in lines:
            self.ask(line)


def gtp(sample: Sample) -> Tasks:
    engine, start = Pipe(RAILROAD), f"newgame {sample.rules}"
    plays = [f"play {move}" for move in sample.moves]
    parts = [f"putsgf_part {quote(sample.sgf[at : at + 20000])}" for at in range(0, len(sample.sgf), 20000)]

    def along(command: str) -> Callable[[], None]:
        return lambda: engine.each([start, *(line for play in plays for line in (command, play))])

    return {
        "play a game": lambda: engine.each([start, *plays]),
        "and list its legal moves": along("legal_moves"),
        "and draw it": along("state"),
        "load and save": lambda: engine.each([*parts, "putsgf", "printsgf"]),
        "search": lambda: engine.each([start, *plays[: len(sample.opening)], f"evaluate {PLAYOUTS}"]),
        "glance": lambda: engine.each([start, *plays[: len(sample.opening)], "evaluate 1"]),
    }


def ugi(sample: Sample) -> Tasks:
    engine = Pipe(RAILROAD)
    engine.ask(f"ugi\nsetoption name rules value {sample.rules.removesuffix('first=rail')}", "ugiok")

    def position(count: int) -> str:
        return f"position startpos moves {' '.join(sample.moves[:count])}"

    def search(playouts: int) -> Callable[[], str]:
        return lambda: engine.ask(f"uginewgame\n{position(len(sample.opening))}\ngo nodes {playouts}", "bestmove")

    counts = range(1, len(sample.moves) + 1)
    return {
        "play a game": lambda: [engine.ask(f"{position(count)}\nisready", "readyok") for count in counts],
        "search": search(PLAYOUTS),
        "glance": search(1),
    }


def analyze(sample: Sample) -> Tasks:
    engine, line = Pipe(RAILROAD, "analyze"), {"rules": sample.rules, "moves": sample.opening}
    return {
        "search": lambda: engine.ask(json.dumps({**line, "playouts": PLAYOUTS}), "{"),
        "glance": lambda: engine.ask(json.dumps({**line, "playouts": 1}), "{"),
    }


def subcommands(sample: Sample) -> Tasks:
    match = ["match", *["-e", f"'{RAILROAD}' --level 1"] * 2, "--games", str(sample.games)]
    return {
        "review": lambda: sample.run("review", "game.sgf", "--playouts", str(REVIEW_PLAYOUTS)),
        "render": lambda: sample.run("render", "game.sgf"),
        "match": lambda: sample.run(*match),
        "report": lambda: sample.run("report", "run"),
        "report as HTML": lambda: sample.run("report", "run", "--html", "run.html"),
    }


def python(sample: Sample) -> Tasks:
    bot, whole = Bot(seed=1), Game.from_sgf(sample.sgf)

    def play(moves: list[str], look: Callable[[Game], object] = lambda _: None) -> Game:
        game = Game(sample.rules)
        for move in moves:
            look(game)
            game.push(move)
        return game

    def search(playouts: int) -> None:
        bot.new_game()
        bot.analyze(play(sample.opening), playouts=playouts)

    return {
        "play a game": lambda: play(sample.moves),
        "and list its legal moves": lambda: play(sample.moves, Game.legal_moves),
        "and draw it": lambda: play(sample.moves, Game.svg),
        "load and save": lambda: Game.from_sgf(sample.sgf).sgf(),
        "list the tree": whole.tree,
        "search": lambda: search(PLAYOUTS),
        "glance": lambda: search(1),
        "review": lambda: bot.review(whole, playouts=REVIEW_PLAYOUTS),
    }


def javascript(sample: Sample) -> Tasks:
    node = Pipe("node", str(Path(__file__).with_suffix(".mjs")))
    given = {"rules": sample.rules, "moves": sample.moves, "opening": sample.opening, "sgf": sample.sgf}
    names = json.loads(node.ask(json.dumps({**given, "playouts": PLAYOUTS, "reviewPlayouts": REVIEW_PLAYOUTS}), "["))

    def task(name: str) -> Callable[[], str]:
        return lambda: node.ask(name, "done")

    return {name: task(name) for name in names}


def board(sample: Sample) -> Tasks:
    """The requests that the page makes of `railroad gui`. page.mjs times the page itself."""
    server = subprocess.Popen([RAILROAD, "gui", "--no-open", "--port", "0"], stdout=subprocess.PIPE)
    servers.append(server)
    assert server.stdout
    connection = http.client.HTTPConnection(server.stdout.readline().decode().split("/")[2])

    def ask(kind: str, count: int | None = None, **more: object) -> bytes:
        line = {} if count is None else {"line": {"rules": sample.rules, "moves": sample.moves[:count]}}
        connection.request("POST", "/api/board", json.dumps({"kind": kind, **line, **more}).encode())
        response = connection.getresponse()
        reply = response.read()
        assert response.status == 200, reply
        return reply

    middle = len(sample.opening)
    return {
        "and list its legal moves": lambda: [ask("position", count) for count in range(len(sample.moves))],
        "load and save": lambda: ask("import", file=sample.sgf),
        "list the tree": lambda: ask("read", sgf=sample.sgf),
        "comment": lambda: ask("edit", middle, sgf=sample.sgf, edit={"kind": "comment", "text": "Good."}),
        "search": lambda: ask("analyze", middle, playouts=PLAYOUTS, maxMoves=3),
        "glance": lambda: ask("analyze", middle, playouts=1, maxMoves=3),
    }


def milliseconds(task: Callable[[], object]) -> float:
    started = time.perf_counter()
    task()
    return 1000 * (time.perf_counter() - started)


servers: list[subprocess.Popen[bytes]] = []
INTERFACES = [gtp, ugi, analyze, subcommands, python, javascript, board]


def main() -> None:
    seed = int(sys.argv[1]) if sys.argv[1:] else random.getrandbits(32)
    random.seed(seed)
    times: dict[tuple[str, str], dict[str, list[float]]] = {}
    with tempfile.TemporaryDirectory() as folder:
        for size, rules, variations, games in [("small", "size=6", 0, 10), ("large", "size=10", 500, 2000)]:
            sample = Sample(Path(folder, size), rules, variations, games)
            tasks = {interface.__name__: interface(sample) for interface in INTERFACES}
            for _ in range(ROUNDS):
                for interface, own in tasks.items():
                    for name, task in own.items():
                        times.setdefault((name, size), {}).setdefault(interface, []).append(milliseconds(task))
    names = [interface.__name__ for interface in INTERFACES]
    print(f"seed {seed}\n\n| ms | size | {' | '.join(names)} |\n|{'---|' * (len(names) + 2)}")
    order = [name for name, _ in times]
    for (name, size), rounds in sorted(times.items(), key=lambda row: order.index(row[0][0])):
        figures = (f"{statistics.median(rounds[each]):.2f}" if each in rounds else "" for each in names)
        print(f"| {name} | {size} | {' | '.join(figures)} |")


try:
    main()
finally:
    for server in servers:
        server.kill()
