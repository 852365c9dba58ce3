"""A move, the refusal of one, and a picture."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ._native import describe_move


class Move(str):
    """A placement or a pass. It is its canonical text, so it can stand wherever that can.

    >>> move = Move("D3EN-c3w")
    >>> move, move.tile, move.cells
    (Move('c3w-d3ne'), '236', ['c3', 'd3'])
    """

    __slots__ = ()

    def __new__(cls, text: str) -> Move:
        return super().__new__(cls, describe_move(text)[0])

    @property
    def tile(self) -> str | None:
        """The tile's name, whose length is its value; `None` for a pass."""
        return describe_move(self)[1]

    @property
    def cells(self) -> list[str]:
        """The cells that it covers, the left or lower one first."""
        return describe_move(self)[2]

    def __repr__(self) -> str:
        return f"Move('{self}')"


class IllegalMove(ValueError):
    """A move that breaks a `rule`, named as by the protocol's `last_error`, on these `cells`.

    >>> from railroad_engine import Game
    >>> try:
    ...     Game("size=4").push("d1w-e1e")
    ... except IllegalMove as error:
    ...     print(error, error.rule, error.cells)
    illegal move: e1 is off the board (4x4) off_board ['e1']
    """

    def __init__(self, message: str, rule: str = "", cells: Sequence[str] = ()) -> None:
        super().__init__(message)
        self.rule = rule
        self.cells = list(cells)


class Picture(str):
    """SVG, which a notebook draws."""

    __slots__ = ()

    def _repr_svg_(self) -> str:
        return str(self)


def _plain(value: Any) -> object:
    """An argument as JSON can hold it."""
    return value.tolist() if hasattr(value, "tolist") else list(value)
