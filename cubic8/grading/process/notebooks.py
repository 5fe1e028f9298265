"""The Python in a Jupyter notebook."""

import json
import re
from textwrap import dedent

from ..statements import CELL_HEADING
from .archives import Unreadable

_MOST_WRITTEN = 50
_WRITEFILE = re.compile(r"\s*%%(?:write)?file[ \t]+(-a[ \t]+|--append[ \t]+)?(\S.*)\n?")
_TIMED_OR_SILENCED = re.compile(r"(?m)^([ \t]*+)%(?:time[ \t]+|%(?:time|prun|capture)\b.*)")
_NOT_PYTHON = re.compile(r"\s*%%.*")  # It begins a cell such as %%bash.
_RUN = re.compile(r"^%run[ \t]+(?:-i[ \t]+)?(?:\./)?(\w+)(?:\.py|\.ipynb)?[ \t]*$", re.MULTILINE)


def read_notebook(text: str) -> tuple[str, dict[str, str]]:
    """The code cells as one program, and the files that its %%writefile cells make."""
    try:
        cells = {
            number: re.sub(r"\r\n?", "\n", "".join(cell["source"]))
            for number, cell in enumerate(json.loads(text)["cells"], 1)
            if cell["cell_type"] == "code"
        }
    except (ValueError, LookupError, TypeError, RecursionError):
        raise Unreadable("is damaged, or is not a notebook") from None
    program = []
    written: dict[str, str] = {}
    for number, typed in cells.items():
        cell = _TIMED_OR_SILENCED.sub(r"\1", typed)
        if magic := _WRITEFILE.match(cell):
            # A whole path, such as Colab's /content/helpers.py, means a file beside the notebook.
            name = re.sub(r"^(?=/|\.\.).*/", "", magic[2].strip().strip("\"'"))
            written[name] = (written.get(name, "") if magic[1] else "") + cell[magic.end() :] + "\n"
        elif magic := _NOT_PYTHON.match(cell):
            program += [CELL_HEADING.format(number), magic[0]]
        else:
            program += [CELL_HEADING.format(number), _RUN.sub(r"from \1 import *", dedent(cell))]
    if len(written) > _MOST_WRITTEN:
        raise Unreadable(f"writes more than {_MOST_WRITTEN} files")
    return "\n".join(program) + "\n", written
