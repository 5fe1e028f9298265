import assert from "node:assert/strict";
import { test } from "node:test";
import { readLink } from "../../web/model/link.js";
import { EXAMPLES } from "../../web/model/puzzles.js";
import { momentAt } from "../../web/model/recording.js";
import { layoutOf } from "../../web/model/tree-layout.js";
import { replacePuzzle, setView } from "../../web/state/app.js";
import * as compare from "../../web/state/compare.js";
import { followLink } from "../../web/state/link.js";
import { setPart } from "../../web/state/searches.js";
import * as watch from "../../web/state/watch.js";
import { address, complaints, EASY, open, THIRTEEN } from "./page.js";

const SEARCHES = `${THIRTEEN}&view=searches`;
const opened = (hash) => ({ ...open(hash), compare: compare.NEW_COMPARE, watch: watch.NEW_WATCH });
const pending = (state) => compare.pendingTrials(state).map(({ method }) => method);
const finish = (state) =>
  pending(state).length ? finish(compare.receiveResult(state, { moves: "R" })) : state;

/** A tree from the parent of each node, and steps from words such as "add:1". */
const recordingOf = (parents, words, backwardFrom = parents.length) => {
  const depthOf = (node) => (parents[node] === null ? 0 : 1 + depthOf(parents[node]));
  return {
    nodes: parents.map((parent, node) => ({ parent, depth: depthOf(node), backward: node >= backwardFrom })),
    steps: words.split(" ").map((word) => {
      const [kind, ...numbers] = word.split(":");
      const [node, other] = numbers.map(Number);
      return { kind, node, [kind === "goals" ? "count" : "twin"]: other };
    }),
  };
};
const PASSES = recordingOf(
  [null, 0, 0, 1],
  "start:0 expand:0 cut:1 cut:2 pass expand:0 expand:1 found:3 returned",
);

test("a link opens the part that it names, an old one Compare, and the tab Watch", () => {
  for (const hash of [
    `${SEARCHES}&part=compare`,
    `${SEARCHES}&part=compare&methods=bfs,astar&heuristic=patterns`,
    `${SEARCHES}&part=write&starter=bfs`,
    `${SEARCHES}&part=watch&method=dfs&ceiling=14&at=70&embed=1`,
    `${SEARCHES}&part=watch&method=astar&example=1`,
  ])
    assert.equal(address(open(hash)), hash);
  assert.equal(open(SEARCHES).searches.part, "compare");
  assert.equal(
    address(setView(open(EASY), "searches")),
    `${EASY}&view=searches&part=watch&method=bfs&example=1`,
  );
  assert.ok(open("#view=searches&part=watch").searches.watch.onExample);
  assert.equal(open(`${SEARCHES}&embed=1`).view, "solve");
  assert.deepEqual(complaints(open(`${SEARCHES}&part=watch&method=sweep&at=x`)), [
    "link.value",
    "link.value",
  ]);
});

test("a link with nothing to compare opens Watch on its example", () => {
  for (const hash of ["#view=searches", "#view=searches&lang=ja", "#view=searches&method=astar"]) {
    const { part, watch } = open(hash).searches;
    assert.deepEqual([part, watch.onExample], ["watch", true], hash);
  }
  for (const field of [EASY.slice(1), "day=2026-12-25", "methods=dfs", "bound=0", "split=9", "limit=30"])
    assert.equal(open(`#view=searches&${field}`).searches.part, "compare", field);
});

test("Compare deepens the opening puzzle, and keeps any other", () => {
  assert.deepEqual(setPart(open(EASY), "compare").puzzle, EXAMPLES.limit);
  assert.deepEqual(setPart(open(THIRTEEN), "compare").puzzle, open(THIRTEEN).puzzle);
});

test("a result stands only beside its own question", () => {
  const done = finish(opened(`${SEARCHES}&methods=bidirectional,dfs`));
  assert.deepEqual(pending(compare.chooseMethod(done, "astar", true)), ["astar"]);
  assert.deepEqual(pending(compare.setOptions(done, { split: 5 })), ["bidirectional"]);
  assert.deepEqual(compare.compareOf(replacePuzzle(done, EXAMPLES.ring)).results, {});
});

test("Compare opens on the steps, and a link with any setting but the split on all the methods", () => {
  assert.equal(opened(`${SEARCHES}&split=9`).searches.methods, null);
  for (const field of ["methods=", "limit=30", "backward=colours", "noundo=0", "bound=0", "heuristic=none"]) {
    const state = opened(`${SEARCHES}&split=9&${field}`);
    assert.ok(state.searches.methods, field);
    assert.deepEqual(opened(address(state)).searches, state.searches);
    assert.deepEqual(compare.showSteps(state).searches, opened(`${SEARCHES}&split=9`).searches);
  }
  assert.ok(opened(address(compare.showAllMethods(opened(SEARCHES)))).searches.methods);
});

test("a long step stops early, unless it is asked to go on", () => {
  const tablesDone = compare.receiveResult(opened(SEARCHES), { moves: "R" });
  const long = compare.receiveResult(tablesDone, { expanded: 4_000_000 });
  assert.deepEqual(pending(long), ["idastar"]);
  assert.deepEqual(pending(compare.runTheRest(long)), ["dfs", "idastar"]);
  assert.ok(pending(compare.showAllMethods(long)).includes("dfs"));
});

