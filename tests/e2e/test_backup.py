"""Progress outlives a browser's storage."""

import pytest
from playwright.sync_api import expect

from .helpers import BLOCKED_STORAGE, GAME, button, expect_made, press, tab

COUNT_REQUESTS = "window.asked = 0; navigator.storage.persist = async () => ++window.asked"


def test_persistent_storage_is_not_asked_for_unprompted(visit, without_solver):
    page = visit(GAME, before=COUNT_REQUESTS)
    press(page, "RUU")
    expect(page.get_by_text("Your best: 3 rolls")).to_be_visible()
    assert page.evaluate("asked") == 0


def test_a_file_carries_progress_and_drafts_even_out_of_blocked_storage(
    visit, without_solver, tmp_path
):
    old = visit(GAME, before=BLOCKED_STORAGE)
    press(old, "RLRUU")
    tab(old, "Judge").click()
    old.locator("#judge-output").fill("my output")
    tab(old, "Solve").click()
    button(old, "My own cubes…").click()
    button(old, "red top, white front").click()
    button(old, "Save or load progress").click()
    with old.expect_download() as download:
        button(old, "Save to a file").click()
    saved = tmp_path / "from Notepad.json"
    saved.write_text(download.value.path().read_text("utf-8"), encoding="utf-16", newline="\r\n")

    new = visit(GAME)
    press(new, "L")
    button(new, "Save or load progress").click()
    new.locator("#backup-file").set_input_files(__file__)
    expect(new.get_by_role("alert")).to_contain_text("test_backup.py was not loaded")
    new.locator("#backup-file").set_input_files(saved)
    expect(new.get_by_role("dialog")).to_contain_text("Puzzles won: 1")
    new.go_back()
    expect(new.get_by_text("Your best: 5 rolls")).to_be_visible()
    expect_made(new, 1)
    tab(new, "Judge").click()
    expect(new.locator("#judge-output")).to_have_value("my output")
    tab(new, "Solve").click()
    button(new, "My own cubes…").click()
    expect(new.get_by_text("Cell 2 of 9")).to_be_visible()


@pytest.mark.parametrize(
    ("address", "keys", "shown"),
    [(GAME, ["ArrowLeft", "ArrowUp"], "2rolls made"), ("#view=toy", "12", "Cell 3 of 9")],
    ids=["game", "tray"],
)
def test_what_is_loaded_shows_at_once_and_stays(visit, without_solver, address, keys, shown):
    old, new = visit(address), visit(address)
    expect(old.locator(".scene")).to_be_visible()
    for key in keys:
        old.keyboard.press(key)
    for page in (old, new):
        button(page, "Save or load progress").click()
    with old.expect_download() as download:
        button(old, "Save to a file").click()
    new.locator("#backup-file").set_input_files(download.value.path())
    expect(new.locator(".bench")).to_contain_text(shown)
    new.go_back()
    expect(new.get_by_role("dialog")).to_have_count(0)
    expect(new.locator(".bench")).to_contain_text(shown)
