"""Work out every file of the site.

Code lives in folders named after their content. A page can then never mix two releases, and what
a release did not change keeps its address and stays in visitors' caches.
"""

import json
from pathlib import Path

from .editor import find_editor
from .editorial import editorial_pages
from .encoder import find_encoder
from .files import Files, checksum, fingerprint
from .index_page import INLINE_SCRIPTS, index_page
from .page_code import fill, literal, page_code
from .python_zips import python_archives
from .runtime import VERSION, find_runtime

_HERE = Path(__file__).parent
# A wheel carries web/, docs/editorial/ and the licence here. A checkout has them at its top.
_ROOT = _HERE if (_HERE / "web").is_dir() else _HERE.parent.parent
_WEB = _ROOT / "web"
_NOT_NEEDED_OFFLINE = ("preview.png",)
_CHECKSUM_LENGTH = 12  # it guards against accidents, not against the host


def assemble(local_pyodide: Path | None = None, url: str = "") -> Files:
    """The site's files by path, with the two that switch visitors to a new release last."""
    runtime = find_runtime(local_pyodide)
    core, extras = _large_files(runtime)
    editor, editor_notice = ({}, b"") if local_pyodide else find_editor()
    extras |= editor
    encoder, encoder_notice = ({}, b"") if local_pyodide else find_encoder()
    core |= _by_content(encoder)  # It is so small that the offline copy can always have it.
    listing = {
        path.rpartition("/")[2]: {"path": path, "size": len(content)}
        for path, content in (core | extras).items()
    }

    code = page_code(_read_tree(_WEB))
    service_worker = code.pop("sw.js")
    # Browsers ask for the icon again at each change of address, so it must be cached for good.
    code["icon.svg"] = (_WEB / "public/icon.svg").read_bytes()
    lock = json.loads(runtime["pyodide-lock.json"]) | {"packages": {}}
    fills = {'"__FILES__"': literal(listing), '"__LOCK__"': literal(lock)}
    code["python/files.js"] = fill(code["python/files.js"], fills)
    app = (
        f"app-{fingerprint(part for name, text in code.items() for part in (name.encode(), text))}/"
    )
    core |= {app + name: content for name, content in code.items() if name not in INLINE_SCRIPTS}

    public = _read_tree(_WEB / "public") | {"LICENSE.txt": (_ROOT / "LICENSE").read_bytes()}
    public["NOTICES.txt"] = _notices(public["NOTICES.txt"], editor_notice, encoder_notice)
    public |= editorial_pages(_read_tree(_ROOT / "docs/editorial"), may_download=not local_pyodide)
    index = index_page((_WEB / "index.html").read_bytes(), app, code, url)
    named = {
        name.removesuffix("index.html"): file  # The service worker knows an index by its folder.
        for name, file in public.items()
        if name not in _NOT_NEEDED_OFFLINE
    }
    release = {
        "app": app,
        "core": _checksums(core),
        "extras": _checksums(extras),
        "named": _checksums(named),
        "page": fingerprint([index]),  # any change must change sw.js
    }
    service_worker = fill(service_worker, {'"__RELEASE__"': literal(release)})
    return core | extras | public | {"index.html": index, "sw.js": service_worker}


def _large_files(runtime: Files) -> tuple[Files, Files]:
    """Those that every visitor gets, and the extras, which are fetched on first use and then kept.

    Archives are named .data, because download managers snatch anything that looks like one.
    """
    core = _by_content(python_archives(runtime))
    core |= {
        f"pyodide-{VERSION}/{name}": content
        for name, content in runtime.items()
        if name not in ("python_stdlib.zip", "pyodide-lock.json")
    }
    return core, _by_content({"whole-library.data": runtime["python_stdlib.zip"]})


def _by_content(files: Files) -> Files:
    return {f"data-{fingerprint([content])}/{name}": content for name, content in files.items()}


def _checksums(files: Files) -> dict[str, str]:
    return {path: checksum(content)[:_CHECKSUM_LENGTH] for path, content in files.items()}


def _notices(summary: bytes, editor: bytes, encoder: bytes) -> bytes:
    """The licences ask that their texts go with every copy, and Pyodide comes without them."""
    licences = _read_tree(_WEB / "licences")
    if editor:
        summary += (
            b"\nCodeMirror and the packages that it needs, in the folder editor-* [CodeMirror]\n"
        )
        summary += b"  Changes: each import names a file in place of a package.\n"
        licences["CodeMirror"] = editor
    if encoder:
        summary += b"\ngifenc, in gifenc.js, unmodified [gifenc]\n"
        licences["gifenc"] = encoder
    texts = (
        f"\n\n{'=' * 80}\n[{name.removesuffix('.txt')}]\n{'=' * 80}\n\n".encode() + text
        for name, text in licences.items()
    )
    return fill(summary, {"__PYODIDE__": VERSION}) + b"".join(texts)


def _read_tree(folder: Path) -> Files:
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in sorted(folder.rglob("*"))
        if path.is_file() and not path.name.startswith(".")
    }
