#!/usr/bin/env python3
"""A small board for Rail/Road, to copy as the start of your own GUI.

It knows no rule of the game: all that it shows, it asks the engine, as protocol.md
describes. You play rail. Pick a tile, turn it with R or the right button, and click
where it fits. Left and Right step through the game.

Usage: python3 board.py [ENGINE [FLAG...]]    (default: railroad --level 3)
"""

from __future__ import annotations

import json
import re
import subprocess
import sys
import tkinter as tk
from collections.abc import Iterator
from pathlib import Path
from tkinter import filedialog
from typing import Any

CELL = 48
HAND_CELL = 22
HAND_COLUMNS = 4
COLUMNS = "abcdefghjk"
STEPS = {"n": (0, -1), "e": (1, 0), "s": (0, 1), "w": (-1, 0)}
COLOURS = {"rail": "#e8b060", "road": "#70a0d8"}
TINTS = {"rail": "#f8e4c4", "road": "#d0e2f4"}
PERSON = "rail"


class Refusal(Exception):
    """The engine said no. The text says why."""


class Engine:
    def __init__(self, command: list[str]) -> None:
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")

    def ask(self, command: str) -> str:
        assert self.process.stdout
        print(command, file=self.process.stdin, flush=True)
        reply = ""
        while (line := self.process.stdout.readline()).strip():
            reply += line
        if not reply.startswith("="):
            raise Refusal(reply[1:].strip() or "the engine has ended")
        return reply[1:].strip()

    def ask_json(self, command: str) -> Any:
        return json.loads(self.ask(command))


def halves(text: str) -> Iterator[tuple[int, int, str]]:
    """The column, the row from 0, and the points of each half of a placement, or of one cell."""
    for column, row, points in re.findall(r"([a-k])(\d+)([nesw]*)", text):
        yield COLUMNS.index(column), int(row) - 1, points


def draw_tile(canvas: tk.Canvas, placement: str, origin: tuple[float, float], size: float, **face: Any) -> None:
    """Draws a placement on a board whose bottom left corner is at the origin."""
    parts = [(origin[0] + (x + 0.5) * size, origin[1] - (y + 0.5) * size, points) for x, y, points in halves(placement)]
    (left, bottom, _), (right, top, _) = parts
    reach = size / 2 - 1
    canvas.create_rectangle(left - reach, top - reach, right + reach, bottom + reach, **face)
    middle = ((left + right) / 2, (bottom + top) / 2)
    for x, y, points in parts:
        for step_x, step_y in [(0, 0), *(STEPS[point] for point in points)]:
            canvas.create_line([middle, (x, y), (x + step_x * reach, y + step_y * reach)], width=size / 8, fill="#333")


