import json
import shlex

import pytest
from playwright.sync_api import expect

from cubic8.grading.process.handout import read_handout
from cubic8.model.puzzle import arguments_of

from ..support import cubic8
from .helpers import PHONE, button, tab
from .screens import violations
from .test_write import HEAD, MENDED, WRITE, choose, code, result, run, write

EASY = "&start=2,1&target=RBWRWWEWW"
MARKED = "&start=1,1&target=MMMMEMMMM&cube=marked&poses=PPM,MPP,POP,OPP,PMP,PPO,PPM,PMP"
PACK = "&pack=Week01p7026Warm1jup84EC02Harris8XMbF0"
NEXT_REQUEST = """async () => {
  const main = document.querySelector("script[type=module]").src;
  const [{ getState }, { startRun }] = await Promise.all(
    ["store", "write"].map((name) => import(new URL(`state/${name}.js`, main))));
  return startRun(getState()).write.job.request;
}"""


def hand_out(page, text):
    """The link and the command's words, as a teacher copies them."""
    write(page, text)
    button(page, "Share").click()
    button(page, "Copy as a handout").click()
    command = page.get_by_label("To mark the class").text_content()
    link = page.get_by_label("On your clipboard").input_value()
    page.keyboard.press("Escape")
    return link, shlex.split(command)


def test_two_handouts_keep_their_own_puzzles_starters_and_drafts(visit, without_solver):
    teacher = visit(WRITE + EASY)
    first, _ = hand_out(teacher, HEAD + "return 0  # 请改进")
    second, _ = hand_out(teacher, HEAD + "return 0  # week 2")
    teacher.close()

    student = visit(site=first, **PHONE)
    expect(result(student)).to_contain_text("tried on this puzzle only")
    expect(result(student)).not_to_contain_text("flaw")
    write(student, HEAD + "return 99")
    other = student.context.new_page()
    other.goto(second)
    expect(code(other)).to_contain_text("week 2")
    write(other, HEAD + "return 2")
    choose(other, "#" + first.partition("#")[2])
    expect(code(other)).to_contain_text("return 99")
    other.close()

    student.evaluate("location.hash = '#start=3,3&target=WBWBRERBR&view=play'")
    student.reload()
    tab(student, "Searches").click()
    tab(student, "Write").click()
    expect(student).to_have_url(first)
    button(student, "Run").click()
    expect(result(student)).to_contain_text("it estimates 99")
    button(student, "Reset").click()
    expect(code(student)).to_contain_text("请改进")
    assert violations(student) == []
    student.goto(second)
    expect(code(student)).to_contain_text("return 2")


def test_the_command_reads_the_assignment_that_the_page_runs(visit, without_solver, without_runner):
    page = visit(WRITE)
    for number, fields in enumerate(
        (
            "",
            EASY + "&starter=astar",
            EASY + "&example=1&ask=search",
            MARKED + "&ask=both",
            PACK + "&starter=bfs",
            PACK + EASY + "&example=0",
        )
    ):
        page.goto(page.url.partition("#")[0] + WRITE + fields)
        link, words = hand_out(page, f"# 第{number}周 $HOME")
        page.goto(link)
        expect(page.get_by_label("What to write").locator(":checked")).to_contain_text("Handout")
        request = page.evaluate(NEXT_REQUEST)
        ask, puzzles, starter = read_handout(words[words.index("--handout") + 1])
        assert [request["kind"], request["starter"]] == [ask, starter]
        assert (request["puzzles"] or []) == json.loads(json.dumps([*map(arguments_of, puzzles)]))


def test_both_functions_get_the_verdicts_that_the_shown_command_gives(
    visit, without_solver, tmp_path
):
    page = visit(WRITE + EASY)
    choose(page, "both")
    link, words = hand_out(page, "pass")
    page.goto(link)
    answer = f"import IPython\n{MENDED}\ndef search(puzzle):\n    return 'RLRUU'\n"
    run(page, answer)
    expect(result(page).locator(".passed-over code")).to_have_text("import IPython")
    expect(result(page).locator("h2.good, h2.bad")).to_have_count(2)
    assert violations(page) == []

    (tmp_path / "mine.py").write_text(answer)
    paths = {"submissions.zip": tmp_path / "mine.py", "results": tmp_path / "results"}
    graded = cubic8(*(paths.get(word, word) for word in words[1:]), "--json")
    [row] = json.loads(graded.stdout)["files"]
    assert row["verdict"] == "not_shortest"
    for name, group in (("heuristic", "admissible"), ("search", "search")):
        expect(result(page)).to_contain_text(row["parts"][name]["verdicts"][group][0])


def test_each_of_two_faults_stands_under_its_functions_name(visit, without_solver):
    page = visit(WRITE + EASY)
    choose(page, "both")
    run(page, "def heuristic(board, target): 1 / 0\ndef search(puzzle): [][0]")
    expect(result(page).locator(".graded")).to_have_text(["A search", "A heuristic"])
    faults = result(page).locator(".graded + .code-fault")
    expect(faults).to_contain_text(["IndexError", "ZeroDivisionError"])


@pytest.mark.parametrize(("size", "warnings"), [(100, 0), (7000, 1)])
def test_share_warns_of_a_long_link(visit, without_solver, without_runner, size, warnings):
    page = visit(WRITE)
    write(page, "#" * size)
    button(page, "Share").click()
    assert "code=" not in page.get_by_label("On your clipboard").input_value()
    button(page, "Copy as a handout").click()
    expect(button(page, "Copy the command")).to_be_visible()
    expect(page.get_by_role("alert")).to_have_count(warnings)
    expect(page.get_by_text("use PowerShell")).to_have_count(warnings)
    assert violations(page) == []
