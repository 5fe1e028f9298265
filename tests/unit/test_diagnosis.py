"""Naming mistakes, from the answers of programs that run in this process."""

from functools import cache, partial
from itertools import islice
from random import Random
from zlib import crc32

import pytest

from cubic8 import Puzzle, solve
from cubic8.check.diagnosis.diagnose import diagnose
from cubic8.check.diagnosis.model import Model
from cubic8.check.diagnosis.roll_tables import roll_tables
from cubic8.check.diagnosis.search_faults import mirror_images
from cubic8.check.diagnosis.simulation import Simulation
from cubic8.check.diagnosis.slips import too_few_goals_slips
from cubic8.check.diagnostic_cases import diagnostic_cases, diagnostic_input
from cubic8.judge.datasets import answer, puzzle_of
from cubic8.search.protocol import finish

from .. import contestant, reference
from ..contestant import (
    POSES,
    TooSlow,
    breadth_first,
    deepening,
    true_roll,
    two_sided,
    with_entries,
)
from .test_investigate import answering, changed, depths, report_on, right, said

SWAP = str.maketrans("RB", "BR")


@cache
def page_cases():
    return finish(diagnostic_input(seed=1))


def answers_of(program, datasets):
    for dataset in datasets:
        try:
            yield dataset, program(dataset)
        except TooSlow:
            continue


def pasted(program, count=None):
    return finish(diagnose(answers_of(program, page_cases()[:count])))


def asked(program, deepest=99):
    """As `check` does it: the program can be asked more, though it may be too slow to answer."""

    def ask(datasets):
        yield
        return dict(answers_of(program, datasets))

    cases = [each for each in page_cases() if answer(each) <= deepest]
    return finish(diagnose(answers_of(program, cases), ask))


def swapped(dataset):
    return dataset[1] + dataset[0] + dataset[2:]


def skipping(cell, limit=30):
    def program(dataset):
        at = 2 + cell
        tops = "E" if dataset[at] == "E" else "WRB"
        rolls = min(answer(dataset[:at] + top + dataset[at + 1 :]) for top in tops)
        return rolls if rolls <= limit else -1

    return program


@pytest.mark.parametrize(
    ("mistakes", "program"),
    [
        ("swapped_xy", lambda d: right(swapped(d))),
        ("swapped_colours", lambda d: right(d.translate(SWAP))),
        ("transposed", lambda d: right(d[:2] + d[2::3] + d[3::3] + d[4::3])),
        ("limit_low", lambda d: right(d, 29)),
        ("limit_high", lambda d: right(d, 31)),
        ("no_limit", lambda d: right(d, None)),
        ("off_by_one", changed(lambda n: n + 1)),
        ("off_by_one", lambda d: right(d) - (right(d) > 0)),
        ("zero_case", changed(lambda n: n or 1)),
        ("zero_case", changed(lambda n: n or 12)),
        ("not_shortest", changed(lambda n: n and n + 1)),
        ("skips_cell", skipping(8)),
        ("swapped_xy limit_high", lambda d: right(swapped(d), 31)),
        ("swapped_xy limit_low", lambda d: right(swapped(d), 29)),
        ("no_limit skips_cell", skipping(0, limit=99)),
        ("swapped_colours zero_case", lambda d: right(d.translate(SWAP)) or -1),
    ],
)
def test_simple_slips_are_named_singly_and_in_pairs(mistakes, program):
    diagnosis = asked(program)
    assert diagnosis.mistakes == mistakes.split()
    assert (said(diagnosis).get("model_matches") or said(diagnosis)["model_fits"])["fresh"] > 0
    assert set(pasted(program).mistakes) <= set(mistakes.split())


@pytest.mark.slow
def test_check_names_two_slips_on_the_easiest_case_and_the_page_does_too():
    def program(dataset):
        return right(swapped(dataset), 29)

    report = report_on(answering(program))
    assert (report.mistakes, depths(report)) == (["swapped_xy", "limit_low"], [0])
    assert pasted(program).mistakes == report.mistakes


