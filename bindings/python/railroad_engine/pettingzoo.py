"""Rail/Road as a PettingZoo environment. It needs `pip install pettingzoo`.

>>> environment = env("size=5")
>>> environment.reset(seed=1)
>>> for agent in environment.agent_iter():
...     seen, reward, ended, _, _ = environment.last()
...     environment.step(None if ended else environment.action_space(agent).sample(seen["action_mask"]))
>>> environment.unwrapped.game.is_over()
True
"""

from __future__ import annotations

import operator
import random
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from ._native import Game
from .learning import Encoding

Observation = dict[str, NDArray[Any]]


class RailRoadEnv(AECEnv[str, Any, Any]):
    """The agents are `rail` and `road`. The winner gets 1 at the end, and the loser -1.

    As in PettingZoo's other board games, an observation has its planes last. An illegal action raises `IllegalMove`.
    """

    metadata = {"name": "railroad_v0", "render_modes": ["ansi", "human"], "is_parallelizable": False}

    def __init__(self, rules: str = "", render_mode: str | None = None) -> None:
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(f"{render_mode!r} is not a render mode: use ansi or human")
        self.rules, self.render_mode = rules, render_mode
        self.encoding, self.game = Encoding(rules), Game(rules)
        self._coin: random.Random | None = None
        self.possible_agents = ["rail", "road"]
        self.action_spaces = {agent: spaces.Discrete(self.encoding.action_count) for agent in self.possible_agents}
        self.observation_spaces = {agent: self._observation_space() for agent in self.possible_agents}

    def _observation_space(self) -> spaces.Dict:
        planes, height, width = self.encoding.shape
        return spaces.Dict(
            observation=spaces.Box(0, 255, (height, width, planes), np.uint8),
            action_mask=spaces.Box(0, 1, (self.encoding.action_count,), np.int8),
        )

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._coin = random.Random(operator.index(seed))
        toss = "" if not self._coin or "seed=" in self.rules.lower() else f" seed={self._coin.getrandbits(64)}"
        self.game = Game(self.rules + toss)
        self.agents, self.agent_selection = list(self.possible_agents), self.game.turn
        self.rewards, self._cumulative_rewards = dict.fromkeys(self.agents, 0), dict.fromkeys(self.agents, 0)
        self.terminations, self.truncations = dict.fromkeys(self.agents, False), dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}

    def observe(self, agent: str) -> Observation:
        planes = self.encoding.observation(self.game, agent).transpose(1, 2, 0).copy()
        mask = self.encoding.mask(self.game) & (agent == self.game.turn)
        return {"observation": planes, "action_mask": mask.view(np.int8)}

    def step(self, action: int | None) -> None:
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            return self._was_dead_step(action)
        if action is None:
            raise TypeError(f"{self.agent_selection} must give an action, since the game goes on")
        self.game.push(self.encoding.move(action))
        self.agent_selection = self.game.turn
        if self.game.is_over():
            self.terminations = dict.fromkeys(self.agents, True)
            if winner := self.game.winner():
                self.rewards = {agent: 1 if agent == winner else -1 for agent in self.agents}
                self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        if self.render_mode == "human":
            print(self.game)
        return str(self.game) if self.render_mode == "ansi" else None

    def close(self) -> None:
        pass


raw_env = RailRoadEnv


def env(rules: str = "", render_mode: str | None = None) -> AECEnv[str, Any, Any]:
    """The environment for these rules, which refuses calls that are out of order."""
    return OrderEnforcingWrapper(RailRoadEnv(rules, render_mode))
