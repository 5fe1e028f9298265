import re

import pytest
from playwright.sync_api import expect

from .helpers import EASY, PHONE, link, shrink_window
from .screens import each_screen, faults_of_fit, faults_on_a_phone, violations

UNFOLD = "document.querySelectorAll('details').forEach((each) => { each.open = true; })"
# Says whether the page is in that language by the end of the call.
CHOOSE_IN_ANOTHER_TAB = """(lang) => {
  const isShown = () => document.documentElement.lang.startsWith(lang);
  if (isShown()) return true;
  localStorage["cubic8:settings"] = JSON.stringify({ version: 1, lang });
  dispatchEvent(new StorageEvent("storage", { key: "cubic8:settings" }));
  return isShown();
}"""


def use_screen(page, width, scheme, height=700):
    page.set_viewport_size({"width": width, "height": height})
    shrink_window(page)
    page.emulate_media(color_scheme=scheme)


def use_language(page, language):
    if not page.evaluate(CHOOSE_IN_ANOTHER_TAB, language):
        expect(page.locator("html")).to_have_attribute("lang", re.compile(language))


def test_every_screen_passes_axe_and_fits_a_phone_in_each_language(visit):
    page, faults = visit(EASY), []
    for index, name in enumerate(each_screen(page)):
        one, other = ["light", "dark"][:: (-1) ** index]
        page.evaluate(UNFOLD)
        use_screen(page, 360, one)
        for language in ("en", "zh", "ja"):
            use_language(page, language)
            faults += [f"{name}, {language}: {fault}" for fault in faults_on_a_phone(page)]
        faults += [f"{name}, phone, {one}: {fault}" for fault in violations(page)]
        for width, height, languages in [(320, 568, ("ja", "en")), (667, 375, ("en", "ja"))]:
            use_screen(page, width, one, height)
            for language in languages:
                use_language(page, language)
                faults += [f"{name}, {language}, {width}: {fault}" for fault in faults_of_fit(page)]
        use_screen(page, 1280, other)
        use_language(page, "en")
        faults += [f"{name}, wide, {other}: {fault}" for fault in violations(page)]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    ("locale", "tag"), [("fr-FR", "en"), ("zh-CN", "zh-Hans"), ("ja-JP", "ja")]
)
def test_a_phone_opens_in_its_language_with_cause_and_effect_in_sight(
    visit, without_solver, locale, tag
):
    page = visit(EASY, locale=locale, **PHONE)
    expect(page.locator("html")).to_have_attribute("lang", tag)
    for part in ("h1", ".scene", ".invitation", ".target", ".answer .primary"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)


def test_the_link_and_the_switch_set_the_language(visit, without_solver):
    page = visit(EASY + "&lang=zh-CN", locale="ja-JP")
    expect(page.get_by_role("heading", level=1)).to_have_text("立体八数码")
    page.get_by_label("语言").select_option("en")
    expect(page.get_by_role("heading", level=1)).to_have_text("Cubic Eight")
    assert "lang" not in link(page)
    page.reload()
    expect(page.get_by_role("heading", level=1)).to_have_text("Cubic Eight")
