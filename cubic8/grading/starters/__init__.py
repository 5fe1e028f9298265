"""The programs that Write opens on, besides the textbook searches. Each has a flaw to find."""

from pathlib import Path


def starter_sources() -> dict[str, str]:
    folder = Path(__file__).parent
    names = ("heuristic", "both", "judge")
    return {name: (folder / f"{name}.py").read_text("utf-8") for name in names}
