"""The verdict on a program's output, which the page and the command share."""

import sys
from base64 import b64encode
from functools import cache
from random import Random

import pytest

from cubic8.bridge import judge
from cubic8.check.diagnosis.diagnose import diagnose
from cubic8.check.process.running import Runner
from cubic8.check.trial import judged
from cubic8.decode import decode_output
from cubic8.judge.output import judge_output
from cubic8.search.protocol import finish

from ..reference import SAMPLE

EXPECTED = [0, 3, 13, -1]
CLEAN = "0\n3\n13\n-1\n"


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("text", "code", "line"),
    [
        (CLEAN.strip(), "no_line_end", 4),
        (CLEAN + "\n", "blank_line", 5),
        (" \n" + CLEAN, "blank_line", 1),
        (CLEAN.replace("\n", "\n\n"), "blank_line", 2),
        (CLEAN.replace("13", "13\t"), "space", 3),
        (" " + CLEAN, "space", 1),
        (CLEAN + " ", "space", 5),
    ],
)
def test_stray_white_space_is_refused_but_hides_no_wrong_number(text, code, line, line_end):
    assert judge_output(CLEAN.replace("\n", line_end), EXPECTED).name == "pass"
    verdict = judge_output(text := text.replace("\n", line_end), EXPECTED)
    assert (verdict.name, verdict.answers) == ("output_form", EXPECTED)
    assert (verdict.fault.code, verdict.fault.values) == ("output_" + code, {"line": line})
    assert judge_output(text.replace("13", "15"), EXPECTED).name == "wrong"


@pytest.mark.parametrize(
    ("output", "code", "line", "answers"),
    [
        ("Answers\n" + CLEAN, "not_number", 1, EXPECTED),
        (CLEAN + "Time: 12", "not_number", 5, EXPECTED),
        (CLEAN.replace("\n", "\nnodes = 7\n"), "not_number", 2, EXPECTED),
        ("Case 9: 0\nCase 10: 3\nCase 11: 15\nCase 12: -1", "not_number", 1, []),
        ("0 3 13 -1", "not_number", 1, []),
        *(
            (CLEAN.replace("\n3", "\n" + three), "spelling", 2, EXPECTED)
            for three in ("+3", "03", "3.0", "３", "3\xa0", "3\f", "\ufeff3")
        ),
        ("-" + CLEAN, "spelling", 1, EXPECTED),
        (CLEAN.replace("\n", "\r"), "bare_cr", 1, EXPECTED),
        (CLEAN.strip() + "\r", "bare_cr", 4, EXPECTED),
        (CLEAN.replace("\n", "\u2028"), "not_number", 1, EXPECTED),
        *(
            (CLEAN.encode(encoding), "encoding", 1, EXPECTED)
            for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
        ),
        (CLEAN + "0\n", "extra", 5, EXPECTED),
        (CLEAN + "\n0\n", "extra", 6, EXPECTED),
        ("", "missing", None, []),
        ("0\n5\n", "missing", None, [0, 5]),
        # In these, it is not known which dataset a later number belongs to.
        ("0\n13\n-1\n", "missing", None, [0]),
        ("0\n77\n3\n13\n-1\n", "extra", 5, [0]),
        ("0\nnone\n13\n-1\n", "not_number", 2, [0]),
        ("0\n3\n13\nTime: 12", "not_number", 4, [0, 3, 13]),
        ("nodes: 5\nrolls: 0\n" * 4, "not_number", 1, []),
        pytest.param("9" * 5000, "not_number", 1, [], id="huge"),
    ],
)
def test_a_fault_of_form_has_its_line_and_the_numbers_that_can_be_paired(
    output, code, line, answers
):
    text = decode_output(output if isinstance(output, bytes) else output.encode())
    verdict = judge_output(text, EXPECTED)
    assert verdict.name == "output_" + (code if code in ("missing", "extra") else "not_number")
    assert (verdict.fault.code, verdict.fault.values.get("line")) == ("output_" + code, line)
    assert verdict.answers == answers


def untidy(random, expected):
    lines = list(map(str, expected))
    for _ in range(random.randint(0, 2)):
        at = random.randrange(len(lines))
        line = lines[at]
        lines[at : at + 1] = random.choice(
            [
                *([], [line, line], ["7"], ["7"], [f" {line}\t"], [f"{line} {line}"]),
                *(["", line], [line, ""], ["debug 4", line], [line, "完了"], [f"Case 1: {line}"]),
                *([f"+{line}"], [f"0{line}"], [line.replace("3", "３")], [line + "\u3000"]),
            ]
        )
    line_end = random.choice(["\n"] * 4 + ["\r\n"] * 3 + ["\r"])
    encoding = random.choice(["utf-8"] * 9 + ["gb18030", "utf-8-sig", "utf-16", "utf-16-le"])
    return (line_end.join(lines) + random.choice(["", line_end])).encode(encoding)


def plain_judge_accepts(output, expected):
    return output.replace(b"\r\n", b"\n") == b"".join(b"%d\n" % rolls for rolls in expected)


def test_the_page_and_the_command_agree_with_a_plain_judge(tmp_path, monkeypatch):
    # Naming a mistake takes seconds, so it is done once for each set of answers.
    named = cache(lambda pairs: finish(diagnose(pairs)))

    def diagnose_once(pairs):
        yield None
        return named(tuple(pairs))

    monkeypatch.setattr(judge, "diagnose", diagnose_once)
    file, seen = tmp_path / "output", set()
    echo = "import sys; sys.stdout.buffer.write(open(sys.argv[1], 'rb').read())"
    runner = Runner([sys.executable, "-I", "-S", "-c", echo, str(file)])
    batch = [f"{x}{y}{target}" for x, y, target, _ in SAMPLE[:3]]
    expected = [rolls for *_, rolls in SAMPLE[:3]]
    for seed in range(120):
        output = untidy(Random(seed), expected)
        file.write_bytes(output)
        trial = judged(batch, runner.run("", 60))
        opened = finish(judge.open_output(b64encode(output).decode(), "".join(batch)))
        page = opened["comparison"]
        assert page["verdict"] == (trial.fault or "pass"), output
        assert (page["verdict"] == "pass") == plain_judge_accepts(output, expected), output
        if page["problem"]:
            assert page["problem"]["values"] == trial.verdict.fault.values, output
        pasted = finish(judge.compare("".join(batch), opened["text"]))
        if opened["text"].endswith("\n"):
            assert pasted == page, output
        else:
            assert (pasted["verdict"] == "pass") == plain_judge_accepts(output + b"\n", expected)
        seen.add(page["verdict"])
    assert seen == {"pass", "wrong"} | {
        f"output_{each}" for each in ("form", "missing", "extra", "not_number")
    }
