"""A judge lets the stack grow to its memory limit, where a shell gives it 8 MB or less."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from ...decode import MEBIBYTE

STACK_MEBIBYTES = 512  # the most that macOS allows

JAVA_FLAG = f"-Xss{STACK_MEBIBYTES}m"
# These systems take the size from the program's file.
LINKER_FLAGS = {
    "win32": [f"-Wl,--stack,{STACK_MEBIBYTES * MEBIBYTE}"],
    "darwin": [f"-Wl,-stack_size,{STACK_MEBIBYTES * MEBIBYTE:#x}"],
}.get(sys.platform, [])


@contextmanager
def judges_stack() -> Iterator[None]:
    """A process that starts meanwhile inherits the limit. One thread at a time may do this."""
    with ExitStack() as afterwards:
        if sys.platform != "win32":
            from resource import RLIM_INFINITY, RLIMIT_STACK, getrlimit, setrlimit

            _, most = before = getrlimit(RLIMIT_STACK)
            size = STACK_MEBIBYTES * MEBIBYTE
            with suppress(ValueError):  # macOS may refuse.
                setrlimit(RLIMIT_STACK, (size if most == RLIM_INFINITY else min(size, most), most))
                afterwards.callback(setrlimit, RLIMIT_STACK, before)
        yield
