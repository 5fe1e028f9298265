import ast
import re
from graphlib import TopologicalSorter
from importlib.util import resolve_name

from tools.toolchain import ROOT

LAYERS = ["errors", "decode", "model", "sets", "render", "search", "textbook", "atlas", "judge"]
LAYERS += ["check", "grading", "bridge"]
FILES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for path in (ROOT / "cubic8").rglob("*.py")
}


def imported_by(module, *, at_the_top=False):
    tree = ast.parse(FILES[module].read_text("utf-8"))
    package = ".".join(FILES[module].parent.relative_to(ROOT).parts)
    for node in tree.body if at_the_top else ast.walk(tree):
        if isinstance(node, ast.ImportFrom):
            source = resolve_name("." * node.level + (node.module or ""), package)
            for name in (f"{source}.{alias.name}" for alias in node.names):
                if source in FILES:
                    yield name if name in FILES else source


def height(module):
    layer = [*module.split("."), ""][1]
    return LAYERS.index(layer) if layer in LAYERS else len(LAYERS)


def test_imports_run_one_way():
    pairs = [(module, other) for module in FILES for other in imported_by(module)]
    assert ("cubic8.model.puzzle", "cubic8.errors") in pairs
    # The textbook searches and the starters are written as a user would, on the public names.
    upward = [pair for pair in pairs if height(pair[0]) < height(pair[1])]
    as_a_user = {(module, "cubic8") for module in FILES if re.search("textbook|starters", module)}
    assert set(upward) - as_a_user == set()


def test_no_import_leads_back():
    graph = {module: set(imported_by(module, at_the_top=True)) for module in FILES}
    assert set(TopologicalSorter(graph).static_order()) == FILES.keys()
