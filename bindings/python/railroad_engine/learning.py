"""Moves and positions as NumPy arrays. `docs/python.md` has the layout, which is the same in every release."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._native import Bot, Game
from .moves import Move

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
    """For the side that moved: 1 if the game ended with its win, -1 with its loss, and else 0."""
    ended: NDArray[np.bool_]


class Batch:
    """Games under the same rules that each make one move a step. The sides alternate, since a pass is an action.

    >>> batch = Batch(64, "size=5", seed=1)
    >>> steps = [batch.step(batch.random_actions()) for _ in range(30)]
    >>> steps[-1].observations.shape, bool(sum(step.ended for step in steps).all())
    ((64, 94, 5, 5), True)
    """

    def __init__(self, count: int, rules: str = "", seed: int | None = None) -> None:
        self._native = _native.Batch(count, rules, seed)
        self._count = count
        self.encoding = Encoding(rules)

    def __len__(self) -> int:
        return self._count

    def observations(self) -> NDArray[np.uint8]:
        """Each position as its side to move sees it."""
        return np.frombuffer(self._native.observations(), np.uint8).reshape(-1, *self.encoding.shape)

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
        """Plays an action in each game. If one is illegal, none is played."""
        rewards, ended = np.zeros(self._count, np.float32), np.zeros(self._count, np.bool_)
        for index, lead in self._native.step(np.asarray(actions).tolist()):
            rewards[index], ended[index] = (lead > 0) - (lead < 0), True
        return Step(self.observations(), self.masks(), rewards, ended)

    def game(self, index: int) -> Game:
        """A game that starts at the position of this one."""
        return self._native.game(index)
