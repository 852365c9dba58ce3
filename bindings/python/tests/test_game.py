import copy
import json
import pickle
import re

import pytest

from railroad_engine import Bot, Game, IllegalMove, Move
from railroad_engine.results import Analysis, Mistake, MoveAnalysis, Performance, Preview, Review, TreeNode

EXAMPLE = ["a3w-b3e", "a1n-b1e", "c2s-c3w", "a2s-b2n", "c1ns-d1e"]
CLUB_GAME = "(;GM[Rail/Road]PB[Zoë]EV[Club];B[a3w-b3e]C[Good](;W[a1n-b1e])(;W[e5w-f5e];B[c2s-c3w]))"


def after(moves):
    game = Game()
    for move in moves:
        game.push(move)
    return game


def reply(game, name, rest):
    """To a command of the vectors."""
    match name:
        case "play":
            return game.push(rest) or ""
        case "genmove":
            move = Bot(level=1).choose(game)
            game.push(f"{rest} {move}")
            return move
        case "perft" if rest == "1":
            return str(len(game.legal_moves()))
        case "score":
            return f"rail {game.penalty('rail')} road {game.penalty('road')}"
        case "status":
            return f"over {game.winner() or 'draw'}" if game.is_over() else f"turn {game.turn}"
        case _:
            return " ".join(getattr(game, name)(rest))


def test_the_vectors(checkout):
    tests = expectations = 0
    for path in (checkout / "tests/regression/vectors").rglob("*.tst"):
        text = path.read_text()
        expectations += text.count("#?")
        for name, rest, wanted in re.findall(r"^(?:\d+ )?(\w+) ?([^#\n]*).*\n(?:#\? \[(.*)\]\n)?", text, re.M):
            if name == "newgame":
                game = Game(rest)
            elif wanted.startswith("?"):
                before = game.sgf()
                with pytest.raises(IllegalMove):
                    reply(game, name, rest)
                assert game.sgf() == before
            else:
                assert re.fullmatch(wanted, reply(game, name, rest.strip())), (path, name, rest)
            tests += name not in ("newgame", "play") or bool(wanted)
    assert tests == expectations > 1000


def test_a_preview_tells_what_the_move_then_does():
    game = after(EXAMPLE[:4])
    preview = game.preview(EXAMPLE[4])
    game.push(EXAMPLE[4])
    assert preview["captures"] == ["a1n-b1e", "a2s-b2n"] and game.placements("road") == []
    assert preview["encloses"] == game.territory("rail") == ["a1", "b1", "a2", "b2"]
    assert (game.penalty("rail"), game.captured("road"), game.history()) == (77, ["13", "25"], EXAMPLE)


def test_pop_leaves_no_trace():
    game = after(EXAMPLE[:2])
    before = game.sgf()
    for move in game.legal_moves():
        game.push(move)
        assert game.pop() is move
    assert game.sgf() == before
    with pytest.raises(IndexError, match="no move"):
        Game().pop()


def test_an_illegal_move_names_its_rule_also_in_another_process():
    game = after(EXAMPLE[:1])
    assert not game.is_legal("b3w-c3e") and game.is_legal("36 a1 b1")
    with pytest.raises(IllegalMove, match="b3 is already taken") as raised:
        game.push("b3w-c3e")
    error = pickle.loads(pickle.dumps(raised.value))
    assert (error.rule, error.cells) == ("taken", ["b3"])


def test_games_are_equal_by_their_positions():
    one, other = after(["a3w-b3e", "a1n-b1e"]), after(["road a1n-b1e", "rail a3w-b3e"])
    assert one != other and one.placements("rail") == other.placements("rail")
    assert {one: 1}[Game.from_position(one.position())] == 1
    assert eval(repr(one)) == one != one.position()


@pytest.mark.parametrize("duplicate", [Game.copy, copy.copy, copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))])
def test_a_copy_has_the_record_the_line_and_the_place(duplicate):
    game = Game.from_sgf(CLUB_GAME)
    game.go_to(1)
    game.push("e5w-f5e")
    twin = duplicate(game)
    assert (twin, twin.sgf(), twin.line()) == (game, game.sgf(), ["a3w-b3e", "e5w-f5e", "c2s-c3w"])
    twin.delete_variation()
    assert len(game.tree()) == 5 and twin.variations() == ["a1n-b1e"]
    assert duplicate(Game()).position() == Game().position()


def test_a_move_is_its_text():
    move = pickle.loads(pickle.dumps(Move("B3E-a3w")))
    assert isinstance(move, Move) and json.dumps(move) == '"a3w-b3e"' and type(str(move)) is str
    assert (Move("pass").tile, Move("pass").cells) == (None, [])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_record_opens_as_it_was_saved(encoding):
    games = Game.all_from_sgf(f"{CLUB_GAME}\r\n(;GM[Rail/Road])".encode(encoding))
    assert [game.player_name("rail") for game in games] == ["Zoë", None]
    assert games[0].tree()[1]["comment"] == "Good"


def test_edits_are_saved_and_names_stay_text():
    game = after(EXAMPLE[:1])
    game.comment = "a ] b"
    game.set_player_name("road", "<script>")
    game.resign("road")
    again = Game.from_sgf(game.sgf())
    assert (again.comment, again.result(), again.winner()) == ("a ] b", "B+R", "rail")
    assert "&lt;script&gt;" in again._repr_svg_()


def test_results_have_the_keys_of_their_types():
    game, bot = after(EXAMPLE), Bot(playouts=100, seed=1)
    analysis, review = bot.analyze(game, include=["ownership", "policy", "value"]), bot.review(game)
    for value, kind in [
        (game.preview("e1w-f1e"), Preview),
        (game.tree()[1], TreeNode),
        (analysis, Analysis),
        (analysis["moves"][0], MoveAnalysis),
        (review, Review),
        (review["rail"], Performance),
        (review["marked"][0], Mistake),
    ]:
        assert value.keys() == kind.__annotations__.keys()
    assert any(node["remark"] for node in Game.from_sgf(review["sgf"]).tree())
    assert not any(node["remark"] for node in game.tree())


@pytest.mark.parametrize("rules", ["seed=5", "size=6 first=toss seed=6"])
def test_an_even_opening_is_the_programs_and_comes_only_once(program, rules):
    game = pickle.loads(pickle.dumps(Game(rules).copy()))
    assert " ".join(game.even_opening()) == program("", [f"newgame {rules}", "even_opening"])[1]
    assert len(game.history()) == 2
    with pytest.raises(ValueError, match="the game has begun"):
        game.even_opening()
    assert len({tuple(Game().even_opening()) for _ in range(5)}) > 1
