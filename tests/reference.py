"""A plain model of six-faced cubes, to check the product against. It shares no code with it."""

from itertools import product
from typing import NamedTuple


class Cube(NamedTuple):
    top: str
    bottom: str
    back: str
    front: str
    left: str
    right: str

    def rolled(self, move):
        top, bottom, back, front, left, right = self
        return {
            "U": lambda: Cube(front, back, top, bottom, left, right),
            "D": lambda: Cube(back, front, bottom, top, left, right),
            "L": lambda: Cube(right, left, back, front, top, bottom),
            "R": lambda: Cube(left, right, back, front, bottom, top),
        }[move]()


STARTS = [(x, y) for y in (1, 2, 3) for x in (1, 2, 3)]
STEPS = {"U": (0, -1), "D": (0, 1), "L": (-1, 0), "R": (1, 0)}
# The judges' sample: x, y, the target and its true count.
SAMPLE = [
    (1, 2, "WWWEWWWWW", 0),
    (2, 1, "RBWRWWEWW", 3),
    (3, 3, "WBWBRERBR", 13),
    (3, 3, "BWRBWRBER", 23),
    (2, 1, "BBBBRBBRE", 29),
    (1, 1, "RRRWWWRRE", 30),
    (2, 1, "RRRBWBRRE", 31),
    (3, 2, "RRRWEWRRR", 35),
]


def start_board(start):
    return tuple(None if place == start else Cube(*"WWRRBB") for place in STARTS)


def neighbours(board):
    """The board after each legal move."""
    gap = board.index(None)
    result = {}
    for move, (dx, dy) in STEPS.items():
        source = STARTS[gap][0] - dx, STARTS[gap][1] - dy
        if source in STARTS:
            cubes = list(board)
            cubes[gap], cubes[STARTS.index(source)] = board[STARTS.index(source)].rolled(move), None
            result[move] = tuple(cubes)
    return result


def play(start, moves):
    board = start_board(start)
    for move in moves:
        board = neighbours(board)[move]
    return board


def tops(board):
    return "".join(cube.top if cube else "E" for cube in board)


def random_walk(random, start, length):
    """Moves that never undo the one before."""
    moves, previous, board = "", None, start_board(start)
    for _ in range(length):
        onward = {move: each for move, each in neighbours(board).items() if each != previous}
        moves += random.choice(list(onward))
        previous, board = board, onward[moves[-1]]
    return moves


def distance(board, target):
    """The fewest rolls, by breadth-first search from both ends."""
    choices = []
    for top in target:
        one, other = sorted(set("WRB") - {top})[:2]
        cubes = [Cube(top, top, a, a, b, b) for a, b in ((one, other), (other, one))]
        choices.append([None] if top == "E" else cubes)
    sides = [({board}, set()), (set(product(*choices)), set())]  # each frontier, and the one before
    rolls = 0
    while not sides[0][0] & sides[1][0]:
        sides.sort(key=lambda side: len(side[0]))
        frontier, before = sides[0]
        sides[0] = {new for old in frontier for new in neighbours(old).values()} - before, frontier
        rolls += 1
    return rolls


def every_puzzle():
    """In the order in which the digest of all answers is taken."""
    for start in STARTS:
        for gap in range(9):
            for colours in map("".join, product("WRB", repeat=8)):
                yield start, f"{colours[:gap]}E{colours[gap:]}"


def random_puzzle(random):
    cells = random.choices("WRB", k=9)
    cells[random.randrange(9)] = "E"
    return random.choice(STARTS), "".join(cells)


def dataset(start, target):
    lines = [map(str, start), target[:3], target[3:6], target[6:]]
    return "".join(" ".join(line) + "\n" for line in lines)


def judge_input(puzzles):
    return "".join(dataset(*puzzle) for puzzle in puzzles) + "0 0\n"


SAMPLE_INPUT = judge_input(((x, y), target) for x, y, target, _ in SAMPLE)
SAMPLE_OUTPUT = "0\n3\n13\n23\n29\n30\n-1\n-1\n"
