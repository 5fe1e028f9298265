"""Save pictures of the real page, to look at. Run as `python -m tools.screenshots`."""

from argparse import ArgumentParser

from playwright.sync_api import expect, sync_playwright

from tests.e2e.helpers import PHONE, THIRTEEN, button, launch_browser
from tests.e2e.screens import each_screen
from tests.support import hosting_the_site

from .toolchain import ROOT, SCREENSHOTS

SIZES = {
    "phone": PHONE,
    "laptop": {"viewport": {"width": 1366, "height": 700}},
    "projector": {"viewport": {"width": 1920, "height": 1080}},
}
PREVIEW = {"viewport": {"width": 1400, "height": 735}}  # the shape of a link's preview


def photograph_a_roll(page, site, path):
    page.clock.install()
    page.goto(f"{site}{THIRTEEN}&step=8")
    expect(page.get_by_text("harder than")).to_be_attached()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 5)
    button(page, "Play").click()
    page.clock.run_for(260)
    page.screenshot(path=path)


def photograph_every_screen(page, site, size, language):
    page.goto(site)
    for name in each_screen(page):
        page.evaluate("scrollTo(0, 0)")
        for theme in ("light", "dark"):
            page.emulate_media(color_scheme=theme)
            path = SCREENSHOTS / f"{name}-{size}-{language}-{theme}.png"
            page.screenshot(path=path, animations="disabled")
            print(path)


def main():
    parser = ArgumentParser(prog="python -m tools.screenshots", description=__doc__)
    parser.add_argument("--preview", action="store_true", help="renew only the picture for links")
    parser.add_argument("--size", choices=SIZES, action="append", help="default: all")
    parser.add_argument("--language", choices=["en", "zh", "ja"], default="en")
    arguments = parser.parse_args()
    expect.set_options(timeout=40_000)
    with hosting_the_site() as host, sync_playwright() as playwright:
        browser = launch_browser(playwright)
        if arguments.preview:
            page = browser.new_page(locale="en", **PREVIEW)
            return photograph_a_roll(page, host.url, ROOT / "web/public/preview.png")
        for size in arguments.size or SIZES:
            options = {"locale": arguments.language, "reduced_motion": "reduce", **SIZES[size]}
            with browser.new_page(**options) as page:
                photograph_every_screen(page, host.url, size, arguments.language)
    return None


if __name__ == "__main__":
    main()
