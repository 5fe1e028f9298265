import assert from "node:assert/strict";
import { test } from "node:test";
import { readLink, snapshotOf } from "../../web/model/link.js";
import { asPuzzle, blankDraft, randomTray, whatIsMissing } from "../../web/model/puzzle-draft.js";
import { setView } from "../../web/state/app.js";
import { paint, restore } from "../../web/state/editor.js";
import { undone } from "../../web/state/history.js";
import { followLink } from "../../web/state/link.js";
import { playOn, seek, timeline, togglePlaying } from "../../web/state/player.js";
import {
  advance,
  cellToEnter,
  choose,
  chooseKind,
  clearTray,
  paintTarget,
  placeCube,
  receiveWayHome,
  redoInToy,
  scramble,
  undoInToy,
} from "../../web/state/toy.js";
import { address, complaints, EASY, follow, open, ownCubes, reload, THIRTEEN } from "./page.js";

const TOY = "#start=3,1&target=WWWWEWWWW&poses=BRW,RWB,WBR,RBW,BWR,WRB,BRW,RWB";
const OTHER = "#start=1,1&target=WWWWEWWWW&poses=RWB,RWB,RWB,RWB,RWB,RWB,RWB,RWB";
const mend = (state, cell, pose) => placeCube(choose(state, cell), pose);
const entered = (state, poses) => poses.split(",").reduce(placeCube, state);
const missing = ({ toy }) => whatIsMissing(toy.draft).map(({ key }) => key);
const answered = (state) => receiveWayHome(state, "RULD".repeat(8));
const guided = (state, rolls) =>
  Array(rolls + 1)
    .fill()
    .reduce(advance, answered(state));
const nextVisit = (state) => ownCubes(reload(state, ""));
const place = (state) => [state.toy.puzzle, timeline(state).step];

test("a link to a scrambled tray opens the toy, unless it names Solve, and stores nothing", () => {
  assert.deepEqual(
    [open(TOY).view, open(`${TOY}&view=solve`).view, open(`${EASY}&view=toy`).view],
    ["toy", "solve", "toy"],
  );
  const mine = guided(open(TOY), 3);
  assert.equal(follow(mine, `${OTHER}&step=2`).saved, mine.saved);
});

test("mending two cells of a tray changes those two", () => {
  const halfway = mend(open(TOY), 2, "WRB");
  assert.deepEqual(missing(halfway), ["draft.noTrayGap"]);
  const state = mend(halfway, 5, "E");
  assert.equal(address(state), "#start=3,2&target=WWWWEWWWW&poses=BRW,RWB,WRB,WBR,RBW,WRB,BRW,RWB");
  assert.equal(cellToEnter(state), null);
});

test("four cells of nine are a draft, after a reload and at the next visit too", () => {
  const state = entered(ownCubes(open(THIRTEEN)), "RWB,E,BRW,WBR");
  for (const again of [reload(state), nextVisit(state)]) {
    assert.deepEqual(again.toy.draft, {
      cube: "contest",
      tray: ["RWB", "E", "BRW", "WBR", ...Array(5).fill("XXX")],
      target: "WWWWEWWWW",
    });
    assert.deepEqual([cellToEnter(again), missing(again), advance(again)], [4, ["draft.unknown"], again]);
  }
  assert.deepEqual(complaints(open(address(state).replace("RWB", "MPP"))), ["link.value"]);
});

test("each kind of cube keeps its own tray, and clearing one can be undone at the next visit", () => {
  const marked = entered(chooseKind(ownCubes(open(EASY)), "marked"), "MPP,OPP");
  const back = chooseKind(entered(chooseKind(marked, "contest"), "RWB"), "marked");
  assert.deepEqual([back.toy.draft, back.toy.draft.target], [marked.toy.draft, "MMMMEMMMM"]);
  assert.deepEqual(undoInToy(nextVisit(clearTray(back))).toy.draft, marked.toy.draft);
});

test("the toy and the editor write nothing of each other's", () => {
  const editing = paint(open(THIRTEEN), 0, "R");
  const guide = guided(mend(follow(editing, TOY), 0, "WRB"), 4);
  const back = setView(undoInToy(guide), "solve");
  assert.deepEqual([snapshotOf(back), back.edits], [snapshotOf(editing), editing.edits]);
  assert.deepEqual(place(ownCubes(restore(paint(setView(guide, "solve"), 1, "R"), undone))), place(guide));
});

test("Undo in the guide is one roll back, and no more", () => {
  const state = guided(mend(open(TOY), 0, "WRB"), 2);
  const earlier = [1, 2, 3].map((count) => Array(count).fill().reduce(undoInToy, state));
  assert.deepEqual(
    earlier.map(nextVisit).map(place),
    [1, 0, 0].map((step) => [state.toy.puzzle, step]),
  );
  assert.ok(earlier.every(({ toy }) => toy.mode === "guide"));
  assert.equal(redoInToy(earlier[0]).toy.step, 2);
});

test("the place is stored however it was reached, and is there before Python", () => {
  const state = guided(open(TOY), 2);
  for (const [reached, step] of [
    [state, 2],
    [seek(state, 9), 9],
    [playOn(togglePlaying(state)), 3],
  ])
    assert.deepEqual(place(nextVisit(reached)), [state.toy.puzzle, step]);
});

test("a tapped cube is mended on the tray as it lies now, and a stray tap loses nothing", () => {
  const state = guided(open(TOY), 5);
  const { board } = timeline(state);
  const tapped = choose(state, 0);
  for (const back of [advance(tapped), undoInToy(tapped), reload(tapped)])
    assert.equal(address(back), address(state));
  assert.deepEqual(place(undoInToy(answered(reload(tapped)))), [state.toy.puzzle, 4]);
  const mended = placeCube(tapped, "RBW");
  assert.deepEqual([timeline(mended).board, mended.toy.step], [board.with(0, "RBW"), 0]);
  assert.deepEqual(place(undoInToy(mended)), place(state));
});

test("the target takes paint only once it is chosen", () => {
  const state = ownCubes(open(EASY));
  assert.equal(paintTarget(state, 0, "R"), state);
  assert.equal(paintTarget(choose(state, "target"), 0, "R").toy.draft.target, "RWWWEWWWW");
});

test("a random tray is whole, and any cell may be empty or hold any pose", () => {
  for (const cube of ["contest", "marked"]) {
    const trays = Array.from({ length: 500 }, () => randomTray(cube));
    assert.ok(trays.every((tray) => asPuzzle({ ...blankDraft(cube), tray })));
    assert.equal(new Set(trays.flatMap((tray) => tray.map((pose, cell) => pose + cell))).size, 9 * 7);
  }
});

test("a stored tray that a link or a scramble replaces is within reach of Undo, at its place", () => {
  const mine = guided(open(TOY), 5);
  for (const other of [advance(follow(mine, OTHER)), scramble(mine, timeline(open(OTHER)).board)]) {
    assert.equal(address(other), `${OTHER}&step=0`);
    assert.deepEqual(place(undoInToy(choose(nextVisit(other), "tray"))), place(mine));
  }
});

test("Back to an older address of the guide does not take the toy back", () => {
  const early = guided(open(TOY), 2);
  const later = setView(seek(early, 9), "solve");
  assert.equal(timeline(followLink(later, readLink(address(early)), { game: null })).step, 9);
});
