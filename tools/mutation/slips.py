"""The slips, as edits of the right programs. One fits every style that has its old texts."""

from typing import NamedTuple

UNCOVERED = "uncovered"  # No code describes the slip, so any name is false.


class Slip(NamedTuple):
    code: str
    form: str
    edits: dict[str, str]
    also: tuple[str, ...] = ()  # other codes that are true of the edited program

    def __str__(self) -> str:
        return f"{self.code}/{self.form}"


_START = "(y - 1) * 3 + (x - 1)"
_CELL = "target[row * 3 + column]"
_PRINT = 'printf("%d\\n", answer);'
_BEGIN = "  int x, y;\n"
_EDGES = "x < 0 || x > 2 || y < 0 || y > 2"
_SPLIT = "FORWARD = 21, BACKWARD = 9"
_GOALS = "goal = 0; goal < 256"
_AHEAD = "seen[0][number_of(board)];\n  if (mark"
_BEHIND = "seen[1][number_of(board)];\n  if (mark"
_ORDER = "{0, 0, -1, 1}, DY[4] = {-1, 1, 0, 0}"
_SIDEWAYS = "else exchange(cube.top, cube.side);"
_BOUND = "depth + wrong - 1 > ceiling"
_UNDOES = "(depth > 0 && from == gaps[depth - 1])"
_DEEPEN = "ceiling = 0; ceiling <= LIMIT; ceiling++"
_READ_FILE = '  freopen("in.txt", "r", stdin);\n'
_WRITE_FILE = '  freopen("out.txt", "w", stdout);\n'
# Wrapping reaches more boards than a right program's arrays hold, so it can really overrun them.
_MORE_BOARDS = ("out_of_bounds",)


def _holding(queue: str, boards: int) -> dict[str, str]:
    """The edit by which a queue drops whatever comes after so many boards."""
    old = _AHEAD if queue == "ahead" else _BEHIND
    return {old: f"{old} || {queue}_size == {boards}"}


def _remembering(key: str) -> dict[str, str]:
    """The edit by which each answer is kept under a key. The target's number is `name`."""
    return {
        "    int answer = ": f"""    static int known[1 << 18];
    int name = 0;
    for (int top : target) name = name * 4 + top;
    int &kept = known[{key}];
    int answer = kept ? kept - 2 : """,
        _PRINT: f"kept = answer + 2;\n    {_PRINT}",
    }


