"""Nothing on the screen breaks up, or hides what a person needs."""

from datetime import datetime

import pytest
from playwright.sync_api import expect

from cubic8 import Pack, Puzzle, solve
from cubic8.model.pack_link import pack_link

from .helpers import EASY, GAME, THIRTEEN, button, eventually, link, press

SMALL_PHONE = {"width": 320, "height": 568}
# How many faces bear a letter, and the least area that one has on the screen, out of 1.
LETTERED_FACES = """() => {
  const size = parseFloat(getComputedStyle(document.querySelector(".lens")).fontSize);
  const areas = [...document.querySelectorAll(".letter")]
    .filter((letter) => getComputedStyle(letter).opacity > 0)
    .map(({ parentElement: face }) => {
      const [a, b, c] = [[0, 0], [100, 0], [0, 100]].map(([left, top]) => {
        const corner = face.appendChild(document.createElement("i"));
        Object.assign(corner.style, { position: "absolute", left: `${left}%`, top: `${top}%` });
        const box = corner.getBoundingClientRect();
        corner.remove();
        return box;
      });
      return ((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)) / size ** 2;
    });
  return { count: areas.length, least: Math.min(...areas) };
}"""
COVERED = """([cover, things]) => {
  const a = document.querySelector(cover).getBoundingClientRect();
  return [...document.querySelectorAll(things)].filter((thing) => {
    const b = thing.getBoundingClientRect();
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  }).map((thing) => thing.outerHTML.slice(0, 80));
}"""
TOAST = """async (key) => {
  const app = new URL(document.querySelector("[data-app]").dataset.app, location);
  (await import(`${app}state/store.js`)).dispatch((state) => ({ ...state, toast: { key } }));
  await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
}"""


def test_a_face_seen_edge_on_has_no_letter(visit, without_solver):
    page = visit(GAME, reduced_motion="no-preference", viewport=SMALL_PHONE)
    expect(page.locator(".face").first).to_be_visible()
    assert page.evaluate(LETTERED_FACES)["count"] == 16  # the tops and the fronts
    press(page, "RU")
    for _ in range(10):  # as they roll
        assert page.evaluate(LETTERED_FACES)["least"] > 0.25
    page.emulate_media(reduced_motion="reduce")
    for key in "]t":
        before = page.locator(".world").first.get_attribute("style")
        page.keyboard.press(key)
        expect(page.locator(".world").first).not_to_have_attribute("style", before)
        eventually(lambda: page.evaluate(LETTERED_FACES)["least"] > 0.25, True)
    eventually(lambda: page.evaluate(LETTERED_FACES)["count"], 8)


def expect_whole_board(page):
    expect(page.locator(".won .stars")).to_be_visible()
    for language in ("zh", "ja", "en"):
        page.locator(".language select").select_option(language)
        page.wait_for_function(
            "(code) => document.documentElement.lang.startsWith(code)", arg=language
        )
        for size in ({"width": 667, "height": 375}, SMALL_PHONE):
            page.set_viewport_size(size)
            page.evaluate("scrollTo(0, 0)")
            eventually(lambda: page.evaluate(COVERED, [".won", ".face, .wall"]), [])
            for part in (".tray", ".won", ".commands"):
                expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
        eventually(lambda: page.locator(".tray").bounding_box()["width"] > 120, True)


def test_every_kind_of_win_leaves_the_board_whole_on_a_small_phone(visit):
    page = visit(GAME, viewport=SMALL_PHONE)
    press(page, "RLRUU")
    expect_whole_board(page)

    page.clock.set_fixed_time(datetime(2026, 12, 25, 12))
    button(page, "Puzzle of the day").click()
    eventually(lambda: link(page).get("target"), "BEWRBBWRB")
    moves = solve(Puzzle((3, 2), "BEWRBBWRB")).moves
    press(page, moves[0] + dict(zip("UDLR", "DURL", strict=True))[moves[0]] + moves)
    expect_whole_board(page)

    page.clock.set_fixed_time(datetime(2026, 12, 26, 12))
    expect_whole_board(page)
    expect(page.locator(".won button")).to_have_count(3)

    page.evaluate(
        "(hash) => { location.hash = hash; }",
        pack_link(Pack.parse("# A pack\n1 1 BEW/WWW/WWW\n"), ""),
    )
    expect(page.locator(".place")).to_be_visible()
    press(page, "UDL")
    expect_whole_board(page)


@pytest.mark.parametrize("view", [GAME, EASY, THIRTEEN + "&view=toy", "#view=judge"])
def test_no_toast_covers_a_control(visit, without_solver, view):
    page = visit(view, viewport=SMALL_PHONE)
    expect(page.locator(".view button").first).to_be_attached()
    controls = [".toast > p", "a, button, select, textarea"]
    for scroll in (0, 150, 2000):
        page.evaluate("(top) => scrollTo(0, top)", scroll)
        for key in ("share.datasetCopied", "replay.notYours")[: 2 if view == GAME else 1]:
            page.evaluate(TOAST, key)
            expect(page.locator(".toast > p")).to_be_in_viewport(ratio=0.99)
            assert page.evaluate(COVERED, controls) == []
    page.locator(".share").click()
    expect(page.locator(".toast")).to_have_text("Link copied")
    assert page.evaluate(COVERED, controls) == []
