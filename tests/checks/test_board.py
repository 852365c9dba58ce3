"""Plays games in the example board, by mouse and keyboard. It needs a display.

Usage: RAILROAD=target/release/railroad PYTHONPATH=scripts/examples xvfb-run -a python3 tests/checks/test_board.py
"""

import os
import tempfile
import unittest
from pathlib import Path
from unittest import mock

from board import CELL, HAND_CELL, HAND_COLUMNS, Board, Engine, halves


class ExampleBoard(unittest.TestCase):
    def open(self, *commands):
        self.engine = Engine([os.environ["RAILROAD"], "--level", "3", "--seed", "1"])
        self.addCleanup(self.engine.process.communicate)
        for command in commands:
            self.engine.ask(command)
        self.window = Board(self.engine)
        self.addCleanup(self.window.destroy)
        self.window.update()
        self.window.focus_force()
        self.window.update()

    def hold(self, move):
        """Picks the move's tile, and turns it over its cell until it lies as the move does."""
        tile = self.engine.ask_json(f"preview {move}")["tile"]
        row, column = divmod(self.window.game["rail"]["hand"].index(tile), HAND_COLUMNS)
        self.window.hand.event_generate("<Button-1>", x=(3 * column + 1) * HAND_CELL, y=(2 * row + 1) * HAND_CELL)
        column, row, _ = next(halves(move))
        for _ in range(4):
            self.window.board.event_generate("<Motion>", x=column * CELL + 9, y=(self.window.rows - row) * CELL - 9)
            if self.window.hovered == move:
                return
            self.window.board.event_generate("<Button-3>")
        self.fail(f"{move} cannot be reached")

    def test_shows_where_a_tile_fits_and_what_it_would_capture(self):
        self.open("play a3w-b3e", "play a1n-b1e", "play c2s-c3w", "play a2s-b2n")
        self.hold("c1ns-d1e")
        fitting = {half[:2] for move in self.engine.ask("legal_moves 135").split() for half in halves(move)}
        self.assertEqual(len(self.window.board.find_withtag("fit")), len(fitting))
        self.assertEqual(len(self.window.board.find_withtag("capture")), 4)
        self.assertEqual(self.window.status["text"], "c1ns-d1e captures 2 and encloses 4.")
        self.window.board.event_generate("<Motion>", x=8 * CELL, y=CELL)
        self.window.board.event_generate("<Button-1>")
        self.assertIn("no connection", self.window.status["text"])
        self.assertEqual(self.window.game["move_number"], 4)

    def test_plays_a_whole_game_steps_through_it_and_saves_it(self):
        self.open()
        while self.window.game["turn"]:
            self.hold(self.engine.ask("reg_genmove"))
            self.window.board.event_generate("<Button-1>")
        end = self.window.game
        self.assertGreater(end["move_number"], 20)
        self.assertIn(f"result {self.engine.ask('final_score')}", self.window.status["text"])

        for _ in range(5):
            self.window.event_generate("<Left>")
        self.assertEqual(self.window.game["move_number"], end["move_number"] - 5)
        for _ in range(6):
            self.window.buttons["Forward"].invoke()
        self.assertEqual(self.window.game, end)

        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "game.sgf")
            with mock.patch("board.filedialog.asksaveasfilename", return_value=str(path)):
                self.window.buttons["Save"].invoke()
            self.engine.ask("newgame")
            self.engine.ask(f"loadsgf {path}")
        self.assertEqual(self.engine.ask_json("state"), end)


if __name__ == "__main__":
    unittest.main()
