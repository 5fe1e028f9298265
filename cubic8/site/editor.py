"""CodeMirror, the code editor of Write. Each package is one ES module, so it needs no bundler."""

import re

from .download import Pinned
from .files import Files, fingerprint

MODULES = {
    "@codemirror/autocomplete@6.20.4": "dist/index.js",
    "@codemirror/commands@6.11.2": "dist/index.js",
    "@codemirror/lang-python@6.2.1": "dist/index.js",
    "@codemirror/language@6.13.1": "dist/index.js",
    "@codemirror/state@6.7.6": "dist/index.js",
    "@codemirror/streamparser@6.0.0": "dist/index.js",
    "@codemirror/view@6.44.3": "dist/index.js",
    "@lezer/common@1.5.7": "dist/index.js",
    "@lezer/highlight@1.2.5": "dist/index.js",
    "@lezer/lr@1.4.14": "dist/index.js",
    "@lezer/python@1.1.21": "dist/index.js",
    "@marijn/find-cluster-break@1.0.4": "src/index.js",
    "crelt@1.0.7": "index.js",
    "style-mod@4.1.5": "src/style-mod.js",
    "w3c-keyname@2.2.8": "index.js",
}
DIGEST = "2c0ad88a630322fd1c7a6ffbae907d2aef945fff45235c3a84d24f54f6dcae33"
_IMPORT = re.compile(rb"""^((?:import|export) .* from )["'](.+)["']""", re.MULTILINE)


def find_editor() -> tuple[Files, bytes]:
    """The modules in a folder of their own, and their notice. Write can do without them."""
    packages: dict[str, tuple[str, ...]] = {
        package: (module, "LICENSE") for package, module in MODULES.items()
    }
    pinned = Pinned("CodeMirror", "1 MB", packages, DIGEST)
    if not (files := pinned.find_or_say("The site works, with a plain text box for code.")):
        return {}, b""
    modules = {
        _file_name(package.rpartition("@")[0]): _IMPORT.sub(_relative, files[f"{package}/{module}"])
        for package, module in MODULES.items()
    }
    folder = f"editor-{fingerprint(modules.values())}/"
    notice = b"\n".join(f"{each}\n\n".encode() + files[f"{each}/LICENSE"] for each in MODULES)
    return {folder + name: content for name, content in modules.items()}, notice


def _file_name(package: str) -> str:
    return package.lstrip("@").replace("/", "-") + ".js"


def _relative(statement: re.Match[bytes]) -> bytes:
    return statement[1] + f'"./{_file_name(statement[2].decode())}"'.encode()
