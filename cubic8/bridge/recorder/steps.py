"""Turns what a search does with its boards into a tree, and steps of one sentence each."""

from typing import NamedTuple, NoReturn

from ...model.board import Board
from ...model.puzzle import Puzzle, arguments_of
from ..job import Json

MOST_BOARDS = 2_000
_MOST_GOALS = 10_000  # an open target can have over a million
_MOST_LINES = 100_000  # for a search that spends its time on other things than rolling
_LONGEST_ANSWER = 200  # characters kept of whatever the search returned

Position = tuple[Board, bool]  # a board, and whether it was reached from a goal


class Node(NamedTuple):
    """A place in the tree. Every pass that takes the same path shares it."""

    board: Board
    backward: bool = False
    # A number and not a Node, since freeing a long chain of objects overflows Pyodide's stack.
    parent: int | None = None
    move: str = ""
    depth: int = 0

    @property
    def position(self) -> Position:
        return self.board, self.backward


class Full(BaseException):
    """Not an Exception, so that the search's own `except` lets it pass."""


class Recorder:
    def __init__(self, source: str, puzzle: Puzzle) -> None:
        self.source, self.puzzle, self.start = source, puzzle, Node(puzzle.board)
        self.is_listening, self.is_full = True, False
        self.line = 0
        self.estimates: dict[Position, float] = {}
        self._numbers = {self.start: 0}
        self._steps: list[Json] = []
        self._goals: dict[Node, None] = {}  # a set that keeps its order
        self._is_two_sided = False
        self._ceiling: float | None = None
        self._lines: set[int] = set()  # since the last step
        self._lines_run = self._rolls_made = 0
        self._begin_pass()

    def _begin_pass(self) -> None:
        self._reached = {self.start.position: self.start}
        self._waiting = self._reached.copy()
        self._rolled: dict[Node, set[str]] = {}  # the moves made from each expanded board
        self._asked_again: set[Node] = set()
        self._found: set[Node] = set()

    def on_line(self, line: int) -> None:
        self._lines_run += 1
        if self._lines_run > _MOST_LINES:
            self._stop()
        self.line = line
        self._lines.add(line)

    def on_start(self) -> None:
        if not self._steps:
            self._tell("start", self.start)

    def on_goal(self, goal: Node) -> None:
        self._goals[goal] = None
        if len(self._goals) > _MOST_GOALS:
            self._stop()

    def on_moves(self, node: Node) -> None:
        if node in self._rolled:
            self._asked_again.add(node)
        else:
            self._expand(node)

    def on_roll(self, node: Node, move: str, board: Board) -> Node:
        """To try a roll is to ask for a move. Code may ask a board several times, or roll it twice
        to test and to keep, so it is expanded anew only when it does both."""
        if node not in self._rolled or (node in self._asked_again and move in self._rolled[node]):
            self._expand(node)
        self._asked_again.discard(node)
        child = Node(board, node.backward, self._number(node), move, node.depth + 1)
        if move not in self._rolled[node]:
            self._rolled[node].add(move)
            self._rolls_made += 1
            if self._rolls_made > MOST_BOARDS:
                self._stop()
            self._reach(child)
        return child

    def on_target_shown(self, node: Node) -> None:
        if not node.backward and node not in self._found:
            self._found.add(node)
            self._tell("found", node)

    def on_ceiling(self, ceiling: float) -> None:
        before, self._ceiling = self._ceiling, ceiling
        if len(self._steps) == 1:  # the first may be worked out from the start
            self._steps[0]["ceiling"] = ceiling
        elif before is not None and ceiling < before:
            self._tell("lower")
        elif before is not None and ceiling > before and self._rolled:
            self._begin_pass()
            self._tell("pass")

    def finish(self, answer: str | None) -> Json:
        if self.is_full:
            self._tell("full")
        else:
            kind = "unobserved" if answer and not self._rolls_made else "returned"
            self._tell(kind, self._solution(answer), answer=answer and answer[:_LONGEST_ANSWER])
        nodes = list(self._numbers)
        for step in self._steps:
            if isinstance(number := step["node"], int) and step["kind"] not in ("seen", "again"):
                step["estimate"] = self.estimates.get(nodes[number].position)
        return {
            "source": self.source,
            "puzzle": arguments_of(self.puzzle),
            "nodes": [node._asdict() for node in nodes],
            "steps": [
                {name: value for name, value in step.items() if value is not None}
                for step in self._steps
            ],
        }

    def _expand(self, node: Node) -> None:
        if self._rolls_made == MOST_BOARDS:
            self._stop()
        # A search may ask for the goals only to recognise them, so they count from here.
        if node.backward and not self._is_two_sided:
            self._begin_backward()
        self._rolled[node] = set()
        waited = self._waiting.pop(node.position, node)
        self._tell("expand", node, twin=None if waited == node else waited)

    def _begin_backward(self) -> None:
        self._is_two_sided = True
        for goal in self._goals:
            self._reached[goal.position] = self._waiting[goal.position] = goal
        self._tell("goals", next(iter(self._goals)), count=len(self._goals))

    def _reach(self, node: Node) -> None:
        if twin := self._reached.get(node.position):
            self._tell("again", node, twin)
        else:
            self._reached[node.position] = self._waiting[node.position] = node
            opposite = self._reached.get((node.board, not node.backward))
            self._tell("meet" if opposite else "reach", node, opposite)

    def _solution(self, answer: str | None) -> Node | None:
        """Where the answer leads, if that is in the tree and shows the target."""
        children = {(node.parent, node.move): node for node in self._numbers}
        end = self.start
        for move in answer or "":
            if (self._numbers[end], move) not in children:
                return None
            end = children[self._numbers[end], move]
        return end if answer is not None and end.board.shows(self.puzzle.target) else None

    def _tell(
        self, kind: str, node: Node | None = None, twin: Node | None = None, **more: object
    ) -> None:
        self._steps.append(
            {
                "kind": kind,
                "twin": twin and self._number(twin),
                "node": node and self._number(node),
                "line": self.line,
                "lines": sorted(self._lines | {self.line}),
                "ceiling": self._ceiling,
                **self._count(kind),
                **more,
            }
        )
        self._lines.clear()

    def _count(self, kind: str) -> Json:
        return {"waiting": len(self._waiting)}

    def _number(self, node: Node) -> int:
        return self._numbers.setdefault(node, len(self._numbers))

    def _stop(self) -> NoReturn:
        self.is_listening, self.is_full = False, True
        raise Full