class Board(tk.Tk):
    def __init__(self, engine: Engine) -> None:
        super().__init__()
        self.title("Rail/Road")
        self.engine = engine
        self.shapes: dict[str, list[str]] = engine.ask_json("tile_shapes")
        self.game = engine.ask_json("state")
        self.tile: str | None = None
        self.turns = 0
        self.fits: list[str] = []
        self.hovered: str | None = None

        width, self.rows = self.game["size"]
        self.board = tk.Canvas(self, width=width * CELL, height=self.rows * CELL, highlightthickness=0)
        self.hand = tk.Canvas(self, width=HAND_COLUMNS * 3 * HAND_CELL, highlightthickness=0)
        self.status = tk.Label(self, anchor="w", width=1)
        bar = tk.Frame(self)
        actions = {"Back": self.back, "Forward": self.forward, "Bot moves": self.let_bot_move, "Save": self.save}
        self.buttons = {text: tk.Button(bar, text=text, command=action) for text, action in actions.items()}
        for button in self.buttons.values():
            button.pack(side="left")
        bar.pack(side="bottom", fill="x")
        self.status.pack(side="bottom", fill="x")
        self.board.pack(side="left", padx=6, pady=6)
        self.hand.pack(side="left", fill="y")

        self.hand.bind("<Button-1>", lambda event: self.pick(event.x, event.y))
        self.board.bind("<Motion>", lambda event: self.hover(event.x, event.y))
        self.board.bind("<Button-1>", lambda _: self.place_tile())
        self.board.bind("<Button-3>", lambda _: self.turn())
        self.bind("r", lambda _: self.turn())
        self.bind("<Left>", lambda _: self.back())
        self.bind("<Right>", lambda _: self.forward())
        self.draw()

    def change(self, *commands: str) -> bool:
        """Sends commands that change the game, and asks the one question that a move needs."""
        try:
            for command in commands:
                self.engine.ask(command)
        except Refusal as refusal:
            self.status["text"] = str(refusal)
            return False
        self.game = self.engine.ask_json("state")
        self.tile, self.hovered, self.fits = None, None, []
        self.draw()
        self.update_idletasks()
        return True

    def move(self, command: str) -> None:
        """Makes a move, and lets the bot go on until the person has a choice."""
        # A move from an earlier position starts a variation, which becomes the game.
        while self.change(command, "promote"):
            if self.has_ended() or (self.game["turn"] == PERSON and not self.game["must_pass"]):
                return
            command = "genmove"

    def has_ended(self) -> bool:
        return self.game["turn"] is None or self.game["result"].endswith("R")

    def back(self) -> None:
        self.change(f"goto {max(0, self.game['move_number'] - 1)}")

    def forward(self) -> None:
        self.change("redo")

    def let_bot_move(self) -> None:
        self.move("genmove")

    def save(self) -> None:
        if path := filedialog.asksaveasfilename(defaultextension=".sgf"):
            Path(path).write_text(self.engine.ask("printsgf") + "\n", encoding="utf-8")

    def pick(self, x: int, y: int) -> None:
        hand = self.game[PERSON]["hand"]
        index = y // (2 * HAND_CELL) * HAND_COLUMNS + x // (3 * HAND_CELL)
        if index < len(hand) and self.game["turn"] == PERSON:
            self.tile, self.turns, self.hovered = hand[index], 0, None
            self.fits = self.engine.ask(f"legal_moves {self.tile}").split()
            self.draw()

    def turn(self) -> None:
        self.turns = (self.turns + 1) % 4
        if self.hovered:
            column, row, _ = next(halves(self.hovered))
            self.hold_over(column, row)
        self.draw()

    def hover(self, x: int, y: int) -> None:
        self.hold_over(x // CELL, self.rows - 1 - y // CELL)
        self.draw()

    def hold_over(self, column: int, row: int) -> None:
        if self.tile:
            shape = list(halves(self.shapes[self.tile][self.turns]))
            column = max(0, min(column, self.game["size"][0] - 1 - shape[1][0]))
            row = max(0, min(row, self.rows - 1 - shape[1][1]))
            self.hovered = "-".join(f"{COLUMNS[column + x]}{row + y + 1}{points}" for x, y, points in shape)

    def place_tile(self) -> None:
        if self.hovered:
            self.move(f"play {self.hovered}")

    def mark(self, cells: list[str], inset: float, **style: Any) -> None:
        """Draws a square on each cell, or on both cells of each placement."""
        for column, row in {half[:2] for text in cells for half in halves(text)}:
            x, y = column * CELL, (self.rows - 1 - row) * CELL
            self.board.create_rectangle(x + inset, y + inset, x + CELL - inset, y + CELL - inset, **style)

    def draw(self) -> None:
        state = self.game
        origin = (0, self.rows * CELL)
        self.board.delete("all")
        cells = [f"{column}{row + 1}" for column in COLUMNS[: state["size"][0]] for row in range(self.rows)]
        self.mark(cells, 0, fill="#eef2e4", outline="#c4ccb4")
        for side, colour in COLOURS.items():
            self.mark(state[side]["territory"], 1, fill=TINTS[side], width=0)
            for placement in state[side]["board"]:
                is_last = state["last"] and placement == state["last"]["move"]
                draw_tile(self.board, placement, origin, CELL, fill=colour, width=3 if is_last else 1)
        self.mark(state["last"]["captures"] if state["last"] else [], 14, outline="#c03020", dash=(3, 3))
        self.mark(self.fits, 20, fill="#409040", width=0, tags="fit")
        turn = f"result {state['result']}" if self.has_ended() else f"{state['turn']} to move"
        penalties = f"rail {state['rail']['penalty']}, road {state['road']['penalty']}"
        self.status["text"] = f"Move {state['move_number']} of {len(state['line'])}: {turn}. Penalties: {penalties}."
        if self.hovered:
            self.draw_preview(self.hovered)
        self.draw_hand()

    def draw_preview(self, placement: str) -> None:
        try:
            effect = self.engine.ask_json(f"preview {placement}")
        except Refusal as refusal:
            draw_tile(self.board, placement, (0, self.rows * CELL), CELL, fill="#ddd")
            self.mark(self.engine.ask_json("last_error").get("cells", []), 2, outline="#c03020", width=2)
            self.status["text"] = str(refusal)
            return
        self.mark(effect["encloses"], 4, outline=COLOURS[PERSON], width=3)
        self.mark(effect["captures"], 8, outline="#c03020", width=4, tags="capture")
        draw_tile(self.board, placement, (0, self.rows * CELL), CELL, fill=COLOURS[PERSON], outline="#409040", width=3)
        self.status["text"] = f"{placement} captures {len(effect['captures'])} and encloses {len(effect['encloses'])}."

    def draw_hand(self) -> None:
        self.hand.delete("all")
        is_on_turn = self.game["turn"] == PERSON
        for index, tile in enumerate(self.game[PERSON]["hand"]):
            row, column = divmod(index, HAND_COLUMNS)
            origin = ((3 * column + 0.5) * HAND_CELL, (2 * row + 1.5) * HAND_CELL)
            fill = COLOURS[PERSON] if is_on_turn and tile in self.game["playable"] else "#ddd"
            draw_tile(
                self.hand, self.shapes[tile][0], origin, HAND_CELL, fill=fill, width=3 if tile == self.tile else 1
            )


if __name__ == "__main__":
    Board(Engine(sys.argv[1:] or ["railroad", "--level", "3"])).mainloop()
