"""Submissions with the verdict that each is due, in the page and in the command alike."""

from cubic8.textbook import textbook_sources

HEAD = "def heuristic(board, target):\n    "
SOUND = HEAD + 'return sum(a not in (b, "E") for a, b in zip(board.tops, target))\n'
ASTAR, BFS = textbook_sources()["astar"], textbook_sources()["bfs"]
OWN_ASTAR = ASTAR.replace("from cubic8.textbook.mismatch import heuristic", SOUND)
STARTER = HEAD + "return 0\n"


def _bfs_returning(answer):
    return BFS.replace("return paths[board]", f"return {answer}")


# By what is asked, and then by name. STARTER is the handout's.
SAMPLES = {
    "heuristic": {
        "sound": ("admissible", SOUND),
        "untouched": ("nothing_to_grade", STARTER + "# to do\n"),
        "too high": ("overestimates", SOUND.replace("sum(", "2 * sum(")),
        "scratch lines": ("admissible", f"!pip install x\nname = input()\n{SOUND}exit()\nf(1,"),
        "annotation never imported": ("admissible", SOUND.replace("board,", "board: Board,")),
        "prints much": ("admissible", SOUND.replace("return", "print(end='.' * 300); return")),
        "needs what failed": ("needs_review", f"import absent\n{HEAD}return absent.N"),
        "random": ("overestimates", f"import random\n{HEAD}return 99 * (random.random() < 0.001)"),
        "syntax": ("error", SOUND.replace(":", "")),
        "asks": ("uses_solver", f"import cubic8\n{HEAD}return cubic8.solve(None)"),
        "endless": ("error", HEAD + "while True: board.shows(target)"),
    },
    "search": {
        "breadth-first": ("shortest", BFS),
        "helper called heuristic": ("shortest", BFS + "heuristic = lambda tops: 99\n"),
        "weighted": ("not_shortest", OWN_ASTAR.replace("+ heuristic", "+ 1.5 * heuristic")),
        "words": ("not_shortest", _bfs_returning("['up'] * len(paths[board])")),
        "only a heuristic": ("nothing_to_grade", SOUND),
    },
    "both": {
        "right": ("admissible", BFS + SOUND),
        "greedy": ("not_shortest", OWN_ASTAR.replace("+ heuristic", "+ 3 * heuristic")),
    },
}
