from cubic8 import Board


def heuristic(board: Board, target: str) -> float:
    wrong = set()
    for cell, top in enumerate(board.tops):
        if target[cell] not in (top, "X"):
            wrong.add(cell // 3)
    return len(wrong)
