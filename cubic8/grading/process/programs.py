"""The Python programs in a student's files, and what their text tells of them."""

import re
import sys
from contextlib import suppress
from functools import cached_property
from html.parser import HTMLParser
from pathlib import PurePosixPath

from ...decode import MEBIBYTE, decode_whole
from ..assignment import KINDS
from .archives import Member, Unreadable
from .notebooks import read_notebook

MOST_SOURCE_MEBIBYTES = 1
_MOST_NOTEBOOK_MEBIBYTES = 32  # A notebook's pictures are in it.
_ONLINE_TEXT = ("onlinetext.html", "text.html")
_SUFFIXES = (".py", ".py.txt", ".ipynb")  # Of files that are otherwise equal, the first is graded.
_OTHER_ARCHIVES = (".rar", ".7z", ".tar", ".gz", ".tgz", ".xz", ".bz2")
_DEFINITION = re.compile(rf"\bdef +(?:{'|'.join(KINDS)})\b")
_IMPORT = re.compile(
    r"^[ \t]*+(?:from[ \t.]++(?:(?!import\b)([\w.]++)[ \t]++)?)?"
    r"import\b[ \t]*+(\([^()]*+\)|[^#;\n]*+)"
    r"|import_module\(['\"]([\w.]++)",
    re.MULTILINE,
)
_MOST_PARTS = 10  # of a dotted name
_NEVER_A_CLASSMATE = {*sys.stdlib_module_names, "cubic8"}


class StudentProgram:
    """The source that a file holds, and the path of a .py file for it."""

    def __init__(self, member: Member, source: bytes, path: PurePosixPath) -> None:
        if len(source) > MOST_SOURCE_MEBIBYTES * MEBIBYTE:
            raise Unreadable(f"has more than {MOST_SOURCE_MEBIBYTES} MiB of code")
        self.member, self.source, self.path = member, source, path
        self.text = decode_whole(source)

    @cached_property
    def defines(self) -> list[str]:
        """The functions that can be graded, the heuristic first."""
        pattern = r"^(?:def[ \t]+{0}\b|{0}[ \t]*[:=])"
        return [name for name in KINDS if re.search(pattern.format(name), self.text, re.M)]

    @cached_property
    def modules(self) -> set[tuple[str, ...]]:
        """What it may import: `from a import b` gives both a and a.b."""
        found = set()
        for package, names, named in _IMPORT.findall(self.text):
            for name in re.findall(r"(?:^|[,(])\s*+([\w.]++|\*)", names or named):
                parts = tuple(f"{package}.{name}".strip(".").split("."))
                found |= {parts[:length] for length in range(1, min(len(parts), _MOST_PARTS) + 1)}
        return {each for each in found if each[0] not in _NEVER_A_CLASSMATE}

    @cached_property
    def _module_path(self) -> tuple[str, ...]:
        return self.path.parent.parts + (self.path.stem,) * (self.path.stem != "__init__")

    def imports(self, other: "StudentProgram") -> bool:
        """The module lies beside this one or above it."""
        parts = other._module_path
        return other is not self and any(
            parts[depth:] in self.modules and parts[:depth] == self.path.parent.parts[:depth]
            for depth in range(len(parts))
        )


def is_code(member: Member) -> bool:
    return member.path.name.lower().endswith(_SUFFIXES)


def programs_in(member: Member) -> list[StudentProgram]:
    """A notebook may hold several, and most other kinds of file have none."""
    name = member.path.name.lower()
    if name in _ONLINE_TEXT:
        page = _PageText(_text_of(member, MOST_SOURCE_MEBIBYTES))
        program = StudentProgram(member, page.text.encode(), member.path.with_suffix(".py"))
        return [program] if program.defines else []
    if not is_code(member):
        return []
    stem = re.sub(r"(?i)\.(py|py\.txt|ipynb)$", "", member.path.name)
    path = member.path.with_name(stem + ".py")
    if not name.endswith(".ipynb"):
        return [StudentProgram(member, member.content(MOST_SOURCE_MEBIBYTES), path)]
    cells, written = read_notebook(_text_of(member, _MOST_NOTEBOOK_MEBIBYTES))
    sources = [(path, cells)]
    sources += [(path.parent / file, text) for file, text in written.items()]
    return [StudentProgram(member, text.encode(errors="replace"), file) for file, text in sources]


def may_hold_code(member: Member) -> bool:
    """Whether the work may be here: behind a link, in an archive, or under another name."""
    if member.path.name.lower().endswith(("link.html", *_OTHER_ARCHIVES)):
        return True
    with suppress(Unreadable):
        is_typed = member.path.name.lower() in _ONLINE_TEXT
        text = _text_of(member, MOST_SOURCE_MEBIBYTES)
        return bool(_DEFINITION.search(text) or (is_typed and re.search("https?://", text)))
    return False


def suffix_rank(program: StudentProgram) -> list[bool]:
    return [not program.member.path.name.lower().endswith(suffix) for suffix in _SUFFIXES]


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
