"""Runs a search on boards that report their use, and follows the lines that it executes."""

import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from inspect import unwrap
from math import isfinite
from types import FrameType
from typing import Any

from ...model.board import Board
from ...model.puzzle import Puzzle
from ..job import Json
from .steps import Full, Node, Recorder

Trace = Callable[[FrameType, str, Any], Any]


def traced_run(search: Callable[[Puzzle], object], recorder: Recorder) -> Json:
    puzzle, answer = _ObservedPuzzle(recorder), None
    previous = sys.gettrace()
    with suppress(Full):
        sys.settrace(_Tracer(recorder).on_call)
        try:
            answer = search(puzzle)
        finally:
            sys.settrace(previous)
            recorder.is_listening = False
    if isinstance(answer, list | tuple):
        answer = "".join(map(str, answer))
    return recorder.finish(None if answer is None else str(answer))


class _Tracer:
    def __init__(self, recorder: Recorder) -> None:
        self._recorder = recorder
        self._file = ""  # that of the first call, which is the search
        self._heuristic: object = None  # its code
        self._ceiling_frame: FrameType | None = None  # the outermost with such a variable

    def on_call(self, frame: FrameType, _event: str, _value: object) -> Trace | None:
        if not self._file:
            self._file = frame.f_code.co_filename
            heuristic = unwrap(frame.f_globals.get("heuristic", len))
            self._heuristic = getattr(heuristic, "__code__", None)
        if not self._recorder.is_listening:
            return None
        if frame.f_code is self._heuristic:
            return self._follow_heuristic(frame)
        return self._on_line if frame.f_code.co_filename == self._file else None

    def _on_line(self, frame: FrameType, event: str, _value: object) -> Trace | None:
        if not self._recorder.is_listening:
            return None
        if not self._ceiling_frame and "ceiling" in frame.f_locals:
            self._ceiling_frame = frame
        variables = self._ceiling_frame.f_locals if self._ceiling_frame else frame.f_globals
        if _is_number(variables.get("ceiling")):
            self._recorder.on_ceiling(variables["ceiling"])
        if event == "line":
            self._recorder.on_line(frame.f_lineno)
        elif event == "return":
            if frame is self._ceiling_frame:
                self._ceiling_frame = None
            if frame.f_back and frame.f_back.f_code.co_filename == self._file:
                self._recorder.line = frame.f_back.f_lineno
        return self._on_line

    def _follow_heuristic(self, frame: FrameType) -> Trace:
        """What a heuristic does with a board is no part of the search."""
        boards = [each for each in frame.f_locals.values() if isinstance(each, _ObservedBoard)]

        def on_return(_frame: FrameType, event: str, value: Any) -> Trace:
            if event == "return":
                self._recorder.is_listening = True
                if boards and _is_number(value):
                    self._recorder.estimates[boards[0].node.position] = value
            return on_return

        self._recorder.is_listening = frame.f_trace_lines = False
        return on_return


def _is_number(value: object) -> bool:
    return isinstance(value, int) or (isinstance(value, float) and isfinite(value))


def _observed(node: Node, recorder: Recorder) -> Board:
    board = _ObservedBoard(node.board)
    board.node, board.recorder = node, recorder
    return board


class _ObservedBoard(Board):
    node: Node
    recorder: Recorder

    @property
    def moves(self) -> str:
        if self.recorder.is_listening:
            self.recorder.on_moves(self.node)
        return self.node.board.moves

    def shows(self, target: str) -> bool:
        if self.recorder.is_listening and self.node.board.shows(self.recorder.puzzle.target):
            self.recorder.on_target_shown(self.node)
        return self.node.board.shows(target)

    def roll(self, move: str) -> Board:
        board = self.node.board.roll(move)
        if not self.recorder.is_listening:
            return board
        return _observed(self.recorder.on_roll(self.node, move, board), self.recorder)

    def __deepcopy__(self, _memo: object = None) -> Board:
        return self

    __copy__ = __deepcopy__


class _ObservedPuzzle(Puzzle):
    def __init__(self, recorder: Recorder) -> None:
        puzzle = recorder.puzzle
        super().__init__(puzzle.start, puzzle.target, puzzle.cube, puzzle.poses)
        self._recorder = recorder
        self._start = _observed(recorder.start, recorder)

    @property
    def board(self) -> Board:
        self._recorder.on_start()
        return self._start

    def goals(self) -> Iterator[Board]:
        for board in self._recorder.puzzle.goals():
            if self._recorder.is_listening:
                self._recorder.on_goal(goal := Node(board, backward=True))
                yield _observed(goal, self._recorder)
            else:
                yield board
