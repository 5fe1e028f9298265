"""Seeded random use of the real page. tests/web/walk.test.js takes many more walks."""

import json
from random import Random

import pytest
from playwright.sync_api import expect

from .. import reference
from .helpers import ARROWS, EASY, GAME, button, link, tab, target_cell

KEY, TARGET = "21RBWRWWEWW", "RBWRWWEWW"
PAINTED = "[...document.querySelectorAll('.target > button')].map((e) => e.dataset.colour).join('')"


def settle(page):
    expect(page.locator("#app")).to_have_attribute("aria-busy", "false")


def go_back(page):
    if page.evaluate("navigation.canGoBack"):
        page.go_back()


@pytest.mark.parametrize("seed", [1, 2])
def test_an_edit_changes_one_cell_and_undo_reaches_every_target(visit, without_solver, seed):
    page, random, made = visit(EASY), Random(seed), set()
    for _ in range(30):
        expect(page.locator(".target")).to_be_visible()
        action = random.choice(["paint"] * 4 + ["z", "y", "back", "reload"])
        if action == "paint":
            before, cell, colour = (
                page.evaluate(PAINTED),
                random.randrange(9),
                random.choice("WRBEX"),
            )
            page.locator(f".brushes > [data-colour={colour}]").click()
            target_cell(page, cell).click()
            made.add(after := page.evaluate(PAINTED))
            assert after == before[:cell] + colour + before[cell + 1 :]
        elif action in "zy":
            page.keyboard.press(action)
        else:
            page.reload() if action == "reload" else go_back(page)
    expect(page.locator(".target")).to_be_visible()
    for key, name in [("y", "Redo"), ("z", "Undo")]:
        made.discard(page.evaluate(PAINTED))
        for _ in range(40):
            if button(page, name).is_disabled():
                break
            page.keyboard.press(key)
            made.discard(page.evaluate(PAINTED))
    assert made == set()


@pytest.mark.parametrize("seed", [3, 4])
def test_only_wins_by_hand_become_a_best(visit, without_solver, seed):
    page, random = visit(GAME), Random(seed)
    other, site = page.context.new_page(), page.url.partition("#")[0]
    other.goto(site + GAME)
    earned = set()
    actions = ["win", "roll", "z", "friend", "answer", "reload", "tab", "restart"]
    for action in [*random.choices(actions, k=30), "restart", "restart", "win"]:
        expect(page.locator(".scoreboard")).to_be_visible()
        if action in ("win", "roll"):
            is_replay = page.locator(".replay").count()
            for move in "RUU" if action == "win" else random.choice("UDLR"):
                page.keyboard.press(ARROWS[move])
                fields = link(page)
                moves = fields.get("moves", "")[: int(fields.get("step", 999))]
                is_won = reference.tops(reference.play((2, 1), moves)) == TARGET
                if is_won and not is_replay:
                    earned.add(len(moves))
        elif action == "z":
            page.keyboard.press("z")
        elif action == "friend":
            page.goto(f"{site}{GAME}&moves=LRRUU")
        elif action == "answer":
            tab(page, "Solve").click()
            button(page, "Solve").click()
            tab(page, "Play").click()
        elif action == "reload":
            page.reload()
        elif action == "tab":
            page, other = other, page
            page.bring_to_front()
        else:
            page.locator(".commands > :is(.primary, [aria-label=Restart])").click(force=True)
        settle(page)
        results = json.loads(page.evaluate("localStorage['cubic8:progress']") or "{}")
        assert set(results.get("best", {}).values()) <= earned
    assert earned
    assert results["best"] == {KEY: min(earned)}
