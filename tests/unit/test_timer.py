"""The timer's rule, on clocks that the test turns."""

import pytest

from cubic8.grading import timer


@pytest.fixture
def looks(monkeypatch):
    """Looks after each (processor, wall) pair of seconds. Gives the first error's limit."""
    clocks = [0.0, 0.0]
    monkeypatch.setattr(timer, "process_time", lambda: clocks[0])
    monkeypatch.setattr(timer, "monotonic", lambda: clocks[1])

    def looks(spells, advancing=False):
        watched = timer.Timer(5)
        for worked, passed in spells:
            clocks[:] = clocks[0] + worked, clocks[1] + passed
            if error := watched.look():
                return error.values["seconds"]
            if advancing:
                watched.advance(5)
        return None

    return looks


@pytest.mark.parametrize("load", [1, 4, 30])
def test_load_does_not_move_the_limit(looks, load):
    assert looks([(0.1 / load, 0.1)] * 49 * load) is None
    assert looks([(0.1 / load, 0.1)] * 51 * load) == "5"


def test_waiting_counts_and_a_stall_of_the_machine_does_not(looks):
    assert looks([(0, 0.1)] * 51) == "5"
    assert looks([(0.05, 3600)] * 3) is None


def test_each_step_has_its_own_limit(looks):
    assert looks([(4, 4)] * 16, advancing=True) is None