# fmt: off
SLIPS = [
    Slip("swapped_xy", "read_as_row_and_column", {"&x, &y) == 2": "&y, &x) == 2"}),
    Slip("swapped_xy", "index", {_START: "(x - 1) * 3 + (y - 1)"}),

    Slip("swapped_colours", "letters", {"'R' ? RED": "'R' ? BLUE", "'B' ? BLUE": "'B' ? RED"}),
    Slip("swapped_colours", "axes", {"direction < 2": "direction >= 2"}),
    Slip("swapped_colours", "first_pose", {"FIRST_POSE = 0": "FIRST_POSE = 1"}),
    Slip("swapped_colours", "first_faces", {"{WHITE, RED, BLUE};": "{WHITE, BLUE, RED};"}),

    Slip("transposed", "index", {_CELL: "target[column * 3 + row]"}),
    Slip("transposed", "loops", {
        "int row = 0; row < 3; row++)\n      for (int column = 0; column < 3; column++":
        "int column = 0; column < 3; column++)\n      for (int row = 0; row < 3; row++",
    }),

    Slip("limit_low", "less_than", {"<= LIMIT": "< LIMIT"}),
    Slip("limit_low", "sides_20_9", {_SPLIT: "FORWARD = 20, BACKWARD = 9"}),
    Slip("limit_low", "both_sides_short", {_SPLIT: "FORWARD = 20, BACKWARD = 8"}),
    Slip("limit_low", "printing", {_PRINT: "if (answer >= 30) answer = -1;\n    " + _PRINT}),

    Slip("limit_high", "31", {"LIMIT = 30": "LIMIT = 31"}),
    Slip("limit_high", "sides_21_10", {_SPLIT: "FORWARD = 21, BACKWARD = 10"}),
    Slip("limit_high", "both_sides_long", {
        "depth < FORWARD": "depth <= FORWARD", "depth < BACKWARD": "depth <= BACKWARD",
    }),

    Slip("no_limit", "until_met", {"if (depth < BACKWARD) expand": "expand"}),
    Slip("no_limit", "sides_23_14", {_SPLIT: "FORWARD = 23, BACKWARD = 14"}),

    Slip("off_by_one", "counts_boards", {_PRINT: "if (answer >= 0) answer++;\n    " + _PRINT}),
    Slip("off_by_one", "one_short", {_PRINT: "if (answer > 0) answer--;\n    " + _PRINT}),
    Slip("off_by_one", "start_is_depth_1", {"(start), 0);": "(start), 1);"}, ("limit_low",)),
    Slip("off_by_one", "meeting_counted_twice", {"return rolls;": "return rolls + 1;"}),

    Slip("zero_case", "zero_means_none", {_PRINT: "if (!answer) answer = -1;\n    " + _PRINT}),
    Slip("zero_case", "start_not_tested", {
        "  if (shows_target(start_board(start))) return 0;\n": "",
    }),
    Slip("zero_case", "tested_after_a_roll", {"(wrong == 0)": "(depth > 0 && wrong == 0)"}),
    Slip("zero_case", "deepens_from_1", {
        "ceiling = 0;": "ceiling = 1;", "return found;": "return ceiling;",
    }),

    Slip("wraps_edge", "no_column_test", {_EDGES: "y * 3 + x < 0 || y * 3 + x > 8"}, _MORE_BOARDS),
    Slip("wraps_edge", "right_edge", {_EDGES: "x < 0 || y < 0 || y * 3 + x > 8"}, _MORE_BOARDS),
    Slip("wraps_edge", "modulo", {"cell % 3 + DX[direction]": "(cell + 3 + DX[direction]) % 3"},
         _MORE_BOARDS),

    Slip("skips_cell", "last", {"i = 0; i < 9; i++) wrong": "i = 0; i < 8; i++) wrong"}),
    Slip("skips_cell", "first", {"i = 0; i < 9; i++) wrong": "i = 1; i < 9; i++) wrong"}),
    Slip("skips_cell", "last_on_the_forward_side", {
        "i < 9; i++)\n    if (pose": "i < 8; i++)\n    if (pose",
        "if (shows_target(board))": "if (shows_target(board))",  # This keeps it to one style.
    }),

    Slip("wrong_roll", "one_top", {"{2, 4, 0, 5, 1, 3}": "{2, 4, 0, 1, 1, 3}"}),
    Slip("wrong_roll", "one_hidden_face", {"{5, 3, 4, 1, 2, 0}": "{5, 3, 4, 1, 3, 0}"}),
    Slip("wrong_roll", "entries_exchanged", {"{5, 3, 4, 1, 2, 0}": "{5, 3, 1, 4, 2, 0}"}),
    Slip("wrong_roll", "three_faces_turn", {
        _SIDEWAYS: "else cube = {cube.side, cube.top, cube.front};",
    }),
    Slip("wrong_roll", "face_overwritten", {_SIDEWAYS: "else cube.top = cube.side;"}),
    Slip("wrong_roll", "one_direction_on_the_wrong_axis", {"direction < 2": "direction <= 2"}),
    Slip("wrong_roll", "taken_back_by_the_top_alone", {
        "cubes[from] = before;": "cubes[from] = cubes[gap];\n    cubes[from].top = before.top;",
    }),

    Slip("too_few_goals", "last_dropped", {_GOALS: "goal = 0; goal < 255"}),
    Slip("too_few_goals", "first_dropped", {_GOALS: "goal = 1; goal < 256"}),
    Slip("too_few_goals", "last_dropped_with_other_poses", {
        _GOALS: "goal = 0; goal < 255", "number % 2 <<": "(number + (target[cell] == RED)) % 2 <<",
    }),
    Slip("too_few_goals", "seven_cubes", {_GOALS: "goal = 0; goal < 128"}),
    Slip("too_few_goals", "one_goal", {_GOALS: "goal = 0; goal < 1"}),
    Slip("too_few_goals", "white_as_at_the_start", {
        "cubes[i].top != target[i];":
        "cubes[i].top != target[i] || (target[i] == WHITE && cubes[i].front != RED);",
    }),

    Slip("lost_boards", "short_queue", _holding("ahead", 210_000)),
    Slip("lost_boards", "short_queue_in_another_order", {
        **_holding("ahead", 205_000), _ORDER: "{0, 0, 1, -1}, DY[4] = {1, -1, 0, 0}",
    }),
    Slip("lost_boards", "short_queue_at_20_10", {
        **_holding("ahead", 131_072), _SPLIT: "FORWARD = 20, BACKWARD = 10",
    }),
    Slip("lost_boards", "short_backward_queue", _holding("behind", 131_072)),
    Slip("lost_boards", "gap_not_in_the_key", {"int number = gap;": "int number = 0;"}),
    Slip("lost_boards", "hash_without_keys", {
        "    while (keys[slot] && keys[slot] != key) slot = (slot + 7919) % SLOTS;\n": "",
        "return keys[slot_of(board)];": "return keys[slot_of(board)] == board;",
    }),
    Slip("lost_boards", "visited_whatever_the_depth", {
        "int gaps[": "int visited[1 << 22], pass;\nint gaps[",
        "  for (int direction = 0;": """  unsigned long long key = 0;
  for (Cube cube : cubes) key = key * 13 + (cube.top == EMPTY ? 12 : cube.top * 3 + cube.front);
  if (depth == 0) pass++;
  if (visited[key % 4194301] == pass) return false;
  visited[key % 4194301] = pass;
  for (int direction = 0;""",
    }, ("not_shortest",)),

    Slip("not_shortest", "first_find", {"ceiling = 0;": "ceiling = LIMIT;"}),
    Slip("not_shortest", "first_meeting", {
        "    if (shows_target(board)) return depth;\n": "",
        "goal_board(goal), 0)": "goal_board(255 - goal), 0)",
    }),
    Slip("not_shortest", "deepens_by_5", {"ceiling++": "ceiling += 5"}),
    Slip("not_shortest", "bound_counts_the_gap", {_BOUND: "depth + wrong > ceiling"},
         ("limit_low",)),
    Slip("not_shortest", "bound_doubled", {_BOUND: "depth + 2 * (wrong - 1) > ceiling"}),

    Slip("leftover_state", "forward_table", {
        "  for (int at = 0; at < ahead_size; at++) seen[0][number_of(ahead[at])] = 0;\n": "",
    }),
    Slip("leftover_state", "backward_table", {
        "  for (int at = 0; at < behind_size; at++) seen[1][number_of(behind[at])] = 0;\n": "",
    }),
    Slip("leftover_state", "backward_side", {"  behind.clear();\n": ""}),
    Slip("leftover_state", "memo_by_target", _remembering("name")),
    Slip("leftover_state", "memo_by_start", _remembering("x * 3 + y")),
    Slip("leftover_state", "ceiling", {_DEEPEN: "; ceiling <= LIMIT; ceiling++"}),

    Slip("file_redirect", "input", {_BEGIN: _READ_FILE + _BEGIN}),
    Slip("file_redirect", "output", {_BEGIN: _WRITE_FILE + _BEGIN}),
    Slip("file_redirect", "ifdef_for_ifndef", {
        _BEGIN: f"#ifdef ONLINE_JUDGE\n{_READ_FILE}{_WRITE_FILE}#endif\n{_BEGIN}",
    }),

    Slip("out_of_bounds", "forward_queue", {"ahead[4200000]": "ahead[200000]"}),
    Slip("out_of_bounds", "path_of_30", {"gaps[64]": "gaps[30]"}),
    Slip("out_of_bounds", "no_room_for_the_terminator", {"letter[2]": "letter[1]"}),
    Slip("out_of_bounds", "step_before_the_first", {
        _UNDOES: "(from == gaps[depth - 1] && depth > 0)",
    }),

    Slip(UNCOVERED, "y_from_the_front", {_START: "(3 - y) * 3 + (x - 1)"}),
    Slip(UNCOVERED, "rows_right_to_left", {_CELL: "target[row * 3 + 2 - column]"}),
    Slip(UNCOVERED, "white_for_red", {"'W' ? WHITE": "'W' ? RED", "'R' ? RED": "'R' ? WHITE"}),
    Slip(UNCOVERED, "always_from_the_corner", {_START: "0"}),
    Slip(UNCOVERED, "zero_for_none", {_PRINT: "if (answer < 0) answer = 0;\n    " + _PRINT}),
    Slip(UNCOVERED, "backward_depth_not_added", {"- 1 + depth;": "- 1;"}),
    Slip(UNCOVERED, "previous_cell_begins_as_0", {
        _UNDOES: "from == (depth ? gaps[depth - 1] : 0)",
    }),
    Slip(UNCOVERED, "previous_cell_transposed", {
        "gaps[depth] = gap;": "gaps[depth] = gap % 3 * 3 + gap / 3;",
    }),
    Slip(UNCOVERED, "next_cell_for_previous", {
        _UNDOES: "(depth > 0 && from == 2 * gap - gaps[depth - 1])",
    }),
]
# fmt: on
