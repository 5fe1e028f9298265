import re

import pytest

from cubic8.site.runtime import VERSION
from tools.toolchain import ROOT


@pytest.mark.parametrize("path", ["web/python/patches.js", "cubic8/bridge/pyodide_patches.py"])
def test_each_patch_is_for_the_version_that_is_pinned(path):
    assert set(re.findall(r"Pyodide (\d+\.\d+\.\d+)", (ROOT / path).read_text("utf-8"))) == {
        VERSION
    }
