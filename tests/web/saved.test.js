import assert from "node:assert/strict";
import { test } from "node:test";
import { readSaved } from "../../web/model/saved.js";
import { chooseLanguage } from "../../web/state/app.js";
import { EASY, GAME, open, play, store } from "./page.js";

const LESSON = "#start=2,2&target=WEWWRWWWW&view=play";

test("a win in a tab that has missed another's changes keeps them all", () => {
  const [one, other] = [open(GAME), open(LESSON)];
  const first = store({}, one, chooseLanguage(play(one, "RUU"), "zh"));
  const saved = readSaved(store(first, other, play(other, "D")));
  assert.deepEqual([saved.lang, saved.best], ["zh", { "21RBWRWWEWW": 3, "22WEWWRWWWW": 1 }]);
  assert.equal(Object.keys(saved.games).length, 2);
  assert.equal(readSaved(store(first, one, play(one, "RLRUU"))).best["21RBWRWWEWW"], 3);
});

test("damaged entries are passed over", () => {
  const best = { "21RBWRWWEWW": 7, junk: 3, "22WWWEBWWWW": null };
  assert.deepEqual(readSaved({ "cubic8:progress": { version: 1, best } }).best, { "21RBWRWWEWW": 7 });
  for (const record of [null, 5, "text", [], { version: 1, best: "text", games: 3, lang: "xx" }]) {
    assert.deepEqual(readSaved({ "cubic8:settings": record, "cubic8:progress": record }), readSaved({}));
  }
  const game = { moves: "RU", step: 1, hinted: [], finished: [], counted: false };
  const resumed = (changes) =>
    open(EASY, { "cubic8:progress": { version: 1, games: { "21RBWRWWEWW": { ...game, ...changes } } } }).game
      .moves;
  assert.equal(resumed({}), "RU");
  for (const damage of [{ moves: "DD" }, { step: 3 }, { hinted: 1 }]) assert.equal(resumed(damage), "");
  assert.equal(resumed({ earlier: [4] }), "RU");
});

test("a later release's record is not overwritten", () => {
  const before = open(GAME);
  const later = { "cubic8:progress": { version: 2 } };
  assert.deepEqual(store(later, before, play(before, "RUU")), later);
});

test("a best on other cubes is kept by its whole puzzle", () => {
  const before = open("#start=2,1&target=EPXXXXXXX&cube=marked&view=play");
  const records = store({}, before, play(before, "R"));
  assert.deepEqual(readSaved(records).best, { "21EPXXXXXXX-marked": 1 });
});
