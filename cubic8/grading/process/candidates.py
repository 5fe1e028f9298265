"""Which of a student's files may hold each function that was asked for.

The choice is made from the text, so that no student's code runs in the teacher's process, and so
that a file with a syntax error is still found.
"""

from functools import cache

from ...textbook import textbook_sources
from ..assignment import Assignment
from ..starters import starter_sources
from ..statements import essence
from .programs import StudentProgram, suffix_rank

Candidates = dict[str, list[StudentProgram]]


def candidates_among(programs: list[StudentProgram], assignment: Assignment) -> Candidates:
    """By kind of function. There are none if the starter is all that there is to grade."""
    kinds = assignment.kinds
    programs = sorted(programs, key=lambda each: (len(each.path.parts), suffix_rank(each)))
    if assignment.starter is not None:
        starter = essence(assignment.starter)
        untouched = [each for each in programs if essence(each.text) == starter]
        programs = [
            each
            for each in programs
            if each not in untouched and (each.defines or not any(map(each.imports, untouched)))
        ]
    defining = [each for each in programs if set(each.defines) & set(kinds)]
    if len(defining) > 1:
        defining = [each for each in defining if essence(each.text) not in _stock()] or defining
    if not assignment.ask:
        defining = _not_helpers(defining, programs)
    found = {
        kind: _not_helpers([each for each in defining if kind in each.defines], programs)
        for kind in kinds
    }
    if assignment.ask or not defining:
        # A function can come about in other ways, as by an import. Only a run will tell.
        for kind in kinds:
            found[kind] = found[kind] or _not_helpers(
                [each for each in programs if kind in each.text], programs
            )
    if not assignment.ask and any(found.values()):
        return {kind: each for kind, each in found.items() if each}
    return {kind: each or programs[:1] for kind, each in found.items() if programs}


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


@cache
def _stock() -> set[str]:
    """The page's own starters, which a student may have left beside their work."""
    return set(map(essence, (starter_sources() | textbook_sources()).values()))
