"""The editorial's pages in the site."""

import pytest
from playwright.sync_api import expect

from .helpers import PHONE, fields
from .screens import violations


@pytest.mark.parametrize(("name", "theme"), [("index.html", "light"), ("zh.html", "dark")])
def test_a_page_reads_on_a_phone(visit, name, theme):
    page = visit(f"editorial/{name}#two-sides", color_scheme=theme, **PHONE)
    expect(page.locator("p:has(#two-sides) + h2")).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert violations(page) == []


def test_each_step_opens_its_scene(visit):
    page = visit("editorial/")
    scenes = page.locator("main a[href^='../']").evaluate_all("(all) => all.map((a) => a.href)")
    assert len(scenes) >= 6
    page.get_by_role("link", name="See three rolls").click()
    expect(page.get_by_test_id("roll-count")).to_have_text("3")
    for scene in scenes[1:]:
        page.goto(scene)
        part = fields(scene)["part"].title()
        expect(page.get_by_role("link", name=part)).to_have_attribute("aria-current", "page")
        if part == "Watch":
            expect(page.locator(".sentence")).to_contain_text("begins with the start board")
            expect(page.locator(".choices select").first).to_have_value(fields(scene)["method"])
        else:
            expect(page.locator(".story")).to_be_visible()
        expect(page.get_by_role("alert").filter(has_text="link")).to_have_count(0)
