"""The `cubic8` command. Each subcommand is a module here, imported only when it runs."""

import io
import os
import sys
from collections.abc import Callable, Sequence
from importlib import import_module

from ..errors import CommandError, PuzzleError
from .arguments import parse
from .terminal import say

_INTERRUPTED = 130  # what a shell reports for Ctrl-C


def main(argv: Sequence[str] | None = None) -> int:
    def run() -> int:
        arguments = parse(sys.argv[1:] if argv is None else list(argv))
        status: int = import_module(f".{arguments.subcommand}", __name__).run(arguments)
        return status

    return without_tracebacks(run)


def without_tracebacks(run: Callable[[], int]) -> int:
    """Run a command, and turn whatever is not a bug into a message and an exit status."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A judge wants \n everywhere, and a narrow console must not turn text into a traceback.
            stream.reconfigure(newline="\n", errors="replace")
    try:
        status = run()
        sys.stdout.flush()
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        # The reader has all it wants. Python flushes again at exit, so give that somewhere to go.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except (PuzzleError, CommandError) as error:
        say(f"cubic8: {error}")
        return 2
    except OSError as error:
        say(f"cubic8: {error.filename or 'Input or output failed'}: {error.strerror or error}.")
        return 2
    return status