def test_a_model_that_fresh_puzzles_refute_is_not_named():
    known = set(page_cases())
    diagnosis = asked(lambda dataset: right(dataset, 29 if dataset in known else 30))
    assert "limit_low" not in diagnosis.mistakes


@pytest.mark.slow
def test_answers_that_only_fall_in_a_wide_range_name_no_wrong_roll():
    def by_detours(dataset):
        rolls = answer(dataset.translate(SWAP))
        return (
            rolls + 12 * (0 < rolls < 9 and crc32(dataset.encode()) % 3 > 0) if rolls <= 30 else -1
        )

    assert "wrong_roll" not in asked(by_detours, deepest=9).mistakes


def test_pasted_answers_that_cannot_tell_two_mistakes_apart_name_neither():
    pairs = [("21RRRBWBRRE", 31), ("11EBBBBBBBB", answer("11EBBBBBBBB"))]
    pairs += [(each, 31) for each in mirror_images(pairs[0][0])]
    assert finish(diagnose(pairs)).mistakes == []
    assert finish(diagnose([*pairs, ("21BRBBEBBRB", 37)])).mistakes == ["no_limit"]
    assert finish(diagnose([("21RBWRWWEWW", 4)])).mistakes == []


def mixes_hidden_faces(pose, move):
    return pose[2] + pose[:2] if move in "LR" else true_roll(pose, move)


@pytest.mark.parametrize(
    ("search", "roll"),
    [
        (partial(breadth_first, deepest=12), with_entries(RWB_LR="RBW")),
        (partial(breadth_first, deepest=12), with_entries(BRW_D="RWB")),
        (two_sided, mixes_hidden_faces),
        (partial(deepening, deepest=12), with_entries(BRW_UD="WRB")),
    ],
)
@pytest.mark.slow
def test_a_wrong_roll_is_named_and_a_run_that_is_named_goes_wrong(search, roll):
    diagnosis = asked(search(roll), deepest=10)
    assert diagnosis.mistakes == ["wrong_roll"]
    if run := said(diagnosis).get("wrong_run") or said(diagnosis).get("wrong_run_hidden"):
        cube, pose = reference.Cube(*"WWRRBB"), "WRB"
        for move in run["moves"]:
            cube, pose = reference.rolled(cube, move), roll(pose, move)
        assert run["top"] + run["front"] + run["side"] == cube.pose != pose


def test_a_roll_that_is_taken_back_by_the_top_alone_is_named():
    diagnosis = asked(contestant.taking_back_the_top_alone, deepest=9)
    assert (diagnosis.mistakes, "taken_back" in said(diagnosis)) == (["wrong_roll"], True)


def test_searching_with_all_tables_at_once_agrees_with_a_plain_search():
    random, search = Random(1), Simulation(lambda gap, _: contestant.SOURCES[gap], 5)
    for number in random.sample(range(len(roll_tables())), 8):
        roll = partial(lambda wrong, *at: wrong.get(at) or true_roll(*at), roll_tables()[number])
        layers = islice(contestant.levels([contestant.start_of("21")], roll), 6)
        shown = {board[::3]: n for n, layer in reversed(list(enumerate(layers))) for board in layer}
        others = ("".join(random.sample(each, 9)) for each in sorted(shown))
        for target in {*shown, *others}:
            assert min(search.counts(1 << number, "21" + target)) == shown.get(target, 6)


@pytest.mark.slow
def test_a_roll_that_wraps_is_named(monkeypatch):
    steps = {"U": 3, "D": -3, "L": 1, "R": -1}
    unchecked = [{m: gap + n for m, n in steps.items() if 0 <= gap + n < 9} for gap in range(9)]
    monkeypatch.setattr(contestant, "SOURCES", unchecked)
    assert asked(breadth_first(deepest=10)).mistakes == ["wraps_edge"]


