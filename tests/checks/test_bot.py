"""The starter engines play matches, and `railroad check` finds faults planted in one.

Usage: RAILROAD=target/release/railroad python3 tests/checks/test_bot.py
"""

import json
import os
import shlex
import subprocess
import sys
import tempfile
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

RAILROAD = os.environ["RAILROAD"]
BOT = Path(__file__).parents[2] / "scripts/bot.py"
STARTERS = [BOT, BOT.with_suffix(".js")]

# The text to replace, what replaces it, and the probe that must then fail.
FAULTS = [
    ('f"={number} ', 'f"{number} ', "framing: replies start"),
    ('end="\\n\\n"', 'end="\\n\\n\\n"', "framing: nothing between"),
    ('f"?{number} ', 'f"? ', "ids come back"),
    ("if tile not in self.placements(side):", "if False:", "illegal moves are refused"),
    ("if tile is None and self.can_place(side):", "if False:", "illegal moves are refused"),
    ('str(tile or "pass")', 'str(tile or "resign")', "genmove passes when it must"),
    ("self.require_turn(side)", 'if self.is_over(): raise Failure("over")', "the end of the game"),
    ("self.lost[other] += len(victim.digits)", "self.lost[other] += 1", "score"),
    ("self.board[other].remove(victim)", "pass", "play accepts known games"),
]


def run(*arguments, script=BOT):
    engine = shlex.join([sys.executable if script.suffix == ".py" else "node", str(script)])
    return subprocess.run([RAILROAD, *arguments, "-e", engine], capture_output=True, text=True, check=False)


class StarterEngine(unittest.TestCase):
    def test_finishes_matches_and_takes_each_limit_of_time(self):
        opponent = ["-e", f"{shlex.quote(RAILROAD)} --level 3", "--games", "4", "--json"]
        for script in STARTERS:
            for flags in [
                ["--movetime", "10000"],
                ["--tc", "100+1", "--rules", "size=7x5 connect=own edges=adjacent first=toss"],
            ]:
                played = run("match", *opponent, *flags, script=script)
                report = json.loads(played.stdout)
                self.assertEqual((report["games"], report["forfeits"], report["notes"]), (4, 0, []), played.stderr)

    def test_takes_the_first_placement_when_no_time_is_left(self):
        for script in STARTERS:
            program = sys.executable if script.suffix == ".py" else "node"
            for limit, is_hurried in [
                ("time_left rail 0 0", True),
                ("set_option movetime 0.000001", True),
                ("time_settings 0.000001 0 0", True),
                ("time_increment 0.000001 0", True),
                ("time_left road 0 0", False),
            ]:
                replies = subprocess.check_output([program, script], input=f"{limit}\ngenmove rail\n", text=True)
                self.assertEqual(replies == "= \n\n= a1n-b1n\n\n", is_hurried, (script, limit, replies))

    def test_the_one_for_node_passes_the_vectors_also_as_commonjs(self):
        with tempfile.TemporaryDirectory() as folder:
            copy = Path(folder, "bot.cjs")
            copy.write_text(STARTERS[1].read_text())
            tested = run("regress", BOT.parent.parent / "tests/regression/vectors", script=copy)
        self.assertEqual(tested.returncode, 0, tested.stdout)

    def test_knows_starting_penalties(self):
        for script in STARTERS:
            tested = run("regress", BOT.parent.parent / "tests/regression/penalties.tst", script=script)
            self.assertRegex(tested.stdout, r"\n[1-9]\d* passed, 0 failed")

    def test_passes_regression_files_made_from_any_record(self):
        records = sorted((BOT.parent.parent / "tests/formats").glob("**/*.sgf"))
        self.assertGreater(len(records), 3)
        with tempfile.TemporaryDirectory() as folder:
            for number, record in enumerate(records):
                subprocess.run([RAILROAD, "sgf2tst", record, "--out", Path(folder, f"{number}.tst")], check=True)
            tested = run("regress", folder)
            self.assertEqual(tested.returncode, 0, tested.stdout)
            self.assertRegex(tested.stdout, r"\n[1-9]\d+ passed, 0 failed, [1-9]\d+ skipped")
            self.assertEqual(run("regress", "--strict", folder).returncode, 1)

    def test_passes_the_check(self):
        for script in STARTERS:
            checked = run("check", "--timeout", "60000", script=script)
            self.assertEqual(checked.returncode, 0, checked.stdout)

    def test_check_finds_each_planted_fault(self):
        def check(fault):
            with tempfile.TemporaryDirectory() as folder:
                copy = Path(folder, "bot.py")
                copy.write_text(BOT.read_text().replace(*fault[:2]))
                return run("check", "--timeout", "60000", script=copy)

        with ThreadPoolExecutor(2) as pool:
            for (_, planted, probe), checked in zip(FAULTS, pool.map(check, FAULTS), strict=True):
                with self.subTest(planted):
                    self.assertEqual(checked.returncode, 1)
                    self.assertIn(f"FAIL  {probe}", checked.stdout)


if __name__ == "__main__":
    unittest.main()
