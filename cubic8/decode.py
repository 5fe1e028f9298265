"""From the bytes of a user's file to text.

The standard library tells UTF-8, UTF-16 and UTF-32 apart. A byte that fits none of them, as in a
legacy code page, becomes UNREADABLE, and each reader refuses that wherever it could be data.
"""

import codecs
import io
from collections.abc import Iterable, Iterator
from itertools import chain
from json import detect_encoding

MEBIBYTE = 1 << 20
BYTE_ORDER_MARK = "\ufeff"
UNREADABLE = "\ufffd"
_LONGEST_PIECE = 1 << 16

# What NFKC leaves as it is.
_PLAIN = {
    **dict.fromkeys([0x85, 0x1680, 0x200B], " "),
    **dict.fromkeys([0x2028, 0x2029], "\n"),
    **dict.fromkeys(map(ord, "、・"), ","),
    **dict.fromkeys(map(ord, "“”‘’"), '"'),
}


def plain(text: str) -> str:
    """The ASCII forms of full-width characters and unusual spaces, without invisible marks."""
    if text.isascii():
        return text
    from unicodedata import category, normalize

    invisible = {ord(char): "" for char in set(text) if category(char) == "Cf"}
    return normalize("NFKC", text).translate(invisible | _PLAIN)


def decode(chunks: Iterable[bytes]) -> Iterator[str]:
    """The text, in pieces that end at a line end or, in a very long line, at a space or comma."""
    chunks = iter(chunks)
    head = b""
    while len(head) < 4 and (chunk := next(chunks, b"")):
        head += chunk
    characters = codecs.getincrementaldecoder(detect_encoding(head))("replace")
    decoder = io.IncrementalNewlineDecoder(characters, translate=True)
    rest = ""
    for chunk in chain([head], chunks):
        text = rest + decoder.decode(chunk)
        cut = text.rfind("\n") + 1
        if len(text) - cut > _LONGEST_PIECE:
            cut = max(text.rfind(mark, cut) for mark in " \t,\u3000\xa0") + 1 or len(text)
        rest = text[cut:]
        yield text[:cut]
    yield rest + decoder.decode(b"", final=True)


def decode_whole(data: bytes) -> str:
    return "".join(decode([data]))


def decode_output(data: bytes) -> str:
    """Readable text that keeps what a judge would refuse, so that the text alone can be judged.

    Line ends stay as they are, and any Unicode form but plain UTF-8 leaves a mark at the head.
    """
    encoding = detect_encoding(data)
    return BYTE_ORDER_MARK * (encoding != "utf-8") + data.decode(encoding, "replace")
