import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { LEVELS, starsEarned } from "../../web/model/progress.js";
import { playInSolve, setView } from "../../web/state/app.js";
import {
  askFor,
  leaveReplay,
  playLevel,
  receiveHints,
  restart,
  revisit,
  rewind,
  setShowLeft,
  uncoverCount,
} from "../../web/state/game.js";
import { playSolution, receiveSolution, stepBy, timeline } from "../../web/state/player.js";
import { keepLowest, nextLevel, showsCount, unratedKey } from "../../web/state/results.js";
import { follow, GAME, named, open, play, reload, setClock } from "./page.js";

const KEY = "21RBWRWWEWW";
const DAILY = `${GAME}&day=2026-12-21`;
const solved = (state) => receiveSolution(state, "RUU");
const daily = () => solved(named(open(DAILY)));
const told = (state) => receiveHints(state, [timeline(state).board], [{ moves: "RUU" }]);
const hinted = (state) => told(askFor(state, "hint"));
const earned = (state) => [starsEarned(reload(state).saved, KEY), state.saved.best[KEY]];
const inSolve = (act) => (state) => setView(act(setView(state, "solve")), "play");

beforeEach(() => setClock("2026-12-21T09:00"));

test("stars go to a win, to the fewest rolls, and to doing that unaided", () => {
  assert.deepEqual(earned(play(daily(), "RLRUU")), [1, 5]);
  assert.deepEqual(earned(play(hinted(daily()), "RUU")), [2, undefined]);
  assert.deepEqual(earned(play(daily(), "RUU")), [3, 3]);
  assert.deepEqual(earned(play(hinted(restart(play(daily(), "RUU"))), "RLRUU")), [3, 3]);
});

test("past the lessons the count begins hidden, and a reload does not forget that it was shown", () => {
  const shown = (level) => showsCount(playLevel(open(GAME), level));
  assert.deepEqual([shown(LEVELS[7]), shown(LEVELS[8]), showsCount(daily())], [true, false, false]);
  assert.equal(showsCount(reload(play(uncoverCount(daily()), "R"))), true);
  assert.equal(showsCount(reload(uncoverCount(daily()))), true);
  assert.equal(showsCount(reload(daily(), GAME)), false);
});

test("a level won before Python is rated afterwards", () => {
  const won = play(playLevel(open(GAME), LEVELS[0]), "R");
  assert.deepEqual([starsEarned(won.saved, LEVELS[0].key), unratedKey(won)], [1, LEVELS[0].key]);
  const rated = keepLowest(won, "fewest", LEVELS[0].key, 1);
  assert.deepEqual([starsEarned(rated.saved, LEVELS[0].key), unratedKey(rated)], [3, undefined]);
  assert.equal(playLevel(won, LEVELS[0]).game.moves, "");
  assert.equal(nextLevel(reload(won, GAME)), LEVELS[1]);
  assert.equal(nextLevel(playLevel(won, LEVELS.at(-1))), LEVELS[1]);
});

test("every level has a name in the page", async () => {
  const strings = (await import("../../web/i18n/en.js")).default;
  for (const { chapter, title: name, number } of LEVELS) {
    assert.ok(`chapter.${chapter}` in strings, chapter);
    assert.ok(name.length === 1 || `${number > 8 ? "level" : "lesson"}.${name}` in strings, name);
  }
});

for (const [name, help] of Object.entries({
  "a hint": hinted,
  "uncovering the rolls left": uncoverCount,
  "a hint at an earlier roll": (state) => told(revisit(play(state, "LR"), 1)),
})) {
  test(`${name} costs that game its third star, and no other game`, () => {
    const helped = rewind(help(daily()));
    for (const same of [helped, solved(reload(helped))])
      assert.deepEqual(earned(play(same, "RUU")), [2, undefined]);
    for (const next of [restart(helped), solved(reload(restart(helped)))])
      assert.deepEqual(earned(play(next, "RUU")), [3, 3]);
  });
}

test("what was seen elsewhere costs nothing", () => {
  for (const look of [
    inSolve(playSolution),
    (state) => setView(playInSolve(state, state.puzzle, "RUU"), "play"),
    (state) => leaveReplay(stepBy(follow(state, `${DAILY}&moves=RUU`), -1)),
  ])
    assert.deepEqual(earned(play(look(play(daily(), "R")), "UU")), [3, 3]);
});

test("the count that a setting hid is uncovered for one game", () => {
  const hidden = play(setShowLeft(solved(open(GAME)), false), "R");
  assert.deepEqual([hidden, uncoverCount(hidden), restart(uncoverCount(hidden))].map(showsCount), [
    false,
    true,
    false,
  ]);
  assert.deepEqual(earned(play(setShowLeft(hidden, true), "UU")), [2, undefined]);
});

test("the Solve tab shows no move until it is asked", () => {
  const looked = setView(daily(), "solve");
  assert.deepEqual([timeline(looked).moves, timeline(playSolution(looked)).moves], ["", "RUU"]);
});
