"""The types of the dictionaries that a game and a bot return. Their keys are those of the protocol's JSON."""

from typing import TypedDict


class Preview(TypedDict):
    """A move, with the opposing tiles that it captures and the cells that it encloses."""

    player: str
    move: str
    tile: str | None
    captures: list[str]
    encloses: list[str]


class Evaluation(TypedDict):
    """The expected share of the game from 0 to 1, the expected final lead, and whether both are exact."""

    winrate: float
    margin: float
    proved: bool


class MoveAnalysis(Evaluation):
    """A move as its player sees it; `pv` is the line that is expected."""

    move: str
    visits: int
    prior: float
    pv: list[str]


class Analysis(Evaluation):
    """A position as the `player` to move sees it, and its best moves in order."""

    player: str
    moves: list[MoveAnalysis]
    playouts: int


class Chances(TypedDict):
    """The chance to win from 0 to 100, and the expected final lead."""

    percent: float
    margin: float


class Remark(TypedDict):
    """What a move left its player, and what a better one would have."""

    played: str
    actual: Chances
    better: str
    best: Chances


class Mistake(Remark):
    """A move that a review has marked, counted from 1."""

    move_number: int
    player: str


class Performance(TypedDict):
    """How well a player chose; the accuracy is from 0 to 100."""

    moves: int
    accuracy: float
    points_lost: float
    inaccuracies: int
    mistakes: int
    blunders: int


class Review(TypedDict):
    """Both players, their worst moves, and the record with those marked."""

    rail: Performance
    road: Performance
    marked: list[Mistake]
    sgf: str


class TreeNode(TypedDict):
    """The start of a record or one of its moves. `parent` is an index into the tree."""

    parent: int | None
    side: str | None
    move: str | None
    turn: str
    start: str | None
    comment: str
    result: str
    mark: str | None
    remark: Remark | None
    better_line: list[str]
