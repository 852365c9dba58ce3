import _thread
import signal
import threading

import pytest

from railroad_engine import Bot, Game, IllegalMove

HOUR = 3_600_000


@pytest.mark.parametrize("option, value", [("playouts", 200), ("level", 1), ("level", 4), ("level", 8), ("elo", 1900)])
@pytest.mark.parametrize("rules", ["size=6 first=rail", "first=road"])
def test_it_chooses_the_moves_of_the_program(program, option, value, rules):
    bot, commands, moves = Bot(seed=7, **{option: value}), [], []
    for _ in range(2):
        game = Game(rules)
        bot.new_game()
        while not game.is_over():
            game.push(bot.choose(game))
        commands += [f"newgame {rules}"] + ["genmove"] * len(game.history())
        moves += [Game(rules).turn, *game.history()]
    assert program(f"--seed 7 --{option} {value}", commands) == moves
    with pytest.raises(IllegalMove, match="over"):
        bot.choose(game)


@pytest.fixture
def ctrl_c():
    """A background job starts with Ctrl-C ignored, and Python leaves it so."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


@pytest.mark.parametrize("method", [Bot.choose, Bot.analyze, Bot.review])
def test_another_thread_runs_during_a_search_and_ctrl_c_ends_it(method, ctrl_c):
    bot, game = Bot(movetime=HOUR), Game()

    def interrupt():
        while True:
            try:
                bot.new_game()
            except RuntimeError:
                return _thread.interrupt_main()
            threading.Event().wait(0.05)

    threading.Timer(0.1, interrupt).start()
    with pytest.raises(KeyboardInterrupt):
        method(bot, game)
    assert bot.choose(game, playouts=10) in game.legal_moves()


def test_weights_come_from_a_file(checkout):
    game = Game("size=5")
    given = Bot(playouts=50, seed=1, weights=checkout / "src/bot/eval/weights.bin")
    assert given.analyze(game) == Bot(playouts=50, seed=1).analyze(game)
    with pytest.raises(ValueError, match="README.md: it is not a weights file"):
        Bot(weights=checkout / "README.md")
    with pytest.raises(FileNotFoundError):
        Bot(weights="missing.bin")
