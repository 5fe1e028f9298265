"""Read the cubes and the target back from a GIF or a PNG, by a camera that is not the product's."""

from math import cos, radians, sin

from PIL import Image, ImageSequence

PAINTS = {
    "W": (252, 250, 244),
    "R": (200, 55, 45),
    "B": (37, 89, 184),
    "M": (194, 65, 12),
    "P": (239, 217, 174),
    "X": (191, 178, 155),
}
TOLERANCE = 10  # A GIF's palette moves colours less than this, and the shade on a side more.
CLEAR_OF_SIGNS = [(-0.27, 0.26), (0.27, 0.26), (-0.27, -0.26)]


def frames_of(file):
    """Each frame as it is seen, with its milliseconds. The GIF must loop for ever."""
    with Image.open(file) as gif:
        assert (gif.format, gif.info["loop"]) == ("GIF", 0)
        return [
            (each.convert("RGB"), each.info["duration"]) for each in ImageSequence.Iterator(gif)
        ]


def tops_in(picture):
    return _letters(picture, lambda x, y, u, v: _on_a_top(1.07 * x + u, 1.07 * y + v))


def target_in(picture, middle):
    return _letters(picture, lambda x, y, u, v: (416 + 32 * x + 40 * u, middle + 32 * y + 40 * v))


def _on_a_top(x, y):
    turn, tilt, z = radians(-18), radians(40), 0.55
    x, y = x * cos(turn) - y * sin(turn), x * sin(turn) + y * cos(turn)
    y, z = y * cos(tilt) - z * sin(tilt), y * sin(tilt) + z * cos(tilt)
    return 181 + 66 * x * 16 / (16 - z), 160 + 66 * y * 16 / (16 - z)


def _letters(picture, place_of):
    """Where there is no even paint, there is a gap. A ring on plain wood is an O."""
    picture, scale = picture.convert("RGB"), picture.width / 480

    def paint(*spot):
        pixel = picture.getpixel(tuple(int(scale * each) for each in place_of(*spot)))
        for name, colour in PAINTS.items():
            if all(abs(a - b) <= TOLERANCE for a, b in zip(colour, pixel, strict=True)):
                return name
        return "E"

    def letter(x, y):
        [seen, *others] = {paint(x, y, u, v) for u, v in CLEAR_OF_SIGNS}
        is_bare = all(paint(x, y, u / 50, 0) == seen for u in range(-10, 11))
        if others or (is_bare and seen != "P"):  # Every paint but plain wood must carry its sign.
            return "E"
        return "O" if seen == "P" and not is_bare else seen

    return "".join(letter(x, y) for y in (-1, 0, 1) for x in (-1, 0, 1))
