"""A quick, seeded part of the mutation test. `python -m tools.mutation` runs the whole."""

import json

import pytest

from cubic8.check.process.building import build
from tools.mutation.mutants import STYLES, Mutant, mutants
from tools.mutation.scoring import FALSE, NAMED, UNNAMED, naming, score
from tools.mutation.slips import SLIPS, UNCOVERED

BY_NAME = {str(slip): slip for slip in SLIPS}
# The quickest style, without the slips that take long to show or that hide any other.
LEFT_OUT = {"lost_boards", "too_few_goals", "wrong_roll", "wraps_edge", "out_of_bounds"}
LEFT_OUT |= {"file_redirect"}
QUICK = [
    each
    for each in mutants(seed=0, pairs=40)
    if each.style == "two_sided" and not {slip.code for slip in each.slips} & LEFT_OUT
]


def first(slips, is_covered=True):
    return next(
        each
        for each in QUICK
        if len(each.slips) == slips and (each.slips[0].code != UNCOVERED) == is_covered
    )


@pytest.mark.slow
def test_the_tool_scores_a_mutant():
    result = score(first(1))
    assert result.outcome == NAMED, str(result)


@pytest.mark.parametrize(
    ("mutant", "outcome"), [(first(2), NAMED), (first(1, is_covered=False), UNNAMED)], ids=str
)
@pytest.mark.slow
def test_a_mutant_is_caught_and_named_truly(mutant, outcome, run, tmp_path):
    """In this process and with no sanitizers, which is far quicker than the tool."""
    (source := tmp_path / "main.cpp").write_text(mutant.source())
    done = run("check", "--json", "--", *build(str(source), tmp_path).command)
    assert (done.returncode, naming(mutant, json.loads(done.stdout)["mistakes"])) == (1, outcome)


def test_every_slip_changes_a_program():
    for slip in SLIPS:
        changed = {Mutant(style, (slip,)).source() for style in STYLES}
        assert changed - {"", *(Mutant(style, ()).source() for style in STYLES)}, slip


@pytest.mark.parametrize(
    ("slips", "mistakes", "outcome"),
    [
        ("swapped_xy/index swapped_colours/axes", "transposed", NAMED),
        ("transposed/index", "swapped_xy swapped_colours", NAMED),
        ("transposed/index", "swapped_xy", FALSE),
        ("swapped_xy/index limit_high/31", "swapped_xy", UNNAMED),
        ("swapped_xy/index", "swapped_xy limit_low", FALSE),
        ("uncovered/zero_for_none", "limit_high", FALSE),
        ("uncovered/zero_for_none", "", UNNAMED),
    ],
)
def test_how_names_are_counted(slips, mistakes, outcome):
    mutant = Mutant("two_sided", tuple(map(BY_NAME.get, slips.split())))
    assert naming(mutant, mistakes.split()) == outcome
