from playwright.sync_api import expect

from cubic8 import Puzzle, solve

from .helpers import (
    HARDEST,
    THIRTY,
    button,
    expect_rendered_tops,
    expect_rolls,
    link,
    tab,
)


def cells(page, method):
    rows = page.get_by_role("table", name="Results").get_by_role("row")
    return rows.filter(has=page.get_by_role("rowheader", name=method)).get_by_role("cell")


def test_a_run_fills_the_table_and_charts_and_a_path_plays(visit):
    page = visit(THIRTY + "&view=searches")
    button(page, "Run").click()
    expect(page.get_by_text("Done", exact=True)).to_be_visible()
    for method in ("Sweep", "Bidirectional", "IDA*", "Branch and bound"):
        expect(cells(page, method).first).to_have_text("30")
    expect(cells(page, "Bidirectional").nth(1)).to_have_text("207,792")
    expect(page.get_by_text("Your split, 21: 207,792 expanded")).to_be_visible()
    expect(page.get_by_text("Best split, 20")).to_be_visible()

    page.get_by_text("Show as a table").first.click()
    by_depth = page.get_by_role("table", name="Boards at each depth").get_by_role("row")
    expect(by_depth.nth(1 + 21).get_by_role("cell").nth(1)).to_have_text("73,770")
    expect(by_depth.nth(1 + 30).get_by_role("cell").nth(2)).to_have_text("256")

    button(page, "Watch: Branch and bound").click()
    assert link(page)["moves"] == solve(Puzzle((1, 1), "RRRWWWRRE"), "dfs").moves
    button(page, "Last step").click()
    expect_rendered_tops(page, "RRRWWWRRE")


def test_run_solve_meanwhile_cancel_and_run_again(visit):
    page = visit(HARDEST + "&view=searches&methods=dfs&bound=0")
    button(page, "Run").click()
    expanded = cells(page, "Branch and bound").nth(1)
    expect(expanded).to_contain_text(",")
    expect(expanded).not_to_have_text(expanded.inner_text())
    worker = page.workers

    tab(page, "Solve").click()
    page.get_by_label("Examples").select_option(label="All white")
    expect_rolls(page, 9)
    tab(page, "Searches").click()
    expect(page.get_by_text("Running: Branch and bound")).to_be_visible()
    button(page, "Cancel").click()
    expect(cells(page, "Branch and bound").first).to_have_text("Cancelled")

    page.get_by_label("Mismatch bound").check()
    button(page, "Run").click()
    expect(cells(page, "Branch and bound").first).to_have_text("9")
    assert page.workers == worker


def test_the_settings_travel_in_the_link(visit):
    page = visit("#start=2,1&target=RRRBWBRRE&view=searches")
    for label in ("Sweep", "IDA*", "Branch and bound", "Never undo a roll", "Mismatch bound"):
        page.get_by_label(label, exact=True).uncheck()
    page.get_by_label("Stop at 30").check()
    page.get_by_role("slider").fill("19")
    page.get_by_label("the backward side").select_option("colours")
    assert page.evaluate("location.hash").endswith(
        "&methods=bidirectional&limit=30&split=19&backward=colours&noundo=0&bound=0"
    )

    page.reload()
    expect(page.get_by_role("checkbox", checked=True)).to_have_count(2)
    button(page, "Run").click()
    expect(cells(page, "Bidirectional").first).to_have_text("> 30")
    work = cells(page, "Bidirectional").nth(1).inner_text()
    expect(page.get_by_text(f"Your split, 19: {work} expanded")).to_be_visible()


def test_a_search_past_its_budget_says_so(visit):
    page = visit(HARDEST + "&view=searches&methods=bidirectional&split=0")
    button(page, "Run").click()
    expect(page.get_by_role("alert")).to_contain_text("budget of 5,000,000 boards held")
    expect(cells(page, "Bidirectional").first).to_have_text("Gave up")
