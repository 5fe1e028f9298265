import tracemalloc
from itertools import chain, combinations, repeat
from random import Random

import pytest

from cubic8 import PuzzleError
from cubic8.decode import decode
from cubic8.judge.reader import Reader

from .. import reference

FIRST, SECOND = "2 1\nR B W\nR W W\nE W W\n", "3 3\nW B W\nB R E\nR B R\n"
CLEAN = FIRST + SECOND + "0 0\n"
DATASETS = ["21RBWRWWEWW", "33WBWBRERBR"]
FULL_WIDTH = {code: code + 0xFEE0 for code in range(0x21, 0x7F)} | {0x20: 0x3000}


def read(data, chunk_size=1 << 16):
    data = data.encode() if isinstance(data, str) else data
    reader = Reader()
    chunks = (data[at : at + chunk_size] for at in range(0, len(data), chunk_size))
    return list(chain.from_iterable(reader.read(decode(chunks)))), reader.notes


def outcome(data, chunk_size=1 << 16):
    try:
        return read(data, chunk_size)[0]
    except PuzzleError as error:
        return str(error)


def respell(random, puzzles):
    line_end = random.choice(["\n", "\r\n", "\r", " \n", "\n\n", " ", "\t"])
    space = random.choice([" ", "\t", "  ", ",", ", ", ";", "\xa0", "\u3000", "、", "\u2003"])
    between_cells = random.choice([space, ""])
    lines = []
    for start, target in puzzles:
        lines.append(space.join(map(str, start)))
        lines += [between_cells.join(target[at : at + 3]) for at in (0, 3, 6)]
    lines += random.choice([[], [f"0{space}0"]])
    text = random.choice([str, str.lower])(line_end.join(lines))
    text = text.translate(random.choice([{}, FULL_WIDTH]))
    title = random.choice(
        ["", "", "Sample Input\n", "样例输入：\n\n", "UVa 1604\n===\n", "入力例 1\n"]
    )
    ending = random.choice(["", "\n", "\n\x1a", "\n\nSample Output\n3\n-1\n"])
    encoding = random.choice(["utf-8", "utf-8-sig", "utf-16", "utf-32"])
    return (title + text + ending).encode(encoding)


def test_every_respelling_gives_the_same_puzzles():
    for seed in range(1500):
        random = Random(seed)
        puzzles = [reference.random_puzzle(random) for _ in range(random.randint(1, 4))]
        expected = [f"{x}{y}{target}" for (x, y), target in puzzles]
        data = respell(random, puzzles)
        assert outcome(data, random.choice([1, 7, 64, 9999])) == expected, (seed, data)


def test_any_text_gives_valid_puzzles_or_an_error():
    scraps = [*"WRBEwe01234 \n,-x²", "0 0\n", "Ｗ", "\0", "\r", "9" * 5000, FIRST, SECOND]
    kinds = set()
    for seed in range(3000):
        random = Random(seed)
        text = list(CLEAN if seed % 3 else "")
        for _ in range(random.randint(1, 4 if text else 30)):
            at = random.randint(0, len(text))
            text[at : at + random.randint(0, 2)] = random.choice(scraps)
        data = random.randbytes(40) if seed % 10 == 0 else "".join(text)
        result = outcome(data)
        kinds.add(type(result))
        for dataset in result if isinstance(result, list) else []:
            assert (int(dataset[0]), int(dataset[1])) in reference.STARTS
            assert sorted(dataset[2:].translate(str.maketrans("RB", "WW"))) == ["E", *"W" * 8]
    assert kinds == {list, str}


def test_a_lost_or_doubled_line_is_never_read_silently():
    lines = (FIRST + SECOND + FIRST + "0 0\n").splitlines(keepends=True)
    for at in range(12):
        for damaged in (lines[:at] + lines[at + 1 :], lines[: at + 1] + lines[at:]):
            assert outcome("".join(damaged)).startswith(("Line ", "Lines "))


LEGACY = ["gbk", "cp932", "big5", "euc-jp"]


@pytest.mark.parametrize("title", ["Input 入力\n", "一、入力\r\n\r\n入力例\r\n"])
@pytest.mark.parametrize("encoding", LEGACY)
def test_a_title_and_a_note_in_a_legacy_code_page_do_not_matter(encoding, title):
    datasets, notes = read((title + CLEAN + title * 5).encode(encoding))
    assert datasets == DATASETS
    assert [note.code for note in notes] == ["note_title", "note_trailing"]


