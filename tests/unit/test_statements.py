"""Dividing a source into statements, and counting the work that they do."""

import ast
from random import Random

import pytest

from cubic8.grading.loading import load, new_module
from cubic8.grading.work import WorkCounter

GOOD = [
    "seen.append({n})",
    "seen.append(\n{n}\n)",
    'text = """\n!not a shell line\nx = (\n"""; seen.append({n})',
    "if False:\n    pass\nelse:\n    seen.append({n})",
    "try:\n    1 / 0\n# at the margin\nexcept Exception:\n    seen.append({n})",
    "@lambda f: f()\n\n# why\ndef f():\n    'Its docstring.'\n    seen.append({n})",
    "x = 7 \\\n% 2; seen.append({n})",
    "from __future__ import annotations; seen.append({n})",
]
BAD = ["!ls -l", "%pip install x", "f(1,", "print('a", "x?", "def g(:\n    pass", "1 / 0", "return"]


def loaded(source, work=10**6):
    module, counter, passed_over = new_module(), WorkCounter(), []
    module.seen = []
    load(source, module, passed_over.append, lambda: counter.allow(work))
    return module, [each.line[0] for each in passed_over], counter


@pytest.mark.parametrize("seed", range(40))
def test_every_good_statement_runs_and_every_bad_one_is_noted(seed):
    pieces = Random(seed).choices(GOOD + BAD, k=8)
    texts = [each.format(n=n) for n, each in enumerate(pieces)]
    module, lines, _ = loaded("\n".join(texts))
    assert module.seen == [n for n, each in enumerate(pieces) if each in GOOD]
    starts = [1 + sum(each.count("\n") + 1 for each in texts[:n]) for n in range(len(texts))]
    assert lines == [start for start, each in zip(starts, pieces, strict=True) if each in BAD]


@pytest.mark.parametrize(
    ("source", "work"),
    [
        ("for _ in range(5): pass", 5),
        ("x = [a for a in range(3) for b in range(2) if a]", 9),
        ("def f(n):\n    'Doc.'\n    return n and f(n - 1)\nf(3)\nassert f.__doc__", 4),
        ("class B:\n    roll = int\nB.roll()", 10),
    ],
)
def test_work_is_counted_exactly(source, work):
    _, lines, counter = loaded(source)
    assert (lines, counter.done) == ([], work)


def test_a_long_table_at_the_margin_is_not_parsed_again_for_each_line(monkeypatch):
    parses, parse = [], ast.parse
    monkeypatch.setattr(ast, "parse", lambda *given: parses.append(1) or parse(*given))
    module, lines, _ = loaded("!ls\nseen = [\n" + "0,\n" * 100 + "]\n!ls")
    assert (len(module.seen), lines) == (100, [1, 104])
    assert len(parses) < 10


def test_pasted_output_is_not_read_again_for_each_line(monkeypatch):
    read, parse = [], ast.parse
    monkeypatch.setattr(ast, "parse", lambda *given: read.append(given[0]) or parse(*given))
    loaded("so many rolls\n" * 100)
    assert "".join(read).count("rolls") == 200


def test_a_string_at_the_margin_does_not_hide_the_fault_of_its_function():
    _, lines, _ = loaded('def f():\n    """\nIts docstring.\n    """\n    return 1 +')
    assert lines[0] == 5


@pytest.mark.parametrize(
    "source",
    [
        'def f():\n    print "x"\n    """\nseen.append(1)\n"""',
        "@print\ndef f(:\n    pass",
        "x = 1 + \\\nseen.append(1) +",
    ],
)
def test_no_part_of_a_bad_statement_is_run_or_noted_alone(source):
    module, lines, _ = loaded(f'# A """ in a comment\n{source}\nseen.append(2)  # """')
    assert (module.seen, len(lines)) == ([2], 1)


def test_a_shell_line_does_not_take_its_block_with_it():
    module, lines, _ = loaded("try:\n  1 / 0\nexcept Exception:\n  !ls\n  %who\n  seen.append(1)")
    assert (module.seen, lines) == ([1], [4, 5])


def test_a_statement_is_stopped_at_its_limit_and_the_next_runs():
    module, lines, _ = loaded("while True:\n    seen.append(0)\nseen.append(1)", work=3)
    assert (module.seen, lines) == ([0, 0, 0, 1], [1])
