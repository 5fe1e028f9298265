import assert from "node:assert/strict";
import { test } from "node:test";
import { snapshotOf } from "../../web/model/link.js";
import { draftOnShow, whatIsMissing } from "../../web/model/puzzle-draft.js";
import { EXAMPLES } from "../../web/model/puzzles.js";
import { replacePuzzle } from "../../web/state/app.js";
import { paint, restore, typeColour } from "../../web/state/editor.js";
import { redone, undone } from "../../web/state/history.js";
import { playSolution, receiveSolution, stepBy, timeline } from "../../web/state/player.js";
import { rollInSolve } from "../../web/state/solve-roll.js";
import { address, EASY, GAME, open, reload, THIRTEEN } from "./page.js";

const undoEdit = (state) => restore(state, undone);
const redoEdit = (state) => restore(state, redone);
const typed = (state, target) => [...target].reduce(typeColour, state);
const drag = (state, cells, colour) =>
  cells.reduce((next, cell) => paint(next, cell, colour, snapshotOf(state)), state);
const missing = (state) => whatIsMissing(draftOnShow(state)).map(({ key }) => key);

test("nine letters give that target, wherever the empty cell was and goes", () => {
  const withGap = (colours, gap) => `${colours.slice(0, gap)}E${colours.slice(gap)}`;
  for (let from = 0; from < 9; from++) {
    for (let to = 0; to < 9; to++) {
      const state = typed(typed(open(""), withGap("BBWWRRBW", from)), withGap("RWXRWBRB", to));
      assert.deepEqual([state.puzzle.target, state.draft], [withGap("RWXRWBRB", to), null]);
    }
  }
});

test("a target with no gap or with two stays as it was painted, and has no solution", () => {
  for (const [cell, colour, target, fault] of [
    [6, "B", "RBWRWWBWW", "draft.noTargetGap"],
    [0, "E", "EBWRWWEWW", "draft.targetGaps"],
  ]) {
    const state = playSolution(receiveSolution(reload(paint(open(EASY), cell, colour)), "RUU"));
    assert.deepEqual([state.draft.target, missing(state)], [target, [fault]]);
    assert.deepEqual([timeline(state).moves, state.playing], ["", false]);
  }
});

test("a stroke, and a whole new puzzle, are each one step of Undo", () => {
  const painted = drag(open(""), [0, 1, 2], "W");
  const replaced = replacePuzzle(painted, EXAMPLES.ring);
  assert.equal(undoEdit(replaced).puzzle.target, "WWWRWWEWW");
  assert.equal(undoEdit(undoEdit(undoEdit(replaced))).puzzle.target, "RBWRWWEWW");
  assert.deepEqual(redoEdit(redoEdit(undoEdit(undoEdit(replaced)))).puzzle, EXAMPLES.ring);
  assert.deepEqual([painted.entry, paint(painted, 3, "B").entry, replaced.entry], [1, 1, 2]);
});

test("a link opens with nothing to undo", () => {
  assert.equal(address(undoEdit(open(THIRTEEN))), THIRTEEN);
});

test("a roll in Solve begins a game, unless the answer shows", () => {
  assert.equal(address(rollInSolve(open(EASY), "R")), `${GAME}&moves=R`);
  assert.equal(address(rollInSolve(open(EASY), "D")), EASY);
  assert.equal(address(rollInSolve(stepBy(open(EASY), 1), "U")), `${EASY}&step=1`);
  assert.equal(address(rollInSolve(stepBy(open(EASY), 1), "L")), `${EASY}&step=1`);
});
