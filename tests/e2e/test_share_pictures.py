"""The pictures behind Share, decoded and held against the reference model."""

from xml.etree import ElementTree

from PIL import Image
from playwright.sync_api import expect

from .. import reference
from ..decoded import frames_of, target_in, tops_in
from .helpers import EASY, GAME, PHONE, THIRTY, button, copied, expect_left, press, tab
from .screens import faults_on_a_phone, violations

TARGET = "RBWRWWEWW"
SHARE_SHEET = """
    navigator.canShare = () => true;
    navigator.share = async ({ files: [{ name, type }] }) => {
      window.sent = [name, type, navigator.userActivation.isActive];
    };
"""


def saved(page, name):
    with page.expect_download() as download:
        button(page, name).press("Enter")
    return download.value.path()


def boards_in(gif):
    frames = frames_of(gif)
    assert min(frames[0][1], frames[-1][1]) >= 1000
    assert target_in(frames[-1][0], 116) == TARGET
    return [tops_in(picture) for picture, milliseconds in frames if milliseconds > 100]


def boards_along(moves):
    return [reference.tops(reference.play((2, 1), moves[:done])) for done in range(len(moves) + 1)]


def test_a_game_a_puzzle_a_solution_and_a_search_offline(visit, host):
    page = visit(GAME, service_workers="allow")
    expect_left(page, 3)
    page.wait_for_function("() => navigator.serviceWorker.controller")
    host.stop()
    press(page, "U")
    button(page, "Share").click()
    assert boards_in(saved(page, "GIF of the game")) == boards_along("U")

    tab(page, "Solve").click()
    button(page, "Share").click()
    with Image.open(saved(page, "Picture of the puzzle")) as still:
        assert (tops_in(still), target_in(still, 176)) == ("WEWWWWWWW", TARGET)
    assert boards_in(saved(page, "GIF of the solution")) == boards_along("RUU")

    page.keyboard.press("Escape")
    page.evaluate(
        "location.hash = '#start=2,1&target=EBWWWWWWW&view=searches&part=watch&method=bfs'"
    )
    expect(page.locator(".node").first).to_be_visible()
    words = " ".join(ElementTree.parse(saved(page, "Save the tree as SVG")).getroot().itertext())
    assert all(each in words for each in ("Breadth-first", "Target", "Current", "Frontier"))
    button(page, "Share").click()
    frames = frames_of(saved(page, "GIF of the search"))
    assert len(frames) == int(page.get_by_role("slider").get_attribute("max")) + 1
    # The start is all white, and the board that shows the target has a blue cube.
    assert [has_blue_in_its_tree(frames[at][0]) for at in (0, -1)] == [False, True]


def has_blue_in_its_tree(picture):
    colours = picture.crop((0, 75, *picture.size)).getcolors()
    return any(blue > red + 100 for _, (red, _, blue) in colours)


def test_a_phone_can_cancel_and_hands_the_file_to_its_share_sheet(visit, held_back):
    page = visit(f"{THIRTY}&moves=UL", before=SHARE_SHEET, **PHONE)
    button(page, "Share").tap()
    button(page, "GIF of these rolls").tap()
    expect(button(page, "Cancel")).to_be_focused()
    expect(page.get_by_role("progressbar", name="Drawing")).to_be_in_viewport()
    assert faults_on_a_phone(page) == []
    button(page, "Cancel").tap()
    expect(page.get_by_role("progressbar", name="Drawing")).to_have_count(0)

    held_back.set()
    button(page, "Picture of the puzzle").tap()
    expect(button(page, "Send…")).to_be_in_viewport()
    assert (page.evaluate("window.sent"), violations(page)) == (None, [])
    button(page, "Send…").tap()
    assert page.evaluate("window.sent") == ["cubic8-11RRRWWWRRE.png", "image/png", True]


def test_a_site_without_the_encoder_says_so(visit, host, site_files, without_solver):
    [listing] = [file for name, file in site_files.items() if name.endswith("/python/files.js")]
    lacking = listing.replace(b"gifenc.js", b"other.js")
    host.faults["files.js"] = lambda handler: handler.answer("text/javascript", lacking)
    page = visit(f"{THIRTY}&moves=UL")
    button(page, "Share").click()
    button(page, "GIF of these rolls").click()
    expect(page.get_by_role("alert")).to_contain_text("without its GIF encoder")


def test_a_games_embed_code_begins_a_new_game(visit, without_solver):
    page = visit(EASY + "&view=play")
    press(page, "R")
    button(page, "Share").click()
    button(page, "Copy the embed code").click()
    code = copied(page, "Embed code copied")
    assert "embed=1" in code
    assert "moves" not in code
