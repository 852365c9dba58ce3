"""Flags, JSON keys, routes, match folders and records."""

import json
import re
import shlex
import subprocess
import tempfile
import time
import unittest
import urllib.error
import urllib.request
from pathlib import Path

from programs import NEW, OLD, run

EXAMPLE = ["a3w-b3e", "a1n-b1e", "c2s-c3w", "a2s-b2n", "c1ns-d1e"]
ENGINES = [word for level in (2, 1) for word in ("-e", f"{shlex.quote(OLD)} --level {level}")]


def flags(program, *subcommand):
    """Each flag in the help, with its short form and whether it takes a value."""
    found = re.findall(r"^ +(-\w)?,? ?(--[\w-]+)( <)?", run(program, *subcommand, "--help"), re.MULTILINE)
    return {(name, bool(value)) for short, long, value in found for name in (short, long) if name}


def moves_of(record):
    return re.findall(r";[BW]\[[^]]*]", record.read_text())


class Subcommands(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def run_in_folder(self, program, *arguments, commands=""):
        return run(program, *arguments, folder=self.folder, commands=commands)

    def assert_extends(self, old, new, ignored=(), path="the reply"):
        """The new JSON has all of the old, and maybe more keys."""
        if isinstance(old, dict):
            for key in old:
                self.assertIn(key, new, path)
                if key not in ignored:
                    self.assert_extends(old[key], new[key], ignored, f"{path}.{key}")
        elif isinstance(old, list):
            self.assertEqual(len(old), len(new), path)
            for old_item, new_item in zip(old, new, strict=True):
                self.assert_extends(old_item, new_item, ignored, path)
        elif isinstance(old, float):
            self.assertAlmostEqual(old, new, msg=path)
        else:
            self.assertEqual(old, new, path)

    def test_every_flag_is_still_taken(self):
        listed = run(OLD, "--help").partition("Commands:")[2].partition("Options:")[0]
        subcommands = [[name] for name in re.findall(r"^  (\w+)", listed, re.MULTILINE) if name != "help"]
        self.assertEqual(len(subcommands), 12)
        for subcommand in [[], *subcommands]:
            self.assertLessEqual(flags(OLD, *subcommand), flags(NEW, *subcommand), subcommand)

    def test_old_calls_do_what_they_did(self):
        moves = "".join(f"play {move}\n" for move in EXAMPLE)
        self.run_in_folder(OLD, commands=f"{moves}savesgf game.sgf\n")
        self.run_in_folder(OLD, "sgf2tst", "game.sgf", "-o", "old.tst")
        every_flag = "--seed 1 --level 2 --threads 2 --movetime 5 --playouts 9 --hash 8 --lag 0 --ponder"
        for call, commands in [
            (f"{every_flag} --rules size=5", "position\n"),
            ("render game.sgf --move 4", ""),
            ("render --position 'rr1 size=4 turn=road rail_board=a1w-b1e rail_hand=14 road_hand=36'", ""),
        ]:
            old, new = (self.run_in_folder(program, *shlex.split(call), commands=commands) for program in (OLD, NEW))
            self.assertEqual(old, new, call)
        self.assertIn("17 passed, 0 failed", self.run_in_folder(NEW, "regress", "old.tst", "--junit", "old.xml"))
        self.assertIn("is fit for matches", self.run_in_folder(NEW, "check", "-e", f"{shlex.quote(OLD)} --level 1"))
        old, new = (run(program, "bench", "--random-games", "50").split()[:7] for program in (OLD, NEW))
        self.assertEqual(old, new)

    def test_a_half_played_match_resumes_to_the_same_games(self):
        call = ["match", *ENGINES, "--games", "120", "--rules", "size=7", "--json", "--out"]
        results = self.folder / "half/results.jsonl"
        with subprocess.Popen([OLD, *call, "half"], cwd=self.folder, stderr=subprocess.DEVNULL) as referee:
            while referee.poll() is None and not (results.exists() and results.read_text().count("\n") >= 10):
                time.sleep(0.001)
            referee.kill()
        played = results.read_text().count("\n")
        self.assertIn(played, range(10, 120))
        new = json.loads(self.run_in_folder(NEW, *call, "half"))
        old = json.loads(self.run_in_folder(OLD, *call, "whole"))
        self.assert_extends(old, new, ignored=["seconds"])
        lines = (
            sorted(
                map(json.loads, (self.folder / name / "results.jsonl").read_text().splitlines()),
                key=lambda line: line["game"],
            )
            for name in ("whole", "half")
        )
        self.assert_extends(*lines, ignored=["seconds"])
        for record in (self.folder / "whole/games").iterdir():
            self.assertEqual(moves_of(record), moves_of(self.folder / "half/games" / record.name))
        print(f"a match that was killed after {played} of 120 games has resumed")

    def test_the_first_release_loads_what_we_write(self):
        (self.folder / "japanese.sgf").write_bytes(
            "(;GM[Rail/Road]CA[Shift_JIS]PB[才能];B[a3w-b3e]C[才能];W[a1n-b1e])(;GM[1])".encode("shift_jis")
        )
        moves = "".join(f"play {move}\n" for move in EXAMPLE)
        edits = "resign\ngoto 1\nplay e5w-f5e\nput_comment a%0A%0A]%5C\npromote\n"
        script = f"{moves}{edits}savesgf edited.sgf\nloadsgf japanese.sgf\nsavesgf converted.sgf\n"
        self.assertNotIn("?", self.run_in_folder(NEW, commands=script))
        self.run_in_folder(NEW, "review", "edited.sgf", "--playouts", "200")
        self.run_in_folder(NEW, "play", "--first", "rail", "--save", "terminal.sgf", commands="a3w-b3e\nresign\n")
        self.run_in_folder(NEW, "match", "-e", NEW, *ENGINES[:2], "--movetime", "2", "--games", "2", "--out", "run")
        (self.folder / "japanese.sgf").unlink()
        records = list(self.folder.rglob("*.sgf"))
        self.assertEqual(len(records), 6)
        for record in records:
            questions = f"loadsgf {record}\nhistory\nposition\nplayer_name rail\n"
            old, new = (run(program, commands=questions) for program in (OLD, NEW))
            self.assertEqual(old, new)
            self.assertTrue(old.startswith("= \n\n= rail "), old)

    def serve(self, program):
        server = subprocess.Popen(
            [program, "gui", "--no-open", "--port", "0"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        )
        self.addCleanup(server.communicate)
        self.addCleanup(server.kill)
        address = server.stdout.readline().strip()
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))

        def call(route, body):
            data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
            request = urllib.request.Request(f"{address}api/{route}", data, {"Content-Type": "application/json"})
            try:
                with opener.open(request) as response:
                    return json.load(response)
            except urllib.error.HTTPError as refusal:
                with refusal:
                    return [refusal.code, refusal.read().decode()]

        return call

    def test_the_routes_answer_as_they_did(self):
        old, new = self.serve(OLD), self.serve(NEW)
        start = old("new", {"options": "first=rail"})["start"]
        last = "rr1 size=4x3 turn=rail rail_board=a1w-b1e rail_hand=36 road_hand= road_lost=12"
        game = {"start": start, "moves": EXAMPLE, "names": ["Zoë", ""], "comments": [None, "one\ntwo"]}
        requests = [
            ("engines", None),
            *(("new", {"options": options}) for options in ["", "size=5 first=road", "size=2", "colour=red"]),
            *(("view", {"start": start, "moves": EXAMPLE[:count]}) for count in range(6)),
            ("view", {"start": start, "moves": ["a1n-b1e", "a1n-b1e"]}),
            ("view", {"start": last, "moves": ["c1w-d1e"]}),
            ("view", {"start": "rr2", "moves": []}),
            ("move", {"start": last, "moves": [], "level": 5}),
            ("move", {"start": last, "moves": []}),
            ("evaluate", {"start": last, "moves": [], "playouts": 50}),
            ("open", old("save", game).encode()),
            ("open", new("save", game).encode()),
            ("open", b"(;GM[1])"),
        ]
        for route, body in requests:
            with self.subTest(route=route, body=body):
                self.assert_extends(old(route, body), new(route, body))
