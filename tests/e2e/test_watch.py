import re

import pytest
from playwright.sync_api import expect

from cubic8 import Puzzle
from cubic8.textbook import textbook_sources
from tools.toolchain import ROOT

from .helpers import (
    HARDEST,
    PHONE,
    PROJECTOR,
    SVG,
    button,
    encloses,
    fits_the_window,
    link,
    saved,
    tab,
)
from .screens import faults_on_a_phone, violations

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
        page.get_by_label("Method").select_option(label=name)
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
