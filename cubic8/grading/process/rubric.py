"""Points for a verdict, and more for an admissible heuristic with which A* expands few boards."""

import re
from collections.abc import Mapping
from decimal import Decimal
from typing import Any

from ...decode import plain
from ...errors import CommandError, quote

VERDICTS = (
    *("admissible", "overestimates", "shortest", "not_shortest"),
    *("uses_solver", "error", "nothing_to_grade"),
)
_NUMBER = r"[0-9]{1,9}(?:\.[0-9]{1,6})?"
_RULE = re.compile(rf"({'|'.join(VERDICTS)}|[0-9]{{1,9}}|{_NUMBER}%)=({_NUMBER})")


class Rubric:
    """Rules such as `admissible=6,5000=8,1%=10`. The best that is met counts, and none gives 0."""

    def __init__(self, text: str) -> None:
        self._rules: dict[str, Decimal] = {}
        for rule in plain(text).lower().split(","):
            found = _RULE.fullmatch(re.sub(r"\s*=\s*", "=", rule.strip()))
            if not found or found[1] in self._rules:
                raise CommandError(
                    f"--rubric has {quote(rule)}. Expected rules such as "
                    "admissible=6,5000=8,1%=10: a verdict, a number of boards or a percentage, "
                    f"each once, with its points. The verdicts are {', '.join(VERDICTS)}."
                )
            self._rules[found[1]] = Decimal(found[2])

    def tiers(self, unguided: int) -> dict[int, Decimal]:
        """The points by the most boards expanded. A* with no heuristic expands `unguided`."""
        tiers: dict[int, Decimal] = {}
        for name, points in self._rules.items():
            # A solved puzzle takes no work, so any heuristic would meet every share of it.
            if name not in VERDICTS and (unguided or "%" not in name):
                boards = int(Decimal(name[:-1]) * unguided / 100) if "%" in name else int(name)
                tiers[boards] = max(points, tiers.get(boards, points))
        return tiers

    def points(self, result: Mapping[str, Any], unguided: int) -> int | float | None:
        if result["verdict"] == "needs_review":
            return None
        earned = [self._rules.get(result["verdict"], Decimal(0))]
        # If A* gave up, its count is only how far it had got.
        if result["verdict"] == "admissible" and result.get("rolls") is not None:
            tiers = self.tiers(unguided).items()
            earned += [points for boards, points in tiers if result["expanded"] <= boards]
        return as_number(max(earned))

    def most(self, ask: str | None) -> int | float:
        def best(*other_verdicts: str) -> Decimal:
            rules = self._rules.items()
            return max((x for name, x in rules if name not in other_verdicts), default=Decimal(0))

        tiers = self._rules.keys() - set(VERDICTS)
        heuristic = best("shortest", "not_shortest")
        search = best("admissible", "overestimates", *tiers)
        most = {"heuristic": heuristic, "search": search, "both": heuristic + search}
        return as_number(most[ask] if ask else best())


def as_number(points: Decimal) -> int | float:
    return int(points) if points == int(points) else float(points)
