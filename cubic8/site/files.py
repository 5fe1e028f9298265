"""Naming and caching files."""

import os
import sys
from base64 import b64encode
from collections.abc import Iterable
from functools import cache
from hashlib import sha256
from pathlib import Path

from .whole_file import write_whole

Files = dict[str, bytes]  # contents by path


def fingerprint(parts: Iterable[bytes]) -> str:
    return sha256(b"".join(sha256(part).digest() for part in parts)).hexdigest()[:12]


def checksum(content: bytes) -> str:
    """The SHA-256, written as browsers write it."""
    return b64encode(sha256(content).digest()).decode()


def cache_folder() -> Path:
    base = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA")
    return (Path(base) if base else Path.home() / ".cache") / "cubic8"


def keep(path: Path, content: bytes) -> None:
    """Write to the cache. A build that cannot do so goes on without."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, content)
    except OSError as error:
        _report_unwritable(cache_folder(), error.strerror)


@cache  # once is enough
def _report_unwritable(folder: Path, cause: str) -> None:
    print(
        f"Cannot write to the cache {folder}: {cause}. The next build will repeat this one's work. "
        "Set XDG_CACHE_HOME to a folder that can be written.",
        file=sys.stderr,
    )
