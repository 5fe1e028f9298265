"""The kinds of cube. A kind is its six face colours, and all else is derived from them."""

from .rules import ANY, GAP, TRAVEL, Move, Target

Faces = str  # six colours, in the order below
Pose = str  # a cube's top, front and right colours, such as "WRB"
Choices = tuple[tuple[Pose, ...], ...]  # the poses allowed in each cell; the gap's is (GAP,)

TOP, BOTTOM, FRONT, BACK, LEFT, RIGHT = range(6)
# For each move, the face that comes to each place.
_TURNS = {
    "U": (FRONT, BACK, BOTTOM, TOP, LEFT, RIGHT),
    "D": (BACK, FRONT, TOP, BOTTOM, LEFT, RIGHT),
    "L": (RIGHT, LEFT, FRONT, BACK, TOP, BOTTOM),
    "R": (LEFT, RIGHT, FRONT, BACK, BOTTOM, TOP),
}


class Cube:
    """A kind of cube with at most six poses.

    >>> Cube("MOPPPP").rolls["MPP"]
    {'U': 'POP', 'D': 'PMP', 'L': 'PPO', 'R': 'PPM'}
    """

    def __init__(self, faces: Faces) -> None:
        self.colours = "".join(dict.fromkeys(faces))
        self.start = _pose(faces)
        self.faces: dict[Pose, Faces] = {}
        self.rolls: dict[Pose, dict[Move, Pose]] = {}
        waiting = [faces]
        for each in waiting:
            if (pose := _pose(each)) not in self.faces:
                turned = {move: "".join(each[face] for face in _TURNS[move]) for move in TRAVEL}
                self.faces[pose] = each
                self.rolls[pose] = {move: _pose(turned[move]) for move in TRAVEL}
                waiting += turned.values()
        self.poses = tuple(
            sorted(self.faces, key=lambda pose: (self._hand(pose), *map(self.colours.index, pose)))
        )

    def hand_and_digit(self, pose: Pose) -> tuple[int, int]:
        """A pose as one bit and one base-3 digit, which is how the searches store it.

        For a contest cube, the hand says whether its colours are an odd ordering of white, red and
        blue, and the digit is its top. For a marked cube, the hand says whether the mark is on the
        bottom, back or left, and the digit is the mark's axis.
        """
        return divmod(self.poses.index(pose), 3)

    def choices(self, target: Target) -> Choices:
        return tuple(
            (GAP,) if top == GAP else tuple(pose for pose in self.poses if top in (pose[TOP], ANY))
            for top in target
        )

    def _hand(self, pose: Pose) -> bool:
        """Whether no spin about the top front right corner leads from the start to this pose."""
        return pose not in self.start * 2


def only(board: tuple[Pose, ...]) -> Choices:
    """The choices that allow this board alone."""
    return tuple(zip(board))


def _pose(faces: Faces) -> Pose:
    return faces[TOP] + faces[FRONT] + faces[RIGHT]


CONTEST = Cube("WWRRBB")
MARKED = Cube("MOPPPP")  # the mark, the face opposite it, and four plain ones
CUBES = {"contest": CONTEST, "marked": MARKED}
DEFAULT_CUBE = "contest"
