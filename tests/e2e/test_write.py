import runpy

from playwright.sync_api import expect

from .helpers import PHONE, button, eventually, link, tab
from .screens import violations

WRITE = "#view=searches&part=write"
HEAD = "def heuristic(board, target):\n    "
MENDED = HEAD + 'return sum(top not in (wanted, "E") for top, wanted in zip(board.tops, target))'
NOTE_REPORTS = """addEventListener("load", async () => {
  const main = document.querySelector("script[type=module]").src;
  const { subscribe } = await import(new URL("state/store.js", main));
  subscribe(({ write }) => (window.hasPrinted = Boolean(write?.progress?.printed)));
})"""
LONG_CHAINS = """
class Node:
    def __init__(self, *parts):
        self.parts = parts
    def __getitem__(self, index):
        return self.parts[index]

def search(puzzle):
    out = puzzle.board.moves[0]
    detour = (out + dict(zip("UDLR", "DURL"))[out]) * 3000
    for make in (lambda *parts: parts, lambda *parts: list(parts), Node):
        node = make(puzzle.board, None)
        for move in detour:
            node = make(node[0].roll(move), node)
    return detour  # The first test puzzle is solved already.
"""


def code(page):
    return page.locator(".cm-content")


def result(page):
    return page.get_by_role("region", name="Result")


def write(page, text):
    code(page).click()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.insert_text(text)


def run(page, text):
    write(page, text)
    page.keyboard.press("ControlOrMeta+Enter")


def choose(page, starter):
    page.get_by_label("What to write").select_option(starter)


def test_a_student_breaks_stops_and_mends_a_heuristic(visit, without_solver):
    page = visit(WRITE)
    button(page, "Run").click()
    expect(result(page)).to_contain_text("it estimates 2 for a board whose true distance is 1")
    expect(result(page).locator(".yours")).to_contain_text("21,386")
    assert violations(page) == []

    run(page, HEAD + "sum(__import__('itertools').count())")  # Python cannot interrupt this
    expect(result(page)).to_contain_text("Running your code")
    button(page, "Stop").click()
    expect(result(page)).to_contain_text("Stopped")

    run(page, MENDED)
    expect(result(page)).to_contain_text("No overestimate on the 30,000 boards tried")
    expect(result(page).locator(".earlier")).to_contain_text("21,386")
    expect(result(page).locator(".yours")).to_contain_text("4,370")


def test_a_double_click_runs_and_stop_keeps_the_output_and_the_line(visit, without_solver):
    page = visit(WRITE + "&code=0-", before=NOTE_REPORTS, **PHONE)
    write(page, HEAD + "print('so far')\n    while True: pass")
    button(page, "Run").dblclick()
    eventually(lambda: page.evaluate("window.hasPrinted"), True)
    button(page, "Stop").click()
    expect(result(page).locator("pre")).to_have_text("so far")
    expect(result(page).locator("code")).to_have_text("while True: pass")
    expect(button(page, "Line 3")).to_be_visible()


def test_typing_replaces_a_selection_that_is_not_yet_announced(
    visit, without_solver, without_runner
):
    hold_back = (
        "addEventListener('selectionchange', (e) => e.isTrusted && e.stopPropagation(), true)"
    )
    page = visit(WRITE, before=hold_back)
    code(page).fill("a = 1\nb = 2")
    expect(code(page).locator(".cm-line")).to_have_text(["a = 1", "b = 2"])


def test_runaway_code_ends_with_a_message(visit, without_solver):
    page = visit(WRITE)
    for text, words in {
        HEAD + "kept = []\n    while True: kept.append(bytes(10**8))": "all the memory",
        "import functools\n@functools.cache\ndef down(n): down(n + 1)\ndown(0)": "own stack",
    }.items():
        run(page, text)
        expect(page.get_by_role("alert")).to_contain_text(words)
        expect(result(page).get_by_role("heading", name="No verdict")).to_be_visible()
    choose(page, "judge")
    run(page, flood := "while True: print('again' * 99)")
    expect(page.get_by_role("alert")).to_contain_text("printed more than 1 MiB")
    expect(page.get_by_role("alert").locator("code")).to_have_text(flood)


def test_a_long_chain_of_parents_gets_its_true_verdict(visit, without_solver):
    page = visit(WRITE + "&starter=dfs")
    run(page, LONG_CHAINS)
    expect(result(page).locator(".bad, [role=alert]").first).to_be_visible()
    assert "Its path is not shortest: it takes 6,000 rolls" in result(page).inner_text()


