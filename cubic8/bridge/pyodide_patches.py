"""The patches to Pyodide that are written in Python. web/python/patches.js has the others."""

import gc
import sys
from contextlib import suppress

# As it starts, Pyodide 314.0.8 imports an event loop and a package installer, which the site never
# uses. With what they import in turn, they are half of the library. The build puts these in their
# place, with just the names that Pyodide asks for. It calls __str__ on the two folders from
# JavaScript, where a plain str has none.
STAND_INS = {
    "asyncio/__init__.py": b"",
    "pyodide/webloop.py": b"def _initialize_event_loop(): pass",
    "pyodide/_package_loader.py": b"""
import collections, site
SITE_PACKAGES = DSO_DIR = collections.UserString(site.getsitepackages()[0])
def init_loaded_packages(): pass
""",
}

_OBJECTS_BETWEEN_COLLECTIONS = 500  # the newest end of a chain, which has no held link yet
_STRIDE = 31  # a prime, so that it does not keep step with the objects that make up a node
_FEWEST_TO_RELEASE = 1000


class ChainGuard:
    """Pyodide 314.0.8 does not survive a long chain of linked objects being freed in one go.

    Freeing a node frees its parent in a nested call. CPython puts off such calls when its stack
    runs low, but cannot see WebAssembly's stack, so a chain of 2,000 overflows it. We therefore
    hold on to a sample of the new objects at each collection. A chain then has a held link every
    few dozen, and freeing stops there. A held object is let go once nothing else refers to it.
    """

    def __init__(self) -> None:
        self._held: list[object] = []
        self._release_at = _FEWEST_TO_RELEASE

    def install(self) -> None:
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        gc.callbacks.append(self._hold_sample)

    def _hold_sample(self, phase: str, _counts: dict[str, int]) -> None:
        # An error cannot leave a collection. A time-out or a lack of memory soon comes again.
        with suppress(BaseException):
            if phase == "start":
                self._held += gc.get_objects(0)[::_STRIDE]
            elif len(self._held) > self._release_at:
                self._release()

    def _release(self) -> None:
        """The newest go first, since they are what refers to the older links."""
        held, lone = self._held, [object()]
        unshared = sys.getrefcount(lone[0])
        for index in reversed(range(len(held))):
            if sys.getrefcount(held[index]) == unshared:
                held[index] = None
        self._held = [each for each in held if each is not None]
        self._release_at = 2 * len(self._held) + _FEWEST_TO_RELEASE
