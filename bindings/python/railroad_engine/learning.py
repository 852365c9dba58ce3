"""Moves and positions as NumPy arrays. `docs/python.md` has the layout, which is the same in every release."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, Literal, NamedTuple, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._native import Bot, Game, even_openings
from .moves import Move

__all__ = ["Batch", "Encoding", "RawEvaluations", "Step", "Symmetry", "even_openings"]

_Scalar = TypeVar("_Scalar", bound=np.generic)


class Symmetry:
    """A way to turn or mirror the board. Its methods also take a stack of arrays."""

    def __init__(self, actions: list[int], planes: list[int], shape: tuple[int, int, int]) -> None:
        self._images, self._shape = actions, shape
        self._action_sources, self._plane_sources = np.argsort(actions), np.argsort(planes)

    def action(self, action: int) -> int:
        """The image of an action."""
        if not 0 <= action < len(self._images):
            raise ValueError(f"there is no action {action}")
        return self._images[action]

    def policy(self, values: NDArray[_Scalar]) -> NDArray[_Scalar]:
        """The image of a value for each action, such as a mask."""
        if np.shape(values)[-1:] != (len(self._images),):
            raise ValueError(f"the last axis must have {len(self._images)} actions")
        return np.take(values, self._action_sources, axis=-1)

    def observation(self, planes: NDArray[_Scalar]) -> NDArray[_Scalar]:
        """The image of an observation."""
        shape = np.shape(planes)
        if shape[-3:] != self._shape:
            raise ValueError(f"the last axes must be {self._shape}")
        flat = np.reshape(planes, (*shape[:-3], len(self._plane_sources)))
        return np.take(flat, self._plane_sources, axis=-1).reshape(shape)


class RawEvaluations(NamedTuple):
    """The network's opinions before any search, with a row for each game. They are for the side to move."""

    policies: NDArray[np.float32]
    """A probability for each action."""
    winrates: NDArray[np.float32]
    margins: NDArray[np.float32]


class Encoding:
    """The numbers for the board that these rules have.

    >>> encoding, game = Encoding("size=6"), Game("size=6")
    >>> encoding.action_count, encoding.shape
    (4537, (94, 6, 6))
    >>> action = int(encoding.mask(game).argmax())
    >>> encoding.move(action), encoding.move(encoding.symmetries()[1].action(action))
    (Move('a1n-b1n'), Move('e1n-f1n'))
    """

    def __init__(self, rules: str = "") -> None:
        self._rules, self._native = rules, _native.Encoding(rules)
        self.action_count: int = self._native.action_count()
        self.shape: tuple[int, int, int] = self._native.shape()

    def __reduce__(self) -> tuple[type[Encoding], tuple[str]]:
        return Encoding, (self._rules,)

    def action(self, move: str) -> int:
        """A move's number."""
        return self._native.action(move)

    def move(self, action: int) -> Move:
        """The move that has this number."""
        return self._native.move_of(action)

    def mask(self, game: Game) -> NDArray[np.bool_]:
        """Whether each action is legal."""
        return np.frombuffer(self._native.mask(game), np.bool_)

    def observation(self, game: Game, player: str | None = None) -> NDArray[np.uint8]:
        """The position by plane, row and column, as a player sees it: the side to move unless one is named."""
        if not isinstance(game, Game):
            raise TypeError(f"{game!r} is not a Game")
        planes = self._native.observation(game, game.turn if player is None else player)
        return np.frombuffer(planes, np.uint8).reshape(self.shape)

    def raw_evaluations(self, bot: Bot, games: Iterable[Game]) -> RawEvaluations:
        """As `Bot.raw_evaluation`, for many games at once, on all cores.

        >>> Encoding("size=6").raw_evaluations(Bot(), [Game("size=6")] * 3).policies.shape
        (3, 4537)
        """
        policies, values = (np.frombuffer(each, np.float32) for each in self._native.raw_evaluations(bot, list(games)))
        return RawEvaluations(policies.reshape(-1, self.action_count), values[::2], values[1::2])

    def symmetries(self) -> list[Symmetry]:
        """Eight of a square board, and else four. The first changes nothing."""
        return [Symmetry(actions, planes, self.shape) for actions, planes in self._native.symmetries()]


