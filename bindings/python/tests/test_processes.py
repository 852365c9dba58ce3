import copy
import multiprocessing
import pickle

import pyspiel
import pytest

import railroad_engine.openspiel  # noqa: F401
from railroad_engine import Bot, Game
from railroad_engine.learning import Batch


def opening_of(bot):
    game = Game()
    for _ in range(3):
        game.push(bot.choose(game))
    return game.position()


def test_a_bot_and_a_batch_go_to_a_pool():
    bot, batch = Bot(level=4, seed=1), Batch(4, "size=5 first=toss", seed=1, opponent=Bot(level=3))
    batch.step(batch.random_actions())
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        assert pool.apply(Bot.choose, (bot, Game())) == bot.choose(Game())
        assert (pool.apply(Batch.random_actions, (batch,)) == batch.random_actions()).all()
        actions = batch.random_actions()
        assert (pool.apply(Batch.step, (batch, actions)).masks == batch.step(actions).masks).all()


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
@pytest.mark.parametrize("seed, kinds", [(None, 4), (1, 1)])
def test_forked_workers_differ_unless_they_have_a_seed(seed, kinds):
    context = multiprocessing.get_context("fork")
    bot, batch, results = Bot(level=1, seed=seed), Batch(4, seed=seed), context.SimpleQueue()
    for _ in range(4):
        worker = context.Process(target=lambda: results.put((opening_of(bot), tuple(batch.random_actions()))))
        worker.start()
        worker.join()
        assert worker.exitcode == 0
    assert [len(set(each)) for each in zip(*[results.get() for _ in range(4)], strict=True)] == [kinds, kinds]


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value))])
def test_openspiel_s_game_can_be_copied(duplicate):
    game = duplicate(pyspiel.load_game("python_railroad(columns=4,rows=5,tiles=36 13)"))
    state = game.new_initial_state()
    state.apply_action(state.legal_actions()[0])
    assert (state.game.size, state.game.hand("road")) == ((4, 5), ["13", "36"])
    assert duplicate(state).legal_actions() == state.legal_actions()
