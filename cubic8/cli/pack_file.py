"""Reading the pack that a command was given."""

from ..errors import CommandError, PuzzleError, printable
from ..judge.decode import MEBIBYTE, decode
from ..model.pack import Pack


def read_pack(name: str) -> Pack:
    with open(name, "rb") as file:
        content = file.read(MEBIBYTE + 1)
    shown = printable(name, width=300)
    if len(content) > MEBIBYTE:
        raise CommandError(f"{shown} is larger than 1 MiB, which is too large for a pack.")
    try:
        return Pack.parse("".join(decode([content])))
    except PuzzleError as error:
        raise CommandError(f"{shown}: {error}") from None
