"""Finds where a search holds a solution."""

from ...model.puzzle import Puzzle
from .events import Event, Use


def with_solutions(events: list[Event], uses: list[Use], puzzle: Puzzle) -> list[Event]:
    """Adds `found` where a board first passes `shows`. A search may compare `tops` instead, and
    then its answer says which board it found."""
    told, found = [], set()
    for event in events:
        told.append(event)
        use = event.use
        if use and event.kind == "shows" and event.value and not use.backward and use not in found:
            found.add(use)
            told.append(event._replace(kind="found"))
    if not found and events[-1].value is not None:
        use = _end_of(events[-1].value, events, uses)
        if use and use.board.shows(puzzle.target):
            last = next((each for each in reversed(events) if each.kind == "line"), events[-1])
            told.insert(-1, Event("found", use, line=last.line))
    return told


def _end_of(moves: str, events: list[Event], uses: list[Use]) -> Use | None:
    children = {(use.parent, use.move): use for kind, use, _, _ in events if use and kind == "roll"}
    end = uses[0]
    for move in moves:
        if (end.number, move) not in children:
            return None
        end = children[end.number, move]
    return end
