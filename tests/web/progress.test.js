import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { LEVELS, starsEarned } from "../../web/model/progress.js";
import { playInSolve, setView } from "../../web/state/app.js";
import {
  askFor,
  playLevel,
  receiveFinish,
  receiveHints,
  restart,
  revisit,
  rewind,
  showCount,
} from "../../web/state/game.js";
import { playSolution, receiveSolution, stepBy, timeline } from "../../web/state/player.js";
import { keepLowest, nextLevel, showsCount, starsOfGame, unratedKey } from "../../web/state/results.js";
import { EASY, follow, GAME, named, open, play, reload, setClock } from "./page.js";

const KEY = "21RBWRWWEWW";
const DAILY = `${GAME}&day=2026-12-21`;
const solved = (state) => receiveSolution(state, "RUU");
const daily = () => solved(named(open(DAILY)));
const told = (state) => receiveHints(state, [timeline(state).board], [{ left: 3, best: "R" }]);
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
  assert.equal(showsCount(reload(play(showCount(daily()), "R"))), true);
  assert.equal(showsCount(reload(showCount(daily()))), true);
  assert.equal(showsCount(reload(daily(), GAME)), false);
});

test("a level won before Python is rated afterwards", () => {
  const won = play(playLevel(open(GAME), LEVELS[0]), "R");
  assert.deepEqual([starsEarned(won.saved, LEVELS[0].key), unratedKey(won)], [1, LEVELS[0].key]);
  const rated = keepLowest(won, "fewest", LEVELS[0].key, 1);
  assert.deepEqual([starsEarned(rated.saved, LEVELS[0].key), unratedKey(rated)], [3, undefined]);
  assert.equal(playLevel(won, LEVELS[0]).game.moves, "");
  assert.equal(nextLevel(reload(won, GAME)), LEVELS[1]);
  assert.equal(nextLevel(playLevel(won, LEVELS.at(-1))), undefined);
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
  "the rolls left": showCount,
  Finish: (state) => receiveFinish(state, "RUU"),
  "going back to a roll": (state) => told(revisit(play(state, "LR"), 1)),
  "the Solve button": inSolve(playSolution),
  "a step of the solution": inSolve((state) => stepBy(state, 1)),
  "a link to the solution": (state) => setView(follow(state, `${EASY}&moves=RUU`), "play"),
  "a search's path": (state) => setView(playInSolve(state, state.puzzle, "RUU"), "play"),
})) {
  test(`${name} is help for the rest of the day, and no longer`, () => {
    const helped = help(daily());
    for (const again of [rewind(helped), restart(helped), solved(reload(helped, GAME))])
      assert.deepEqual(earned(play(again, "RUU")), [2, undefined]);
    setClock("2026-12-22T00:01");
    assert.deepEqual(earned(play(restart(helped), "RUU")), [3, 3]);
    assert.deepEqual(earned(play(solved(reload(helped, GAME)), "RUU")), [3, 3]);
  });
}

test("the Solve tab shows no move until it is asked, nor again the next day", () => {
  const looked = setView(daily(), "solve");
  assert.equal(timeline(looked).moves, "");
  assert.deepEqual(earned(play(setView(reload(looked), "play"), "RUU"))[1], 3);
  const asked = setView(playSolution(looked), "play");
  setClock("2026-12-22T09:00");
  assert.equal(timeline(setView(asked, "solve")).moves, "");
});

test("help taints the game that it was taken in past midnight, but not a win before it", () => {
  const midway = inSolve(playSolution)(play(daily(), "R"));
  assert.equal(starsOfGame(inSolve(playSolution)(play(daily(), "RUU"))), 3);
  setClock("2026-12-22T00:01");
  assert.deepEqual(earned(play(midway, "UU")), [2, undefined]);
});
