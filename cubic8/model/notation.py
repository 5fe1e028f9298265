"""Reading a start, a target and a position as people write them."""

from operator import index

from ..errors import PuzzleError, bad_option, quote
from .cubes import CUBES, Cube, Pose
from .rules import ANY, CELLS, GAP, Cell, Target, cell_at, coordinates

_EVERY_COLOUR = "".join(cube.colours for cube in CUBES.values())


def integer(value: object) -> int | None:
    """The value of any type of integer, such as NumPy's. A bool is more likely a slip."""
    try:
        return None if isinstance(value, bool) else index(value)  # type: ignore[arg-type]
    except TypeError:
        return None


def read_cube(name: object) -> Cube:
    if not isinstance(name, str) or name not in CUBES:
        raise bad_option("cube", " or ".join(CUBES), name)
    return CUBES[name]


def read_start(start: object) -> Cell:
    try:
        x, y = map(integer, start[:])  # type: ignore[index]  # only what has an order can be sliced
    except (TypeError, ValueError, LookupError):
        x = y = None
    if x is None or y is None or not (1 <= x <= 3 and 1 <= y <= 3):
        raise PuzzleError("start", text=quote(start))
    return cell_at(x, y)


def read_target(target: object, colours: str = _EVERY_COLOUR) -> Target:
    if not isinstance(target, str):
        raise PuzzleError("target_shape", text=quote(target))
    groups = ["".join(group.split()) for group in target.upper().split("/")]
    letters = "".join(groups)
    for letter in letters:
        if not letter.isalpha():
            raise PuzzleError("target_letter", text=quote(letter))
    if [len(group) for group in groups] not in ([9], [3, 3, 3]):
        raise PuzzleError("target_shape", text=quote(target))
    allowed = colours + ANY + GAP
    for cell, letter in enumerate(letters):
        if letter not in allowed:
            raise _not_allowed("target_colour", cell, letter, " ".join(allowed))
    if letters.count(GAP) != 1:
        raise PuzzleError("target_gaps", count=letters.count(GAP))
    return letters


def read_poses(poses: object, cube: Cube, gap: Cell) -> list[Pose]:
    if isinstance(poses, str):
        poses = poses.replace(",", " ").replace("/", " ").split()
    if not isinstance(poses, list | tuple):
        raise bad_option("poses", "eight poses, separated by commas", poses)
    cells = [cell for cell in CELLS if cell != gap]
    if len(poses) != len(cells):
        raise PuzzleError("poses_count", count=len(poses))
    for cell, pose in zip(cells, poses, strict=True):
        if not isinstance(pose, str) or pose.upper() not in cube.poses:
            raise _not_allowed("pose", cell, pose, " ".join(cube.poses))
    return [pose.upper() for pose in poses]


def rows(target: Target) -> list[str]:
    return [target[:3], target[3:6], target[6:]]


def _not_allowed(code: str, cell: Cell, text: object, allowed: str) -> PuzzleError:
    x, y = coordinates(cell)
    return PuzzleError(code, x=x, y=y, text=quote(text), allowed=allowed)
