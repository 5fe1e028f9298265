"""A mistake is named only when a model of it allows every answer seen, and then predicts the
program's answers on fresh puzzles that tell it from its rivals."""

from collections.abc import Callable, Generator, Iterable, Iterator
from itertools import combinations
from typing import Any, NamedTuple, TypeVar

from ...judge.datasets import Dataset, answer
from ..findings import Finding
from .model import Answer, Model, Slip, Stage
from .search_faults import ANY_SEARCH, FAULTY_SEARCHES, has_every_move, mirror_images, search_fault
from .slips import simple_slips, too_few_goals_slips
from .wording import checklist, what_was_seen
from .wrong_moves import WRAPPING_SLIPS, wrong_roll_slips

T = TypeVar("T")
Work = Generator[Any, Any, T]  # It yields None to pause, and whatever `Ask` yields.
Ask = Callable[[list[Dataset]], Work[dict[Dataset, int]]]  # the answers that time allowed
Ranked = dict[Model, tuple[int, int, int]]  # by fewest slips, most evidence, and narrowest ranges

_MOST_STUDIED = 300  # of the right answers, and again of the wrong ones
_MOST_ROUNDS = 6  # of fresh puzzles, for one group of models
_MOST_RIVALS = 20  # in a round
_MOST_MIRRORED = 8
_START, _TARGET = slice(2), slice(2, None)  # of a dataset
_EASY = 18  # A wrong table shows in counts up to this, or as an early -1. Trying it takes seconds.


class Diagnosis(NamedTuple):
    mistakes: list[str]  # all of them were shown
    findings: list[Finding]  # the particulars, and what was seen whatever the mistake


def diagnose(pairs: Iterable[tuple[Dataset, int]], ask: Ask | None = None) -> Work[Diagnosis]:
    """Without `ask`, the (dataset, printed) pairs are those of one run, in its order, and they
    alone must tell a model from its rivals."""
    answers = []
    for dataset, printed in pairs:
        answers.append(Answer(answer(dataset), dataset, printed))
        yield None
    if not any(each.error for each in answers):
        return Diagnosis([], [])
    is_fickle = len({each.dataset for each in answers}) < len(set(answers))
    if is_fickle or (not ask and any(_remembers_by(key, answers) for key in (_START, _TARGET))):
        return Diagnosis(["leftover_state"], list(what_was_seen(answers)))
    mistakes, details = yield from _Inquiry(answers, ask).conclusion()
    seen = list(what_was_seen(answers))
    return Diagnosis(mistakes, details + seen if mistakes else seen + checklist(answers))


def _remembers_by(key: slice, answers: list[Answer]) -> bool:
    """Whether the first answer with each key is right, and is repeated for all the others."""
    firsts = {each.dataset[key]: each for each in reversed(answers)}
    return (
        len({each.dataset for each in answers if each.error}) > 1
        and not any(each.error for each in firsts.values())
        and all(each.printed == firsts[each.dataset[key]].printed for each in answers)
    )


