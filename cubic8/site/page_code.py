"""The page's scripts and styles, as they are served."""

import json
import posixpath
import re
from pathlib import Path

from .files import Files
from .page_data import page_data, page_styles

_SCRIPT_IMPORT = re.compile(rb'^(?:import|export) (?:[^";]* from )?"(\.[^"]+)";', re.MULTILINE)
# Comments that have their lines to themselves need no parser to find.
_COMMENT = re.compile(rb"^ *(?:// .*|/\*(?:[^*]|\*(?!/))*\*/)$", re.MULTILINE)
_CAST = re.compile(rb"/\*\* @type \{.*?\} \*/ ")
_MARGIN = re.compile(rb"^ +", re.MULTILINE)
# A quote may mean that the slashes are inside a string, so such a line keeps its ending.
_REMARK = re.compile(rb"(?<=[;,{]) (?:// [^\"'`\n]*|/\* [^*\n]*\*/)$", re.MULTILINE)
_STYLE_SPACE = re.compile(rb'("[^"\n]*")|;?\s*(\})\s*|\s*(\{)\s*|([;:,])\s+')
_LANGUAGE = re.compile(r"i18n/\w\w\.js")
# A key and its text, if only Write shows it.
_WRITE_STRING = re.compile(
    rb'^"(?:(?:write|starter|task|how|name|grade|work|check|program|verdict|path|progress)\.'
    rb'|error\.code_)\w+":\s+".*",\r?\n',
    re.MULTILINE,
)
# A later sheet overrides an earlier one. Those that nothing builds on follow these, by name.
_SHARED_STYLES = (
    *("base", "controls", "frame", "tiles", "board", "stage", "views", "embed", "dialog"),
    *("transport", "editor", "solve", "game", "play-small", "searches", "line-chart", "diagnosis"),
)


def page_code(web: Files) -> Files:
    scripts = _scripts(web)
    for name in [*filter(_LANGUAGE.fullmatch, scripts)]:
        scripts |= _parted_strings(name, scripts[name])
    return scripts | {"styles.css": _joined_styles(web)}


def _parted_strings(name: str, strings: bytes) -> Files:
    """Write's strings get a file of their own, which keeps them out of the first download."""
    of_write = b"export default {\n%b};\n" % b"".join(_WRITE_STRING.findall(strings))
    return {name: _WRITE_STRING.sub(b"", strings), name.replace(".js", "-write.js"): of_write}


def _scripts(web: Files) -> Files:
    fills = {f'"__{name}__"': literal(value) for name, value in page_data().items()}
    return {
        name: fill(_trimmed(content), fills)
        for name, content in web.items()
        if name.endswith(".js")
    }


def _trimmed(script: bytes) -> bytes:
    """Only CSS spans lines in the page's strings, so spaces that begin a line mean nothing."""
    script = _COMMENT.sub(_line_ends, script)
    for needless in (_CAST, _REMARK, _MARGIN):
        script = needless.sub(b"", script)
    return script


def imported_by(entry: str, code: Files) -> list[str]:
    """A module and all that must load before it can run."""
    modules = [entry]
    for module in modules:
        for path in _SCRIPT_IMPORT.findall(code[module]):
            if (name := _beside(module, path)) not in modules:
                modules.append(name)
    return modules


def literal(value: object) -> str:
    """A JavaScript string that holds the value as JSON."""
    return json.dumps(json.dumps(value, separators=(",", ":")))


def fill(template: bytes, fills: dict[str, str]) -> bytes:
    for placeholder, text in fills.items():
        template = template.replace(placeholder.encode(), text.encode())
    return template


def _joined_styles(web: Files) -> bytes:
    sheets = {Path(name).stem: content for name, content in web.items() if name.endswith(".css")}
    shared = [sheets.pop(name) for name in _SHARED_STYLES]
    on_paper = b"@media print {%b}" % sheets.pop("print")
    joined = b"".join([page_styles().encode(), *shared, *sheets.values(), on_paper])
    return _STYLE_SPACE.sub(rb"\1\2\3\4", _REMARK.sub(b"", _COMMENT.sub(b"", joined)))


def _line_ends(comment: re.Match[bytes]) -> bytes:
    """Errors then name the same lines as in the source."""
    return b"\n" * comment[0].count(b"\n")


def _beside(name: str, path: bytes) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(name), path.decode()))
