"""The manual's examples do what it says, and it names the whole public interface."""

import doctest
import json
import os
import re
import shlex
import subprocess
import sys
from textwrap import dedent

import pytest

import cubic8
from cubic8 import atlas, grade, solve
from cubic8.cli.arguments import parse
from cubic8.grading.heuristic import CLASS_PUZZLE
from tools.toolchain import ROOT

PAGES = {
    path.relative_to(ROOT).as_posix(): path.read_text("utf-8")
    for path in [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/**/*.md"))]
}
MANUAL = "\n".join(text for page, text in PAGES.items() if page != "CHANGELOG.md")
LINK_COMPLAINTS = """
const { readLink } = await import("./web/model/link.js");
const links = JSON.parse(process.argv[1]);
console.log(JSON.stringify(links.flatMap((link) => readLink(link).alerts)));
"""


def blocks(language, text):
    return [dedent(block) for block in re.findall(rf"```{language}\n(.*?) *```", text, re.S)]


def pages_with(language):
    return [page for page, text in PAGES.items() if blocks(language, text)]


def prose(text):
    return re.sub(r"```.*?```", "", text, flags=re.S)


def anchors(text):
    """Those that GitHub makes from the headings, and those that are written out."""
    headings = re.findall(r"^#+ (.*)", prose(text), re.M)
    made = {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}
    return made | set(re.findall(r'<a id="(.+?)">', text))


@pytest.mark.parametrize("page", pages_with("pycon"))
def test_python_examples(page):
    source = "\n".join(blocks("pycon", PAGES[page]))
    results = doctest.DocTestRunner().run(
        doctest.DocTestParser().get_doctest(source, {}, page, page, 0)
    )
    assert results.attempted
    assert not results.failed


@pytest.mark.parametrize("page", [page for page in pages_with("console") if "wrong-" not in page])
def test_commands_print_what_is_shown(page, run, tmp_path, monkeypatch):
    """The file that a `cat` shows is there for later commands, and `...` stands for any text."""
    monkeypatch.chdir(tmp_path)
    session = "".join(blocks("console", PAGES[page]))
    assert session.startswith("$ ")
    for step in re.split(r"^\$ ", session, flags=re.M)[1:]:
        command, _, shown = step.partition("\n")
        match shlex.split(command):
            case ["cat", name]:
                (tmp_path / name).write_text(shown, "utf-8")
            case ["cubic8", *arguments]:
                printed = run(*arguments).stdout
                is_shown = doctest.OutputChecker().check_output(shown, printed, doctest.ELLIPSIS)
                assert is_shown, f"{command} printed:\n{printed[:2000]}"
            case _:
                pytest.fail(f"This test cannot run {command}")


def test_commands_shown_without_output_are_accepted():
    commands = re.findall(r"^cubic8 ([^<>#\n]*)", "".join(blocks("sh", MANUAL)), re.M)
    assert commands
    for command in commands:
        assert parse(shlex.split(command)).subcommand == command.split()[0]


def test_links_to_the_page_open_without_a_complaint():
    links = re.findall(r"#(?:start|view|pack)=[^\s`\")]+", MANUAL)
    assert links
    node = ["node", "--import=./tests/web/page-data.js", "--input-type=module"]
    complaints = subprocess.check_output(
        [*node, "--eval", LINK_COMPLAINTS, json.dumps(links)],
        cwd=ROOT,
        env=os.environ | {"PYTHON": sys.executable},
    )
    assert json.loads(complaints) == []


@pytest.mark.parametrize("page", PAGES)
def test_links_within_the_manual_lead_somewhere(page):
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(PAGES[page])):
        path = (ROOT / page).parent / name if name else ROOT / page
        assert path.is_file()
        assert not anchor or anchor in anchors(path.read_text("utf-8"))


@pytest.mark.parametrize(
    "subcommand", ["", "solve", "judge", "generate", "check", "grade", "pack", "atlas", "serve"]
)
def test_help_has_examples_and_every_flag_is_documented(run, subcommand):
    text = run(*subcommand.split(), "--help").stdout
    assert f"examples:\n  cubic8 {subcommand}" in text
    page = "docs/marking.md" if subcommand == "grade" else "docs/command.md"
    flags = set(re.findall("--[a-z][a-z-]*", text)) - {"--help"}
    assert flags - set(re.findall("--[a-z-]+", PAGES[page])) == set()


def test_the_public_names_are_documented():
    public = [*cubic8.__all__, *(f"atlas.{name}" for name in atlas.__all__)]
    assert [name for name in public if f"`{name}" not in PAGES["docs/library.md"]] == []


def test_the_lessons_answers_are_sound_and_do_the_work_that_it_says():
    lesson = PAGES["docs/lesson.md"]
    for source, expanded in zip(blocks("python", lesson), (4370, 806), strict=True):
        exec(source, names := {})
        report = grade(names["heuristic"], CLASS_PUZZLE, boards=3000)
        assert (report.consistent, report.expanded) == (True, expanded)
        assert f" {expanded:,}" in lesson

    def solved_with(factor):
        return solve(
            CLASS_PUZZLE, "astar", heuristic=lambda *given: factor * names["heuristic"](*given)
        )

    assert f"Doubled, the second answer expands {solved_with(2).stats.expanded} boards" in lesson
    assert f"finds a path of {solved_with(10).rolls} rolls" in lesson
