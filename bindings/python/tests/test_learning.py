import random

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import mcts
from pettingzoo.test import api_test, render_test, seed_test

import railroad_engine.openspiel  # noqa: F401
from railroad_engine import Game, IllegalMove
from railroad_engine.learning import Batch, Encoding
from railroad_engine.pettingzoo import env


def test_the_planes_are_as_the_manual_says():
    game = Game()
    for move in ["a3w-b3e", "a1n-b1e", "c2s-c3w", "a2s-b2n", "c1ns-d1e"]:
        game.push(move)
    planes = Encoding().observation(game, "rail")
    cells = [{f"{'abcdefghjk'[x]}{y + 1}" for y, x in np.argwhere(plane)} for plane in planes[:9]]
    assert cells[:4] == [{"c1"}, {"b3", "d1"}, {"c1", "c2"}, {"a3", "c3"}]
    assert cells[4:8] == [{"c2"}, {"a3", "c1"}, {"c3"}, {"b3", "d1"}]
    assert cells[8] == set(game.territory("rail"))
    constants = planes[:, 0, 0]
    assert [constants[9:44].sum(), *constants[44:47]] == [22, 7, 1, 0]
    assert [constants[56:91].sum(), *constants[91:]] == [23, 0, 1, 1]
    assert (Encoding().observation(game) == np.roll(planes, 47, axis=0)).all()


def test_a_symmetry_maps_a_game_to_a_game():
    encoding, choice = Encoding("size=5"), random.Random(1).choice
    for symmetry in encoding.symmetries():
        game, image = Game("size=5"), Game("size=5")
        while not game.is_over():
            move = choice(game.legal_moves())
            game.push(move)
            image.push(encoding.move(symmetry.action(encoding.action(move))))
            assert (symmetry.policy(encoding.mask(game)) == encoding.mask(image)).all()
            assert (symmetry.observation(encoding.observation(game)[None]) == encoding.observation(image)).all()


def test_a_batch_plays_as_single_games_do():
    rules = "size=6x4"
    batch, games, endings = Batch(8, rules, seed=1), [Game(rules) for _ in range(8)], []
    for _ in range(60):
        actions = batch.random_actions()
        step = batch.step(actions)
        for index, game in enumerate(games):
            mover = game.turn
            game.push(batch.encoding.move(actions[index]))
            assert step.ended[index] == game.is_over()
            assert step.rewards[index] == {None: 0, mover: 1}.get(game.winner(), -1)
            if game.is_over():
                endings.append(step.rewards[index])
                game = games[index] = Game(rules)
            assert batch.game(index) == game and batch.turns()[index] == (game.turn == "road")
            assert set(map(batch.encoding.move, np.flatnonzero(step.masks[index]))) == set(game.legal_moves())
            assert (step.observations[index] == batch.encoding.observation(game)).all()
    assert {-1, 1} <= set(endings)


def test_an_illegal_action_moves_no_game_of_a_batch():
    batch = Batch(2)
    with pytest.raises(IllegalMove, match="may not pass.*game 1"):
        batch.step([batch.random_actions()[0], batch.encoding.action("pass")])
    assert batch.game(0) == Game()


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("rules", ["", "size=6", "size=5x4 first=toss"])
def test_pettingzoo_s_own_tests(rules):
    api_test(env(rules), num_cycles=200)
    seed_test(lambda: env(rules))
    render_test(lambda render_mode=None: env(rules, render_mode))


def test_a_truncated_environment_lets_its_agents_go():
    environment = env("size=5")
    environment.reset()
    environment.truncations.update(rail=True, road=True)
    for _ in environment.agent_iter():
        environment.step(None)
    assert environment.agents == []


@pytest.mark.parametrize("name", ["python_railroad", "python_railroad(columns=4,rows=5,connect=own,tiles=36 13 124)"])
def test_openspiel_s_own_test(name):
    pyspiel.random_sim_test(pyspiel.load_game(name), num_sims=1, serialize=True, verbose=False)


def test_openspiel_takes_starting_penalties():
    game = pyspiel.load_game("python_railroad(road_penalty=5)").new_initial_state().game
    assert (game.penalty("rail"), game.penalty("road")) == (84, 89)


def test_openspiel_s_search_beats_random_play():
    rules = pyspiel.load_game("python_railroad(columns=4,rows=4,tiles=36 13 123456 1245)")
    generator = np.random.RandomState(1)
    bot = mcts.MCTSBot(rules, 2, 100, mcts.RandomRolloutEvaluator(1, generator), random_state=generator)
    total = 0
    for _ in range(5):
        state = rules.new_initial_state()
        while not state.is_terminal():
            state.apply_action(bot.step(state) if state.current_player() else generator.choice(state.legal_actions()))
        total += state.returns()[1]
    assert total >= 3
