"""The batches of `cubic8 check --all`."""

from itertools import islice
from threading import Event
from types import SimpleNamespace

import pytest

from cubic8.check.process import every_puzzle

from .test_investigate import answering, report_on, right


@pytest.mark.parametrize("key", [slice(2), slice(1, None), slice(2, None)])
@pytest.mark.parametrize("only_later", [False, True])
def test_an_answer_that_is_remembered_under_part_of_its_key_fails(key, only_later, monkeypatch):
    some = list(islice(every_puzzle.every_dataset(), 900))
    monkeypatch.setattr(every_puzzle, "every_dataset", lambda: iter(some))
    remembered = set(some[700:745] if only_later else some)  # By then, the batches are large.

    def run(text, seconds):
        known = {}

        def program(each):
            return known.setdefault(each[key], right(each)) if each in remembered else right(each)

        return answering(program)(text, seconds)

    runner = SimpleNamespace(run=run, stopping=Event())
    failure = every_puzzle.first_failure(runner, 10, report_on(answering(right)), str)
    assert (failure.fault, len(failure.batch)) == ("wrong", 15)
