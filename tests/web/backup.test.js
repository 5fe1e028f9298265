import assert from "node:assert/strict";
import { test } from "node:test";
import { mergeBackup, readBackup, writeBackup } from "../../web/model/backup.js";
import { readSaved, recordsOf } from "../../web/model/saved.js";
import { showLoaded } from "../../web/state/app.js";
import { placeCube, undoInToy } from "../../web/state/toy.js";
import { complaints, GAME, open, ownCubes, play, store } from "./page.js";

const KEY = "21RBWRWWEWW";
const results = (tables) => ({ "cubic8:progress": { version: 1, ...tables } });
const code = (text, ...earlier) => ({ "cubic8:code:bfs": { version: 1, text, earlier } });
const judge = (input) => ({ "cubic8:judge": { version: 1, input, output: "" } });
const merged = (here, file) => mergeBackup(here, readBackup(writeBackup(file)).records);
const recordsAfter = (state) => recordsOf(state.saved);

test("an empty browser gets all that the file has", () => {
  const state = placeCube(ownCubes(play(open(GAME), "RLRUU")), "RWB");
  const { records, passedOver } = merged({}, { ...recordsAfter(state), ...code("mine"), ...judge("1 1") });
  assert.deepEqual([readSaved(records), passedOver], [state.saved, []]);
  assert.deepEqual([records["cubic8:code:bfs"].text, records["cubic8:judge"].input], ["mine", "1 1"]);
});

test("whichever way a file goes, no result is lowered", () => {
  const one = results({ best: { [KEY]: 3, "22WWWEBWWWW": 5 }, days: { "2026-12-21": 9 } });
  const other = results({ best: { [KEY]: 7, "22WWWEBWWWW": 1 } });
  for (const { records } of [merged(one, other), merged(other, one)]) {
    const { best, days } = readSaved(records);
    assert.deepEqual([best, days], [{ [KEY]: 3, "22WWWEBWWWW": 1 }, { "2026-12-21": 9 }]);
  }
});

test("a file and a tab agree on the fewest rolls", () => {
  const [low, high] = [3, 5].map((rolls) => results({ fewest: { [KEY]: rolls } }));
  const ofTab = store(high, open(GAME), open(GAME, low));
  for (const records of [merged(low, high).records, merged(high, low).records, ofTab])
    assert.deepEqual(readSaved(records).fewest, { [KEY]: 3 });
});

test("two games of one puzzle, and two drafts of one program, are both kept", () => {
  const lines = (here, file) => {
    const [one, other] = [here, file].map((moves) => recordsAfter(play(open(GAME), moves)));
    const game = readSaved(merged(one, other).records).games[KEY];
    return [game, ...game.earlier].map(({ moves }) => moves);
  };
  assert.deepEqual([lines("LU", "UL"), lines("LU", "LUR")], [["LU", "UL"], ["LUR"]]);
  const { records } = merged(code("here", "older"), code("there", "oldest"));
  assert.deepEqual(records["cubic8:code:bfs"], {
    version: 1,
    text: "here",
    earlier: ["there", "older", "oldest"],
  });
});

const manyGames = (count, from) => {
  const game = { moves: "R", step: 1, hinted: [], finished: [], counted: false };
  const keys = Array.from({ length: count }, (_, index) => `22${String(from + index).padStart(9, "0")}`);
  return results({ games: Object.fromEntries(keys.map((key) => [key, game])) });
};

test("a file's games are all taken, and the limit is said when it is met", () => {
  for (const [count, kept, passedOver] of [
    [1000, 1003, []],
    [4999, 5000, [{ key: "backup.gamesDropped", values: { count: 2 } }]],
  ]) {
    const result = merged(manyGames(count, 0), manyGames(3, count));
    assert.deepEqual(
      [Object.keys(open(GAME, result.records).saved.games).length, result.passedOver],
      [kept, passedOver],
    );
  }
  const beginning = (count) => complaints(play(open(GAME, manyGames(count, 0)), "L"));
  assert.deepEqual([beginning(4999), beginning(5000)], [[], ["game.tooManyGames"]]);
});

test("the file's game of the puzzle on show is there at once", () => {
  const before = open(GAME);
  const saved = readSaved(merged({}, recordsAfter(play(before, "LU"))).records);
  assert.equal(showLoaded({ ...before, saved }, before.saved).game.moves, "LU");
});

test("what cannot be merged is said", () => {
  const tray = (pose) => recordsAfter(placeCube(ownCubes(open(GAME)), pose));
  const { records, passedOver } = merged(
    { ...tray("RWB"), ...judge("1") },
    { ...tray("BRW"), ...judge("2") },
  );
  assert.deepEqual(passedOver, [{ key: "backup.trayInUndo" }, { key: "backup.judgeKept" }]);
  assert.deepEqual(
    [readSaved(records).trays, records["cubic8:judge"]],
    [readSaved(tray("RWB")).trays, undefined],
  );
  assert.equal(undoInToy(ownCubes(open(GAME, records))).toy.draft.tray[0], "BRW");
});

test("another file, a cut one and a later release's are refused", () => {
  const file = writeBackup(results({ best: { [KEY]: 3 } }));
  for (const text of ["", "null", "[]", '{"format": "cubic8 progress"}', file.slice(0, -9)])
    assert.equal(readBackup(text).refusal.key, "backup.notOurs");
  assert.equal(readBackup(writeBackup({ "cubic8:progress": { version: 2 } })).refusal.key, "backup.later");
});
