"""The cases that tell mistakes apart."""

import sys
from itertools import islice
from subprocess import check_output

from cubic8.check.diagnostic_cases import diagnostic_cases, diagnostic_input
from cubic8.judge.datasets import answer
from cubic8.search.protocol import finish


def test_cases_keep_to_their_count_depths_and_seed():
    cases = finish(diagnostic_input(20, range(17, 21), seed=5))
    assert (len(cases), set(map(answer, cases))) == (20, {17, 18, 19, 20})
    assert cases == finish(diagnostic_input(20, range(17, 21), seed=5))
    assert cases != finish(diagnostic_input(20, range(17, 21), seed=6))


def test_a_seed_gives_the_same_cases_in_every_process():
    code = "from cubic8.check.diagnostic_cases import *; from itertools import islice;"
    code += "print(list(islice(diagnostic_cases(1, range(19)), 100)))"
    command = [sys.executable, "-c", code]
    assert (
        check_output(command, text=True) == f"{list(islice(diagnostic_cases(1, range(19)), 100))}\n"
    )
