"""Requests from the Judge view. web/judge.d.ts has the same shapes."""

from base64 import b64decode

from .. import atlas
from ..check.diagnosis.diagnose import diagnose
from ..check.diagnostic_cases import diagnostic_input
from ..check.trial import Pausing
from ..decode import decode, decode_output, decode_whole
from ..judge.datasets import (
    OVER_LIMIT,
    Dataset,
    answer,
    puzzle_of,
    split_datasets,
    write_input,
)
from ..judge.messages import InputError
from ..judge.output import judge_output
from ..judge.reader import Reader, check_size
from ..model.rules import JUDGE_LIMIT
from ..search import solve
from .job import Job, Json, message_json

MOST_MEBIBYTES = 16
_CHUNK_BYTES = 1 << 14
_DATASETS_BETWEEN_PAUSES = 200


def generate_input(count: int, depths: tuple[int, int | None] | None, seed: int | None) -> Job:
    """`depths` are the fewest rolls and the most, which may be left open."""
    yield from atlas.survey()
    span = None
    if depths:
        fewest, most = depths
        span = atlas.depths_between(fewest, len(atlas.counts()) - 1 if most is None else most)
    return write_input((yield from diagnostic_input(count, span, seed)))


def open_input(base64: str) -> Job:
    """A file with a mistake is opened, to be mended. One that gives no dataset is refused."""
    text = decode_whole(_within_limit(b64decode(base64)))
    try:
        return {"text": text, "judged": (yield from _answers(text))}
    except InputError as error:
        if error.code in ("input_empty", "input_no_dataset", "input_encoding"):
            raise
        return {"text": text, "judged": _unread(error)}


def open_output(base64: str, datasets: str) -> Job:
    text = decode_output(_within_limit(b64decode(base64)))
    comparison = (yield from _comparison(datasets, text)) if datasets else None
    return {"text": text, "comparison": comparison}


def judge(text: str) -> Job:
    try:
        return (yield from _answers(text))
    except InputError as error:
        return _unread(error)


def compare(datasets: str, output: str) -> Job:
    """Copying often loses the last line end, so only a file is refused for the lack of it."""
    return (yield from _comparison(datasets, output.removesuffix("\n") + "\n"))


def _comparison(datasets: str, output: str) -> Pausing[Json]:
    cases = split_datasets(datasets)
    rolls = []
    for index, dataset in enumerate(cases):
        rolls.append(answer(dataset))
        if index % _DATASETS_BETWEEN_PAUSES == 0:
            yield None
    verdict = judge_output(output, [OVER_LIMIT if n > JUDGE_LIMIT else n for n in rolls])
    pairs = list(zip(cases, verdict.answers, strict=False))
    easiest = min(((rolls[index], pairs[index]) for index in verdict.wrong), default=None)
    return {
        "verdict": verdict.name,
        "problem": verdict.fault and message_json(verdict.fault),
        "answers": verdict.answers,
        "wrong": verdict.wrong,
        "diagnosis": easiest and (yield from _diagnosis(pairs, easiest[1])),
    }


def _diagnosis(pairs: list[tuple[Dataset, int]], easiest: tuple[Dataset, int]) -> Pausing[Json]:
    mistakes, findings = yield from diagnose(pairs)
    return {
        "mistakes": mistakes,
        "findings": [message_json(each) for each in findings],
        "failing": failing_json(*easiest),
    }


def failing_json(dataset: Dataset, printed: int) -> Json:
    return {
        "dataset": dataset,
        "expected": answer(dataset, JUDGE_LIMIT),
        "printed": printed,
        "moves": solve(puzzle_of(dataset)).moves,
    }


def _answers(text: str) -> Pausing[Json]:
    data = _within_limit(text.encode(errors="replace"))
    chunks = (data[at : at + _CHUNK_BYTES] for at in range(0, len(data), _CHUNK_BYTES))
    yield from atlas.survey()
    reader = Reader()
    packed: list[str] = []
    rolls: list[int] = []
    expected: list[str] = []
    for batch in reader.read(decode(chunks)):
        answers = list(map(answer, batch))
        packed.append("".join(batch))
        rolls += answers
        expected.append("".join(f"{OVER_LIMIT if n > JUDGE_LIMIT else n}\n" for n in answers))
        yield None
    return {
        "datasets": "".join(packed),
        "rolls": rolls,
        "expected": "".join(expected),
        "problem": None,
        "notes": list(map(message_json, reader.notes)),
    }


def _unread(error: InputError) -> Json:
    return {
        "datasets": "",
        "rolls": [],
        "expected": "",
        "problem": message_json(error),
        "notes": [],
    }


def _within_limit(data: bytes) -> bytes:
    check_size(len(data), MOST_MEBIBYTES)
    return data
