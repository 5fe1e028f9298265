import re
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from cubic8 import Puzzle, solve
from cubic8.search import METHODS
from cubic8.textbook import textbook_sources
from tools.toolchain import ROOT

from .helpers import HARDEST, PHONE, TAPS_AT_ONCE, THIRTEEN, button, expect_rolls, link, tab
from .screens import faults_on_a_phone, violations

PROJECTOR = {"viewport": {"width": 1920, "height": 1080}}
SVG = "{http://www.w3.org/2000/svg}"
# The real budget takes a minute to reach.
SMALL_BUDGET = """
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (request) {
      const small = request.args?.options?.split === 0;
      if (small) request = structuredClone(request), request.args.options.budget = 1000;
      post.call(this, request);
    };
"""
CHART_IS_REDRAWN = """() => {
  const plot = document.querySelector(".plot");
  return Math.abs(plot.firstChild.getAttribute("width") - plot.clientWidth) < 2;
}"""
CUT_OR_COVERED = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const ruler = document.createElement("canvas").getContext("2d");
  const menus = all(".choices select").filter((menu) => {
    const { font, paddingLeft, paddingRight } = getComputedStyle(menu);
    ruler.font = font;
    const room = menu.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    return ruler.measureText(menu.selectedOptions[0].text).width > room + 1;
  });
  const texts = all(".now, .source, .milestones button").filter(
    (each) => each.scrollWidth > each.clientWidth + 1,
  );
  const boards = all(".tree .node > .cover").map((each) => each.getBoundingClientRect());
  const totals = all(".tree .total").filter((total) => {
    const { left, right, top, bottom } = total.getBoundingClientRect();
    const under = (it) => it.left < right && it.right > left && it.top < bottom && it.bottom > top;
    return boards.filter(under).length > 1;
  });
  return [...menus, ...texts, ...totals].map((each) => each.textContent);
}"""


def row(page, method):
    return page.locator(".methods > li").filter(has=page.get_by_label(method, exact=True))


def saved(page, name):
    with page.expect_download() as download:
        button(page, name).click()
    return ElementTree.parse(download.value.path()).getroot()


def fits_the_window(page):
    return page.evaluate("document.documentElement.scrollHeight <= innerHeight")


def encloses(outer, inner, start, length):
    around, within = outer.bounding_box(), inner.bounding_box()
    return -1 <= within[start] - around[start] <= around[length] - within[length] + 1


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def test_a_lecturer_steps_through_each_method(visit):
    page = visit(**PROJECTOR, reduced_motion="no-preference")
    tab(page, "Searches").click()
    sentence, step = page.locator(".sentence"), page.get_by_test_id("search-step")
    line = page.locator(".source [aria-current=step]")
    expect(page.locator(".tree .node").nth(1)).to_be_visible()  # it plays by itself

    for method, name, milestone, code in [
        ("bfs", "Breadth-first", "the target, after 3 rolls", "return paths[board]"),
        ("bidirectional", "Bidirectional", "3 + 3 = 6", "return forward[child]"),
        ("dfs", "Branch and bound", "the target, after 10 rolls", "best = path"),
        ("idastar", "IDA*", "The ceiling rises to 4", "ceiling += 1"),
        ("astar", "A*", "the target, after 6 rolls", "return path"),
    ]:
        button(page, name).click()
        expect(sentence).to_contain_text("begins with the start board")
        shown = "\n".join(page.locator(".source li").all_text_contents())
        source = textbook_sources()[method].replace("ceiling: int = 20", "ceiling: int = 10")
        assert source.endswith(f"\n\n{shown}\n")
        press(page, "n")
        expect(sentence).to_contain_text(milestone)
        expect(line).to_contain_text(code)
        press(page, "End")
        expect(sentence).to_contain_text("The search returns")
        assert int(link(page)["at"]) < 100
        assert fits_the_window(page)

    press(page, "Home", "ArrowRight", "PageDown", "PageDown", "ArrowLeft")
    expect(sentence).to_contain_text("joins the frontier, with depth 1 + estimate 2 = 3")
    expect(page.locator(".tree .node")).to_have_count(2)
    page.locator(".tree .node").first.click()
    expect(page.get_by_role("region", name="Chosen board").locator(".scene")).to_have_attribute(
        "aria-label",
        re.compile(": empty, white, white;"),
    )
    width = page.locator(".tree .node").first.bounding_box()["width"]
    button(page, "Zoom in").click()
    assert page.locator(".tree .node").first.bounding_box()["width"] > 1.3 * width
    tree = saved(page, "Save the tree as SVG")
    assert "rgb(200, 55, 45)" in {path.get("fill") for path in tree.iter(f"{SVG}path")}
    button(page, "Full screen").click()
    expect(page.locator(".part.watch:fullscreen")).to_be_visible()

    page.goto(page.url + "&embed=1")
    expect(page.locator("header")).to_have_count(0)
    expect(step).to_have_text("2/55")
    page.get_by_role("slider").fill("40")
    expect(sentence).to_contain_text("already reached at depth 2")

    page.evaluate(f"location.hash = '{HARDEST}&view=searches&part=watch&method=bfs&at=99999'")
    expect(sentence).to_contain_text("room for about 2,000 boards")
    expect(page.locator(".ring.current")).to_be_in_viewport()
    tab(page, "Judge").click()
    expect(sentence).to_have_count(0)
    page.go_back()
    expect(page.locator(".ring.current")).to_be_in_viewport()


def test_compare_opens_on_the_editorials_steps(visit):
    page = visit("#view=searches&part=watch", **PROJECTOR)
    expect(page.locator(".terms")).to_contain_text("Compare runs the full method")
    tab(page, "Compare").click()
    expect(page.get_by_text("Done", exact=True)).to_be_visible()
    bars, line = page.locator(".story li > .amount"), page.locator(".split > p")
    expect(bars).to_have_text(["2,721,166", "207,792", "1,410,939", "1,223,095", "121"])
    expect(line).to_have_text("21 forward from 1 board: 137,443, and 9 back from 256 goals: 70,349")
    expect(page.locator(".even")).to_contain_text(re.compile(r"15 \+ 15\D*979,869"))
    first, second = (bars.nth(index).locator("i").bounding_box()["width"] for index in (0, 1))
    assert second / first == pytest.approx(207_792 / 2_721_166, abs=0.005)
    assert fits_the_window(page)
    page.get_by_role("slider").press("ArrowLeft")
    expect(bars.nth(1)).to_have_text("190,336")

    page.get_by_role("link", name="All methods and settings").click()
    expect(row(page, "Bidirectional")).to_contain_text("190,336")
    expect(row(page, "The page’s solver")).to_contain_text(re.compile("366.*not that of IDA"))
    page.get_by_label("What the chart counts").select_option("held")
    page.get_by_text("Show as a table").click()
    by_depth = page.get_by_role("table", name="Boards held at each depth").get_by_role("row")
    expect(by_depth.nth(1 + 21)).to_contain_text("73,770")
    assert "Sweep" in saved(page, "Save as SVG: Boards held at each depth").itertext()

    page.get_by_role("combobox", name="Heuristic").select_option("patterns")
    page.get_by_label("A*", exact=True).check()
    expect(row(page, "A*")).to_contain_text("Answer: 30")
    button(page, "Play the path: IDA*").click()
    strong = solve(Puzzle((1, 1), "RRRWWWRRE"), "idastar", heuristic="patterns")
    assert link(page)["moves"] == strong.moves
    page.go_back()
    page.go_back()
    expect(bars.last).to_have_text("121")


def test_a_deep_puzzle_is_not_said_to_be_under_a_ceiling_of_30(visit):
    page = visit(HARDEST + "&view=searches", **PHONE)
    expect(page.locator(".split > p")).to_contain_text("16 back from 256 goals")
    expect(page.locator(".story")).not_to_contain_text("ceiling of 30")
    expect(page.locator(".story li > .amount").last).to_have_text("1,134")
    button(page, "Cancel").click()
    expect(button(page, "Run the rest")).to_be_focused()
    assert faults_on_a_phone(page) == []


def test_a_double_click_runs_the_rest_and_does_not_cancel_it(visit):
    page = visit(HARDEST + "&view=searches", before=TAPS_AT_ONCE)
    button(page, "Cancel").click()
    button(page, "Run the rest").dblclick()
    expect(button(page, "Cancel")).to_be_visible()


def test_each_line_of_the_chart_has_its_own_colour_and_its_whole_name(visit):
    page = visit(THIRTEEN + "&view=searches&methods=" + ",".join(METHODS))
    expect(page.get_by_text("Done", exact=True)).to_be_visible()
    strokes = "(lines) => lines.map((line) => getComputedStyle(line).stroke)"
    assert len(set(page.locator(".legend .line").evaluate_all(strokes))) == len(METHODS)
    for width in range(340, 460, 8):
        page.set_viewport_size({"width": width, "height": 640})
        page.wait_for_function(CHART_IS_REDRAWN)
        assert encloses(page.locator(".plot"), page.locator(".legend"), "x", "width")


def test_a_run_goes_on_behind_solve_and_follows_its_settings(visit):
    page = visit(THIRTEEN + "&view=searches&methods=&noundo=0&bound=0", before=SMALL_BUDGET)
    page.get_by_label("Branch and bound", exact=True).check()
    dfs = row(page, "Branch and bound")
    expect(dfs.locator(".amount")).to_contain_text(",")
    worker = page.workers
    tab(page, "Solve").click()
    expect_rolls(page, 13)
    page.go_back()
    button(page, "Cancel").click()
    expect(page.get_by_text("Stopped early")).to_be_visible()
    expect(dfs).to_contain_text(re.compile("≥.*≥.*≥"))
    expect(page.locator(".legend")).to_contain_text("Branch and bound (unfinished)")

    page.get_by_role("combobox", name="Heuristic").select_option("mismatch")
    page.get_by_label("Never undo a roll").check()
    page.get_by_label("Examples").select_option(label="All white")
    expect(dfs).to_contain_text("Answer: 9")
    assert page.workers == worker

    page.evaluate(f"location.hash = '{THIRTEEN}&view=searches&methods=bidirectional'")
    page.get_by_label("What the chart counts").select_option("held")
    expect(page.locator(".plot > svg > .point.backward")).to_be_visible()
    page.get_by_label("Stop at 30").check()
    page.get_by_role("slider").fill("9")
    page.get_by_label("Backward side").first.select_option("colours")
    assert page.url.endswith("&methods=bidirectional&limit=30&split=9&backward=colours")
    stats = solve(Puzzle((3, 3), "WBWBRERBR"), "bidirectional", split=9, backward="colours").stats
    expect(row(page, "Bidirectional").locator(".amount")).to_have_text(f"{stats.expanded:,}")
    expect(page.locator(".split > p")).to_contain_text(
        f"4 back from the colours alone: {sum(stats.backward.expanded):,}"
    )

    page.get_by_role("slider").fill("0")
    expect(page.get_by_role("alert")).to_contain_text("budget of 1,000 boards held")
    expect(row(page, "Bidirectional").locator(".amount")).to_contain_text("≥")

    page.set_viewport_size(PHONE["viewport"])
    assert faults_on_a_phone(page) == []
    assert violations(page) == []


def test_the_listing_follows_its_line_through_a_long_file(visit, without_solver):
    page = visit("#view=searches&part=write&starter=bfs", **PHONE)
    page.locator(".cm-content").fill("# A note.\n" * 80 + textbook_sources()["bfs"])
    button(page, "Run").click()
    button(page, "Open in Watch").click()
    line = page.locator(".source [aria-current=step]")
    expect(line).to_be_attached()
    expect(page.locator(".terms")).to_contain_text("not your frontier")
    expect(page.get_by_test_id("search-waiting")).to_have_text("1")
    for key in ("ArrowRight", "End"):
        page.evaluate("scrollTo(0, 0); document.querySelector('.source').scrollTop = 0")
        press(page, key)
        page.wait_for_function("() => document.querySelector('.source').scrollTop > 0")
        assert page.evaluate("scrollY") == 0
        assert encloses(page.locator(".source"), line, "y", "height")


def test_a_clicker_steps_whatever_has_the_focus(visit):
    page = visit("#view=searches&part=watch&method=dfs", **PROJECTOR)
    step, ceiling = page.get_by_test_id("search-step"), page.get_by_label("First ceiling")
    expect(step).to_have_text("0/58")
    for control in (
        *page.locator(".part.watch select").filter(visible=True).all(),
        page.get_by_role("slider"),
    ):
        control.focus()
        press(page, "PageDown", "PageDown", "ArrowRight", "ArrowRight", "PageUp")
        expect(step).to_have_text("3/58")
        press(page, "ArrowLeft", "PageUp", "PageUp")
        expect(step).to_have_text("0/58")
    press(page, "n")
    expect(page.locator(".sentence")).to_contain_text("after 10 rolls")
    ceiling.press("ArrowDown")
    expect(page.locator(".sentence")).to_contain_text("under a ceiling of 11")
    expect(page.locator(".source")).to_contain_text("ceiling: int = 11)")
    expect(page.locator(".tree .ceiling")).to_have_text("Depth + estimate ≤ 11")


def test_a_class_can_pick_the_next_board_of_a_star(visit):
    page = visit("#view=searches&part=watch&method=astar", **PROJECTOR)
    expect(page.locator(".terms")).to_contain_text("rolls are left (wrong cells − 1)")
    expect(page.locator(".terms")).to_contain_text("first in the alphabet")
    press(page, "ArrowRight", "ArrowRight", "ArrowRight")
    expect(page.locator(".tree .roll-letters > text")).to_have_text(["U", "L"])

    # The class follows the rule on the screen: the smallest total, and then the first path.
    puzzle = Puzzle((1, 1), "RBWBEWWWW")
    frontier, reached, ties = [(3, "", puzzle.board)], {puzzle.board}, []
    while not (taken := min(frontier))[2].shows(puzzle.target):
        total, path, board = taken
        if (count := [each[0] for each in frontier].count(total)) > 1:
            ties.append(
                f"Of the {count} boards with the smallest total, {total}, this one’s path, {path},"
            )
        frontier.remove(taken)
        for move in board.moves:
            if (child := board.roll(move)) not in reached:
                reached.add(child)
                wrong = sum(map(str.__ne__, child.tops, puzzle.target))
                frontier.append((len(path) + max(1, wrong), path + move, child))

    told = []
    for step in range(4, 56):
        press(page, "PageDown")
        expect(page.get_by_test_id("search-step")).to_have_text(f"{step}/55")
        told += re.findall("^Of the .*,", page.locator(".sentence").inner_text())
    assert told == ties != []


def test_no_pass_or_line_is_clipped_on_a_projector(visit):
    page = visit("#view=searches&part=watch&method=idastar&at=65")
    chips = page.locator(".milestones button:visible")
    for width, height in [(1024, 768), (1280, 720), (1366, 768), (1920, 1080)]:
        page.set_viewport_size({"width": width, "height": height})
        expect(chips).to_contain_text(
            ["3 expanded", "6 expanded", "12 expanded", "9 expanded", "6 rolls"]
        )
        for chip in chips.all():
            assert encloses(page.locator(".milestones"), chip, "x", "width")
        assert encloses(page.locator(".source"), page.locator(".source > ol"), "x", "width")
        assert fits_the_window(page)


@pytest.mark.parametrize("language", ["en", "zh", "ja"])
def test_watch_is_whole_on_a_phone(visit, language):
    scene = f"#view=searches&part=watch&lang={language}&method="
    page = visit(scene + "idastar&at=65", **PHONE)
    expect(page.locator(".milestones button:visible")).to_have_count(5)
    for method, step in [("idastar", 64), ("dfs", 50), ("astar", 50)]:
        page.evaluate("(hash) => { location.hash = hash; }", f"{scene}{method}&at={step}")
        expect(page.get_by_test_id("search-step")).to_contain_text(f"{step}/")
        expect(page.locator(".tree .total").first).to_be_visible()
        assert page.evaluate(CUT_OR_COVERED) == []
        assert faults_on_a_phone(page) == []
    assert violations(page) == []


def test_the_lessons_scenes_give_its_figures(visit):
    lesson = " ".join((ROOT / "docs/lesson.md").read_text("utf-8").split())
    page = visit("#view=searches", **PROJECTOR)
    sentence = page.locator(".sentence")

    def expanded(scene):
        page.evaluate("(hash) => { location.hash = hash; }", scene)
        expect(sentence).to_contain_text("begins with the start board")
        press(page, "End")
        expect(sentence).to_contain_text(re.compile("The search (returns|ends)"))
        return page.get_by_test_id("search-expanded").inner_text()

    _, both, bfs, dfs, idastar, astar = re.findall(r"`(#\S+&part=watch\S+)`", lesson)
    assert f"breadth-first search expands {expanded(bfs)}:" in lesson
    assert f"after {expanded(both)} boards are expanded" in lesson
    assert f"expands {expanded(astar)} boards to IDA\\*'s {expanded(idastar)}," in lesson
    counts = [expanded(f"{dfs}&ceiling={ceiling}") for ceiling in (5, 6, 10, 14)]
    assert "They expand {}, {}, {} and {} boards".format(*counts) in lesson
