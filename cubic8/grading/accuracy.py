"""How far a heuristic's estimates are from the truth, at each true distance."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass


@dataclass
class Errors:
    """Figures for the estimate less the true distance, so that above 0 is too high."""

    boards: int = 0
    too_high: int = 0
    total: float = 0
    lowest: float = float("inf")
    highest: float = -float("inf")

    @property
    def mean(self) -> float:
        return self.total / self.boards

    def add(self, error: float) -> None:
        self.boards += 1
        self.too_high += error > 0
        self.total += error
        self.lowest, self.highest = min(self.lowest, error), max(self.highest, error)

    def __add__(self, other: "Errors") -> "Errors":
        return Errors(
            self.boards + other.boards,
            self.too_high + other.too_high,
            self.total + other.total,
            min(self.lowest, other.lowest),
            max(self.highest, other.highest),
        )


def errors_json(*by_distance: Mapping[int, Errors]) -> list[dict[str, float]]:
    """One row for each true distance, over all of these gradings."""
    rows = []
    for distance in sorted(set().union(*by_distance)):
        errors = sum((each[distance] for each in by_distance if distance in each), Errors())
        rows.append({"distance": distance, **asdict(errors), "mean": errors.mean})
        del rows[-1]["total"]
    return rows


def errors_table(rows: Iterable[Mapping[str, float]]) -> list[str]:
    row = "{distance:8}{boards:11,}{mean:+9.2f}{lowest:+9.2f}{highest:+9.2f}{too_high:10,}"
    return [
        "The error is the estimate less the true distance:",
        "distance     boards     mean   lowest  highest  too high",
        *map(row.format_map, rows),
    ]
