"""Requests from the pack editor."""

from base64 import b64decode

from ..decode import decode_whole
from ..model.pack import Pack
from ..model.pack_link import pack_field
from .job import Job


def open_file(base64: str) -> Job:
    """The pack as a link holds it."""
    yield None
    return pack_field(Pack.parse(decode_whole(b64decode(base64))))
