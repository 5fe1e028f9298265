import re

import pytest
from playwright.sync_api import expect

from cubic8 import Puzzle, solve
from cubic8.search import METHODS

from .helpers import (
    HARDEST,
    PHONE,
    PROJECTOR,
    TAPS_AT_ONCE,
    THIRTEEN,
    button,
    encloses,
    expect_rolls,
    fits_the_window,
    link,
    saved,
    tab,
)
from .screens import faults_on_a_phone, violations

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


def row(page, method):
    return page.locator(".methods > li").filter(has=page.get_by_label(method, exact=True))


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
    page.get_by_text("Show as a table").click()
    by_depth = page.get_by_role("table", name="Boards expanded at each depth").get_by_role("row")
    expect(by_depth.nth(1 + 21)).to_contain_text("73,770")
    assert "Sweep" in saved(page, "Save as SVG: Boards expanded at each depth").itertext()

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

    page.evaluate(f"location.hash = '{THIRTEEN}&view=searches&methods=bidirectional&split=12'")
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
