from random import Random

import pytest

from cubic8 import BudgetError, Puzzle, atlas, solve
from cubic8.search import dfs
from cubic8.search.protocol import finish
from cubic8.search.splits import work_by_split

from .. import figures, reference
from ..support import assert_solves

THIRTY = Puzzle((1, 1), "RRRWWWRRE")
THIRTEEN = Puzzle((3, 3), "WBWBRERBR")
DEFAULTS = [
    {"method": "bidirectional"},
    {"method": "bidirectional", "backward": "colours"},
    {"method": "dfs"},
    {"method": "idastar"},
]
PRUNINGS = [(True, True), (True, False), (False, True), (False, False)]
# Most settings are slow at the real split and limit, so these turn round at a smaller depth.
TURN = 8
CONFIGURATIONS = [
    *(
        {"method": "bidirectional", "split": split, "backward": backward}
        for split in (0, TURN, 99)
        for backward in ("boards", "colours")
    ),
    *(
        {"method": method, "no_undo": no_undo, "bound": bound}
        for method in ("dfs", "idastar")
        for no_undo, bound in PRUNINGS
    ),
]


def each_of(configurations):
    names = ["-".join(map(str, settings.values())) for settings in configurations]
    return pytest.mark.parametrize("settings", configurations, ids=names)


def assert_takes(puzzle, rolls, settings, slack=3):
    assert_solves(solve(puzzle, limit=rolls + slack, **settings), rolls)
    assert rolls == 0 or solve(puzzle, limit=rolls - 1, **settings) is None


def work_without_an_answer(puzzle, method, limit, settings):
    seen = []
    assert solve(puzzle, method, limit, progress=seen.append, **settings) is None
    return seen[-1].expanded


@each_of(DEFAULTS + CONFIGURATIONS)
def test_agreement_from_all_nine_starts(settings):
    random = Random(str(settings))
    for start in range(9):
        rolls = random.randint(2, 17 if settings in DEFAULTS else 9)
        assert_takes(atlas.draw(random, [rolls], [start]), rolls, settings)


@each_of(CONFIGURATIONS)
@pytest.mark.parametrize("cube", reference.KINDS)
def test_agreement_on_any_position_and_open_targets(settings, cube):
    random = Random(str(settings) + cube)
    for open_cells in (0, 1, 2):
        puzzle = Puzzle(*reference.nearby_puzzle(random, cube, 9 - 2 * open_cells, open_cells))
        rolls = reference.distance(reference.board_of(puzzle), puzzle.target)
        assert_takes(puzzle, rolls, settings, slack=1)


@each_of(DEFAULTS)
@pytest.mark.parametrize("rolls", [0, 1, 21, 22, 30])
@pytest.mark.slow
def test_the_depths_where_programs_go_wrong(settings, rolls):
    puzzle = THIRTY if rolls == 30 else atlas.random_puzzle(rolls=rolls, seed=rolls)
    assert_solves(solve(puzzle, limit=rolls, **settings), rolls)


@each_of(CONFIGURATIONS)
def test_every_setting_where_its_search_turns_round(settings, monkeypatch):
    monkeypatch.setattr(dfs, "JUDGE_LIMIT", TURN)
    for rolls in (0, 1, TURN, TURN + 1, TURN + 2):
        puzzle = atlas.random_puzzle(rolls=rolls, seed=rolls)
        assert_takes(puzzle, rolls, settings, slack=0)
        solution = solve(puzzle, **settings)
        assert_solves(solution, rolls)
        if "split" in settings:
            forward = min(rolls, settings["split"])
            assert len(solution.stats.forward.held) == forward + 1
            assert len(solution.stats.backward.held) == rolls - forward + 1


@pytest.mark.parametrize(("no_undo", "bound"), PRUNINGS)
def test_each_pruning_cuts_exactly_what_it_should(no_undo, bound):
    settings = {"no_undo": no_undo, "bound": bound}
    for puzzle in (THIRTEEN, Puzzle((2, 2), "OXX/XEX/XXO", "marked")):
        board = reference.board_of(puzzle)
        parity = (sum(puzzle.start) + puzzle.target.index("E")) % 2
        lowest = reference.wrong_cells(board, puzzle.target) - 1 if bound else 0
        work = {
            ceiling: reference.depth_first_work(board, puzzle.target, ceiling, no_undo, bound)
            for ceiling in range(lowest, 9)
        }
        passes = sum(boards for ceiling, boards in work.items() if ceiling % 2 == parity)
        assert work_without_an_answer(puzzle, "dfs", 8, settings) == work[8]
        assert work_without_an_answer(puzzle, "idastar", 8, settings) == passes


