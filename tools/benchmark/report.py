"""The benchmark's tables."""

from statistics import median

from .stopwatch import Run

HEADINGS = ["Work", "Time", "Peak memory"]


def print_table(headings, rows):
    """As Markdown, a row as soon as it is measured."""
    print()
    _print_row(headings)
    _print_row(["---"] * len(headings))
    for row in rows:
        _print_row(row)


def duration(seconds):
    return f"{seconds * 1000:.3g} ms" if seconds < 0.9995 else f"{seconds:.3g} s"


def megabytes(size: float) -> str:
    return f"{size / 1e6:.0f} MB"


def row_of(work: str, runs: list[Run]) -> list[str]:
    seconds, peak = median(run.seconds for run in runs), max(run.peak_bytes for run in runs)
    return [work, duration(seconds), megabytes(peak)]


def _print_row(cells):
    print("| " + " | ".join(cells) + " |", flush=True)
