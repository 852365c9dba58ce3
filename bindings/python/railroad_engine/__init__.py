"""The tile game Rail/Road: its rules, its records and the reference engine's bot.

Moves, rules, players and position strings are the text of the engine's protocol.

>>> game = Game("size=5 first=rail")
>>> strong, weak = Bot(level=7, seed=1), Bot(level=1, seed=1)
>>> while not game.is_over():
...     game.push((strong if game.turn == "rail" else weak).choose(game))
>>> game.winner()
'rail'

The modules `learning`, `pettingzoo` and `openspiel` are for training bots of your own.
"""

from ._native import Bot, Game, __version__
from .moves import IllegalMove, Move
from .serving import Choice, serve

__all__ = ["Bot", "Choice", "Game", "IllegalMove", "Move", "__version__", "serve"]
