"""Rail/Road as the OpenSpiel game `python_railroad`. It needs `pip install open_spiel`.

Rail is player 0, and starts. OpenSpiel splits parameters at commas, so tiles are split by spaces. It takes a
lone tile for a number, so that needs the brackets which any list may have: `tiles=[36]`.

>>> state = pyspiel.load_game("python_railroad(columns=5,rows=4,tiles=36 14 25)").new_initial_state()
>>> state.apply_action(state.string_to_action("a1w-b1e"))
>>> state.current_player(), state.game.hand("rail")
(1, ['14', '25'])
"""

from __future__ import annotations

from typing import Any

import numpy as np
import pyspiel
from open_spiel.python.observation import IIGObserverForPublicInfoGame

from ._native import Game
from .learning import Encoding

PLAYERS = ["rail", "road"]
STANDARD = "standard"
PARAMETERS = {
    "columns": 10,
    "rows": 10,
    "rail_penalty": 0,
    "road_penalty": 0,
    **dict.fromkeys(["connect", "edges", "tiles", "rail_tiles", "road_tiles"], STANDARD),
}

GAME_TYPE = pyspiel.GameType(
    short_name="python_railroad",
    long_name="Rail/Road",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.DETERMINISTIC,
    information=pyspiel.GameType.Information.PERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.ZERO_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=2,
    min_num_players=2,
    provides_information_state_string=True,
    provides_information_state_tensor=False,
    provides_observation_string=True,
    provides_observation_tensor=True,
    parameter_specification=PARAMETERS,
)


def _listed(value: object) -> str:
    return ",".join(str(value).strip("[]").split())


class RailRoadGame(pyspiel.Game):  # type: ignore[misc]
    """The rules. Actions and observations are those of `learning.Encoding`."""

    def __init__(self, params: dict[str, Any] | None = None) -> None:
        # The game's own name is made of these, and must load again.
        params = {key: f"[{it}]" if isinstance(it, str) and it.isdigit() else it for key, it in (params or {}).items()}
        options = {**PARAMETERS, **params}
        size = f"size={options.pop('columns')}x{options.pop('rows')}"
        others = (f"{key}={_listed(value)}" for key, value in options.items() if value != STANDARD)
        self.start = Game(" ".join([size, "first=rail", *others]))
        self.encoding = Encoding(size)
        info = pyspiel.GameInfo(
            num_distinct_actions=self.encoding.action_count,
            max_chance_outcomes=0,
            num_players=2,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0,
            # A pass may come before each tile.
            max_game_length=2 * sum(len(self.start.hand(player)) for player in PLAYERS),
        )
        super().__init__(GAME_TYPE, info, params)

    def __reduce__(self) -> tuple[type[RailRoadGame], tuple[dict[str, Any]]]:
        return RailRoadGame, (self.get_parameters(),)

    def new_initial_state(self) -> RailRoadState:
        return RailRoadState(self)

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> Any:
        if iig_obs_type is None or (iig_obs_type.public_info and not iig_obs_type.perfect_recall):
            return Observer(self.encoding)
        return IIGObserverForPublicInfoGame(iig_obs_type, params)


class RailRoadState(pyspiel.State):  # type: ignore[misc]
    """Its `game` is this package's, for a `Bot` or a picture."""

    def __init__(self, rules: RailRoadGame) -> None:
        super().__init__(rules)
        self.game, self._encoding = rules.start.copy(), rules.encoding

    def current_player(self) -> int:
        return int(pyspiel.PlayerId.TERMINAL) if self.game.is_over() else PLAYERS.index(self.game.turn)

    def _legal_actions(self, player: int) -> list[int]:
        actions: list[int] = np.flatnonzero(self._encoding.mask(self.game)).tolist()
        return actions

    def _apply_action(self, action: int) -> None:
        self.game.push(self._encoding.move(action))

    def _action_to_string(self, player: int, action: int) -> str:
        return str(self._encoding.move(action))

    def is_terminal(self) -> bool:
        return self.game.is_over()

    def returns(self) -> list[float]:
        winner = self.game.winner()
        return [0.0 if winner is None else 1.0 if player == winner else -1.0 for player in PLAYERS]

    def __str__(self) -> str:
        return self.game.position()


class Observer:
    """What OpenSpiel asks for a state's tensor and its text."""

    def __init__(self, encoding: Encoding) -> None:
        self._encoding = encoding
        self.tensor = np.zeros(np.prod(encoding.shape), np.float32)
        self.dict = {"observation": self.tensor.reshape(encoding.shape)}

    def set_from(self, state: RailRoadState, player: int) -> None:
        self.dict["observation"][:] = self._encoding.observation(state.game, PLAYERS[player])

    def string_from(self, state: RailRoadState, player: int) -> str:
        return str(state)


pyspiel.register_game(GAME_TYPE, RailRoadGame)
