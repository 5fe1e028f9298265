"""The booklet that the page prints. web/pack.d.ts has the same shape."""

from ..model.pack import Pack
from ..render.booklet import BookletAnswer, booklet_body, booklet_title
from ..render.booklet_style import STYLE
from ..search import patterns
from ..search.counting import rolls_and_solutions
from ..search.protocol import Options
from ..search.stats import Stats
from .job import Job


def booklet(text: str, language: str) -> Job:
    pack = Pack.parse(text)
    answers: list[BookletAnswer] = []
    for _, puzzle in pack.entries:
        yield {"done": len(answers), "total": len(pack.entries)}
        moves = yield from patterns.search(puzzle, Options(), Stats())
        _, solutions = yield from rolls_and_solutions(puzzle)
        answers.append(BookletAnswer(moves or "", solutions))
    body = booklet_body(pack, answers, language)
    return {"title": booklet_title(pack, language), "body": body, "style": STYLE}
