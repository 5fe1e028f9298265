"""The Python programs in a student's files, and what their text tells of them."""

import re
import sys
from contextlib import suppress
from html.parser import HTMLParser
from pathlib import PurePosixPath

from ...decode import MEBIBYTE, decode_whole
from ..assignment import KINDS
from .archives import Member, Unreadable
from .notebooks import read_notebook

MOST_SOURCE_MEBIBYTES = 1
_MOST_NOTEBOOK_MEBIBYTES = 32  # A notebook's pictures are in it.
_ONLINE_TEXT = ("onlinetext.html", "text.html")
SUFFIXES = (".py", ".py.txt", ".ipynb")
_OTHER_ARCHIVES = (".rar", ".7z", ".tar", ".gz", ".tgz", ".xz", ".bz2")
_DEFINITION = r"(?m)^[ \t]*+def[ \t]+{0}\b|^{0}[ \t]*[:=]|\bas {0}\b"
_IMPORT = re.compile(
    r"""(?:^|[:;])[ \t]*+(?:from[ \t.]++(?!import\b)(\w++)|(?:from[ \t.]++)?import\b([^#;\n]*+))"""
    r"""|import_module\(['"](\w++)""",
    re.MULTILINE,
)
_NEVER_A_CLASSMATE = {*sys.stdlib_module_names, "cubic8"}


class Program:
    """The source that a file holds, and the path of a .py file for it."""

    def __init__(self, member: Member, source: bytes, path: PurePosixPath) -> None:
        if len(source) > MOST_SOURCE_MEBIBYTES * MEBIBYTE:
            raise Unreadable(f"has more than {MOST_SOURCE_MEBIBYTES} MiB of code")
        self.member, self.source, self.path = member, source, path
        self.text = decode_whole(source)
        self.defines = defined_in(self.text)


def defined_in(text: str) -> list[str]:
    return [kind for kind in KINDS if re.search(_DEFINITION.format(kind), text)]


def modules_in(text: str) -> set[str]:
    """The first name of each module that the text imports."""
    lists = ",".join(map("".join, _IMPORT.findall(text)))
    return {*re.findall(r"(?:^|,)[ \t(]*+(\w+)", lists)} - _NEVER_A_CLASSMATE


def is_code(member: Member) -> bool:
    return bool(member.read) and member.path.name.lower().endswith(SUFFIXES)


def code_in(member: Member) -> str:
    try:
        return "\n".join(each.text for each in programs_in(member))
    except Unreadable:  # The student's own row will say so.
        return ""


def programs_in(member: Member) -> list[Program]:
    """A notebook may hold several, and most other kinds of file have none."""
    name = member.path.name.lower()
    if name in _ONLINE_TEXT:
        page = _PageText(_text_of(member, MOST_SOURCE_MEBIBYTES))
        program = Program(member, page.text.encode(), member.path.with_suffix(".py"))
        return [program] if program.defines else []
    if not is_code(member):
        return []
    stem = re.sub(r"(?i)\.(py|py\.txt|ipynb)$", "", member.path.name)
    path = member.path.with_name(stem + ".py")
    if not name.endswith(".ipynb"):
        return [Program(member, member.content(MOST_SOURCE_MEBIBYTES), path)]
    cells, written = read_notebook(_text_of(member, _MOST_NOTEBOOK_MEBIBYTES))
    sources = [(path, cells)]
    sources += [(path.parent / file, text) for file, text in written.items()]
    return [Program(member, text.encode(errors="replace"), file) for file, text in sources]


def may_hold_code(member: Member) -> bool:
    """Whether the work may be here: behind a link, in an archive, or under another name."""
    if member.path.name.lower().endswith(("link.html", *_OTHER_ARCHIVES)):
        return True
    with suppress(Unreadable):
        is_typed = member.path.name.lower() in _ONLINE_TEXT
        text = _text_of(member, MOST_SOURCE_MEBIBYTES)
        return bool(defined_in(text) or (is_typed and re.search("https?://", text)))
    return False


def _text_of(member: Member, mebibytes: int) -> str:
    return decode_whole(member.content(mebibytes))


class _PageText(HTMLParser):
    """What a student typed into the course system's text box."""

    def __init__(self, page: str) -> None:
        super().__init__()
        self.text = ""
        try:
            self.feed(page)
            self.close()
        except AssertionError:  # This is how the parser refuses a malformed declaration.
            raise Unreadable("is damaged") from None

    def handle_starttag(self, tag: str, attrs: object) -> None:
        if tag in ("br", "p", "div", "pre"):
            self.text += "\n"

    def handle_endtag(self, tag: str) -> None:
        if tag in ("head", "h1"):  # Canvas puts the assignment's name there.
            self.text = ""

    def handle_data(self, data: str) -> None:
        self.text += data.replace("\xa0", " ")
