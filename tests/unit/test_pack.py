import doctest

import pytest

from cubic8 import Pack, Puzzle, PuzzleError
from cubic8.model import pack as pack_module

TOY = "PPM,MPP,POP,OPP,PMP,PPO,PPM,PMP"
TEXT = f"""\
# 第3周 <b>
2 1 RBW/RWW/EWW  # Warm-up #1, “easy”
2 2 OOO/OEO/OOO --cube marked  # =Harris's --problem
1 1 MMM/MEM/MMM --cube marked --poses {TOY}
"""


def test_a_pack_is_read_and_written_again():
    pack = Pack.parse(TEXT)
    assert pack.title == "第3周 <b>"
    assert [(entry.title, entry.puzzle) for entry in pack.entries] == [
        ("Warm-up #1, “easy”", Puzzle((2, 1), "RBWRWWEWW")),
        ("=Harris's --problem", Puzzle((2, 2), "OOOOEOOOO", "marked")),
        ("", Puzzle((1, 1), "MMMMEMMMM", "marked", TOY)),
    ]
    assert str(pack) == TEXT
    assert doctest.testmod(pack_module) == (0, 3)


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff# T\r\n\r\n2 1 rbw rww eww#A\r\n",
        "#\r#T\r# A comment\r\t2\t1\tRBWRWWEWW\t# A \r# Another",
        "＃ T\n２\u3000１ ＲＢＷ／ＲＷＷ／ＥＷＷ\u200b ＃A",
        '# T\n2, 1, "RBW/RWW/EWW" --cube=Contest # A',
    ],
)
def test_a_pack_reads_as_people_type_it(text):
    assert str(Pack.parse(text)) == "# T\n2 1 RBW/RWW/EWW  # A\n"


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("Week 3", "expected a puzzle such as"),
        ("4 1 RBW/RWW/EWW", "from 1 to 3"),
        ("2 1 RBW/RWW/WWW", "exactly one cell"),
        ("2 1 RBW/RWW/EWW Warmup", "three rows"),
        ("2 1 RBW/RWW/EWW --limit 3", "expected --cube"),
        ("2 1 RBW/RWW/EWW --cube", "expected --cube"),
        ("2 1 RBW/RWW/EWW --cube marked --cube contest", "at most once"),
        ("2 1 RBW/RWW/EWW --cube dice", "one of contest, marked"),
        ("2 1 RBW/RWW/EWW --poses WRB", "8 poses"),
    ],
)
def test_a_bad_line_gets_its_number_and_what_was_expected(line, words):
    with pytest.raises(PuzzleError, match=f"^Line 3: .*{words}"):
        Pack.parse(f"# A form feed \f ends no line\n\n{line}\n")


def test_a_pack_holds_from_1_to_200_puzzles():
    assert len(Pack.parse("2 1 RBW/RWW/EWW\n" * 200).entries) == 200
    with pytest.raises(PuzzleError, match=r"Line 201: .* at most 200"):
        Pack.parse("2 1 RBW/RWW/EWW\n" * 201)
    with pytest.raises(PuzzleError, match="no puzzles"):
        Pack.parse("# Only a title")


@pytest.mark.parametrize(
    ("text", "line"),
    [("# 第三周\n2 1 RBW/RWW/EWW", 1), ("# Week 3\n# 注释\n2 1 RBW/RWW/EWW # 热身", 3)],
)
def test_a_title_in_a_legacy_code_page_is_refused_and_never_garbled(run, tmp_path, text, line):
    (tmp_path / "pack.txt").write_bytes(text.encode("gbk"))
    done = run("pack", tmp_path / "pack.txt")
    assert done.returncode == 2
    assert f"Line {line} cannot be read as text. Save the file as UTF-8." in done.stderr
