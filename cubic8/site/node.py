"""Run a script under Node, which improves a build but is not needed for one."""

import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from ..errors import CommandError
from .files import Files

_SECONDS = 300
_OUR_FAULT = 3  # A script ends so when Node did its part, and what it was given is wrong.


def run_node(script: str, files: Files) -> bytes | None:
    """What the script writes to `output`, in a folder of these files. None if Node cannot do it."""
    with TemporaryDirectory() as folder:
        for name, content in files.items():
            Path(folder, name).write_bytes(content)
        command = [shutil.which("node") or "node", script]
        try:
            done = subprocess.run(command, cwd=folder, capture_output=True, timeout=_SECONDS)
        except (OSError, subprocess.TimeoutExpired):
            return None
        if done.returncode == _OUR_FAULT:
            raise CommandError(done.stderr.decode(errors="replace").strip())
        return None if done.returncode else Path(folder, "output").read_bytes()
