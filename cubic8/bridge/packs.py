"""Requests from the pack editor."""

from base64 import b64decode

from ..decode import decode_whole
from ..errors import Message
from ..model.pack import Pack, PackError
from ..model.pack_link import pack_field
from .job import Job, message_json


def open_file(base64: str) -> Job:
    """The pack as a link holds it, or else a message and the reason that it quotes, if any."""
    yield None
    try:
        return {"field": pack_field(Pack.parse(decode_whole(b64decode(base64))))}
    except PackError as error:
        reason = error.values.pop("reason", None)
        quoted = message_json(reason) if isinstance(reason, Message) else None
        return {"why": message_json(error), "reason": quoted}