@pytest.mark.slow
def test_too_few_goals_are_named_and_their_models_agree_with_a_plain_search():
    program = breadth_first(poses=POSES[:5], deepest=14)
    assert asked(program, deepest=14).mistakes == ["too_few_goals"]
    pairs = list(answers_of(program, islice(diagnostic_cases(2, range(1, 13)), 24)))
    assert any(printed != answer(dataset) for dataset, printed in pairs)
    models = map(Model, too_few_goals_slips())
    assert any(all(model.allows(each) == {n} for each, n in pairs) for model in models)


@pytest.mark.parametrize(
    ("mistakes", "program"),
    [
        (["lost_boards"], lambda d: right(d) if answer(d) < 20 or crc32(d.encode()) % 4 else -1),
        (["lost_boards"], lambda d: min(answer(d), 22 + crc32(d.encode()) % 9)),
        (["not_shortest"], changed(lambda n: n + 2 * (n >= 20))),
        (
            ["not_shortest", "swapped_xy"],
            lambda d: changed(lambda n: n + 2 * (n >= 20))(swapped(d)),
        ),
        ([], changed(lambda n: n - (n > 21))),
        ([], changed(lambda n: n if n < 21 else 99)),
    ],
)
@pytest.mark.slow
def test_a_fault_without_a_model_is_named_only_on_its_own_test(mistakes, program):
    diagnosis = asked(program)
    assert diagnosis.mistakes == mistakes
    assert ("check_arrays" in said(diagnosis)) == (not mistakes)


@pytest.mark.slow
def test_without_a_name_the_report_gives_what_was_seen():
    late = [each for each in page_cases() if answer(each) in (22, 24)][:3]
    diagnosis = pasted(lambda each: right(each) + 2 * (each in late))
    total, easiest = len(page_cases()), min(map(answer, late))
    assert diagnosis.mistakes == []
    assert list(map(str, diagnosis.findings[:2])) == [
        f"Too high by 2: 3 of {total} answers, on puzzles of {easiest} or more rolls.",
        "No answer was too low.",
    ]
    assert pasted(right) == ([], [])


def test_the_counts_are_of_all_the_datasets_although_one_comes_twice():
    said_of_it = said(pasted(lambda dataset: answer(dataset) + 1))
    assert len(set(page_cases())) < len(page_cases()) == said_of_it["too_long"]["total"]
    assert said(pasted(lambda dataset: right(dataset, 29)))["model_matches"]["total"] == 240


@pytest.mark.parametrize("key", [slice(2), slice(2, None)], ids=["start", "target"])
def test_an_answer_that_is_remembered_under_half_of_its_key_is_left_over_state(key):
    def remembering():
        known = {}
        return lambda dataset: known.setdefault(dataset[key], right(dataset))

    assert pasted(remembering()).mistakes == ["leftover_state"]
    report = report_on(lambda *request: answering(remembering())(*request))
    assert (report.mistakes, len(report.failure.batch)) == (["leftover_state"], 2)


@pytest.mark.slow
def test_a_first_find_that_is_too_long_for_a_solved_puzzle_too_is_one_mistake():
    def first_find(dataset):
        rolls = answer(dataset)
        return (
            right(dataset)
            if rolls > 16
            else rolls + 12 * (not rolls or crc32(dataset.encode()) % 2)
        )

    assert asked(first_find).mistakes == ["not_shortest"]


@pytest.mark.slow
def test_a_search_that_lacks_a_move_is_not_said_to_prune_or_stop_early():
    def never_begins_with_cell_0(dataset):
        puzzle = puzzle_of(dataset)
        first = (puzzle.board.roll(move) for move in puzzle.board.moves)
        others = [board for board in first if board.gap != (1, 1)]
        onward = (Puzzle(each.gap, puzzle.target, poses=each.poses) for each in others)
        return answer(dataset) and 1 + min(solve(each).rolls for each in onward)

    assert asked(never_begins_with_cell_0, deepest=12).mistakes == []


def test_mirror_images_take_as_many_rolls():
    for dataset in islice(diagnostic_cases(3), 30):
        assert {answer(each) for each in mirror_images(dataset)} <= {answer(dataset)}
    assert len(mirror_images("11RRRWWWRRE")) == 3
