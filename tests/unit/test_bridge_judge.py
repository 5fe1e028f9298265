from base64 import b64encode

import pytest

from cubic8.bridge import judge
from cubic8.judge.messages import InputError
from cubic8.search.protocol import finish

from .. import reference
from ..reference import SAMPLE, SAMPLE_INPUT, SAMPLE_OUTPUT

DATASETS = "".join(f"{x}{y}{target}" for x, y, target, _ in SAMPLE)
UNLIMITED = "".join(f"{rolls}\n" for *_, rolls in SAMPLE)


def compare(output):
    return finish(judge.compare(DATASETS, output))


def said(message):
    return message["key"].removeprefix("error."), message["values"].get("line")


def as_file(text, encoding="utf-8"):
    return b64encode(text.encode(encoding)).decode()


@pytest.mark.parametrize(
    ("before", "after", "problem"),
    [
        ("", "请按任意键继续. . .", ("output_not_number", 9)),
        ("", "-----\nProcess exited with return value 0\n", ("output_not_number", 9)),
        ("$ ./a.out < in\n", "$", ("output_not_number", 1)),
    ],
)
def test_what_a_console_adds_is_refused_but_does_not_withhold_the_diagnosis(before, after, problem):
    result = compare(before + UNLIMITED + after)
    assert (result["verdict"], said(result["problem"])) == ("output_not_number", problem)
    assert (result["wrong"], result["diagnosis"]["mistakes"]) == ([6, 7], ["no_limit"])


def test_the_failing_case_is_the_easiest_and_not_the_first():
    hard, easy = "33BWRBWRBER", "21RBWRWWEWW"
    failing = finish(judge.compare(hard + easy, "25\n-1"))["diagnosis"]["failing"]
    assert failing == {"dataset": easy, "expected": 3, "printed": -1, "moves": "RUU"}


def test_a_file_comes_back_with_its_result():
    opened = finish(judge.open_input(as_file(SAMPLE_INPUT.replace("\n", "\r\n"), "utf-16")))
    assert (opened["text"], opened["judged"]["expected"]) == (SAMPLE_INPUT, SAMPLE_OUTPUT)
    opened = finish(judge.open_output(as_file(UNLIMITED, "utf-16"), DATASETS))
    assert (opened["text"], opened["comparison"]["wrong"]) == ("\ufeff" + UNLIMITED, [6, 7])


def test_a_faulty_input_opens_to_be_mended_and_another_kind_of_file_does_not():
    opened = finish(judge.open_input(as_file("4 1 WWW WWW WWE")))
    assert said(opened["judged"]["problem"]) == ("input_range", 1)
    for text in (" \n", "int main() {}"):
        with pytest.raises(InputError):
            finish(judge.open_input(as_file(text)))


def test_generate_follows_the_count_the_depths_and_the_seed():
    def generated(*options):
        return finish(judge.generate_input(*options))

    words = generated(4, (5, 6), 1).split()[:-2]
    cases = [words[at : at + 11] for at in range(0, len(words), 11)]
    rolls = [
        reference.distance(reference.start_board((int(x), int(y))), target)
        for x, y, *target in cases
    ]
    assert sorted(rolls) == [5, 5, 6, 6]
    assert finish(judge.judge(generated(3, (31, None), 1)))["expected"] == "-1\n" * 3
    assert generated(4, None, 1) == generated(4, None, 1) != generated(4, None, 2)


@pytest.mark.parametrize("count", [8, 40])
def test_the_output_for_one_input_does_not_pass_for_another(count):
    one, other = (finish(judge.generate_input(count, None, seed)) for seed in (1, 2))
    assert finish(judge.judge(one))["expected"] != finish(judge.judge(other))["expected"]
