import re
import subprocess
import sys

import pytest

from railroad_engine import serve

ENDLESS = "def choose(game):\n    {}\n    while True:\n        pass"


@pytest.fixture
def talk(tmp_path):
    def replies(source, *commands, options=None):
        script = tmp_path / "mine.py"
        script.write_text(f"import time\nfrom railroad_engine import *\n{source}\nserve(choose, options={options})\n")
        text = "\ufeff" + "".join(f"{command}\r\n" for command in commands)
        done = subprocess.run([sys.executable, script], input=text.encode(), capture_output=True, timeout=120)
        assert done.returncode == 0, done.stderr
        return done.stdout.decode().split("\n\n")[:-1], done.stderr.decode()

    return replies


def test_the_manual_s_bot_passes_the_check_and_the_vectors(checkout, tmp_path):
    (tmp_path / "mine.py").write_text(
        re.search(r"```python\n(.*?)```", (checkout / "docs/python.md").read_text(), re.S)[1]
    )
    engine = ["-e", f"'{sys.executable}' mine.py"]
    for call in [["check", *engine], ["regress", "--strict", *engine, checkout / "tests/regression/vectors"]]:
        done = subprocess.run(["railroad", *call], cwd=tmp_path, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout


def test_what_it_prints_or_does_to_the_game_spoils_nothing(talk):
    source = "def choose(game):\n    print(game.turn)\n    game.push('e5w-f5e')\n    return 'B3E-a3w'"
    replies, errors = talk(source, "name", "7 genmove road", "history", "known_command hint")
    assert (replies, errors.split()) == (["= mine", "=7 a3w-b3e", "= road a3w-b3e", "= false"], ["road"])


@pytest.mark.parametrize(
    "body, reason",
    [
        ("1 / 0", "engine failed: ZeroDivisionError"),
        ("None", "engine failed: TypeError: the function gave None"),
        ("'pass'", "illegal move: rail may not pass"),
        ("Choice('a3w-b3e', 60)", "engine failed: a winrate must be from 0 to 1"),
        ("'north'", "syntax error: 'north'"),
    ],
)
def test_a_mistake_fails_one_command(talk, body, reason):
    replies, _ = talk(f"choose = lambda game: {body}", "genmove", "score")
    assert replies[0].startswith(f"? {reason}") and replies[1] == "= rail 84 road 84"


def test_options_keep_to_their_ranges(talk):
    source = "def choose(game, options):\n    print(options)\n    return game.legal_moves()[0]"
    settings = [f"set_option {each}" for each in ["depth 3", "risk -1", "depth 2.5", "risk 1.1", "risk nan", "x 1"]]
    options = {"Depth": (2, 1, 6), "risk": (0.5, -1, 1)}
    replies, errors = talk(source, "genmove", *settings, "genmove", "options", options=options)
    assert errors.splitlines() == ["{'Depth': 2, 'risk': 0.5}", "{'Depth': 3, 'risk': -1.0}"]
    assert replies[3:7] == [
        "? syntax error: Depth: '2.5' is not a whole number from 1 to 6",
        "? syntax error: risk: '1.1' is not a number from -1 to 1",
        "? syntax error: risk: 'nan' is not a number from -1 to 1",
        "? syntax error: 'x' is not an option: use Depth, risk, movetime, lag",
    ]
    assert replies[-1] == "= movetime 0\nlag 20\nDepth 3\nrisk -1"


@pytest.mark.parametrize("options", [{"depth": (9, 1, 6)}, {"lag": (1, 1, 6)}, {"a b": (1, 1, 6)}, {"depth": 2}])
def test_an_unfit_option_is_refused_at_once(options):
    with pytest.raises((ValueError, TypeError), match=next(iter(options))):
        serve(print, options=options)


def test_a_game_has_one_seed_and_the_next_another(talk):
    source = "def choose(game, *, seed):\n    print(seed)\n    return game.legal_moves()[0]"
    _, errors = talk(source, "newgame seed=7", "genmove", "genmove", "newgame", "genmove")
    first, again, other = errors.split()
    assert first == again == "7" != other


def test_an_evaluation_is_that_of_the_last_move(talk):
    source = "def choose(game):\n    yield Choice('a3w-b3e', winrate=0.625, margin=-3)"
    replies, _ = talk(source, "genmove", "last_evaluation", "undo", "last_evaluation")
    assert replies[1::2] == ["= info move a3w-b3e winrate 6250 margin -3.0", "= "]


def test_the_deadline_follows_the_clock(talk):
    source = "def choose(game, deadline):\n    print(deadline - time.monotonic())\n    return game.legal_moves()[0]"
    limits = ["time_settings 0 1000 1", "reg_genmove", "set_option movetime 100000", "reg_genmove"]
    _, errors = talk(source, "reg_genmove", *limits)
    free, on_clock, fixed = map(float, errors.split())
    assert free == float("inf") and 100 < on_clock < 1000 and 0 < fixed < 100


def test_a_function_without_a_move_loses_on_time(tmp_path):
    (tmp_path / "mine.py").write_text(f"from railroad_engine import serve\n{ENDLESS.format('pass')}\nserve(choose)\n")
    engines = ["-e", f"'{sys.executable}' mine.py", "-e", "railroad --level 1"]
    call = ["railroad", "match", *engines, "--games", "2", "--tc", "1+0.1", "--out", "run"]
    subprocess.run(call, cwd=tmp_path, capture_output=True, timeout=120)
    results = [re.search(r"RE\[(.*?)\]", game.read_text())[1] for game in sorted(tmp_path.glob("run/games/*.sgf"))]
    assert results == ["W+T", "B+T"]


def test_no_library_or_child_reaches_the_protocol(talk):
    source = (
        "import ctypes, os\n"
        "def choose(game):\n"
        "    ctypes.CDLL(None).puts(b'from C')\n"
        "    os.system('echo from a child; cat')\n"
        "    return 'a3w-b3e'"
    )
    replies, errors = talk(source, "genmove", *["score"] * 5000)
    assert replies == ["= a3w-b3e", *["= rail 82 road 84"] * 5000]
    assert sorted(errors.splitlines()) == ["from C", "from a child"]


def test_a_function_that_has_a_move_is_stopped(talk):
    source = ENDLESS.format("yield 'a3w-b3e' if game.turn == 'rail' else 'a1n-b1e'")
    replies, errors = talk(source, "set_option movetime 1000", "genmove", "genmove")
    assert (replies[1:], errors) == (["= a3w-b3e", "= a1n-b1e"], "")
