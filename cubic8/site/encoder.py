"""gifenc, with which the page writes GIFs. It is one ES module."""

from .download import Pinned
from .files import Files

_PACKAGE, _MODULE, _LICENCE = "gifenc@1.0.3", "dist/gifenc.esm.js", "LICENSE.md"
_DIGEST = "765ce7e2cdea87b344ebdf1b3e6890a14653ea28b7dd0a4101879fadd1bd0c30"


def find_encoder() -> tuple[Files, bytes]:
    """The module and its licence, or nothing."""
    pinned = Pinned("gifenc", "40 kB", {_PACKAGE: (_MODULE, _LICENCE)}, _DIGEST)
    if not (files := pinned.find_or_say("The site works, but cannot make GIFs.")):
        return {}, b""
    return {"gifenc.js": files[f"{_PACKAGE}/{_MODULE}"]}, files[f"{_PACKAGE}/{_LICENCE}"]
