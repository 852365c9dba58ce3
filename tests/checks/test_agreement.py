"""Asks every interface the same questions, and compares the answers.

It needs the wheel installed, bindings/js built, and RAILROAD naming the program.
"""

import json
import os
import re
import subprocess
import unittest
import urllib.request
from pathlib import Path

from railroad_engine import Bot, Game

RAILROAD = os.environ["RAILROAD"]
PACKAGE = Path(__file__).resolve().parents[2] / "bindings/js/lib/node.js"
PLAYOUTS = 200
GAMES = [
    ("size=6", ["a3w-b3e", "a1n-b1e", "c2s-c3w", "a2s-b2n"]),
    ("size=5x7 connect=own edges=adjacent", ["b2w-c2n", "d5s-d6w"]),
]


def questions(some):
    """Each has the interfaces that it suits."""
    searching = [gtp, analyze, python, javascript]
    yield "threats", {}, [gtp, python, javascript, board]
    yield "raw", {}, searching
    yield "explain", {"move": some[0]}, [gtp, python, javascript]
    yield "analysis", {"min_moves": 3, "max_moves": 3}, [*searching, ugi]
    yield "analysis", {"min_moves": 2, "max_moves": 2, "allow_moves": some}, [*searching, ugi]
    yield "analysis", {"avoid_moves": some}, searching
    yield "analysis", {"min_moves": "all", "max_moves": "all"}, searching
    yield "analysis", {"include": ["ownership", "policy", "value"]}, searching


def run(*command, lines):
    return subprocess.run(command, input="\n".join(lines) + "\n", capture_output=True, text=True, check=True).stdout


def gtp(rules, moves, kind, wishes):
    words = [f"{key.replace('_', '')} {wishes[key]}" for key in ["min_moves", "max_moves"] if key in wishes]
    words += [
        f"{key} rail {','.join(wishes[f'{key}_moves'])} 1" for key in ["allow", "avoid"] if f"{key}_moves" in wishes
    ]
    words += [f"include {name}" for name in wishes.get("include", [])]
    command = {
        "threats": "threats",
        "raw": "raw_evaluation",
        "explain": f"explain {wishes.get('move')}",
        "analysis": f"evaluate_position {' '.join(words)}",
    }[kind]
    lines = [f"newgame {rules}", *(f"play {move}" for move in moves), command]
    return json.loads(run(RAILROAD, "--seed", "1", "--playouts", str(PLAYOUTS), lines=lines).split("= ")[-1])


def ugi(rules, moves, kind, wishes):
    only = f" searchmoves {' '.join(wishes['allow_moves'])}" if "allow_moves" in wishes else ""
    options = [f"setoption name rules value {rules}", f"setoption name MultiPV value {wishes['max_moves']}"]
    lines = ["ugi", *options, f"position startpos moves {' '.join(moves)}", f"go nodes {PLAYOUTS}{only}"]
    found = re.findall(r"multipv (\d+) .* pv (.*)", run(RAILROAD, "--seed", "1", lines=lines))
    return [line.split() for line in dict(found).values()]


def analyze(rules, moves, kind, wishes):
    request = {"rules": rules, "moves": moves, "playouts": PLAYOUTS, "include": ["policy", "value"] * (kind == "raw")}
    answer = json.loads(run(RAILROAD, "analyze", "--seed", "1", lines=[json.dumps(request | wishes)]))
    if kind == "raw":
        return {"player": answer["player"], "policy": answer["policy"], **answer["value"]}
    return {key: value for key, value in answer.items() if key not in ["id", "move_number", "played"]}


def after(rules, moves):
    game = Game(rules)
    for move in moves:
        game.push(move)
    return game


def python(rules, moves, kind, wishes):
    game, bot = after(rules, moves), Bot(playouts=PLAYOUTS, seed=1)
    methods = {"threats": Game.threats, "raw": bot.raw_evaluation, "explain": bot.explain, "analysis": bot.analyze}
    return methods[kind](game, **wishes)


def javascript(rules, moves, kind, wishes):
    options = {re.sub("_m", "M", key): value for key, value in wishes.items()}
    call = {
        "threats": "game.threats()",
        "raw": "bot.rawEvaluation(game)",
        "explain": f"bot.explain(game, {json.dumps(wishes.get('move'))})",
        "analysis": f"bot.analyze(game, {json.dumps(options)})",
    }[kind]
    lines = [
        f"import {{ Bot, Game }} from {json.dumps(PACKAGE.as_uri())};",
        f"const [game, bot] = [new Game({json.dumps(rules)}), new Bot({{ playouts: {PLAYOUTS}, seed: 1 }})];",
        f"for (const move of {json.dumps(moves)}) game.push(move);",
        f"console.log(JSON.stringify(await {call}));",
    ]
    return json.loads(run("node", "--input-type=module", lines=lines))


def board(rules, moves, kind, wishes):
    with subprocess.Popen([RAILROAD, "gui", "--no-open", "--port", "0"], stdout=subprocess.PIPE, text=True) as server:
        try:
            request = json.dumps({"kind": kind, "line": {"rules": rules, "moves": moves}}).encode()
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            return json.load(direct.open(f"{server.stdout.readline().strip()}api/board", request))[0]
        finally:
            server.kill()


class Agreement(unittest.TestCase):
    def test_every_interface_gives_the_same_answer(self):
        for rules, moves in GAMES:
            some = after(rules, moves).legal_moves()[:2]
            for kind, wishes, (first, *others) in questions(some):
                expected = first(rules, moves, kind, wishes)
                self.assertTrue(expected, (rules, kind))
                for interface in others:
                    with self.subTest(rules=rules, kind=kind, wishes=wishes, interface=interface.__name__):
                        lines = [each["pv"] for each in expected["moves"]] if interface is ugi else None
                        self.assertTrue(interface(rules, moves, kind, wishes) == (lines or expected))


unittest.main()
