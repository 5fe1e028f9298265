"""What the five textbook searches tell the recorder, beyond what any program shows."""

from ...model.puzzle import Puzzle
from ..job import Json
from .steps import Node, Recorder

# What each of these lines does with the board in hand. The programs stay free of calls to Watch,
# since students read them and start from them.
_STEP_OF_LINE = {
    "frontier.append(child)": "add",
    "frontiers[side].append(child)": "add",
    "heappush(frontier, (total, path + move, child))": "add",
    "continue  # reached before": "seen",
    "return  # cut the branch": "cut",
    "return None  # cut the branch": "cut",
    "return path": "found",
    "return paths[board]": "found",
    "best = path": "found",
    "frontiers = [list(forward), list(backward)]": "goals",
    "return forward[child] + rest[::-1]": "meet",
}
_FRONTIER_CHANGE = {"start": 1, "add": 1, "expand": -1, "found": -1}


class TextbookRecorder(Recorder):
    def __init__(self, source: str, puzzle: Puzzle) -> None:
        super().__init__(source, puzzle)
        self._kinds = [_STEP_OF_LINE.get(line.strip()) for line in source.splitlines()]
        self._in_hand = self.start  # the board last rolled, or last seen to show the target
        self._frontier = 0

    def on_line(self, line: int) -> None:
        super().on_line(line)
        node = self._in_hand
        match kind := self._kinds[line - 1]:
            case "goals":
                self._frontier += len(self._goals)
                self._begin_backward()
            case "add":
                self._reached[node.position] = node
                self._tell(kind, node)
            case "seen":
                self._tell(kind, node, self._reached[node.position])
            case "meet":
                self._tell(kind, node, self._reached[node.board, not node.backward])
            case "cut" | "found":
                self._tell(kind, node)

    def on_target_shown(self, node: Node) -> None:
        self._in_hand = node

    def _reach(self, node: Node) -> None:
        self._in_hand = node

    def _count(self, kind: str) -> Json:
        self._frontier += _FRONTIER_CHANGE.get(kind, 0)
        return {"frontier": self._frontier} if "add" in self._kinds else {}
