"""index.html, which names the files of a release and holds the scripts that must need no other."""

import json
import re
from html import escape

from .files import Files, checksum
from .page_code import fill, imported_by

INLINE_SCRIPTS = ("guard.js", "preload.js")
_ON_DEMAND = re.compile(r"views/.+/index\.js|i18n/\w\w\.js")


def index_page(template: bytes, app: str, code: Files, url: str) -> bytes:
    # Naming every module up front saves a round trip for each level of imports.
    always = imported_by("main.js", code)
    preloads = (f'<link rel="modulepreload" href="{app}{name}">' for name in always[1:])
    needs = {
        entry: [name for name in imported_by(entry, code) if name not in always]
        for entry in filter(_ON_DEMAND.fullmatch, code)
    }
    # A browser hashes a script after it has made the line ends plain.
    inline = b"".join(code[name] for name in INLINE_SCRIPTS).replace(b"\r", b"")
    return fill(
        template,
        {
            "__APP__/": app,
            "__URL__/": escape(url.rstrip("/") + "/") if url else "",
            "<!-- __PRELOADS__ -->": "\n  ".join(preloads),
            "__NEEDS__": json.dumps(needs, separators=(",", ":")),
            "__INLINE_HASH__": f"'sha256-{checksum(inline)}'",
            "__INLINE__": inline.decode(),
        },
    )