def test_a_search_opens_in_watch_and_a_program_is_diagnosed(visit, without_solver):
    page = visit(WRITE + "&starter=bfs", color_scheme="dark", **PHONE)
    button(page, "Run").click()
    expect(result(page)).to_contain_text("Legal and shortest on all")
    button(page, "Open in Watch").click()
    expect(page.locator(".part.watch")).to_contain_text("frontier.popleft()")
    assert link(page)["method"] == "own"

    page.go_back()
    choose(page, "judge")
    run(page, "words = open(0).read().split()\nprint('-1\\n' * (len(words) // 11), end='')")
    expect(result(page)).to_contain_text("The easiest mismatch")
    assert violations(page) == []


def test_drafts_are_kept_and_the_keyboard_is_free(visit, without_runner, tmp_path):
    page = visit(WRITE)
    write(page, "def mine():")
    page.keyboard.press("Enter")
    page.keyboard.press("Tab")
    page.keyboard.type("pass")
    page.keyboard.press("Escape")
    page.keyboard.press("Tab")
    expect(button(page, "Run")).to_be_focused()
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Shift+Tab")
    expect(button(page, "Reset")).to_be_focused()
    with page.expect_download() as download:
        button(page, "Download").click()
    assert download.value.path().read_text() == "def mine():\n        pass"

    other = page.context.new_page()
    other.goto(page.url)
    expect(code(other)).to_contain_text("def mine")
    (tmp_path / "saved.py").write_bytes("# 启发\r\nopened = 1".encode("utf-8-sig"))
    other.locator("#code-file").set_input_files(tmp_path / "saved.py")
    expect(code(page).locator(".cm-line")).to_have_text(["# 启发", "opened = 1"])

    choose(page, "astar")
    page.reload()
    expect(code(page)).to_contain_text("heappop")
    choose(page, "heuristic")
    page.get_by_label("Earlier drafts").select_option(index=1)
    expect(code(other)).to_contain_text("def mine")

    dropped = page.evaluate_handle(
        "{ const data = new DataTransfer(); data.items.add(new File(['a = 1'], 'a.py')); data }"
    )
    code(page).dispatch_event("drop", {"dataTransfer": dropped})
    expect(code(page)).to_have_text("a = 1")
    page.get_by_label("Earlier drafts").select_option(label="1. pass")
    expect(code(page).locator(".cm-line")).to_have_text(["def mine():", "pass"])


def test_a_file_waits_for_python_is_read_by_its_coding_line_and_is_saved_readable(
    visit, held_back, without_runner, tmp_path
):
    page, path = visit(WRITE), tmp_path / "mine.py"
    path.write_bytes("# -*- coding: gbk -*-\r\n估价 = 1\r\n".encode("gbk"))
    page.locator("#code-file").set_input_files(path)
    write(page, "meanwhile = 1")
    held_back.set()
    expect(code(page)).to_contain_text("估价 = 1")
    with page.expect_download() as download:
        button(page, "Download").click()
    assert runpy.run_path(download.value.path())["估价"] == 1
    page.get_by_label("Earlier drafts").select_option(label="1. meanwhile = 1")
    expect(code(page)).to_have_text("meanwhile = 1")

    path.write_bytes("估价 = 1\r\n".encode("gbk"))
    page.locator("#code-file").set_input_files(path)
    expect(page.get_by_role("alert")).to_contain_text("Save it as UTF-8")


def test_without_the_editor_there_is_a_text_box(visit, host, without_solver, without_runner):
    host.faults["codemirror-view.js"] = lambda handler: handler.send_error(404) or True
    page = visit(WRITE)
    page.get_by_label("Python code").fill("plain = 1")
    page.reload()
    expect(page.get_by_label("Python code")).to_have_value("plain = 1")
    with page.expect_download() as download:  # It does not wait for Python either.
        button(page, "Download").click()
    assert download.value.path().read_text() == "plain = 1"


def test_errors_are_shown_and_the_files_come_on_first_use_and_stay(visit, host):
    def fetched():
        return {name for name in ("editor-", "whole-library") if name in "".join(host.requests)}

    page = visit("#view=play", service_workers="allow")
    eventually(lambda: page.evaluate("!!navigator.serviceWorker.controller"), True)
    assert fetched() == set()
    tab(page, "Searches").click()
    tab(page, "Write").click()
    run(page, "import fractions\nprint('<img src=x>')\n" + HEAD + "return 1 / 0")
    expect(page.get_by_role("alert")).to_contain_text("ZeroDivisionError")
    expect(page.get_by_role("alert").locator("code")).to_have_text("return 1 / 0")
    expect(result(page).locator("pre")).to_have_text("<img src=x>")
    assert len(fetched()) == 2

    host.stop()
    page.reload()
    run(page, "import statistics\nstatistics.mean([])")
    expect(page.get_by_role("alert")).to_contain_text("must define the function")
    expect(result(page).locator(".passed-over")).to_contain_text("StatisticsError")
    file = {"name": "a.py", "mimeType": "", "buffer": "# coding: cp932\n# 盤".encode("cp932")}
    page.locator("#code-file").set_input_files(file)
    expect(code(page)).to_contain_text("盤")
