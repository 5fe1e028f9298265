"""Choose the game's levels, and write them as a pack. Run as `python -m tools.levels`.

The pictures and the rise in difficulty are a model's choice. The solver finds starts to fit them.
Saved results go by puzzle, so a level that changes loses its stars: add, and do not reshuffle.
"""

from itertools import permutations, product
from random import Random

from cubic8 import Puzzle, solve
from cubic8.model.pack import Entry, Pack
from cubic8.site.page_data import LEVELS_FILE

STARTS = list(product((2, 1, 3), repeat=2))  # the centre first
LESSONS = {
    "sideways": Puzzle((2, 2), "WWW/EBW/WWW"),
    "forward": Puzzle((2, 2), "WEW/WRW/WWW"),
    "follow": Puzzle((2, 2), "EBW/WRW/WWW"),
    "twice": Puzzle((1, 1), "ERW/RBW/WWW"),
    "column": Puzzle((2, 2), "EWW/RRW/RBW"),
    "whiteAgain": Puzzle((2, 1), "WEW/WWR/WRB"),
    "circle": Puzzle((1, 1), "ERW/WWW/WWW"),
    "restore": Puzzle((2, 1), "WWW/WEW/WWW"),
}
# A picture is its name, its rolls and a target, in which a, b and c stand for different colours.
CHAPTERS = {
    "open": [
        ("poles", 6, "XaX/XEX/XaX"),
        ("diagonal", 7, "aXX/XEX/XXa"),
        ("arrow", 7, "XaX/aEa/XXX"),
        ("corner", 8, "aaX/aEX/XXX"),
        ("corners", 8, "aXb/XEX/bXa"),
        ("stripe", 9, "BBB/XEX/XXX"),
        ("pillars", 10, "aXb/aEb/XXX"),
        ("diamond", 11, "XaX/bEb/XaX"),
    ],
    "letters": [
        ("L", 11, "abb/abE/aaa"),
        ("V", 11, "aEa/aba/bab"),
        ("T", 12, "aaa/bab/baE"),
        ("U", 12, "BEB/BWB/BBB"),
        ("H", 13, "RER/RRR/RWR"),
        ("Y", 13, "aEa/bab/bab"),
        ("Z", 14, "aab/Eab/baa"),
        ("J", 14, "WWB/EWB/BBB"),
    ],
    "flags": [
        ("canton", 14, "Eaa/abb/abb"),
        ("sash", 14, "abb/bEb/bba"),
        ("tricolour", 15, "abc/aEc/abc"),
        ("stripes", 15, "aaa/bEb/aaa"),
        ("cross", 16, "aba/bEb/aba"),
        ("saltire", 16, "aba/bab/aEa"),
        ("sun", 17, "WWW/WRW/WEW"),
        ("ring", 18, "RRR/RER/RRR"),
    ],
    "scrambles": [
        ("home", 18, "WWW/WEW/WWW"),
        ("corners", 18, "MXM/XEX/MXM"),
        ("tricolour", 19, "RRR/WEW/BBB"),
        ("pillars", 19, "MXM/MEM/MXM"),
        ("ring", 20, "BBB/BEB/BBB"),
        ("home", 20, "MMM/MEM/MMM"),
        ("cross", 21, "RBR/BEB/RBR"),
        ("home", 21, "MMM/MMM/MME"),
    ],
    "upsideDown": [
        ("diamond", 22, "XOX/OEO/XOX"),
        ("saltire", 24, "OMO/MEM/OMO"),
        ("L", 25, "OMM/OME/OOO"),
        ("cross", 27, "MOM/OEO/MOM"),
        ("stripes", 29, "OOO/MEM/OOO"),
        ("H", 31, "OEO/OOO/OMO"),
        ("U", 33, "OEO/OMO/OOO"),
        ("harris", 36, "OOO/OEO/OOO"),
    ],
}


def cube_for(target):
    return "marked" if set(target) & set("MO") else "contest"


def from_a_tidy_start(picture, rolls):
    """The colours and the empty cell that make the picture take these rolls, if any do."""
    colourings = (str.maketrans("abc", "".join(colours)) for colours in permutations("RBW"))
    for target, start in product(dict.fromkeys(map(picture.translate, colourings)), STARTS):
        puzzle = Puzzle(start, target, cube_for(target))
        if solve(puzzle).rolls == rolls:
            return puzzle
    return None


def from_a_scramble(picture, rolls):
    """Wander from the target until it is this far away."""
    target = picture.translate(str.maketrans("abc", "RWB"))
    random = Random(picture)
    puzzle = Puzzle((1, 1), target, cube_for(target))
    board, left = next(puzzle.goals()), 0
    while left != rolls:
        board = board.roll(random.choice(board.moves))
        puzzle = Puzzle(board.gap, target, puzzle.cube, board.poses)
        left = solve(puzzle).rolls
    return puzzle


def choose_levels():
    """The page finds its strings by a title's chapter and name."""
    entries = [Entry(f"lessons/{name}", puzzle) for name, puzzle in LESSONS.items()]
    for chapter, pictures in CHAPTERS.items():
        for name, rolls, picture in pictures:
            tidy = chapter != "scrambles" and from_a_tidy_start(picture, rolls)
            entries.append(Entry(f"{chapter}/{name}", tidy or from_a_scramble(picture, rolls)))
    return Pack("The levels, model-made with tools/levels.py", tuple(entries))


def main():
    LEVELS_FILE.write_text(str(choose_levels()), encoding="utf-8")


if __name__ == "__main__":
    main()
