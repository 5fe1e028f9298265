"""A judge lets the stack grow to its memory limit, where a shell gives it 8 MB or less."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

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
    """On Linux, every process that starts meanwhile inherits the limit."""
    with ExitStack() as afterwards:
        if sys.platform == "linux":
            from resource import RLIM_INFINITY, RLIMIT_STACK, getrlimit, setrlimit

            _, most = before = getrlimit(RLIMIT_STACK)
            size = STACK_MEBIBYTES * MEBIBYTE
            setrlimit(RLIMIT_STACK, (size if most == RLIM_INFINITY else min(size, most), most))
            afterwards.callback(setrlimit, RLIMIT_STACK, before)
        yield
