import assert from "node:assert/strict";
import { test } from "node:test";
import { helpTaken } from "../../web/model/game.js";
import { readLink } from "../../web/model/link.js";
import { fromKey } from "../../web/model/puzzles.js";
import { replacePuzzle, set, setView } from "../../web/state/app.js";
import {
  askFor,
  finishOn,
  isWon,
  leaveReplay,
  receiveHints,
  redo,
  restart,
  resumeEarlier,
  rewind,
  undo,
} from "../../web/state/game.js";
import { followLink } from "../../web/state/link.js";
import { stepBy, timeline } from "../../web/state/player.js";
import { address, complaints, EASY, follow, GAME, open, play, reload, tap } from "./page.js";

const best = (state) => state.saved.best["21RBWRWWEWW"];
const told = (state) => receiveHints(state, [timeline(state).board], [{ moves: "UU" }]);

function finished(state, rest) {
  let next = askFor(receiveHints(state, [timeline(state).board], [{ moves: rest }]), "finish");
  while (next.playing) next = finishOn(next);
  return next;
}

test("illegal rolls, and rolls after a win, do nothing", () => {
  const state = play(open(GAME), "DRRUUL");
  assert.deepEqual([state.game.moves, isWon(state), best(state)], ["RUU", true, 3]);
  assert.equal(tap(open(GAME), 8).game.moves, "");
  assert.equal(tap(open(GAME), 2).game.moves, "L");
});

test("Undo and Home keep the moves for Redo, and a new roll replaces them", () => {
  const state = play(open(GAME), "LUR");
  assert.equal(address(undo(state)), `${GAME}&moves=LUR&step=2`);
  assert.equal(address(redo(redo(undo(state)))), `${GAME}&moves=LUR`);
  assert.equal(address(redo(rewind(state))), `${GAME}&moves=LUR&step=1`);
  assert.equal(play(undo(state), "U").game.moves, "LUU");
});

test("Restart can be undone, after a reload and a second Restart too", () => {
  const restarted = restart(restart(play(open(GAME), "LUR")));
  assert.equal(address(restarted), GAME);
  assert.equal(address(undo(reload(restarted))), `${GAME}&moves=LUR`);
  assert.equal(resumeEarlier(resumeEarlier(play(restarted, "R"))).game.moves, "R");
});

test("a game survives Back, a reload on another view, another puzzle and its own challenge link", () => {
  const state = play(open(GAME), "LUR");
  assert.equal(setView(follow(state, EASY), "play").game.moves, "LUR");
  assert.equal(setView(reload(state, `${EASY}&view=judge`), "play").game.moves, "LUR");
  const elsewhere = replacePuzzle(state, fromKey("22WWWEBWWWW"));
  assert.equal(elsewhere.game.moves, "");
  assert.equal(replacePuzzle(reload(elsewhere), state.puzzle).game.moves, "LUR");
  assert.equal(reload(state, GAME).game.moves, "LUR");
});

test("no line of play is lost to Restart twice, to Home and a roll, or to another tab", () => {
  const lines = ({ game }) => [game, ...game.earlier].map(({ moves }) => moves).sort();
  const restarted = play(restart(play(restart(play(open(GAME), "LUR")), "UL")), "R");
  assert.deepEqual(lines(reload(restarted)), ["LUR", "R", "UL"]);
  assert.deepEqual(lines(play(rewind(play(open(GAME), "LUR")), "U")), ["LUR", "U"]);
  const otherTab = set(open(GAME), { saved: play(open(GAME), "LUR").saved });
  assert.deepEqual(lines(reload(play(otherTab, "UL"))), ["LUR", "UL"]);
  const seen = [1, 2, 3].map((count) => Array(count).fill().reduce(resumeEarlier, restarted).game.moves);
  assert.deepEqual(seen, ["UL", "LUR", "R"]);
});

test("a friend's game is a replay that leaves the visitor's results and game alone", () => {
  const mine = play(open(GAME), "LUR");
  const visiting = follow(mine, `${GAME}&moves=RUU&hinted=1&counted=1`);
  const meddled = [undo, (state) => stepBy(state, -1), (state) => tap(state, 6), restart, rewind, redo]
    .concat((state) => told(askFor(state, "hint")))
    .reduce((state, act) => act(state), visiting);
  assert.deepEqual(meddled.saved, mine.saved);
  assert.equal(address(reload(meddled)), `${GAME}&moves=RUU&step=2&hinted=1&counted=1`);
  assert.equal(reload(meddled).replay.moves, "RUU");
  assert.equal(address(leaveReplay(meddled)), `${GAME}&moves=LUR`);
});

test("a link whose moves begin one's own game is a replay, and the game stays where it was", () => {
  const mine = play(open(GAME), "LUR");
  for (const visiting of [follow(mine, `${GAME}&moves=L`), reload(mine, `${GAME}&moves=LUR&step=1`)]) {
    assert.deepEqual([visiting.replay.step, visiting.saved], [1, mine.saved]);
    assert.equal(address(leaveReplay(visiting)), `${GAME}&moves=LUR`);
  }
});

test("Back to an older address of one's own game shows the game as it stands", () => {
  const earlier = play(open(GAME), "R");
  const state = followLink(play(told(askFor(earlier, "hint")), "UL"), readLink(address(earlier)), {
    game: earlier.game,
  });
  assert.deepEqual([state.replay, address(state)], [null, `${GAME}&moves=RUL&hinted=2`]);
});

test("rolls that Finish made are known after a reload, and earn nothing", () => {
  const state = finished(play(open(GAME), "R"), "UU");
  assert.equal(address(state), `${GAME}&moves=RUU&finished=2-3`);
  const again = play(undo(reload(state)), "U");
  assert.deepEqual([isWon(again), helpTaken(again.game).finished, best(again)], [true, 1, undefined]);
});

test("rolls that Finish made and Undo took back can be made by hand", () => {
  assert.equal(best(play(rewind(finished(open(GAME), "RUU")), "RUU")), 3);
});

test("a hint counts once it has shown", () => {
  const asked = askFor(play(open(GAME), "R"), "hint");
  assert.deepEqual(play(asked, "U").game.hinted, []);
  assert.equal(address(play(redo(undo(told(asked))), "U")), `${GAME}&moves=RU&hinted=2`);
});

test("ten thousand moves and no more", () => {
  const start = open(GAME);
  const state = set(start, { game: { ...start.game, moves: "LR".repeat(5000), step: 10_000 } });
  assert.deepEqual(complaints(play(state, "R")), ["game.tooManyMoves"]);
  assert.deepEqual(complaints(finished(undo(state), "RRUU")), ["game.tooManyMoves"]);
});
