"""What the outcomes of all kinds of code share."""

from ...grading.user_code import Fault
from ..job import Json, message_json

MOST_SHOWN = 4000  # characters of what was printed


def shown(printed: str) -> str:
    return printed[:MOST_SHOWN] + "…" * (len(printed) > MOST_SHOWN)


def fault_json(fault: Fault) -> Json:
    return {"why": message_json(fault.message), "lines": fault.lines, "board": fault.board}
