"""What links and scripts rely on, seen through the library and the command."""

import json
from datetime import date, timedelta
from hashlib import sha256
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from cubic8 import Pack, Puzzle, atlas, count_solutions, distances, grade, hint, solve
from cubic8.bridge.judge import generate_input
from cubic8.search.protocol import finish

from .. import reference
from ..support import cubic8

CLASSIC_SETTINGS = [
    ("bidirectional", {}, 24),
    ("bidirectional", {"split": 8}, 14),
    ("bidirectional", {"split": 8, "backward": "colours"}, 17),
    ("dfs", {"limit": 20}, 17),
    ("dfs", {}, 24),
    ("idastar", {}, 22),
    ("idastar", {"no_undo": False}, 10),
    ("idastar", {"bound": False}, 13),
]
SETTINGS_OF_1_1 = [
    ("patterns", {}, 33),
    ("bfs", {}, 11),
    ("astar", {}, 14),
    ("astar", {"heuristic": "patterns"}, 28),
    ("idastar", {"heuristic": "patterns"}, 28),
]
POSES = {
    "contest": ["WRB", "WBR", "RWB", "RBW", "BWR", "BRW"],
    "marked": ["MPP", "OPP", "PMP", "POP", "PPM", "PPO"],
}


def name(puzzle):
    return "{}{}{}".format(*puzzle.start, puzzle.target)


def digest(text):
    return sha256(text.encode()).hexdigest()


def solver_moves():
    puzzles = [atlas.random_puzzle(rolls=n, seed=seed) for n in range(38) for seed in range(6)]
    return {name(puzzle): solve(puzzle).moves for puzzle in puzzles}


def classic_searches():
    return moves_and_counts(CLASSIC_SETTINGS)


def informed_searches():
    return moves_and_counts(SETTINGS_OF_1_1)


