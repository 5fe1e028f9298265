import doctest
import pickle

import pytest

import cubic8
from cubic8 import Hint, Puzzle, PuzzleError, atlas, hint, solve
from cubic8.model import cubes, puzzle
from cubic8.search import METHODS, hints

EXAMPLE = Puzzle((2, 1), "RBW/RWW/EWW")


@pytest.mark.parametrize("target", ["RBWRWWEWW", "rbw/rww/eww", "R B W\nR W W\nE W W"])
def test_spellings_of_a_target(target):
    assert {Puzzle([2, 1], target)} == {EXAMPLE}


@pytest.mark.parametrize(
    "start",
    [(0, 1), (1, 4), (1,), "21", None, (1.0, 2), (True, 1), (1, 2, 3), {1, 2}, {0: 1, 1: 2}],
)
def test_a_bad_start(start):
    with pytest.raises(PuzzleError, match="from 1 to 3"):
        Puzzle(start, "RBWRWWEWW")


@pytest.mark.parametrize(
    ("target", "complaint"),
    [
        ("RBWRWWEW0", "contains “0”"),
        ("RBWRWWEWM", r"“M” at \(3, 3\).* W R B X E"),
        ("RBWRWWEW", "three rows"),
        ("RB/WRWW/EWW", "three rows"),
        (None, "three rows"),
        ("RBWRWWWWW", "0 empty"),
        ("EBWRWWEWW", "2 empty"),
        ("\x1b[31m", r"\\x1b"),
    ],
)
def test_a_bad_target(target, complaint):
    with pytest.raises(PuzzleError, match=complaint):
        Puzzle((1, 1), target)


@pytest.mark.parametrize(
    "settings",
    [
        {"method": "os"},
        {"limit": -1},
        {"limit": "3"},
        {"split": 1.5},
        {"backward": "x"},
        {"budget": -1},
        {"limit": True},
        {"progress": 3},
    ],
)
def test_a_bad_setting(settings):
    with pytest.raises(PuzzleError, match=f"{next(iter(settings))} must be"):
        solve(EXAMPLE, **settings)


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ({"cube": "dice"}, "cube must be contest or marked"),
        ({"cube": ["marked"]}, "cube must be"),
        ({"cube": "marked"}, r"“R” at \(1, 1\).* M O P X E"),
        ({"poses": "WRB," * 7}, "8 poses, not 7"),
        ({"poses": ["WRB"] * 9}, "8 poses, not 9"),
        ({"poses": ""}, "8 poses, not 0"),
        ({"poses": "WRB,WWB" + ",WRB" * 6}, r"\(3, 1\) .*“WWB”.* WRB RBW BWR WBR RWB BRW"),
        ({"poses": ["WRB"] * 7 + [None]}, r"\(3, 3\) .*None"),
        ({"poses": 8}, "poses must be"),
    ],
)
def test_a_bad_cube_or_position(arguments, complaint):
    with pytest.raises(PuzzleError, match=complaint):
        Puzzle((2, 1), "RBWRWWEWW", **arguments)


def test_spellings_of_a_position():
    poses = ["RWB", *["WRB"] * 7]
    spellings = [poses, tuple(poses), ",".join(poses), " " + ", ".join(poses).lower() + "\n"]
    [turned] = {Puzzle((2, 1), EXAMPLE.target, poses=each) for each in spellings}
    assert turned != EXAMPLE
    assert eval(repr(turned)) == turned
    assert Puzzle((2, 1), EXAMPLE.target, "contest", ["WRB"] * 8) == EXAMPLE


class Integer:
    """Like NumPy's integers, this is not an int."""

    def __init__(self, value):
        self.value = value

    def __index__(self):
        return self.value


def test_any_type_of_integer_is_a_whole_number():
    assert repr(Puzzle((Integer(2), Integer(1)), EXAMPLE.target)) == repr(EXAMPLE)
    numbers = {"limit": Integer(3), "split": Integer(1), "budget": Integer(9999)}
    assert solve(EXAMPLE, "bidirectional", **numbers).stats.forward.held == [1, 3]
    assert solve(EXAMPLE, limit=Integer(2)) is None
    drawn = atlas.random_puzzle(rolls=Integer(9), seed=Integer(7))
    assert drawn == atlas.random_puzzle(rolls=9, seed=7)


def test_hints_and_stats_compare_by_value():
    assert {hint(EXAMPLE), hint(EXAMPLE)} == {Hint(3, "R")}
    assert Hint(3, "R") not in (Hint(3, "L"), Hint(1, "R"), "R")
    one, again, other = (solve(EXAMPLE, "bidirectional", split=n).stats for n in (1, 1, 2))
    assert one == again != other
    assert one != other


@pytest.mark.parametrize(
    "call",
    [
        lambda: hint("x"),
        lambda: hint(EXAMPLE, None),
        lambda: solve("x"),
        lambda: solve(EXAMPLE, ["sweep"]),
        lambda: atlas.random_puzzle(seed=[1]),
        lambda: atlas.random_puzzle(difficulty=["easy"]),
    ],
)
def test_an_argument_of_the_wrong_type(call):
    with pytest.raises(PuzzleError, match="must be"):
        call()


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("target", ["RBWRWWEWW", "WEWWWWWWW"])
def test_progress_is_called_even_when_the_answer_is_at_hand(method, target):
    solve(Puzzle((2, 1), target), method, limit=3)
    seen = []
    solve(Puzzle((2, 1), target), method, limit=3, progress=seen.append)
    assert seen


def test_a_puzzle_cannot_be_made_illegal_later():
    with pytest.raises(AttributeError):
        EXAMPLE.target = "WWWWWWWWW"


def test_a_solution_can_be_a_key_but_its_changing_stats_cannot():
    solution = solve(EXAMPLE)
    assert {solution: 1}[solve(EXAMPLE)] == 1
    with pytest.raises(TypeError, match="unhashable"):
        hash(solution.stats)


def test_results_and_errors_can_cross_to_another_process():
    assert pickle.loads(pickle.dumps(solve(EXAMPLE))) == solve(EXAMPLE)
    assert pickle.loads(pickle.dumps(EXAMPLE)).board.roll("R") == EXAMPLE.board.roll("R")
    with pytest.raises(PuzzleError) as caught:
        Puzzle((1, 1), "WWWWWWWWW")
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)


@pytest.mark.parametrize("module", [cubic8, cubes, puzzle, hints])
def test_docstring_examples(module):
    results = doctest.testmod(module)
    assert results.attempted
    assert not results.failed
