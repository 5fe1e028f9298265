"""Reading the pack that a command was given."""

from ..decode import MEBIBYTE, decode_whole
from ..errors import CommandError, PuzzleError, printable
from ..model.pack import MOST_PACK_MEBIBYTES, Pack


def read_pack(name: str) -> Pack:
    with open(name, "rb") as file:
        content = file.read(MOST_PACK_MEBIBYTES * MEBIBYTE + 1)
    shown = printable(name)
    if len(content) > MOST_PACK_MEBIBYTES * MEBIBYTE:
        raise CommandError(
            f"{shown} is larger than {MOST_PACK_MEBIBYTES} MiB, the most for a pack."
        )
    try:
        return Pack.parse(decode_whole(content))
    except PuzzleError as error:
        raise CommandError(f"{shown}: {error}") from None
