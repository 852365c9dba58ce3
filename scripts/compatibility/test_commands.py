"""Seeded commands get the same replies. The bot's moves and GoGui's drawing are not promised."""

import random
import tempfile
import unittest
from pathlib import Path

from programs import NEW, OLD, Engine

RULES = [
    "",
    "size=3",
    "size=6x4 first=road",
    "size=5 connect=own first=toss seed=7",
    "size=7 edges=adjacent tiles=36,36,14,25,13,1346,123456",
    "size=6x3 rail_tiles=36,36,36,26 road_tiles=1",
    "size=2",
    "tiles=17",
    "colour=red",
]
QUERIES = """status|score|final_score|legal_moves|history|position|showboard|showboard ascii|perft 1|territory rail
|territory w|hand b|hand road|captured road|captured rail|player_name rail|name|protocol_version|version|komi 6.5
|known_command undo|known_command fly|fly|hand|perft -1|showboard colour|time_settings 60 0 0|time_left b 5 0
|time_increment 1 x|set_option level 3|set_option threads 0|set_option hash 8|loadsgf missing.sgf|savesgf .
|play|play rail|play river a1n-b1e|play b a1n-b1e now|is_legal|gogui-interrupt""".replace("\n", "").split("|")
GOGUI_QUERIES = [
    f"gogui-rules_{part}"
    for part in ["game_id", "board_size", "side_to_move", "legal_moves", "board", "captured_count", "final_result"]
] + ["gogui-analyze_commands", "history", "position"]


def any_move(dice):
    def half():
        return f"{dice.choice('abcdel')}{dice.randint(0, 5)}{''.join(dice.sample('nesw', dice.randint(0, 2)))}"

    return dice.choice([f"{half()}-{half()}", "pass", half()])


class Commands(unittest.TestCase):
    def start(self, *flags):
        self.engines = []
        for program in OLD, NEW:
            folder = tempfile.TemporaryDirectory()
            self.addCleanup(folder.cleanup)
            self.engines.append(Engine(program, "--seed", "1", *flags, folder=Path(folder.name)))
            self.addCleanup(self.engines[-1].close)
        self.sent = []
        self.refused = 0

    def both(self, command, **ending):
        self.sent.append(command)
        old, new = (engine.ask(command, **ending) for engine in self.engines)
        self.assertEqual(old, new, self.sent[-30:])
        self.refused += old.startswith(("?", "info string"))
        return old.removeprefix("=").strip()

    def report(self, name):
        self.assertGreater(self.refused, len(self.sent) / 50)
        self.assertLess(self.refused, len(self.sent) / 2)
        print(f"{name}: the same replies to {len(self.sent)} commands, {self.refused} of them refusals")

    def test_gtp(self):
        self.start()
        dice = random.Random(1)
        for _ in range(4000):
            player = dice.choice(["", "", "", "b", "road"])
            choice = dice.randrange(100)
            if choice < 45:
                legal = self.both("legal_moves").split() or ["pass"]
                if legal == ["pass"] and dice.random() < 0.5:
                    self.play_leaving_out_the_pass(dice)
                else:
                    self.both(f"play {player} {dice.choice(legal).upper()}")
            elif choice < 52:
                self.both(f"{dice.choice(['play', 'is_legal'])} {player} {any_move(dice)}")
            elif choice < 58:
                self.both("undo")
            elif choice < 60:
                self.both(f"newgame {dice.choice(RULES)}")
            elif choice < 62:
                self.both(dice.choice(["clear_board", "boardsize 4", "boardsize 19", "player_name b Zoë [1]"]))
            elif choice < 63:
                self.both(f"position {self.both('position')}")
            elif choice < 66:
                self.both("savesgf my game.sgf")
                self.both(f"loadsgf my game.sgf {dice.choice(['', '', dice.randint(0, 12)])}")
            else:
                self.both(f"{dice.choice(['', '7 '])}{dice.choice(QUERIES)}")
        self.report("GTP")

    def play_leaving_out_the_pass(self, dice):
        status = self.both("status")
        if status.startswith("turn"):
            self.both("play pass")
            played = dice.choice(self.both("legal_moves").split())
            self.both("undo")
            self.both(f"play {'road' if status == 'turn rail' else 'rail'} {played}")

    def test_gogui(self):
        self.start("--gogui")
        dice = random.Random(2)
        for _ in range(1500):
            legal = self.both("gogui-rules_legal_moves").split()
            side = self.both("gogui-rules_side_to_move")
            choice = dice.randrange(100)
            if not legal:
                self.both(f"newgame {dice.choice(RULES[:6])}")
            elif choice < 85:
                click = f"play {side} {dice.choice(legal)}"
                for _ in range(dice.choice([1, 1, 2])):
                    self.both(click)
            else:
                self.both("undo")
            self.both(dice.choice(GOGUI_QUERIES))
        self.report("GoGui")

    def test_ugi(self):
        self.start()
        old, new = (engine.ask("ugi", "ugiok\n").splitlines() for engine in self.engines)
        self.assertLessEqual(set(old), set(new))
        dice = random.Random(3)
        judge = Engine(OLD)
        self.addCleanup(judge.close)
        for rules in ["size=4", "size=6x3 rail_tiles=36,36,36 road_tiles=1", "size=5 connect=own"] * 10:
            judge.ask(f"newgame {rules}")
            lines = [f"setoption name rules value {rules}", "uginewgame", "fly", "setoption name threads value 0"]
            moves = []
            while legal := judge.ask("legal_moves").split()[1:]:
                moves.append(dice.choice(legal))
                judge.ask(f"play {moves[-1]}")
                lines.append(f"position startpos moves {' '.join(moves)} {dice.choice(['', '', any_move(dice)])}")
                lines.append(f"query {dice.choice(['p1turn', 'gameover', 'result'])}")
            for line in [*lines, "query result"]:
                self.both(f"{line}\nisready", last_line="readyok\n")
        self.report("UGI")

    def test_lists_only_grow(self):
        for flags in [], ["--gogui"]:
            self.start(*flags)
            for command in "list_commands", "options":
                old, new = (engine.ask(command).removeprefix("= ").splitlines() for engine in self.engines)
                self.assertLessEqual(set(old), set(new))

    def test_analysis_keeps_its_fields(self):
        self.start()
        for command in "evaluate 50", "analyze b 1\nname":
            old, new = (engine.ask(command).split()[2:16:2] for engine in self.engines)
            self.assertEqual(old, new)
