"""The scenes that Share draws. web/pictures.d.ts has the same shapes."""

from ..model.paints import DESK
from ..model.puzzle import Puzzle
from ..render.scene import HEIGHT, STILL_SCALE, WIDTH, Frame, Scene, Words, positions
from ..render.shapes import Figure
from .job import Job, Json, PuzzleJson

_FRAMES_A_REPORT = 20


def still(puzzle: PuzzleJson, words: dict[str, str]) -> Job:
    yield None
    scene = Scene(Puzzle(**puzzle), Words(**words))
    return (yield from _described(scene, [scene.still()], STILL_SCALE))


def film(puzzle: PuzzleJson, moves: str, words: dict[str, str]) -> Job:
    scene, count = Scene(Puzzle(**puzzle), Words(**words)), len(positions(len(moves)))
    frames: list[Frame] = []
    for frame in scene.film(moves):
        frames.append(frame)
        yield None if len(frames) % _FRAMES_A_REPORT else {"part": len(frames) / count}
    return (yield from _described(scene, frames, 1))


def _described(scene: Scene, frames: list[Frame], scale: int) -> Job:
    figures = []
    for figure in scene.figures:
        figures.append(_figure_json(figure))
        yield None
    return {
        "width": WIDTH,
        "height": HEIGHT,
        "scale": scale,
        "desk": DESK,
        "figures": figures,
        "frames": [frame._asdict() for frame in frames],
    }


def _figure_json(figure: Figure) -> Json:
    return {
        "box": figure.box,
        "paths": [
            (colour, "M" + " ".join(f"{x:.1f} {y:.1f}" for x, y in points) + "Z")
            for colour, points in figure.polygons
        ],
        "labels": [label._asdict() for label in figure.labels],
    }