def moves_and_counts(all_settings):
    seen = {}
    for method, settings, deepest in all_settings:
        for rolls in (deepest // 2, deepest):
            puzzle = atlas.random_puzzle(rolls=rolls, seed=1)
            solution = solve(puzzle, method, **settings)
            stats = solution.stats
            by_depth = [[side.expanded, side.held] for side in (stats.forward, stats.backward)]
            seen[f"{method} {settings} {name(puzzle)}"] = (
                f"{solution.moves} {stats.expanded} {stats.most_held} {by_depth}"
            )
    return seen


def other_positions():
    random, seen = Random(11), {}
    for cube, target in [
        ("contest", "RWBBEWRRB"),
        ("contest", "XRXBXEWXR"),
        ("marked", "MMXMEOXMM"),
    ]:
        for start in reference.STARTS[::2]:
            puzzle = Puzzle(start, target, cube, random.choices(POSES[cube], k=8))
            moves = reference.random_walk(random, start, 5)
            seen[repr(puzzle)] = f"{solve(puzzle, 'patterns').moves} {moves} {hint(puzzle, moves)}"
    return seen


def seeded_grades():
    def wrong_cells(board, target):
        return sum(map(str.__ne__, board.tops, target))

    def estimates(report):
        return {
            rolls: (each.boards, each.total + rolls * each.boards, each.highest + rolls)
            for rolls, each in report.errors.items()
        }

    puzzle = Puzzle((3, 3), "WBWBRERBR")
    grades = {seed: grade(wrong_cells, puzzle, boards=500, seed=seed) for seed in (0, 9)}
    return {
        f"seed {seed}": f"{each.too_high} {each.counterexample} {each.expanded} "
        + digest(repr(estimates(each)))
        for seed, each in grades.items()
    }


def hints():
    random, seen = Random(5), {}
    for rolls in (4, 17, 33):
        puzzle = atlas.random_puzzle(rolls=rolls, seed=2)
        for length in (0, 3, 10, 25):
            moves = reference.random_walk(random, puzzle.start, length)
            seen[f"{name(puzzle)} {moves}"] = repr(hint(puzzle, moves))
    return seen


def random_puzzles():
    return {
        f"{level} {seed}": name(atlas.random_puzzle(difficulty=level, seed=seed))
        for level in (None, "easy", "medium", "hard", "expert")
        for seed in (0, 7, 2**40)
    }


def daily_puzzles():
    days = (str(date(2026, 12, 25) + timedelta(days=37 * step)) for step in range(20))
    return {day: name(atlas.daily(day)) for day in days}


def generated_input():
    flags = ["--seed 0 --count 45", "--seed 7", "--seed 3 --rolls 28-32", "--seed -1 --rolls 5"]
    return {each: digest(cubic8("generate", *each.split()).stdout) for each in flags}


def input_generated_in_the_page():
    options = [(15, None, 1), (40, (28, None), 7)]
    return {str(each): digest(finish(generate_input(*each))) for each in options}


def json_output():
    commands = [
        "solve 2 1 RBW/RWW/EWW --json",
        "solve 3 3 WBW/BRE/RBR --json --stats",
        "solve 3 3 WBW/BRE/RBR --json --stats --limit 4",
        "solve 2 1 BRB/BEB/BRB --json",
        "solve 2 1 RBW/RWW/EWW --json --stats --method bidirectional --split 1",
        "atlas --json",
    ]
    return json_of(commands)


def json_output_of_other_cubes():
    return json_of(
        [
            "solve 2 2 OOO/OEO/OOO --cube marked --json",
            "solve 2 2 WWW/WEW/WXW --poses RWB,BRW,WBR,RBW,BWR,WRB,RWB,BRW --json",
        ]
    )


def json_of(commands):
    """A later release may add keys, so those that came later are left out."""
    results = {each: json.loads(cubic8(*each.split()).stdout) for each in commands}
    for result in results.values():
        result.pop("solutions", None)
    return {each: json.dumps(result) for each, result in results.items()}


def default_moves_and_counts():
    random, seen = Random(12), {}
    for cube, target in [
        ("contest", "BWRRWBEWR"),
        ("contest", "XXWBERXXB"),
        ("marked", "MOXPEMXMM"),
    ]:
        for start in reference.STARTS[1::2]:
            puzzle = Puzzle(start, target, cube, random.choices(POSES[cube], k=8))
            seen[repr(puzzle)] = f"{solve(puzzle).moves} {count_solutions(puzzle)}"
    return seen


def tables():
    table = distances(Puzzle((2, 1), "RBW/RWW/EWW"))
    return {
        "distances": f"{len(table)} {table.board(1234567)} {sha256(table.array).hexdigest()}",
        "atlas --csv": digest(cubic8("atlas", "--csv").stdout),
    }


def packs():
    flags = ["--count 5 --seed 1", "--count 3 --unique --seed 2", "--count 3 --symmetric --seed 3"]
    seen = {each: cubic8("generate", "--pack", *each.split()).stdout for each in flags}
    text = "# 第3週\n2 1 rbw/rww/eww # Warm-up\n2 2 OOO/OEO/OXO --cube marked"
    with TemporaryDirectory() as folder:
        file = Path(folder, "pack.txt")
        file.write_text(text, encoding="utf-8")
        link = cubic8("pack", file, "--site", "https://example.org/").stdout
    return seen | {"text": str(Pack.parse(text)), "link": link}


def representations():
    puzzle = Puzzle((2, 1), "rbw/rww/eww")
    return {"puzzle": repr(puzzle), "solution": repr(solve(puzzle))}


OBSERVATIONS = {
    look.__name__: look
    for look in (
        solver_moves,
        classic_searches,
        hints,
        random_puzzles,
        daily_puzzles,
        generated_input,
        json_output,
        representations,
        informed_searches,
        other_positions,
        seeded_grades,
        input_generated_in_the_page,
        json_output_of_other_cubes,
        default_moves_and_counts,
        tables,
        packs,
    )
}
