import assert from "node:assert/strict";
import { test } from "node:test";
import { snapshotOf } from "../../web/model/link.js";
import { whatIsMissing } from "../../web/model/puzzle-draft.js";
import { EXAMPLES } from "../../web/model/puzzles.js";
import { replacePuzzle } from "../../web/state/app.js";
import {
  chooseCell,
  chosenCell,
  clearTray,
  draftOnShow,
  enterOwnCubes,
  leaveOwnCubes,
  paint,
  placeCube,
  redoEdit,
  startFromHere,
  typeColour,
  undoEdit,
} from "../../web/state/editor.js";
import {
  playSolution,
  receiveSolution,
  seek,
  stepBy,
  timeline,
  togglePlaying,
} from "../../web/state/player.js";
import { rollInSolve } from "../../web/state/solve-roll.js";
import { address, complaints, EASY, follow, GAME, open, reload, THIRTEEN } from "./page.js";

const TOY = "#start=3,1&target=WWWWEWWWW&poses=BRW,RWB,WBR,RBW,BWR,WRB,BRW,RWB";
const typed = (state, target) => [...target].reduce(typeColour, state);
const drag = (state, cells, colour) =>
  cells.reduce((next, cell) => paint(next, cell, colour, snapshotOf(state)), state);
const mend = (state, cell, pose) => placeCube(chooseCell(state, cell), pose);
const entered = (state, poses) => poses.split(",").reduce(placeCube, state);
const missing = (state) => whatIsMissing(draftOnShow(state)).map(({ key }) => key);
const answered = (state) => receiveSolution(state, "RULD".repeat(8));
const guided = (state, rolls) => Array(rolls).fill(1).reduce(stepBy, answered(state));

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

test("mending two cells of a tray changes those two, and the guide begins at its first roll", () => {
  const halfway = mend(open(TOY), 2, "WRB");
  assert.deepEqual(missing(halfway), ["draft.noTrayGap"]);
  const state = answered(mend(halfway, 5, "E"));
  assert.equal(address(state), "#start=3,2&target=WWWWEWWWW&poses=BRW,RWB,WRB,WBR,RBW,WRB,BRW,RWB");
  assert.deepEqual([chosenCell(state), timeline(state).step, timeline(state).moves[0]], [null, 0, "R"]);
});

test("four cells of nine are a draft, after a reload and on another day's visit too", () => {
  const state = entered(enterOwnCubes(open(THIRTEEN)), "RWB,E,BRW,WBR");
  for (const again of [reload(state), enterOwnCubes(reload(state, ""))]) {
    assert.deepEqual(again.draft, {
      cube: "contest",
      tray: ["RWB", "E", "BRW", "WBR", ...Array(5).fill("XXX")],
      target: "WWWWEWWWW",
    });
    assert.deepEqual(
      [chosenCell(again), missing(again), timeline(answered(again)).moves],
      [4, ["draft.unknown"], ""],
    );
  }
  assert.equal(address(leaveOwnCubes(state)), THIRTEEN);
  assert.deepEqual(complaints(open(address(state).replace("RWB", "MPP"))), ["link.value"]);
});

test("each kind of cube keeps its own tray, and clearing one can be undone", () => {
  const marked = entered(enterOwnCubes(open(EASY), "marked"), "MPP,OPP");
  const back = enterOwnCubes(entered(enterOwnCubes(marked, "contest"), "RWB"), "marked");
  assert.deepEqual([back.draft, back.draft.target], [marked.draft, "MMMMEMMMM"]);
  assert.deepEqual(enterOwnCubes(reload(undoEdit(clearTray(back)), "")).draft, marked.draft);
});

test("Undo brings back the place in a guide, whatever left it", () => {
  const state = guided(open(TOY), 12);
  for (const stray of [
    (now) => paint(now, 0, "R"),
    (now) => seek(seek(now, 3), 0),
    (now) => replacePuzzle(now, EXAMPLES.ring),
    (now) => follow(now, TOY),
    (now) => ({ ...togglePlaying(now), step: 20 }),
    playSolution,
    startFromHere,
    leaveOwnCubes,
  ]) {
    assert.notEqual(address(stray(state)), `${TOY}&step=12`);
    assert.equal(timeline(answered(undoEdit(stray(state)))).step, 12);
    assert.equal(address(undoEdit(stray(state))), `${TOY}&step=12`);
  }
  assert.equal(address(rollInSolve(state, "U")), `${TOY}&step=12`);
});

test("the place in the guide to an entered tray is there at the next visit", () => {
  const state = guided(mend(open(TOY), 0, "WRB"), 5);
  assert.equal(address(enterOwnCubes(reload(state, ""))), address(state));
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

test("a roll in Solve begins a game, in which the solution's rolls are not the player's", () => {
  assert.equal(address(rollInSolve(open(EASY), "R")), `${GAME}&moves=R`);
  assert.equal(address(rollInSolve(open(EASY), "D")), EASY);
  assert.equal(address(rollInSolve(stepBy(open(EASY), 1), "U")), `${EASY}&step=2`);
  assert.equal(address(rollInSolve(stepBy(open(EASY), 1), "L")), `${GAME}&moves=RL&finished=1`);
});
