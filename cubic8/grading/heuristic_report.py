"""What grading a heuristic found, as figures and in words."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ..errors import Message
from ..model.board import Board
from ..model.notation import rows
from ..model.puzzle import Puzzle, arguments_of, spell
from .accuracy import Errors, errors_json, errors_table

_MOST_NAMED = 20

VERDICTS = {
    "overestimates": "Not admissible: for the target {target}, it estimates {estimate} for a "
    "board whose true distance is {rolls}.",
    "admissible": "Admissible for this target: proved on all {total:,} boards that the puzzle "
    "can reach.",
    "all_admissible": "Admissible for the targets of these {count} puzzles: proved on all "
    "{total:,} boards that they can reach.",
    "seems_admissible": "No overestimate on the {tried:,} boards tried, of {total:,}. That is "
    "evidence, not proof.",
    "partly_proved": "It is proved only for {puzzles}, where every board was tried.",
    "covers": "Puzzles tried ({count}): {puzzles}.",
    "too_high": "Boards tried: {tried:,} of {total:,}. Estimated too high: {count:,}.",
    "drops": "Not consistent: for the target {target}, one roll takes the estimate from {before} "
    "down to {after}.",
    "not_zero": "Not consistent: the estimate at the target must be 0.",
    "consistent": "Consistent: no roll lowers the estimate by more than 1.",
    "seems_consistent": "Consistent on the boards tried: no roll lowered the estimate by more "
    "than 1.",
    "too_long": "With it, A* found a path of {rolls} rolls, where {fewest} will do. A path is "
    "sure to be shortest only if the heuristic is admissible.",
}


class GradeMessage(Message):
    wording, group = VERDICTS, "verdict"


class Overestimate(NamedTuple):
    board: Board
    estimate: float
    moves: str  # a shortest path from it


class Drop(NamedTuple):
    """A roll that lowers the estimate by more than 1."""

    board: Board
    move: str
    before: float
    after: float


class Work(NamedTuple):
    expanded: int
    rolls: int | None  # None if A* stopped at its budget


@dataclass
class Grade:
    """`admissible` and `consistent` speak of the boards tried, which are all only with `proof`."""

    puzzle: Puzzle
    fewest: int
    total: int
    tried: int = 0
    too_high: int = 0
    overestimate: Overestimate | None = None
    drop: Drop | None = None
    work: Work = field(init=False)
    errors: dict[int, Errors] = field(default_factory=dict, repr=False)  # by true distance

    @property
    def admissible(self) -> bool:
        return not self.overestimate

    @property
    def counterexample(self) -> Board | None:
        return self.overestimate.board if self.overestimate else None

    @property
    def consistent(self) -> bool:
        return self.admissible and not self.drop

    @property
    def proof(self) -> bool:
        return self.tried == self.total

    @property
    def expanded(self) -> int:
        return self.work.expanded

    def count(self, distance: int, estimate: float) -> None:
        self.tried += 1
        self.too_high += estimate > distance
        if distance not in self.errors:
            self.errors[distance] = Errors()
        self.errors[distance].add(estimate - distance)

    def __str__(self) -> str:
        groups = verdicts(HeuristicReport([self], self.puzzle, self.fewest, self.work))
        sentences = [str(each) for group in groups.values() for each in group]
        return "\n".join(sentences + errors_table(errors_json(self.errors)))


class HeuristicReport(NamedTuple):
    """The grades on several puzzles, and the work of A* on `puzzle`."""

    grades: list[Grade]
    puzzle: Puzzle
    fewest: int
    work: Work

    @property
    def tried(self) -> int:
        return sum(each.tried for each in self.grades)

    @property
    def total(self) -> int:
        return sum(each.total for each in self.grades)

    @property
    def overestimate(self) -> tuple[Puzzle, Overestimate] | None:
        found = ((each.puzzle, each.overestimate) for each in self.grades if each.overestimate)
        return next(found, None)

    @property
    def drop(self) -> tuple[Puzzle, Drop] | None:
        return next(((each.puzzle, each.drop) for each in self.grades if each.drop), None)


def verdicts(report: HeuristicReport) -> dict[str, list[GradeMessage]]:
    """The sentences about each of three questions."""
    if report.drop:
        puzzle, drop = report.drop
        consistent = GradeMessage(
            "drops", target=_target(puzzle), before=drop.before, after=drop.after
        )
    elif report.overestimate:
        consistent = GradeMessage("not_zero")
    else:
        consistent = GradeMessage(
            "consistent" if report.tried == report.total else "seems_consistent"
        )
    too_long = GradeMessage("too_long", rolls=report.work.rolls, fewest=report.fewest)
    return {
        "admissible": [*_admissible(report), covers([each.puzzle for each in report.grades])],
        "consistent": [consistent],
        "shortest": [too_long] if report.work.rolls not in (None, report.fewest) else [],
    }


def covers(puzzles: Sequence[Puzzle]) -> GradeMessage:
    return GradeMessage("covers", count=len(puzzles), puzzles=_named(puzzles))


def heuristic_report_json(report: HeuristicReport) -> dict[str, object]:
    def flaw_json(found: tuple[Puzzle, Overestimate | Drop] | None) -> dict[str, object] | None:
        return found[1]._asdict() | {"puzzle": arguments_of(found[0])} if found else None

    return {
        "puzzle": arguments_of(report.puzzle),
        "admissible": not report.overestimate,
        "consistent": not (report.overestimate or report.drop),
        "proof": report.tried == report.total,
        "tried": report.tried,
        "total": report.total,
        "puzzles": [
            {"puzzle": arguments_of(each.puzzle)}
            | {name: getattr(each, name) for name in ("admissible", "proof", "tried", "total")}
            for each in report.grades
        ],
        "counterexample": flaw_json(report.overestimate),
        "drop": flaw_json(report.drop),
        **report.work._asdict(),
        "fewest": report.fewest,
        "errors": errors_json(*(each.errors for each in report.grades)),
    }


def _admissible(report: HeuristicReport) -> list[GradeMessage]:
    tried, total = report.tried, report.total
    if report.overestimate:
        puzzle, flaw = report.overestimate
        too_high = sum(each.too_high for each in report.grades)
        # The flaw may lie on the puzzle's own path, which is looked at besides the boards tried.
        extra = too_high == 0
        rolls = len(flaw.moves)
        return [
            GradeMessage(
                "overestimates", target=_target(puzzle), estimate=flaw.estimate, rolls=rolls
            ),
            GradeMessage("too_high", count=too_high + extra, tried=tried + extra, total=total),
        ]
    proved = [each.puzzle for each in report.grades if each.proof]
    if tried == total:
        code = "all_admissible" if len(proved) > 1 else "admissible"
        return [GradeMessage(code, count=len(proved), total=total)]
    partly = [GradeMessage("partly_proved", puzzles=_named(proved))] if proved else []
    return [GradeMessage("seems_admissible", tried=tried, total=total), *partly]


def _target(puzzle: Puzzle) -> str:
    return "/".join(rows(puzzle.target))


def _named(puzzles: Sequence[Puzzle]) -> str:
    return "; ".join([*map(spell, puzzles[:_MOST_NAMED]), *"…" * (len(puzzles) > _MOST_NAMED)])
