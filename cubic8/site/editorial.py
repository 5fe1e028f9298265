"""The editorial as pages of the site, made from its Markdown by marked, which runs under Node."""

import re
import shutil
import sys
from html import escape

from ..model.paints import ACCENT, INK
from .download import Pinned
from .files import Files
from .node import run_node

_PAGES = {"README.md": ("index.html", "en"), "README.zh.md": ("zh.html", "zh")}
_MARKED = Pinned(
    "marked",
    "75 kB",
    {"marked@18.4.5": ("lib/marked.esm.js",)},
    "ee98ddf7480674aa8a7678eafffee4a12484dcea5a6a68aae3e1c07c9db58f9b",
)
_CONVERT = b"""
import { readFileSync, writeFileSync } from "node:fs";
import { marked } from "./marked.mjs";
writeFileSync("output", marked.parse(readFileSync("page.md", "utf8")));
"""
_WITHOUT = "The site works, and shows the editorial as plain text."
_SCENE = re.compile(r"^(.+?)(?:: |：)`(#\S+)`$", re.MULTILINE)
_LINK = re.compile(r"\[([^][]+)\]\(((?:\.\./|#|\w+\.html)[^)]*)\)")
_ANCHOR = re.compile(r'&lt;a id="([\w-]+)"&gt;&lt;/a&gt;\n\n')
_PAGE = """<!doctype html>
<html lang="{language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>{title}</title>
<link rel="icon" href="../icon.svg">
<link rel="stylesheet" href="style.css">
<nav><a href="../">← Cubic Eight</a></nav>
<main>
{body}</main>
</html>
"""
_STYLE = f"""
:root {{ --ink: {INK}; --paper: #fffbf2; --well: #f5edde; --accent: {ACCENT}; }}
@media (prefers-color-scheme: dark) {{
  :root {{ --ink: #f3ead9; --paper: #1b1611; --well: #2a231b; --accent: #5ed3a5; }}
}}
html {{ font: clamp(1rem, 1.2vw, 2rem) / 1.6 system-ui, sans-serif; text-size-adjust: none; }}
body {{ max-width: 48rem; margin: auto; padding: 1rem; }}
body {{ color: var(--ink); background: var(--paper); }}
h1, h2, h3 {{ line-height: 1.25; }}
a {{ color: var(--accent); }}
a[id] {{ display: block; margin-top: 2.5rem; scroll-margin-top: 1rem; }}
p > a[href^="../"] {{ font-weight: bold; }}
p > a[href^="../"]::before {{ content: "▸ "; }}
:lang(zh) em {{ font-style: normal; font-weight: 500; }}
code, pre {{ font: 0.85rem / 1.45 ui-monospace, Consolas, "Liberation Mono", monospace; }}
code {{ font-size: 0.9em; overflow-wrap: anywhere; }}
pre {{ padding: 0.75rem; overflow-x: auto; background: var(--well); border-radius: 0.5rem; }}
pre code {{ font: inherit; }}
.text {{ white-space: pre-wrap; overflow-wrap: anywhere; }}
table {{ min-width: min(100%, 26rem); border-collapse: collapse; font-size: min(1rem, 3.5vw); }}
th, td {{ padding: 0.3em min(1em, 1.2vw); text-align: right; }}
td:not(:has(code)) {{ white-space: nowrap; }}
:is(th, td):first-child {{ text-align: left; }}
tbody tr:nth-child(odd) {{ background: var(--well); }}
"""


def editorial_pages(sources: Files, may_download: bool) -> Files:
    """The pages by path, from the files of docs/editorial/."""
    marked = _MARKED.find_or_say(_WITHOUT) if may_download and shutil.which("node") else {}
    pages = {"editorial/style.css": _STYLE.lstrip().encode()}
    for name in sorted(_PAGES.keys() & sources.keys()):
        page, language = _PAGES[name]
        text = _with_links_for_the_site("\n".join(sources[name].decode().splitlines()))
        title = escape(text.partition("\n")[0].removeprefix("# "))
        body = _converted(text, marked) or _as_plain_text(text)
        html = _PAGE.format(language=language, title=title, body=body)
        pages[f"editorial/{page}"] = html.encode()
    return pages


def _with_links_for_the_site(text: str) -> str:
    """The Markdown cannot know the page's address, so it gives each scene as a bare fragment."""
    for name, (page, _) in _PAGES.items():
        text = text.replace(f"]({name})", f"]({page})")
    return _SCENE.sub(r"[\1](../\2)", text)


def _converted(text: str, marked: Files) -> str:
    if not marked:
        return ""
    [module] = marked.values()
    files = {"convert.mjs": _CONVERT, "marked.mjs": module, "page.md": text.encode()}
    if not (html := run_node("convert.mjs", files)):
        print(f"Node could not run marked. {_WITHOUT}", file=sys.stderr)
        return ""
    # A keyboard can scroll a wide listing only if it can reach it.
    return html.decode().replace("<pre>", '<pre tabindex="0">')


def _as_plain_text(text: str) -> str:
    """Its links and anchors still work."""
    title, _, rest = escape(text, quote=False).partition("\n\n")
    rest = _ANCHOR.sub(r'<a id="\1"></a>', _LINK.sub(r'<a href="\2">\1</a>', rest))
    return f'<h1>{title.removeprefix("# ")}</h1>\n<pre class="text">{rest}</pre>\n'