class _Inquiry:
    def __init__(self, answers: list[Answer], ask: Ask | None) -> None:
        self._answers, self._ask, self._given = answers, ask, len(answers)
        self._asked = {each.dataset for each in answers}
        right, wrong = (sorted({a for a in answers if bool(a.error) == kind}) for kind in (0, 1))
        self._studied = [*wrong[:_MOST_STUDIED], *right[:_MOST_STUDIED]]

    def conclusion(self) -> Work[Diagnosis]:
        for group in self._groups():
            if not (models := (yield from self._fitting(group))):
                continue
            for _ in range(_MOST_ROUNDS):
                best, *rivals = models
                puzzles = (yield from self._deciding_puzzles(best, rivals)) if self._ask else []
                if fresh := (yield from self._put(puzzles)):
                    models = yield from self._fitting(models)
                has_held = next(iter(models), None) is best and len(fresh) >= min(len(puzzles), 2)
                if has_held and all(self._evidence(best, s) >= s.evidence for s in best.slips):
                    return (yield from self._named(best, models))
                if not puzzles or not any(evidence for _, evidence, _ in models.values()):
                    break
            else:  # A model that could be neither shown nor refuted rules out the vaguer ones.
                break
        return Diagnosis([], [])

    def _groups(self) -> Iterator[Iterable[Model]]:
        """The simplest explanations come first, since a wrong table can mimic some of them."""
        simple = list(simple_slips())
        pairs = ((a, b) for a, b in combinations(simple, 2) if a.stage != b.stage)
        yield [*map(Model, simple), *(Model(a, b) for a, b in pairs if a.code != b.code)]
        # A second slip is one that no wrong search would account for, or one with no such mark.
        others = [s for s in simple if all(map(Model(ANY_SEARCH, s).explains, self._studied))]
        if all(map(Model(ANY_SEARCH).explains, self._studied)):
            others = [each for each in others if each.code in ("swapped_colours", "limit_low")]
        easy = [a for a in self._studied if a.printed <= _EASY and (a.printed >= 0 or a.rolls < 9)]
        is_explained = any(all(map(m.explains, easy)) for m in [Model(), *map(Model, others)])
        tables = () if is_explained else wrong_roll_slips()
        for slips in map(list, (WRAPPING_SLIPS, too_few_goals_slips(), tables, FAULTY_SEARCHES)):
            yield map(Model, slips)
            yield (Model(slip, other) for other in others for slip in slips)

    def _fitting(self, group: Iterable[Model]) -> Work[Ranked]:
        ranks, studied = {}, self._studied
        for model in group:
            width = 0
            for at, each in enumerate(studied):
                yield None
                if each.printed not in (allowed := model.allows(each.dataset)):
                    studied.insert(0, studied.pop(at))  # It is likely to refute the next one too.
                    break
                width += len(allowed)
            else:
                ranks[model] = len(model.slips), -self._evidence(model, model.slips[0]), width
        return dict(sorted(ranks.items(), key=lambda each: each[1]))

    def _evidence(self, model: Model, slip: Slip) -> int:
        """How many wrong answers the model explains only thanks to this slip."""
        rival = model.without(slip)
        needing = [a.dataset for a in self._studied if a.error and not rival.explains(a)]
        if slip.stage != Stage.SEARCH:
            return len(needing)
        # A range fits many a wrong search, so it counts only where fresh puzzles can refute it.
        counted = (each for each in needing if self._ask or len(model.allows(each)) == 1)
        return sum(model.differs(rival, each) for each in counted)

    def _deciding_puzzles(self, best: Model, rivals: list[Model]) -> Work[list[Dataset]]:
        """Some that would show each slip of the best model, and one that would show each rival."""
        tests = [(best, slip, best.without(slip), slip.evidence + 2) for slip in best.slips]
        tests += [(rival, rival.slips[0], best, 1) for rival in rivals[:_MOST_RIVALS]]
        chosen: list[Dataset] = []
        for model, slip, other, count in tests:
            count -= sum(model.differs(other, each) for each in chosen)
            for dataset in map(model.misread, slip.suggest()):
                yield None
                if count <= 0:
                    break
                if dataset not in self._asked and model.differs(other, dataset):
                    self._asked.add(dataset)
                    chosen.append(dataset)
                    count -= 1
        return chosen

    def _put(self, datasets: list[Dataset]) -> Work[list[Answer]]:
        printed = (yield from self._ask(datasets)) if self._ask else {}
        answers = [Answer(answer(each), each, printed[each]) for each in printed]
        self._answers += [each for each in answers if each not in self._answers]
        self._studied[:0] = answers
        return answers

    def _named(self, best: Model, models: Ranked) -> Work[Diagnosis]:
        """Only what the best model shares with all that are as good."""
        exact, total = 0, len(self._answers)
        for each in self._answers:
            yield None
            exact += len(best.allows(each.dataset)) == 1
            if not best.explains(each):
                return Diagnosis([], [])
        equals = (model.slips for model in models if models[model] == models[best])
        said = set.intersection(*({w for s in e for w in (s.code, str(s.detail))} for e in equals))
        mistakes = [slip.code for slip in best.slips if slip.code and slip.code in said]
        details = [slip.detail for slip in best.slips if slip.detail and str(slip.detail) in said]
        if (search := best.slips[0]) not in FAULTY_SEARCHES:
            code = "model_matches" if exact == total else "model_fits"
            extent = Finding(code, total=total, exact=exact, fresh=total - self._given)
            return Diagnosis(mistakes, [*details, extent])
        rest = best.without(search)
        wrong = sorted(each for each in self._answers if not rest.explains(each))
        images = (mirror_images(rest.misread(each.dataset)) for each in wrong[:_MOST_MIRRORED])
        mirrors = yield from self._put([rest.misread(each) for some in images for each in some])
        right = list(map(rest.explains, mirrors))
        fault = search_fault(search, rest, wrong, right)
        if fault == "not_shortest":
            if not (yield from has_every_move(rest, self._studied)):
                return Diagnosis([], [])
            # Even for a solved puzzle, the first find may be another of the 256 goals.
            if all(each.printed % 2 == 0 for each in self._answers if not each.rolls):
                mistakes = [each for each in mistakes if each != "zero_case"]
        extent = Finding("mirrors", count=sum(right), total=len(right))
        return Diagnosis([fault, *mistakes] if fault else [], [*details, extent])
