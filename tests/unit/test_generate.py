import csv
from hashlib import sha256
from itertools import islice
from random import Random

import pytest

from cubic8 import Pack, Puzzle, PuzzleError, atlas, count_solutions, solve
from cubic8.cli import main

from .. import reference
from ..figures import DIGEST

MIRRORS = ["210543876", "678345012", "036147258", "852741630"]


def mirrors_of(target):
    return {each for each in MIRRORS if target == "".join(target[int(cell)] for cell in each)}


@pytest.fixture
def printed(capsys):
    def run(command, status=0):
        assert main(command.split()) == status
        return capsys.readouterr()[status != 0]

    return run


def test_a_random_puzzle_can_be_symmetric_in_any_mirror():
    puzzles = [atlas.random_puzzle(difficulty="medium", symmetric=True, seed=n) for n in range(30)]
    assert all(9 <= solve(each).rolls <= 16 and mirrors_of(each.target) for each in puzzles)
    assert set().union(*(mirrors_of(each.target) for each in puzzles)) == set(MIRRORS)


def test_a_random_puzzle_can_have_one_solution_unless_there_is_none():
    counts = {
        unique: {
            count_solutions(atlas.random_puzzle(rolls=28, unique=unique, seed=n)) for n in range(9)
        }
        for unique in (False, True)
    }
    assert counts[True] == {1} != counts[False]
    with pytest.raises(PuzzleError, match="No puzzle of that length"):
        atlas.random_puzzle(rolls=37, unique=True)


@pytest.mark.parametrize("rolls", [0, 1, 6, 13, 24])
def test_unique_keeps_exactly_the_puzzles_with_one_solution(rolls):
    puzzles = list(islice(atlas.distinct_puzzles(Random(1), [rolls]), 60))
    expected = [each for each in puzzles if count_solutions(each) == 1]
    kept = atlas.distinct_puzzles(Random(1), [rolls], unique=True)
    assert list(islice(kept, len(expected))) == expected != []


def test_a_pack_rises_and_can_be_made_again(printed):
    text = printed("generate --pack --unique --symmetric --seed 3 --count 20")
    puzzles = [entry.puzzle for entry in Pack.parse(text).entries]
    rolls = [solve(each).rolls for each in puzzles]
    assert len(set(puzzles)) == 20
    assert rolls == sorted(rolls)
    assert len(set(rolls)) > 10
    assert all(mirrors_of(each.target) and count_solutions(each) == 1 for each in puzzles)
    assert printed("generate --pack --unique --symmetric --seed 3 --count 20") == text


def test_judge_input_can_be_unique_too(printed):
    words = printed("generate --unique --rolls 25-27 --count 6").split()
    assert words[66:] == ["0", "0"]
    for x, y, *tops in (words[first : first + 11] for first in range(0, 66, 11)):
        assert count_solutions(Puzzle((int(x), int(y)), "".join(tops))) == 1


def test_too_many_puzzles_are_refused(printed):
    for kind in ("", "--unique", "--rolls 3"):
        assert "up to 100,000" in printed(f"generate --count 100001 {kind}", 2)
    assert "10,000 with --unique" in printed("generate --count 10001 --symmetric", 2)
    assert "at most 200" in printed("generate --pack --count 201", 2)
    assert "number 24, and 25 were" in printed("generate --pack --rolls 1 --count 25", 2)
    assert "No puzzle is" in printed("generate --pack --rolls 37 --unique", 2)


def test_the_atlas_writes_every_puzzle_with_its_answer(printed):
    header, *rows = csv.reader(printed("atlas --csv").splitlines())
    assert header == ["x", "y", "target", "rolls"]
    assert [((int(x), int(y)), target) for x, y, target, _ in rows] == [*reference.every_puzzle()]
    assert sha256(bytes(int(row[3]) for row in rows)).hexdigest() == DIGEST
