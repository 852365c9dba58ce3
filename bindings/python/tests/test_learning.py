import random

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import mcts
from pettingzoo.test import api_test, render_test, seed_test

import railroad_engine.openspiel  # noqa: F401
from railroad_engine import Bot, Game, IllegalMove
from railroad_engine.learning import Batch, Encoding, even_openings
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
        finals = list(batch.final_observations())
        assert len(finals) == step.ended.sum()
        for index, game in enumerate(games):
            mover = game.turn
            game.push(batch.encoding.move(actions[index]))
            assert step.ended[index] == game.is_over()
            assert step.rewards[index] == {None: 0, mover: 1}.get(game.winner(), -1)
            if game.is_over():
                endings.append(step.rewards[index])
                assert (finals.pop(0) == batch.encoding.observation(game, mover)).all()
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


@pytest.mark.parametrize("action", [-1, 4536, 10**6])
def test_an_illegal_action_can_lose_its_game(action):
    batch = Batch(2, "size=6", illegal="lose")
    batch.step(batch.random_actions())
    before = batch.observations()
    step = batch.step([batch.random_actions()[0], action])
    assert (step.rewards.tolist(), step.ended.tolist()) == ([0, -1], [False, True])
    assert (batch.final_observations() == before[1:]).all()
    assert batch.game(1) == Game("size=6") != batch.game(0)


def test_a_reset_with_a_seed_makes_a_new_batch():
    used, new = (Batch(16, "size=5 first=toss", seed, opponent=Bot(level=4)) for seed in [None, 7])
    used.step(used.random_actions())
    observations, masks = used.reset(seed=7)
    assert (observations == new.observations()).all() and (masks == new.masks()).all()
    assert (used.step(used.random_actions()).masks == new.step(new.random_actions()).masks).all()


def test_games_start_from_the_given_positions():
    openings = even_openings(3, "size=5", seed=1)
    assert openings == even_openings(3, "size=5", seed=1) and len(set(openings)) == 3
    batch, seen = Batch(20, "size=5", 1, starts=[*openings[:2], openings[2].position()]), set()
    seen.update(map(batch.game, range(20)))
    for _ in range(30):
        seen.update(map(batch.game, np.flatnonzero(batch.step(batch.random_actions()).ended)))
    assert seen == set(openings)


ONE_MOVE_LEFT = "rr1 size=4x3 turn=rail rail_board=a1w-b1e rail_hand=36 road_hand= road_lost=12"


@pytest.mark.parametrize(
    "starts, cause",
    [([], "no position"), ([Game()], "10x10, not 4x3"), ([ONE_MOVE_LEFT.replace("=36", "=")], "has ended")],
)
def test_unfit_starts_are_refused(starts, cause):
    with pytest.raises(ValueError, match=cause):
        Batch(1, "size=4x3", starts=starts)


def test_an_opponent_leaves_every_game_a_move():
    batch = Batch(16, "size=4x3", starts=[ONE_MOVE_LEFT], opponent=Bot(level=1))
    assert batch.step(batch.random_actions()).rewards.tolist() == [1] * 16


def test_an_opponent_plays_either_side_at_its_strength():
    def score(level):
        batch = Batch(100, "size=5", 1, opponent=Bot(level=level))
        assert 30 < batch.turns().sum() < 70
        rewards = []
        for _ in range(20):
            turns, step = batch.turns(), batch.step(batch.random_actions())
            assert (batch.turns() == turns)[~step.ended].all()
            rewards.extend(step.rewards[step.ended])
        return np.mean(rewards)

    assert abs(score(1)) < 0.2 and score(5) < -0.9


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


def test_openspiel_takes_a_lone_tile_and_names_it_so_that_it_loads_again():
    game = pyspiel.load_game("python_railroad", {"tiles": "36"})
    assert "tiles=[36]" in str(game)
    assert pyspiel.load_game(str(game)).new_initial_state().game.hand("road") == ["36"]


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
