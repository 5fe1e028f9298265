"""cubic8 pack"""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace

from ..errors import quote
from ..model.pack import Pack
from ..model.pack_link import pack_link
from ..render.booklet import BookletAnswer, booklet_file, is_booklet
from ..render.booklet_words import WORDS
from ..search import solve
from ..search.counting import count_solutions
from .flags import OWN_SITE
from .output_file import OutputFile
from .pack_file import read_pack
from .streams import finish_output
from .terminal import StatusLine, progress_bar, say


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE", help="one puzzle a line, such as: 2 1 RBW/RWW/EWW  # Its title")
    add("--booklet", metavar="FILE", help="also write HTML pages to print; replaces only a booklet")
    add("--language", choices=WORDS, default="en", help="of the booklet (default: %(default)s)")
    add(
        "--site",
        type=_address,
        metavar="URL",
        help=f"where the page is published (default: {OWN_SITE}, as `cubic8 serve` has it)",
    )


def run(arguments: Namespace) -> int:
    pack = read_pack(arguments.file)
    if arguments.booklet is not None:
        booklet = OutputFile(
            "--booklet", arguments.booklet, ".html", "a booklet", is_booklet, [arguments.file]
        )
        booklet.write(booklet_file(pack, _answers(pack), arguments.language).encode())
    finish_output(pack_link(pack, arguments.site or OWN_SITE) + "\n")
    if not arguments.site:
        say(
            "cubic8: note: this link opens only on a computer that runs `cubic8 serve`. "
            "For one to share, give the page's address with --site."
        )
    return 0


def _address(text: str) -> str:
    if not (text.isprintable() and re.fullmatch(r"(?i)https?://[^\s/#?]\S*", text)):
        raise ArgumentTypeError(
            f"expected an address such as https://example.org/cubic8/, not {quote(text)}"
        )
    return text


def _answers(pack: Pack) -> list[BookletAnswer]:
    answers: list[BookletAnswer] = []
    with StatusLine() as status:
        for _, puzzle in pack.entries:
            status.show_on_terminal(progress_bar(len(answers), len(pack.entries)))
            answers.append(BookletAnswer(solve(puzzle).moves, count_solutions(puzzle)))
    return answers
