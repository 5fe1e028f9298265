import assert from "node:assert/strict";
import { test } from "node:test";
import { minutesUntilTomorrow, streak, today } from "../../web/model/days.js";
import { fromKey } from "../../web/model/puzzles.js";
import { askForDaily } from "../../web/state/daily.js";
import { isWon, leaveReplay, restart } from "../../web/state/game.js";
import { EASY, GAME, named, open, play, reload, setClock, THIRTEEN } from "./page.js";

const [LOS_ANGELES, TOKYO] = ["America/Los_Angeles", "Asia/Tokyo"];
const [ONE, OTHER] = [fromKey("21RBWRWWEWW"), fromKey("22WWWEBWWWW")];
const begin = (state, puzzle = ONE) => named(askForDaily(reload(state, THIRTEEN)), puzzle);
const ofRelease11 = (...dates) => ({
  "cubic8:results": { version: 1, days: Object.fromEntries(dates.map((date) => [date, 9])) },
});

test("the day turns at the player's own midnight", () => {
  setClock("2026-12-21T09:00", LOS_ANGELES);
  const monday = play(begin(open(EASY)), "RUU");
  setClock("2026-12-22T18:00", LOS_ANGELES);
  assert.deepEqual([streak(monday.saved), streak(play(begin(monday, OTHER), "R").saved)], [1, 2]);
  setClock("2026-12-23T00:00", LOS_ANGELES);
  assert.equal(streak(monday.saved), 0);
  setClock("2026-12-22T07:30", TOKYO);
  assert.deepEqual([today(), minutesUntilTomorrow()], ["2026-12-22", 16.5 * 60]);
  setClock("2026-11-01T00:30", LOS_ANGELES); // The clocks go back, so this day has 25 hours.
  assert.equal(minutesUntilTomorrow(), 24.5 * 60);
});

test("a daily counts for the day on which it was opened, and for no other", () => {
  setClock("2026-12-21T23:58", TOKYO);
  const begun = play(begin(open(EASY)), "R");
  setClock("2026-12-22T00:03", TOKYO);
  assert.deepEqual(play(named(reload(begun)), "UU").saved.days, { "2026-12-21": 3 });
  for (const day of ["2026-12-21", "2026-12-23"])
    assert.deepEqual(play(named(open(`${GAME}&day=${day}`)), "RUU").saved.days, {});
});

test("a daily that was won ahead of its day counts once it is opened on that day", () => {
  setClock("2026-12-20T12:00");
  const early = play(named(open(`${GAME}&day=2026-12-21`)), "RUU");
  setClock("2026-12-21T12:00");
  assert.deepEqual([early.saved.days, begin(early).saved.days], [{}, { "2026-12-21": 3 }]);
});

test("a link's word for the daily counts only once Python agrees", () => {
  setClock("2026-12-21T12:00");
  const won = play(open(`${GAME}&day=2026-12-21`), "RUU");
  assert.deepEqual(won.saved.days, {});
  assert.deepEqual(named(won, OTHER).saved.days, {});
  assert.deepEqual(named(won).saved.days, { "2026-12-21": 3 });
});

test("a friend's daily stores nothing until the visitor tries it", () => {
  setClock("2026-12-21T12:00");
  const watching = named(open(`${GAME}&day=2026-12-21&moves=RUU`));
  assert.deepEqual(watching.saved, open(EASY).saved);
  assert.deepEqual(play(named(leaveReplay(watching)), "RLRUU").saved.days, { "2026-12-21": 5 });
});

test("a finished daily opens on its win, also after Restart", () => {
  setClock("2026-12-21T12:00");
  const won = play(begin(open(EASY)), "RLRUU");
  for (const again of [begin(won), begin(restart(won))])
    assert.deepEqual([again.view, isWon(again), again.game.moves], ["play", true, "RLRUU"]);
});

test("a streak that release 1.1 kept by UTC survives, east and west", () => {
  setClock("2026-12-23T07:30", TOKYO); // It is the 22nd in UTC.
  const early = open(EASY, ofRelease11("2026-12-20", "2026-12-21"));
  assert.equal(streak(early.saved), 2);
  setClock("2026-12-23T20:00", TOKYO);
  assert.equal(streak(play(begin(early), "RUU").saved), 3);
  assert.equal(streak(open(EASY, ofRelease11("2026-12-20", "2026-12-21")).saved), 0);
  setClock("2026-12-21T19:00", LOS_ANGELES); // It is the 22nd in UTC.
  assert.equal(streak(open(EASY, ofRelease11("2026-12-21", "2026-12-22")).saved), 2);
});

test("a day that was really missed is not excused", () => {
  setClock("2026-12-21T12:00", TOKYO);
  const won = play(begin(open(EASY)), "RUU");
  setClock("2026-12-23T07:30", TOKYO);
  assert.equal(streak(reload(won).saved), 0);
});
