"""The types of results. Made from the Rust source by scripts/types/generate.sh. Do not edit."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal, TypeAlias, TypedDict

if TYPE_CHECKING:
    from typing_extensions import NotRequired


class Chances(TypedDict):
    """How a game stands for a player, as a `Remark` has it."""

    margin: float
    """The expected final lead, in points."""
    percent: float
    """The chance to win."""


class Evaluation(TypedDict):
    """How a game stands for one side."""

    margin: float
    """The expected final lead, in points."""
    proved: bool
    """Whether both are the exact result of perfect play."""
    winrate: float
    """The expected share of the game, from 0 to 1; a draw counts half."""


class GameResult(TypedDict):
    """How a game ended."""

    by: NotRequired[Literal["points", "resignation", "time", "forfeit"]]
    """For a win whose kind is known."""
    points: NotRequired[int]
    winner: Literal["rail", "road", "draw"]


class MoveAnalysis(TypedDict):
    """What the bot thinks of one move."""

    margin: float
    """The expected final lead, in points."""
    move: str
    """The move."""
    prior: float
    """How likely it looked before the search, from 0 to 1."""
    proved: bool
    """Whether both are the exact result of perfect play."""
    pv: list[str]
    """The move, and the best replies that follow it."""
    visits: int
    """The playouts that it got."""
    winrate: float
    """The expected share of the game, from 0 to 1; a draw counts half."""


class Performance(TypedDict):
    """How well a player chose, by a `Review`. Passes and a match's opening were not chosen."""

    accuracy: float
    """From 0 to 100: the mean over those moves, of which one that loses nothing gets 100."""
    blunders: int
    """Moves that lost 25% or more."""
    inaccuracies: int
    """Moves that lost from 1.5% of a game."""
    mistakes: int
    """Moves that lost from 10%."""
    moves: int
    """The moves that count."""
    points_lost: float
    """The points of margin that they gave away."""


class Remark(TypedDict):
    """A review's comparison of a move with a better one. As text it is a sentence."""

    actual: Chances
    """What it leaves its player."""
    best: Chances
    """What that would leave."""
    better: str
    """The better move."""
    played: str
    """The move that was played."""


Side: TypeAlias = Literal["rail", "road"]


class TreeNode(TypedDict):
    """The start of a game, or one of its moves."""

    better_line: list[str]
    """The review's better move, and what follows it."""
    comment: str
    """What people wrote."""
    mark: str | None
    """SGF's judgement of the move in the signs of chess, such as `?` or `!!`."""
    move: str | None
    """The move."""
    parent: int | None
    """An index into the tree. The start has none."""
    remark: Remark | None
    """What a review says of the move."""
    result: GameResult | None
    """That of a line which ends here."""
    side: Side | None
    """Who made the move."""
    start: str | None
    """The game's start: given there and for first moves, which may differ in who opens."""
    turn: Side
    """Who moves next."""


class Analysis(TypedDict):
    """What any search reports. As JSON it is the reply to `evaluate_position`."""

    margin: float
    """The expected final lead, in points."""
    moves: list[MoveAnalysis]
    """The moves that were searched, the chosen one first."""
    player: Side
    """The side to move, from whose view all evaluations are."""
    playouts: int
    """The playouts of this search."""
    proved: bool
    """Whether both are the exact result of perfect play."""
    winrate: float
    """The expected share of the game, from 0 to 1; a draw counts half."""


class Mistake(TypedDict):
    """A move that a `Review` has marked."""

    actual: Chances
    """What it leaves its player."""
    best: Chances
    """What that would leave."""
    better: str
    """The better move."""
    move_number: int
    """From 1."""
    played: str
    """The move that was played."""
    player: Side
    """Who made it."""


class Preview(TypedDict):
    """A move with what it wins: the reply to `preview`."""

    captures: list[str]
    """The opposing tiles that leave the board."""
    encloses: list[str]
    """The cells that the territory gains."""
    move: str
    player: Side
    tile: str | None


class Review(TypedDict):
    """Both players, their worst moves, and the record with those marked."""

    marked: list[Mistake]
    """The moves that were marked, in the order of the game."""
    rail: Performance
    """How rail played."""
    road: Performance
    """How road played."""
    sgf: str
    """The record, with its marks."""