@pytest.mark.parametrize("space", [" ", "\u3000"])
@pytest.mark.parametrize("encoding", LEGACY)
@pytest.mark.parametrize("chunk_size", [1, 1 << 16])
def test_data_in_a_legacy_code_page_is_refused_at_its_first_line(encoding, space, chunk_size):
    for text in (CLEAN, FIRST + SECOND):
        lines = text.splitlines(keepends=True)
        for first, end in combinations(range(9), 2):
            wide = "".join(lines[first:end]).translate(FULL_WIDTH | {0x20: space})
            data = "".join([*lines[:first], wide, *lines[end:]]).encode(encoding)
            expected = f"Line {first + 1} cannot be read as text. Save the file as UTF-8."
            assert outcome(data, chunk_size) == expected, data


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf_16_with_no_mark_is_read_or_refused(encoding):
    assert outcome(CLEAN.encode(encoding)) == DATASETS
    assert "Save the file as UTF-8" in outcome(("入力\n" + CLEAN).encode(encoding))


@pytest.mark.parametrize("invisible", ["\u2060", "\xad", "\u200e", "\u202c", "\ufeff"])
def test_invisible_characters_are_dropped(invisible):
    assert read(CLEAN.replace("R", "R" + invisible)) == (DATASETS, [])


def test_a_stray_zero_byte_does_not_make_text_utf_16():
    assert outcome("入力 " + " ".join(CLEAN.split()) + " \0") == DATASETS


def test_a_western_code_page():
    assert outcome(("Entrée\n" + CLEAN).encode("cp1252")) == DATASETS
    assert outcome(CLEAN.replace(" ", "\xa0").encode("cp1252")).startswith("Line 1 cannot be read")


@pytest.mark.parametrize(
    ("text", "notes"),
    [
        (CLEAN, []),
        (FIRST + SECOND, []),
        ("\n".join(CLEAN.split()), ["Line 3, dataset 1: the line ends in the middle of a row"]),
        (FIRST + "3 3\nW B W B\nR E\nR B R\n", ["Line 6, dataset 2: the line ends in the middle"]),
        ("Sample Input\n" + CLEAN + "Sample Output\n3\n13\n", ["title at line 1", "from line 11"]),
        ("Input: " + " ".join(CLEAN.split()), ["title at line 1"]),
        ("1604\nCubic Eight-Puzzle\n" + CLEAN, ["title at line 1"]),
        (FIRST + SECOND + "Be well\n", ["from line 9"]),
        (CLEAN + "\n" + FIRST, ["More datasets follow “0 0”, at line 11"]),
    ],
)
def test_what_is_passed_over_is_noted(text, notes):
    datasets, found = read(text)
    assert datasets == DATASETS
    assert len(found) == len(notes)
    assert all(expected in str(note) for expected, note in zip(notes, found, strict=True))


@pytest.mark.parametrize(
    "prose", ["Were you right?", "We were right", "Web", "we were brewers", "Beer, we err"]
)
@pytest.mark.parametrize("chunk_size", [1, 1 << 16])
def test_words_made_of_cell_letters_are_words(prose, chunk_size):
    for text, code in [
        (CLEAN + prose, "note_trailing"),
        (CLEAN.strip() + " " + prose, "note_trailing"),
        (FIRST + SECOND + prose, "note_trailing"),
        (prose + "\n" + CLEAN, "note_title"),
    ]:
        datasets, notes = read(text, chunk_size)
        assert (datasets, [note.code for note in notes]) == (DATASETS, [code]), text


