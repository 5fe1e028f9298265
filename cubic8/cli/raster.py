"""Draw a scene with Pillow, as a PNG or a GIF."""

from io import BytesIO

from PIL import Image, ImageDraw, ImageFont

from ..model.paints import DESK
from ..model.puzzle import Puzzle
from ..render.scene import HEIGHT, STILL_SCALE, WIDTH, Frame, Scene
from ..render.shapes import Figure

_OVERSAMPLING = 3  # Pillow's polygons have jagged edges, so they are drawn larger and reduced.
_PALETTE_FRAMES = 8
_COLOURS = 255  # The last of a GIF's 256 stands for a pixel that has not changed.


def png(puzzle: Puzzle) -> bytes:
    scene, file = Scene(puzzle), BytesIO()
    _Painter(scene, STILL_SCALE).paint(scene.still()).save(file, "PNG")
    return file.getvalue()


def gif(puzzle: Puzzle, moves: str) -> bytes:
    scene, file = Scene(puzzle), BytesIO()
    frames, painter = list(scene.film(moves)), _Painter(scene, 1)
    palette = _palette([painter.paint(frame) for frame in _some_of(frames)])
    pictures = (
        painter.paint(frame).quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames
    )
    next(pictures).save(
        file,
        "GIF",
        save_all=True,
        append_images=pictures,
        duration=[frame.milliseconds for frame in frames],
        loop=0,
        palette=palette.getpalette(),
        transparency=_COLOURS,
        optimize=True,
    )
    return file.getvalue()


def _some_of(frames: list[Frame]) -> list[Frame]:
    return [*frames[:: len(frames) // _PALETTE_FRAMES + 1], frames[-1]]


def _palette(pictures: list[Image.Image]) -> Image.Image:
    """One for all frames, so that what stands still does not flicker.

    Median cut keeps the large surfaces true, and maximum coverage the small and vivid ones.
    """
    strip = Image.new("RGB", (WIDTH, HEIGHT * len(pictures)))
    for row, picture in enumerate(pictures):
        strip.paste(picture, (0, HEIGHT * row))
    strip = strip.resize((strip.width // 2, strip.height // 2), Image.Resampling.NEAREST)
    usual = strip.quantize(_COLOURS // 2, Image.Quantize.MEDIANCUT)
    rare = strip.quantize(_COLOURS // 2, Image.Quantize.MAXCOVERAGE)
    usual.putpalette([*(usual.getpalette() or ()), *(rare.getpalette() or ())])
    return usual


class _Painter:
    def __init__(self, scene: Scene, scale: int) -> None:
        self._scene, self._scale = scene, scale
        self._drawn: dict[int, Image.Image] = {}

    def paint(self, frame: Frame) -> Image.Image:
        picture = Image.new("RGB", (WIDTH * self._scale, HEIGHT * self._scale), DESK)
        for place in frame.figures:
            figure = self._scene.figures[place]
            if place not in self._drawn:
                self._drawn[place] = _draw(figure, self._scale * _OVERSAMPLING)
            left, top, _, _ = figure.box
            drawn = self._drawn[place]
            picture.paste(drawn, (left * self._scale, top * self._scale), drawn)
        return picture


def _draw(figure: Figure, scale: int) -> Image.Image:
    left, top, width, height = figure.box
    image = Image.new("RGBA", (width * scale, height * scale))
    pen = ImageDraw.Draw(image)
    for colour, points in figure.polygons:
        pen.polygon([((x - left) * scale, (y - top) * scale) for x, y in points], colour)
    for colour, text, x, y, size in figure.labels:
        # Pillow's own font is on every machine, but has no bold.
        font, weight = ImageFont.load_default(size * scale), round(size * scale / 45)
        at = (x - left) * scale, (y - top) * scale
        pen.text(at, text, colour, font, anchor="ms", stroke_width=weight)
    return image.reduce(_OVERSAMPLING)
