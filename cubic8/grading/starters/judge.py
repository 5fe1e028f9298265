import sys
from itertools import product

# A board is nine cells of three bits: 0 is the gap,
# and 1 to 6 are a cube's top, front and side colours.
POSES = ["E", "WRB", "WBR", "RWB", "RBW", "BWR", "BRW"]


def rolls_into(gap: int) -> list[tuple[int, list[int]]]:
    """Each neighbour, and by pose, the bits that change."""
    rolls = []
    for cell in range(9):
        dx, dy = cell % 3 - gap % 3, cell // 3 - gap // 3
        if abs(dx) + abs(dy) == 1:
            flips = [0]
            for old, pose in enumerate(POSES[1:], 1):
                top, front, side = pose[0], pose[1], pose[2]
                new = side + front + top if dx else front + top + side
                flips.append(old << 3 * cell | POSES.index(new) << 3 * gap)
            rolls.append((cell, flips))
    return rolls


ROLLS = [rolls_into(gap) for gap in range(9)]
Layer = list[set[int]]  # boards, by their gap


def first_layer(cells: list[str]) -> Layer:
    choices = [
        [n << 3 * cell for n in range(7) if POSES[n].startswith(top)]
        for cell, top in enumerate(cells)
    ]
    boards = set(map(sum, product(*choices)))
    return [boards if top == "E" else set() for top in cells]


def next_layer(layer: Layer, before: Layer) -> Layer:
    after: Layer = [set() for _ in range(9)]
    for gap, boards in enumerate(layer):
        for cell, flips in ROLLS[gap]:
            shift = 3 * cell
            after[cell].update([b ^ flips[b >> shift & 7] for b in boards])
    return [after[gap] - before[gap] for gap in range(9)]


def fewest_rolls(gap: int, target: list[str]) -> int:
    """Breadth-first from both ends."""
    start = ["E" if cell == gap else "WRB" for cell in range(9)]
    sides = [[first_layer(end)] * 2 for end in (start, target)]
    for rolls in range(31):
        if any(map(set.intersection, sides[0][0], sides[1][0])):
            return rolls
        side = min(sides, key=lambda side: sum(map(len, side[0])))
        side[:] = next_layer(*side), side[0]
    return -1


def main() -> None:
    words = iter(sys.stdin.read().split())
    while True:
        x, y = int(next(words)), int(next(words))
        if x == 0:
            break
        target = [next(words) for _ in range(9)]
        print(fewest_rolls(3 * (x - 1) + (y - 1), target))


if __name__ == "__main__":
    main()