class Step(NamedTuple):
    """A batch after a step, with a row for each game. One that has ended is at its start again."""

    observations: NDArray[np.uint8]
    masks: NDArray[np.bool_]
    rewards: NDArray[np.float32]
    """For the side that made the action: 1 if the game ended with its win, -1 with its loss, and else 0."""
    ended: NDArray[np.bool_]


class Batch:
    """Games on one size of board that each take one action a step. The sides alternate, since a pass is an action.

    A game starts at one of the `starts`, which are games or position strings, or else on the empty board. An
    `opponent` answers each action within the step, and opens about half of the games. An `illegal` action is refused,
    or loses its game. The `seed` decides all chance, the opponent's too.

    >>> batch = Batch(64, "size=5", seed=1, opponent=Bot(level=5))
    >>> steps = [batch.step(batch.random_actions()) for _ in range(15)]
    >>> steps[-1].observations.shape, bool(sum(step.rewards for step in steps).mean() < -1)
    ((64, 94, 5, 5), True)
    """

    def __init__(
        self,
        count: int,
        rules: str = "",
        seed: int | None = None,
        *,
        starts: Iterable[Game | str] | None = None,
        opponent: Bot | None = None,
        illegal: Literal["raise", "lose"] = "raise",
    ) -> None:
        if illegal not in ("raise", "lose"):
            raise ValueError(f"illegal must be 'raise' or 'lose', not {illegal!r}")
        if isinstance(starts, str):
            raise TypeError("starts must be a list of games or position strings")
        positions = [each.position() if isinstance(each, Game) else each for each in starts or []]
        if starts is not None and not positions:
            raise ValueError("starts has no position")
        self._settings = rules, seed, positions, illegal == "lose", opponent
        self._native = _native.Batch(*self._settings)
        self._count = count
        self.encoding = Encoding(rules)
        self._native.reset(count, None)

    def __len__(self) -> int:
        return self._count

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "_native": self._native.save()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _native=_native.Batch(*state["_settings"]))
        self._native.restore(state["_native"])

    def reset(self, seed: int | None = None) -> tuple[NDArray[np.uint8], NDArray[np.bool_]]:
        """Starts all games again, and gives their observations and masks. With a seed it is as a new batch."""
        self._native.reset(self._count, seed)
        return self.observations(), self.masks()

    def observations(self) -> NDArray[np.uint8]:
        """Each position as its side to move sees it."""
        return np.frombuffer(self._native.observations(), np.uint8).reshape(-1, *self.encoding.shape)

    def final_observations(self) -> NDArray[np.uint8]:
        """A row for each game that the last step ended: its end, as the side that made the action sees it."""
        return np.frombuffer(self._native.final_observations(), np.uint8).reshape(-1, *self.encoding.shape)

    def masks(self) -> NDArray[np.bool_]:
        """Whether each action is legal in each game."""
        return np.frombuffer(self._native.masks(), np.bool_).reshape(self._count, -1)

    def turns(self) -> NDArray[np.uint8]:
        """0 where rail is to move, and 1 where road is."""
        return np.frombuffer(self._native.turns(), np.uint8)

    def random_actions(self) -> NDArray[np.int64]:
        """For each game one of its legal actions, all equally likely."""
        return np.array(self._native.random_actions(), np.int64)

    def step(self, actions: ArrayLike) -> Step:
        """Plays an action in each game. If that fails, no game has moved."""
        rewards, ended = np.zeros(self._count, np.float32), np.zeros(self._count, np.bool_)
        for index, reward in self._native.step(np.asarray(actions).tolist()):
            rewards[index], ended[index] = reward, True
        return Step(self.observations(), self.masks(), rewards, ended)

    def game(self, index: int) -> Game:
        """A game that starts at the position of this one."""
        return self._native.game(index)
