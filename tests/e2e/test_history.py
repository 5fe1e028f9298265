"""Back, a reload, a second tab and a stray touch lose nothing."""

from playwright.sync_api import expect

from .helpers import (
    BLOCKED_STORAGE,
    EASY,
    GAME,
    PHONE,
    button,
    centre,
    copied,
    eventually,
    expect_made,
    fields,
    link,
    press,
    stored,
    swipe,
    tab,
    target_cell,
)

FILL_STORAGE = """for (let size = 2 ** 23; size >= 1; size /= 2)
  try { localStorage.setItem(size, "x".repeat(size)); } catch {}"""


def test_back_returns_to_a_painted_puzzle_its_scroll_position_and_keeps_the_language(
    visit, without_solver
):
    page = visit(EASY + "&lang=ja")
    page.locator(".target > button").nth(2).click()
    page.locator(".others > select").select_option("hardest")
    page.locator(".language > select").select_option("en")
    expect(button(page, "Solve")).to_be_visible()
    page.get_by_text("Every puzzle").click()
    page.evaluate("scrollTo(0, 100)")
    tab(page, "Play").dispatch_event("click")
    expect_made(page, 0)
    assert page.evaluate("scrollY") == 0
    page.go_back()
    expect(page.get_by_label("Examples")).to_have_value("hardest")
    eventually(lambda: page.evaluate("scrollY"), 100)
    page.go_back()
    eventually(lambda: link(page), {"start": "2,1", "target": "RBRRWWEWW"})
    expect(button(page, "Solve")).to_be_visible()


def test_back_closes_the_rules_and_ends_painting_without_leaving_the_site(visit, without_solver):
    page = visit(EASY)
    for cell in (2, 4):
        target_cell(page, cell).click()
    for close in (page.go_back, lambda: page.keyboard.press("Escape")):
        button(page, "Rules and guide").click()
        expect(page.get_by_role("dialog")).to_be_visible()
        close()
        eventually(lambda: page.evaluate("history.state.dialog"), None)
        expect(page.get_by_role("dialog")).to_have_count(0)
        assert link(page)["target"] == "RBRRRWEWW"
    page.go_back()
    eventually(lambda: link(page), fields(EASY))
    button(page, "Undo").click()
    assert link(page)["target"] == "RBRRRWEWW"


def test_a_shared_link_has_no_language(visit, without_solver):
    page = visit(EASY + "&lang=en")
    button(page, "Share").click()
    assert "lang" not in fields(copied(page, "Link copied"))


def test_a_game_survives_back_a_reload_elsewhere_a_level_and_restart(visit, without_solver):
    page = visit(EASY)
    tab(page, "Play").click()
    press(page, "LUR")
    page.go_back()
    page.reload()
    tab(page, "Play").click()
    expect_made(page, 3)
    page.get_by_role("button", name="Lesson 3").click()
    expect_made(page, 0)
    page.go_back()
    expect_made(page, 3)
    for away, back, made in [
        ("Home", "y", 1),
        (None, "Control+z", 1),
        ("Control+z", "Control+y", 1),
    ]:
        page.keyboard.press(away) if away else button(page, "Restart").click()
        expect_made(page, 0)
        page.keyboard.press(back)
        expect_made(page, made)
    assert link(page)["moves"] == "LUR"


def test_two_tabs_share_their_results_and_settings(visit, without_solver):
    one = visit(GAME)
    other = one.context.new_page()
    other.goto(one.url)
    other.get_by_text("More options").click()
    other.get_by_role("checkbox", name="Show the rolls left").uncheck()
    press(one, "RLRUU")
    expect(other.get_by_text("Your best: 5 rolls")).to_be_visible()
    other.get_by_role("heading", level=1).click()
    press(other, "RUU")
    expect(one.get_by_text("Your best: 3 rolls")).to_be_visible()
    expect_made(one, 5)
    assert stored(one)["best"] == {"21RBWRWWEWW": 3}
    assert stored(one, "settings")["showLeft"] is False


def test_blocked_storage_is_said_and_results_last_in_the_tab(visit, without_solver):
    page = visit(GAME, before=BLOCKED_STORAGE)
    expect(page.get_by_role("alert").filter(has_text="storage is blocked")).to_be_in_viewport()
    press(page, "RU")
    page.reload()
    press(page, "U")
    button(page, "Restart").click()
    expect(page.get_by_text("Your best: 3 rolls")).to_be_visible()


def test_full_storage_is_said_until_there_is_room_again(visit, without_solver):
    page = visit(GAME)
    expect_made(page, 0)
    page.evaluate(FILL_STORAGE)
    press(page, "R")
    expect(page.get_by_role("alert")).to_contain_text("storage is full")
    page.evaluate("localStorage.clear()")
    press(page, "UU")
    expect(page.get_by_role("alert")).to_have_count(0)
    page.reload()
    expect(page.get_by_text("Your best: 3 rolls")).to_be_visible()


def test_a_pasted_link_opens_at_the_top(visit, without_solver):
    page = visit(GAME, **PHONE)
    page.locator("footer").scroll_into_view_if_needed()
    page.evaluate(f"location.hash = '{GAME}&moves=R'")
    expect(page.locator(".scoreboard")).to_be_in_viewport(ratio=1)


def test_a_scroll_neither_paints_nor_rolls(visit, without_solver):
    page = visit(EASY, **PHONE)
    swipe(page, centre(target_cell(page, 8)), 0, -80)
    eventually(lambda: page.evaluate("scrollY") > 0, True)
    assert link(page)["target"] == "RBWRWWEWW"

    page = visit(GAME, **PHONE)
    scene = page.locator(".scene").bounding_box()
    swipe(page, (scene["x"] + 15, scene["y"] + scene["height"] - 15), 0, -80)
    eventually(lambda: page.evaluate("scrollY") > 0, True)
    expect_made(page, 0)
