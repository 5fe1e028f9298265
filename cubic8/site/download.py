"""Get pinned files from npm or a CDN, check them, and keep them for the next build."""

import shutil
import subprocess
import sys
import tarfile
from hashlib import sha256
from http.client import HTTPException
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from urllib.request import urlopen

from ..errors import CommandError
from .files import Files, cache_folder, keep

CDN = "https://cdn.jsdelivr.net/npm/"
_NPM_SECONDS = 300
_SILENT_SECONDS = 60


class Pinned(NamedTuple):
    """Some files of npm packages. Each goes by "package@version/file", here and in the cache."""

    title: str
    size: str
    packages: dict[str, tuple[str, ...]]  # the files that are wanted of each
    digest: str  # the SHA-256 of their SHA-256s, in that order

    @property
    def names(self) -> list[str]:
        return [f"{package}/{name}" for package, names in self.packages.items() for name in names]

    def find(self) -> Files:
        """The files from the cache, which is filled if need be."""
        try:
            return self.checked({name: (cache_folder() / name).read_bytes() for name in self.names})
        except (OSError, CommandError):
            files = self._download()
        for name, content in files.items():
            keep(cache_folder() / name, content)
        return files

    def find_or_say(self, consequence: str) -> Files:
        """For an extra, which the site can do without."""
        try:
            return self.find()
        except CommandError as error:
            print(f"{error}\n{consequence}", file=sys.stderr)
            return {}

    def checked(self, files: Files) -> Files:
        parts = (sha256(files.get(name, b"")).digest() for name in self.names)
        if (found := sha256(b"".join(parts)).hexdigest()) != self.digest:
            raise CommandError(f"The files have the SHA-256 {found}, not the expected one.")
        return files

    def _download(self) -> Files:
        sources = {"npm": self._from_npm, CDN: self._from_cdn}
        if not shutil.which("npm"):
            del sources["npm"]
        failures = ""
        for name, source in sources.items():
            print(
                f"Getting {self.title} ({self.size}, once) from {name}", file=sys.stderr, flush=True
            )
            try:
                return self.checked(source())
            except (
                OSError,
                KeyError,
                CommandError,
                HTTPException,
                subprocess.SubprocessError,
                tarfile.TarError,
            ) as error:
                failures += f"\n  {name}: {error}"
        raise CommandError(f"Could not get {self.title}.{failures}")

    def _from_npm(self) -> Files:
        files: Files = {}
        with TemporaryDirectory() as folder:
            command = [shutil.which("npm") or "npm", "pack", *self.packages, "--loglevel=error"]
            # npm's own cache is in the home folder, which may be read-only.
            command += ["--cache", folder]
            done = subprocess.run(command, cwd=folder, capture_output=True, timeout=_NPM_SECONDS)
            if done.returncode:
                raise CommandError(done.stderr.decode(errors="replace").strip().partition("\n")[0])
            for package, names in self.packages.items():
                stem = package.lstrip("@").replace("/", "-").replace("@", "-")
                with tarfile.open(Path(folder, f"{stem}.tgz")) as archive:
                    for name in names:
                        if file := archive.extractfile(f"package/{name}"):
                            files[f"{package}/{name}"] = file.read()
        return files

    def _from_cdn(self) -> Files:
        files = {}
        for name in self.names:
            with urlopen(CDN + name, timeout=_SILENT_SECONDS) as response:
                files[name] = response.read()
        return files
