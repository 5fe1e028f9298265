import sys

LIMIT = 30
# A pattern follows one colour. It has a base-3 digit a cell, which says where
# that colour is: 0 on top, 1 in front, 2 at the side. The gap's digit is 0.
PLACE = [3**cell for cell in range(9)]
# For each gap: the cells beside it, and how a roll from there turns the faces.
ROLLS = [
    [(cell, (1, 0, 2)) for cell in (gap - 3, gap + 3) if 0 <= cell < 9]
    + [(cell, (2, 1, 0)) for cell in (gap - 1, gap + 1) if cell // 3 == gap // 3]
    for gap in range(9)
]
# By top colour and by hand: the digits of white, red and blue.
FACES = {"W": [(0, 1, 2), (0, 2, 1)], "R": [(2, 0, 1), (1, 0, 2)], "B": [(1, 2, 0), (2, 1, 0)]}
# A set of patterns is one integer, with bit p set if pattern p is in it.
# ON_TOP[cell] is the set of all patterns with the digit 0 in that cell.
ON_TOP = [int(("00" * place + "1" * place) * (3**8 // place), 2) for place in PLACE]


def table(start, colour):
    """By rolls and by gap, the set of patterns that so many rolls can reach."""
    layers = [[0] * 9 for _ in range(LIMIT + 1)]
    layers[0][start] = 1 << colour * (sum(PLACE) - PLACE[start])
    for rolls in range(LIMIT):
        for gap, patterns in enumerate(layers[rolls]):
            for cell, turn in ROLLS[gap] if patterns else ():
                for face in range(3):
                    lifted = patterns >> face * PLACE[cell] & ON_TOP[cell]
                    layers[rolls + 1][cell] |= lifted << turn[face] * PLACE[gap]
    return layers


def search(tables, board, gap, previous, left):
    for colour in range(3):
        if not tables[colour][left][gap] >> board[colour] & 1:
            return False
    if left == 0:
        return True
    # Expand one board.
    for cell, turn in ROLLS[gap]:
        if cell != previous:
            rolled = []
            for pattern in board:
                face = pattern // PLACE[cell] % 3
                rolled.append(pattern - face * PLACE[cell] + turn[face] * PLACE[gap])
            if search(tables, rolled, cell, gap, left - 1):
                return True
    return False


def goals(start, target):
    """Those in the start's family. Each is three patterns: white's, red's and blue's."""
    boards = [(0, 0, 0, 0)]
    for cell, top in enumerate(target):
        place = PLACE[cell]
        if top != "E":
            boards = [
                (white + w * place, red + r * place, blue + b * place, family + (hand + cell) % 2)
                for white, red, blue, family in boards
                for hand, (w, r, b) in enumerate(FACES[top])
            ]
    return [board[:3] for board in boards if board[3] == 4 - start % 2]


def solve(tables, start, target):
    gap, boards = target.index("E"), goals(start, target)
    for rolls in range((start + gap) % 2, LIMIT + 1, 2):
        for board in boards:
            if search(tables, board, gap, -1, rolls):
                return rolls
    return -1


def main():
    words, tables = sys.stdin.read().split(), {}
    for at in range(0, len(words) - 10, 11):
        x, y = int(words[at]), int(words[at + 1])
        # Mirror a start in the last row or column into the first.
        rows = (2, 1, 0) if y == 3 else (0, 1, 2)
        columns = (2, 1, 0) if x == 3 else (0, 1, 2)
        target = [words[at + 2 + 3 * row + column] for row in rows for column in columns]
        start = (y == 2) * 3 + (x == 2)
        if start not in tables:
            tables[start] = [table(start, colour) for colour in range(3)]
        print(solve(tables[start], start, target))


main()
