"""The npm libraries of the page's extras. The site works without them, and says what it lacks."""

import sys
from hashlib import sha256

from ..errors import CommandError
from .download import Pinned
from .files import Files

CDN = "https://cdn.jsdelivr.net/npm/"


def find_extra(
    title: str, size: str, packages: dict[str, tuple[str, ...]], digest: str, without: str
) -> Files:
    """These files of each package, as "package/file". `without` is said if they cannot be had."""
    names = [f"{package}/{name}" for package, files in packages.items() for name in files]

    def checked(files: Files) -> Files:
        found = sha256(
            b"".join(sha256(files.get(name, b"")).digest() for name in names)
        ).hexdigest()
        if found != digest:
            raise CommandError(
                f"The files have the SHA-256 {found}, which is not the expected one."
            )
        return files

    prefixes = {package: f"{package}/" for package in packages}
    try:
        return Pinned(title, size, names, prefixes, CDN, checked).find(title.lower())
    except CommandError as error:
        print(f"{error}\n{without}", file=sys.stderr)
        return {}
