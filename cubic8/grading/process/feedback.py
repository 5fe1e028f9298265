"""What each student is told, in files that Moodle and Canvas hand back to them.

The points are left out, since the teacher may still change them.
"""

import re
from collections.abc import Iterable
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from ...errors import printable
from .layouts import PLAIN, Student
from .marks import Row

# For each verdict: what it means, and what to try next.
_ADVICE = {
    "admissible": (
        "Your heuristic never overestimated on the boards that were tried.",
        "To make A* faster, raise your estimate wherever you can show that more rolls are needed. "
        "What would one cube need, if it were alone on the tray?",
    ),
    "overestimates": (
        "Your heuristic estimates more rolls than a board needs, so A* can miss the shortest path.",
        "Work out your estimate by hand for the board shown, and follow its shortest path. Find "
        "the roll that you count twice, or count though it is not needed.",
    ),
    "shortest": (
        "Your search gave a shortest path on every puzzle that was tried.",
        "Count the boards that it expands on a long puzzle, and see how far a heuristic or a "
        "search from both ends brings that down.",
    ),
    "not_shortest": (
        "Your search did not give a shortest path to the target.",
        "Run it on the puzzle shown, and compare its moves with the shortest path. If they are "
        "only too many, check that visited boards are compared whole, and not by their tops, and "
        "that any estimate is never too high.",
    ),
    "uses_solver": (
        "Your code asks cubic8's own solver for its answer.",
        "Work the answer out from the board and the target. Compare it with the solver's only "
        "outside the function that you hand in.",
    ),
    "error": (
        "Your code did not get as far as an answer.",
        "Open your file in Write, press Run, and mend the first error that it names.",
    ),
    "nothing_to_grade": (
        "No work was found that could be graded.",
        "Check that you handed in the right file: a .py file or a notebook with your own "
        "version of the function that was set.",
    ),
    "needs_review": (
        "Your work could not be marked automatically, so your teacher will look at it.",
        "Keep your files as you handed them in, and wait for your teacher's mark.",
    ),
}
_AFTER_A_SLIP = {
    "words": "Return one letter for each roll: U, D, L or R, as in “RUU”.",
    "gap": "Name each roll by the way that the cube travels: swap U with D, and L with R.",
}


def feedback_text(row: Row, details: str) -> str:
    """A student who was asked for two functions gets advice on each."""
    parts = [*row["parts"].values()] if row["verdict"] != "needs_review" else []
    if row["verdict"] == "needs_review":
        details = f"This is what your teacher was told:\n{details}"
    verdicts = dict.fromkeys(each["verdict"] for each in parts or [row])
    headline = [f"Verdict: {each}. {_ADVICE[each][0]}" for each in verdicts]
    steps = dict.fromkeys(f"What to try next: {_next_step(each)}" for each in parts or [row])
    return "\n\n".join(["\n".join(headline), details.rstrip(), "\n".join(steps)]) + "\n"


def _next_step(result: Row) -> str:
    verdict = result["verdict"]
    if verdict == "not_shortest" and (slip := result["search"]["failure"]["slip"]):
        return _AFTER_A_SLIP[slip]
    if verdict == "admissible" and result["expanded"]:
        over = "over " * (result["rolls"] is None)
        return f"A* expands {over}{result['expanded']:,} boards with yours. {_ADVICE[verdict][1]}"
    return _ADVICE[verdict][1]


def comment(row: Row) -> str:
    """For a cell of the sheet. It begins with our own words, so it is never a formula."""
    return printable(f"Verdict: {row['verdict']}. {row['notes']}", width=1000)


def feedback_name(student: Student, number: str) -> str:
    """Moodle hands a file to the person with the number in its name, and never to a group."""
    if number != student.id:
        return f"{student.name}_{number}_assignsubmission_file/feedback.txt"
    if student.layout != PLAIN:
        return student.prefix + "feedback.txt"
    parts = re.split(r"[/\\:]", student.name)
    return "/".join(part for part in parts if part.strip(".")) + ".feedback.txt"


def feedback_zip(files: Iterable[tuple[str, str]]) -> bytes:
    """The same feedback gives the same bytes. Two texts for one name are joined."""
    texts: dict[str, list[str]] = {}
    for name, text in files:
        texts.setdefault(name.encode(errors="replace").decode(), []).append(text)
    with ZipFile(content := BytesIO(), "w") as archive:
        for name, own in texts.items():
            entry = ZipInfo(name)
            entry.external_attr = 0o644 << 16
            # Without the byte-order mark, a browser may show the file in a legacy encoding.
            archive.writestr(entry, "\n".join(own).encode("utf-8-sig", "replace"), ZIP_DEFLATED)
    return content.getvalue()