@pytest.mark.parametrize("line_end", [" ", "\n"])
@pytest.mark.parametrize("case", [str.upper, str.lower])
def test_a_mistyped_first_dataset_is_never_passed_over_as_a_title(case, line_end):
    text = case(CLEAN).replace("\n", line_end)
    for at in range(len(FIRST)):
        for slip in ("", "x", "7", ".", text[at] * 2):
            result = outcome(text[:at] + slip + text[at + 1 :])
            assert result == DATASETS or "dataset 1:" in result, (at, slip)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "The input is empty"),
        (" \n\n", "The input is empty"),
        ("\nhello\n", "Line 2: found “hello”, and no dataset"),
        ("2\n" + CLEAN, "Line 1: “2” looks like a count"),
        ("15\n" + CLEAN, "Line 1: “15” looks like a count"),
        (
            FIRST + "0 1\n" + SECOND[4:],
            "Line 5, dataset 2: the start is “0 1”, but x and y count from 1",
        ),
        (FIRST + "0 0\n" + SECOND[4:], "Line 5, dataset 2: the start is “0 0”"),
        ("4 1\n" + FIRST[4:], "Line 1, dataset 1: the start is “4 1”"),
        (FIRST[4:] + SECOND, "Line 1, dataset 1: found “R B W”, but expected the empty start"),
        *(
            (f"{typo}\n{FIRST[4:]}", f"Line 1, dataset 1: found “{typo}”")
            for typo in ("21", "2.1", "2 l", "-2 1")
        ),
        ("2 l R B W R W W E W W " + SECOND, "Line 1, dataset 1: found “2 l R B W"),
        (FIRST + "Page 2 of 3\n" + SECOND, "Line 5, dataset 2: found “Page 2 of 3”"),
        (
            FIRST + "3 3\nW B W\nWeb archive 2/2\nB R E\nR B R\n",
            "Line 7, dataset 2: found “Web archive",
        ),
        (
            FIRST + SECOND.replace("B R E", "B G E"),
            "Line 7, dataset 2: found “G E”, but expected a cell of row 2",
        ),
        (FIRST + SECOND.replace("B R E", "B R E W"), "Line 7, dataset 2: a row has three cells"),
        (FIRST + SECOND.replace("R B R", "R B R W"), "Line 8, dataset 2: “W” goes past the ninth"),
        (
            CLEAN.replace("R B W", "B W"),
            "Line 2, dataset 1: a row has three cells, but “B W” has 2",
        ),
        (CLEAN.replace("R B R", "RB"), "Line 8, dataset 2: a row has three cells, but “RB” has 2"),
        (FIRST + SECOND.replace("W B W", "W"), "Line 6, dataset 2: a row has three cells"),
        ("\n".join(CLEAN.replace("R B W", "B W").split()), "Line 11, dataset 1: found “3”"),
        (FIRST + "B R\n", "Line 5, dataset 2: found “B R”"),
        (FIRST + SECOND.replace("B R E", "E R E"), "Line 7, dataset 2: “WBW/ERE/RBR” has 2 empty"),
        (FIRST + SECOND.replace("E", "W"), "Lines 6 to 8, dataset 2: “WBW/BRW/RBR” has 0 empty"),
        (CLEAN.replace("R B W", "E B W"), "Lines 2 and 4, dataset 1: “EBW/RWW/EWW” has 2 empty"),
        (CLEAN.replace("R B R", "R B E"), "Lines 7 and 8, dataset 2: “WBW/BRE/RBE” has 2 empty"),
        ("1 1\nEWW\nEWW\nEWW", "Lines 2 to 4, dataset 1: “EWW/EWW/EWW” has 3 empty"),
        ("2 1\nR B\nR W\nE W W\n" + SECOND, "Line 2, dataset 1: a row has three cells"),
        ("2 1\nRBWW\nRWWW\nEWWW\n", "Line 2, dataset 1: a row has three cells"),
        (FIRST + SECOND[:10], "Line 6, dataset 2: the input ends after “W B W”, with 1 of 3 rows"),
        (FIRST + "3", "Line 5, dataset 2: the input ends after “3”"),
    ],
)
@pytest.mark.parametrize("chunk_size", [1, 1 << 16])
def test_errors_say_where_and_what(text, message, chunk_size):
    assert outcome(text, chunk_size).startswith(message)


@pytest.mark.parametrize("typo", ["21", "2.1", "2 l"])
def test_a_mistyped_start_is_found_after_a_title_and_before_a_blank_line(typo):
    assert outcome(f"Input\n{typo}\n{FIRST[4:]}").startswith(f"Line 2, dataset 1: found “{typo}”")
    assert outcome(f"{typo}\n\n{FIRST[4:]}").startswith(f"Line 1, dataset 1: found “{typo}”")


@pytest.mark.parametrize("filler", [b" ", b"\n", FIRST.replace("\n", " ").encode()])
@pytest.mark.slow
def test_the_reader_holds_only_a_piece_of_the_input(filler):
    chunk = filler * (60_000 // len(filler))
    tracemalloc.start()
    try:
        batches = Reader().read(decode(chain(repeat(chunk, 150), [CLEAN.encode()])))
        datasets = sum(map(len, batches))
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert datasets == 2 + 150 * chunk.count(b"E")
    assert peak < 75 * len(chunk)
