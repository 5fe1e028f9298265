"""Which of a student's files may hold each function that was asked for.

The choice is made from the text, so that no student's code runs in the teacher's process, and so
that a file with a syntax error is still found.
"""

from collections.abc import Sequence
from functools import cache

from ...textbook import textbook_sources
from ..assignment import KINDS, Assignment
from ..dependence import is_untouched
from ..starters import starter_sources
from .programs import StudentProgram, suffix_rank

Candidates = dict[str, list[StudentProgram]]


def candidates_among(programs: list[StudentProgram], assignment: Assignment) -> Candidates:
    """By kind of function. A kind has none if the starter is all that there is to grade."""
    programs = sorted(programs, key=lambda each: (len(each.path.parts), suffix_rank(each)))
    if assignment.ask:
        found = {}
        for kind in assignment.kinds:
            own = _without_starter(programs, assignment.starter, kind)
            found[kind] = _defining([kind], own) or _naming(kind, own) or own[:1]
        return found if any(found.values()) else {}
    mains = _defining(KINDS, programs)
    found = {
        kind: [each for each in mains if kind in each.defines] if mains else _naming(kind, programs)
        for kind in KINDS
    }
    unnamed = dict.fromkeys(KINDS, programs[:1]) if programs else {}
    return {kind: each for kind, each in found.items() if each} or unnamed


def _without_starter(
    programs: list[StudentProgram], starter: str | None, kind: str
) -> list[StudentProgram]:
    """A script that only tries the starter out goes with it."""
    untouched = [each for each in programs if is_untouched(each.text, starter, kind)]
    return [
        each
        for each in programs
        if each not in untouched and (kind in each.defines or not any(map(each.imports, untouched)))
    ]


def _defining(kinds: Sequence[str], programs: list[StudentProgram]) -> list[StudentProgram]:
    rivals = [each for each in programs if set(each.defines) & set(kinds)]
    if len(rivals) > 1:
        rivals = [each for each in rivals if not _is_stock(each, kinds)] or rivals
    return _not_helpers(rivals, programs)


def _naming(kind: str, programs: list[StudentProgram]) -> list[StudentProgram]:
    """A function can come about in other ways, as by an import. Only a run will tell."""
    return _not_helpers([each for each in programs if kind in each.text], programs)


def _not_helpers(
    rivals: list[StudentProgram], programs: list[StudentProgram]
) -> list[StudentProgram]:
    """Those that no other of them imports, directly or through any of the programs."""
    if len(rivals) < 2:
        return rivals
    reached, helpers = [*rivals], set()
    for importer in reached:
        imported = [each for each in programs if each not in helpers and importer.imports(each)]
        helpers.update(imported)
        reached += imported
    return [each for each in rivals if each not in helpers] or rivals


def _is_stock(program: StudentProgram, kinds: Sequence[str]) -> bool:
    """A student may have left one of the page's own starters beside their work."""
    return all(
        any(is_untouched(program.text, starter, kind) for starter in _stock())
        for kind in kinds
        if kind in program.defines
    )


@cache
def _stock() -> list[str]:
    return [*(starter_sources() | textbook_sources()).values()]
