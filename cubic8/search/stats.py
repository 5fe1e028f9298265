"""What a search really did, counted by depth."""


class Tally:
    """Boards expanded and held by one side of a search. Both lists are indexed by depth."""

    def __init__(self) -> None:
        self.expanded: list[int] = []
        self.held: list[int] = []

    def add(self, depth: int, *, expanded: int = 0, held: int = 0) -> None:
        while len(self.held) <= depth:
            self.expanded.append(0)
            self.held.append(0)
        self.expanded[depth] += expanded
        self.held[depth] += held

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Tally) and vars(self) == vars(other)


class Stats:
    """`forward` counts from the start, and `backward` from the target."""

    def __init__(self) -> None:
        self.forward = Tally()
        self.backward = Tally()

    @property
    def expanded(self) -> int:
        return sum(self.forward.expanded) + sum(self.backward.expanded)

    @property
    def most_held(self) -> int:
        return sum(self.forward.held) + sum(self.backward.held)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Stats) and vars(self) == vars(other)

    def __repr__(self) -> str:
        return f"<Stats: {self.expanded:,} boards expanded, {self.most_held:,} held>"


def stats_json(stats: Stats) -> dict[str, object]:
    return {
        "expanded": stats.expanded,
        "most_held": stats.most_held,
        "forward": vars(stats.forward),
        "backward": vars(stats.backward),
    }
