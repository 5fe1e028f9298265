"""The rows of the gradebook, and the file of marks that a spreadsheet opens."""

import csv
import os
import re
from io import StringIO
from typing import Any

from ...decode import decode
from .archives import name_as_text
from .layouts import Student

Row = dict[str, Any]

COLUMNS = ("student", "verdict", "points", "expanded", "notes", "id", "late", "file")
_UNREADABLE_NAME = (
    "The name is not in UTF-8, so its bytes are shown. Unzip the class on the system that zipped "
    "it, and grade that folder."
)
_LOOKS_LIKE_A_FORMULA = re.compile(r"[\t\r\n]|\s*[-=+@－＝＋＠]")


def row_of(student: Student, result: Row) -> Row:
    name = name_as_text(os.fsencode(student.name))
    notes = result["notes"]
    if re.search("%[89a-f][0-9a-f]", name):
        notes = f"{_UNREADABLE_NAME} {notes}".strip()
    return result | {"student": name, "id": student.id, "late": student.late, "notes": notes}


def marks_file(rows: list[Row]) -> bytes:
    text = StringIO()
    writer = csv.writer(text)
    writer.writerow(COLUMNS)
    writer.writerows([_cell(row[column]) for column in COLUMNS] for row in rows)
    # Without the byte-order mark, Excel reads the file in the system's legacy encoding.
    return text.getvalue().encode("utf-8-sig", "replace")


def is_marks_file(content: bytes) -> bool:
    header = next(decode([content[:200]]), "")
    return tuple(re.findall(r"\w+", header)[:5]) == COLUMNS[:5]


def _cell(value: object) -> object:
    if isinstance(value, bool):
        return "yes" if value else ""
    if isinstance(value, str) and _LOOKS_LIKE_A_FORMULA.match(value):
        return "'" + value
    return value
