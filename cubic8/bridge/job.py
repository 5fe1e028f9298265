"""What the page's requests have in common. web/types.d.ts has the same shapes."""

from collections.abc import Generator, Iterator
from typing import NotRequired, TypedDict

from ..errors import Message

Json = dict[str, object]
Job = Generator[Json | None, None, object]  # yields None to pause, or progress; returns the result
Queue = dict[int, Iterator[Json | None]]  # jobs by their ids, in the order of their turns


class PuzzleJson(TypedDict):
    start: tuple[int, int]
    target: str
    cube: NotRequired[str]
    poses: NotRequired[str]


def message_json(message: Message) -> Json:
    quoted = {name: message_json(x) for name, x in message.values.items() if isinstance(x, Message)}
    return {"key": f"{message.group}.{message.code}", "values": message.values | quoted}
