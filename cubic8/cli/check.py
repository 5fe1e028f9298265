"""cubic8 check"""

import json
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path
from time import monotonic

from ..check.investigate import DEFAULT_TIMEOUT
from ..check.process.running import scratch_folder
from ..check.process.stack import judges_stack
from ..check.report import report_json
from ..decode import decode
from ..errors import CommandError, PuzzleError
from ..judge.datasets import write_input
from ..judge.reader import Reader
from .checking import Check
from .flags import OWN_SITE, add_case_arguments, seconds, whole_number
from .output_file import OutputFile
from .signals import unwind_when_terminated
from .streams import finish_output
from .terminal import StatusLine, say
from .verdict import describe

_SECONDS_BETWEEN_LOG_LINES = 5


def add_arguments(parser: ArgumentParser) -> None:
    add_case_arguments(parser, count=None, seed=0)
    add = parser.add_argument
    add(
        "--timeout",
        type=seconds,
        default=DEFAULT_TIMEOUT,
        metavar="SECONDS",
        help="of CPU time, for each batch of 15 datasets (default: %(default)g)",
    )
    add("--memory", type=whole_number(1), metavar="MB", help="fail above this peak memory")
    add("--all", action="store_true", help="after a pass, try every puzzle, on all cores")
    add("--json", action="store_true", help="print one JSON object")
    add("--save", metavar="FILE", help="write the failing input here; replaces only judge input")
    add(
        "--site",
        default=OWN_SITE,
        metavar="URL",
        help="the page that links point to (default: that of cubic8 serve)",
    )
    add(
        "command",
        nargs="+",
        metavar="PROGRAM",
        help="a .c, .cc, .cpp, .java or .py file; or after --, a command and its arguments",
    )


def run(arguments: Namespace) -> int:
    if arguments.all and arguments.rolls:
        raise CommandError("--all tries every puzzle, so leave out --rolls.")
    _note_misplaced_flags(arguments)
    saved = arguments.save and OutputFile(
        "--save", arguments.save, ".txt", "judge input", _is_judge_input, inputs=arguments.command
    )
    unwind_when_terminated()  # so that the program under test is ended too
    progress = _Progress()
    with progress, judges_stack(), scratch_folder() as folder:
        report = Check(arguments, Path(folder), progress.show).report()
    if arguments.memory and not report.peak_bytes:
        say("cubic8: note: the system did not tell the program's memory, so --memory did nothing.")
    text = json.dumps(report_json(report)) if arguments.json else describe(report, arguments.site)
    try:
        finish_output(text + "\n")
    finally:
        if saved and report.failure:
            saved.write(write_input(report.failure.batch).encode())
            say(f"Saved the input to {arguments.save}")
        elif saved:
            saved.set_aside()
    return 1 if report.failure else 0


def _note_misplaced_flags(arguments: Namespace) -> None:
    ours = {f"--{name}" for name in vars(arguments)} - {"--command", "--subcommand"}
    given = [word.partition("=")[0] for word in arguments.command[1:]]
    if misplaced := [flag for flag in dict.fromkeys(given) if flag in ours]:
        say(
            f"cubic8: note: all that follows -- goes to your program, {', '.join(misplaced)} too. "
            "Put cubic8's own flags before the --."
        )


def _is_judge_input(content: bytes) -> bool:
    """Text that the reader would pass over counts against it: a program may quote the sample."""
    reader = Reader()
    try:
        list(reader.read(decode([content])))
    except PuzzleError:
        return False
    return all(note.code == "note_ragged" for note in reader.notes)


class _Progress(StatusLine):
    """Where there is no terminal to rewrite a line, it writes a new one now and then."""

    _next_line, _last_text = 0.0, ""

    def show(self, text: str) -> None:
        if self.due:
            super().show(text)
        elif not sys.stderr.isatty() and monotonic() >= self._next_line and text != self._last_text:
            self._next_line, self._last_text = monotonic() + _SECONDS_BETWEEN_LOG_LINES, text
            say(text)
