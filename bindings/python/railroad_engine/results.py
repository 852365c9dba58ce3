"""The types of results. Made from the Rust source by scripts/generate/all.sh. Do not edit."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal, TypeAlias, TypedDict

if TYPE_CHECKING:
    from typing_extensions import NotRequired

Cause: TypeAlias = Literal[
    "allowed_capture",
    "missed_capture",
    "allowed_loop",
    "lost_room",
    "wasted_tile",
    "bad_packing",
    "positional",
]
"""What a mistake did."""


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


class Explanation(TypedDict):
    """A fact about a mistake, which shows when its line and the better line are played."""

    cause: Cause
    """What kind of mistake it was."""
    cells: list[str]
    """Where it happens."""
    decisive: str | None
    """The move that punishes the mistake, or that its player has missed."""
    line: list[str]
    """The best play after the mistake."""
    points: int
    """The value of the tiles that are captured, or else the points of margin that are lost."""
    sentence: str
    """All this in English."""


Extra: TypeAlias = Literal["ownership", "policy", "value"]
"""What an `Analysis`(super::Analysis) has only on request, in the field of the same name."""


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


class Plan(TypedDict):
    """A loop that lacks a few tiles."""

    captures: list[str]
    encloses: list[str]
    needs: list[str]
    """The empty cells that its line must run through."""
    points: int
    """The value of the tiles that it would capture."""
    tiles: int
    """The fewest that it takes."""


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


class Threat(TypedDict):
    """A move that captures or encloses."""

    captures: list[str]
    """The opposing tiles that leave the board."""
    encloses: list[str]
    """The cells that the territory gains."""
    move: str
    player: Side
    points: int
    """The value of the tiles that it captures."""
    tile: str | None


class Threats(TypedDict):
    """What a player could win if it were that player's turn: the reply to `threats`."""

    plans: list[Plan]
    """The best few loops that lack two or three tiles. The opponent may stop them."""
    player: Side
    threats: list[Threat]
    """All that one tile can capture or enclose, the largest first. They are exact."""


class TimeLeft(TypedDict):
    moves: int
    seconds: float


class TreeNode(TypedDict):
    """The start of a game, or one of its moves."""

    accuracy: list[float | None]
    """Rail's accuracy and road's, by a review of the line that ends here."""
    better_line: list[str]
    """The review's better move, and what follows it."""
    comment: str
    """What people wrote."""
    explanation: Explanation | None
    """Why the review calls it a mistake."""
    goes_on: bool
    """Whether its line goes on with the first move after it. If not, all such moves are variations."""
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
    ownership: NotRequired[dict[str, float]]
    """On request: who will hold each cell at the end, from -1 to 1 for the side to move."""
    player: Side
    """The side to move, from whose view all evaluations are."""
    playouts: int
    """The playouts of this search."""
    policy: NotRequired[dict[str, float]]
    """On request: every legal move, with its probability before the search."""
    proved: bool
    """Whether both are the exact result of perfect play."""
    value: NotRequired[Evaluation]
    """On request: the network's own value of the position, before the search."""
    winrate: float
    """The expected share of the game, from 0 to 1; a draw counts half."""


class Holdings(TypedDict):
    board: list[str]
    clock: TimeLeft | None
    hand: list[str]
    lost: list[str]
    name: str | None
    penalty: int
    territory: list[str]


class Mistake(TypedDict):
    """A move that loses something, and why."""

    actual: Chances
    """What it leaves its player."""
    best: Chances
    """What that would leave."""
    better: str
    """The better move."""
    better_line: list[str]
    """The better move, and the best play after it."""
    cause: Cause
    """What kind of mistake it was."""
    cells: list[str]
    """Where it happens."""
    decisive: str | None
    """The move that punishes the mistake, or that its player has missed."""
    line: list[str]
    """The best play after the mistake."""
    loss: float
    """The share of the game that it gives away, with 0.004 for each point of margin."""
    move_number: int
    """From 1."""
    played: str
    """The move that was played."""
    player: Side
    """Who made it."""
    points: int
    """The value of the tiles that are captured, or else the points of margin that are lost."""
    sentence: str
    """All this in English."""


class Preview(TypedDict):
    """A move with what it wins: the reply to `preview`."""

    captures: list[str]
    """The opposing tiles that leave the board."""
    encloses: list[str]
    """The cells that the territory gains."""
    move: str
    player: Side
    tile: str | None


class RawEvaluation(TypedDict):
    """The network's own opinion of a position, for the side to move."""

    margin: float
    """The expected final lead, in points."""
    player: Side
    """The side to move."""
    policy: dict[str, float]
    """Every legal move, with its probability. They sum to 1."""
    proved: bool
    """Whether both are the exact result of perfect play."""
    winrate: float
    """The expected share of the game, from 0 to 1; a draw counts half."""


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


class State(TypedDict):
    """A session's position, and its place in the record: the reply to `state`."""

    comment: str | None
    last: Preview | None
    line: list[str]
    move_number: int
    must_pass: bool
    playable: list[str]
    position: str
    rail: Holdings
    result: str
    road: Holdings
    rules: str
    size: list[int]
    turn: Side | None
    variations: list[str]
