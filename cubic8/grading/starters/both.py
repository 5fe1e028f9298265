from heapq import heappop, heappush

from cubic8 import Board, Puzzle


def heuristic(board: Board, target: str) -> float:
    wrong = set()
    for cell, top in enumerate(board.tops):
        if target[cell] not in (top, "X"):
            wrong.add(cell // 3)
    return len(wrong)


def search(puzzle: Puzzle) -> str | None:
    target = puzzle.target
    frontier = [(0.0, "", puzzle.board)]
    seen = {puzzle.board}
    while frontier:
        _, path, board = heappop(frontier)
        if board.shows(target):
            return path
        for move in board.moves:
            child = board.roll(move)
            if child not in seen:
                seen.add(child)
                left = heuristic(child, target)
                total = len(path) + 1 + 3 * left
                heappush(frontier, (total, path + move, child))
    return None