test("a search that has begun goes on while the split moves, and Cancel loses no finished result", () => {
  const oneDone = compare.receiveResult(opened(`${SEARCHES}&methods=bidirectional,astar`), { moves: "R" });
  const running = compare.receiveResult(oneDone, { expanded: 9 });
  assert.deepEqual(pending(compare.setOptions(running, { split: 5 })), ["astar", "bidirectional"]);
  assert.deepEqual(pending(compare.runTheRest(compare.cancelRun(running))), ["astar"]);
});

test("a cancelled search stays so while others run", () => {
  const cancelled = compare.cancelRun(opened(`${SEARCHES}&methods=dfs`));
  assert.deepEqual(pending(compare.chooseMethod(cancelled, "sweep", true)), ["sweep"]);
});

test("a released link's bound=0 still takes IDA*'s bound away, and marked cubes have no tables", () => {
  assert.equal(compare.trialOf(opened(`${SEARCHES}&bound=0`), "idastar").options.heuristic, "none");
  const marked = compare.showAllMethods(replacePuzzle(opened(SEARCHES), EXAMPLES.harris));
  assert.deepEqual(pending(marked), ["sweep", "bidirectional", "idastar", "dfs"]);
});

test("one choice of heuristic governs the bound too, and a link may still set them apart", () => {
  const used = (state) => [
    compare.trialOf(state, "dfs").options.bound,
    compare.trialOf(state, "astar").options.heuristic,
  ];
  const apart = opened(`${SEARCHES}&bound=0&heuristic=mismatch`);
  assert.deepEqual(used(apart), [false, "mismatch"]);
  assert.deepEqual(used(opened(`${SEARCHES}&heuristic=none`)), [true, "none"]);
  for (const name of ["none", "mismatch", "patterns"])
    assert.deepEqual(used(opened(address(compare.chooseHeuristic(apart, name)))), [name !== "none", name]);
});

test("a new pass leaves the last one's tree behind it", () => {
  const { statuses, milestones, expanded } = momentAt(PASSES, 6);
  assert.deepEqual([...statuses.values()], ["expanded", "expanded", "earlier"]);
  assert.deepEqual([milestones.map(({ count }) => count), expanded], [[1, 2], 3]);
});

test("two trees face each other", () => {
  const both = recordingOf([null, 0, null, 2], "start:0 goals:2:256 expand:0 add:1 expand:2 meet:3:1", 2);
  assert.equal(momentAt(both, 5).milestones[0].count, 2);
  assert.deepEqual(
    layoutOf(both).places.map(({ row }) => row),
    [0, 1, 3, 2],
  );
});

test("a board waits in one place, and a search ends on its solution's board", () => {
  const words = "start:0 expand:0 reach:1 again:2:1 reach:3 again:3:3 expand:2:1 returned:3";
  const own = recordingOf([null, 0, 0, 0], words);
  assert.deepEqual([...momentAt(own, 6).statuses.values()], ["expanded", "seen", "expanded", "frontier"]);
  assert.deepEqual([momentAt(own, 7).current, momentAt(own, 7).solution.node], [3, 3]);
});

test("no two boards of a tree overlap", () => {
  const parents = [
    null,
    ...Array.from({ length: 400 }, (_, node) => Math.floor((node * (3 + (node % 7))) / 10)),
  ];
  const words = parents.map((_, node) => `${node % 3 ? "add" : "seen"}:${node}`).join(" ");
  const { places, columns } = layoutOf(recordingOf(parents, words));
  const sorted = places.toSorted((one, other) => one.row - other.row || one.x - other.x);
  for (const [index, { x, row, size }] of sorted.entries()) {
    const next = sorted[index + 1];
    const limit = next?.row === row ? next.x - next.size / 2 : columns;
    assert.ok(x > 0 && x + size / 2 <= limit + 1e-9, `row ${row}`);
  }
});

test("the user's own run opens in Watch, and jumps go from pass to solution", () => {
  let state = { ...watch.watchOwn(open(EASY), PASSES), watch: watch.NEW_WATCH };
  assert.match(address(state), /view=searches&part=watch&method=own/);
  const stops = [1, 1, 1, 1, -1, -1, -1].map((direction) => {
    state = watch.jump(state, direction);
    return watch.stepOf(state);
  });
  assert.deepEqual(stops, [4, 7, 8, 8, 7, 4, 0]);
  assert.equal(watch.runOf(watch.chooseNode(state, 3)).chosen, null);
  assert.equal(watch.runOf(watch.chooseNext(watch.seek(state, 3), -1)).chosen, 1);
  assert.equal(watch.playOn(watch.togglePlaying(state), 9).searches.watch.playing, false);
});

test("a pasted link inherits neither playing nor Fit", () => {
  const link = "#view=searches&part=watch&method=bfs";
  const busy = watch.toggleFit(watch.togglePlaying(watch.receiveRecording(opened(link), PASSES)));
  const shown = ({ searches }) => [searches.watch.playing, searches.watch.zoom];
  assert.deepEqual(shown(busy), [true, 0]);
  assert.deepEqual(shown(followLink(busy, readLink(`${link}&at=3`))), [false, 1]);
});

test("a recording is dropped with its question, and a link's step waits for it", () => {
  const waiting = watch.stepBy(opened(`${SEARCHES}&part=watch&method=bfs&at=50`), 1);
  assert.equal(waiting.searches.watch.step, 50);
  const state = watch.receiveRecording(waiting, PASSES);
  assert.equal(state.searches.watch.step, 8);
  assert.equal(watch.recordingOf(watch.watchOn(state, EXAMPLES.ring)), null);
  assert.equal(watch.recordingOf(watch.watchAnother(state, { method: "astar" })), null);
});
