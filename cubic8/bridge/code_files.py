"""Write's Open and Download, which read a file as `cubic8 grade` does."""

from ..grading.user_code import source_of
from .job import Job


def open_code(data: list[int]) -> Job:
    yield None
    return source_of(bytes(data))


def for_download(text: str) -> Job:
    """A download is UTF-8. If its coding line names something else, ours goes first and counts."""
    yield None
    return text if source_of(text.encode(errors="replace")) == text else f"# coding: utf-8\n{text}"