@pytest.mark.parametrize(
    ("method", "weakening"),
    [
        ("bidirectional", {"split": 0}),
        ("bidirectional", {"split": 0, "backward": "colours"}),
        *(
            (method, {name: False})
            for method in ("dfs", "idastar")
            for name in ("no_undo", "bound")
        ),
    ],
)
def test_a_budget_that_suits_the_defaults_stops_a_weaker_setting(method, weakening):
    puzzle = atlas.random_puzzle(rolls=17, seed=1)
    stats = solve(puzzle, method, 17).stats
    unit = "held" if method == "bidirectional" else "expanded"
    budget = stats.most_held if unit == "held" else stats.expanded
    assert_solves(solve(puzzle, method, 17, budget=budget), 17)
    with pytest.raises(BudgetError, match=f"budget of {budget:,} boards {unit}"):
        solve(puzzle, method, 17, budget=budget, **weakening)


@each_of([*DEFAULTS, {"method": "sweep"}, {"method": "patterns"}])
@pytest.mark.slow
def test_the_limit_of_a_judge_and_no_limit(settings):
    over = Puzzle((1, 1), "RERBBBRRR")
    assert solve(over, limit=30, **settings) is None
    assert_solves(solve(over, **settings), 31)
    assert_solves(solve(Puzzle((2, 1), "RBWRWWEWW"), **settings), 3)


def test_forward_layers_and_the_two_backward_sides():
    stats = solve(THIRTY, "bidirectional").stats
    assert stats.forward.held == figures.BOARDS_BY_DEPTH_FROM_A_CORNER
    assert stats.forward.expanded == [*stats.forward.held[:-1], 0]
    assert (stats.backward.held[:2], len(stats.backward.held)) == ([256, 512], 10)
    assert solve(THIRTY, "bidirectional", backward="colours").stats.backward.held[:2] == [1, 4]


def test_a_split_at_the_limit_is_plain_breadth_first_search():
    stats = solve(atlas.random_puzzle(rolls=22, seed=0), "bidirectional", 22, split=22).stats
    assert stats.backward.expanded == [0]


def test_each_pruning_saves_work():
    both, no_undo_only, bound_only, neither = (
        solve(THIRTEEN, "idastar", no_undo=no_undo, bound=bound).stats
        for no_undo, bound in PRUNINGS
    )
    assert both.expanded < no_undo_only.expanded < neither.expanded
    assert both.expanded < bound_only.expanded < neither.expanded
    assert both.forward.held == [1] * 13


@pytest.mark.parametrize("backward", ["boards", "colours"])
@pytest.mark.parametrize(
    "puzzle",
    [
        Puzzle((2, 2), "RBW/RWW/EWW"),
        THIRTEEN,
        *(Puzzle(*reference.nearby_puzzle(Random(3), cube, 8, 1)) for cube in reference.KINDS),
    ],
    ids=str,
)
@pytest.mark.slow
def test_the_work_curve_is_what_the_search_really_does(backward, puzzle):
    rolls = solve(puzzle).rolls
    real = [
        solve(puzzle, "bidirectional", split=split, backward=backward).stats
        for split in range(rolls + 1)
    ]
    work = finish(work_by_split(puzzle, rolls, backward == "colours"))
    assert work == [(stats.expanded, sum(stats.forward.expanded)) for stats in real]


@pytest.mark.parametrize("method", ["bidirectional", "dfs", "idastar"])
def test_progress_grows_and_can_cancel(method):
    seen = []

    def watch(stats):
        seen.append(stats.expanded)
        if stats.expanded > 50_000:
            raise TimeoutError

    with pytest.raises(TimeoutError):
        solve(THIRTY, method, progress=watch)
    assert seen == sorted(seen)
    assert len(seen) > 5
    assert seen[-1] < 60_000
