// What each release wrote in links and in storage. Never change these: people still have them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { mergeBackup, readBackup } from "../../web/model/backup.js";
import { draftFor, readDrafts } from "../../web/model/drafts.js";
import { readTexts } from "../../web/model/judge-texts.js";
import { readPacks } from "../../web/model/own-packs.js";
import { starsEarned } from "../../web/model/progress.js";
import { topsOf } from "../../web/model/rules.js";
import { readSaved } from "../../web/model/saved.js";
import { chooseLanguage } from "../../web/state/app.js";
import { timeline } from "../../web/state/player.js";
import { address, EASY, GAME, migrated, open, play, store, THIRTEEN } from "./page.js";

const RELEASED = { version: 1, best: { "21RBWRWWEWW": 7, "22WWWEBWWWW": 1 }, showLeft: false, lang: "ja" };
const KEY = "21RBWRWWEWW";
function draftIn(records, starter = "bfs") {
  const { text, earlier } = draftFor(readDrafts(records), { starter, code: null });
  return { text, earlier };
}
const fieldsOf = (hash) => Object.fromEntries(new URLSearchParams(hash.slice(1)));

test("the links that release 1.0 documents and writes open unchanged", () => {
  for (const hash of [
    EASY,
    `${GAME}&moves=RU`,
    `${GAME}&moves=RUU&step=1&embed=1`,
    `${EASY}&moves=RLRUU&step=4&lang=ja`,
    `${EASY}&embed=1`,
    `${EASY}&view=judge`,
    `${THIRTEEN}&step=5`,
  ]) {
    assert.equal(address(open(hash)), hash);
    assert.deepEqual(open(hash).alerts, []);
  }
  assert.equal(topsOf(timeline(open(`${GAME}&moves=RU`)).board), "RBWEWWWWW");
  assert.equal(address(open("")), EASY);
  assert.equal(open(`${EASY}&view=judge&embed=1`).view, "solve");
});

test("a record of release 1.0 opens whole", () => {
  const { best, showLeft, lang } = open(GAME, { cubic8: RELEASED }).saved;
  assert.deepEqual({ version: 1, best, showLeft, lang }, RELEASED);
});

test("the links that release 1.1 writes open unchanged", () => {
  for (const hash of [
    "#start=2,2&target=OOOOEOOOO&cube=marked",
    "#start=1,1&target=MMXMEMMMM&cube=marked&poses=PPM,MPP,POP,OPP,PMP,PPO,PPM,PMP&view=play&moves=LU",
    "#start=2,2&target=WWWWEWWWW&poses=RWB,BRW,WBR,RBW,BWR,WRB,RWB,BRW&step=3",
    `${GAME}&moves=RLRUU&hinted=1,3&finished=4-5&counted=1`,
    "#start=3,2&target=BEWRBBWRB&view=play&day=2026-12-25",
    `${THIRTEEN}&view=searches&part=watch&method=dfs&at=40&ceiling=15`,
    `${THIRTEEN}&view=searches&part=write&starter=judge`,
  ]) {
    assert.deepEqual(fieldsOf(address(open(hash))), fieldsOf(hash));
    assert.deepEqual(open(hash).alerts, []);
  }
});

test("the links to Compare of releases 1.0 and 1.1, which name no part, open whole", () => {
  for (const hash of [
    `${THIRTEEN}&view=searches`,
    `${THIRTEEN}&view=searches&methods=bidirectional&limit=30&split=19&backward=colours&noundo=0&bound=0`,
    `${THIRTEEN}&view=searches&methods=patterns,astar&heuristic=patterns`,
  ]) {
    assert.deepEqual(fieldsOf(address(open(hash))), { ...fieldsOf(hash), part: "compare" });
    assert.deepEqual(open(hash).alerts, []);
  }
});

test("the records of release 1.1 open whole", () => {
  const tables = {
    best: { "21RBWRWWEWW": 5, "22OOOOEOOOO-marked": 40 },
    helped: { "22WWWWEWWWW-RWB,BRW,WBR,RBW,BWR,WRB,RWB,BRW": 18 },
    fewest: { "21RBWRWWEWW": 3 },
    days: { "2026-12-25": 12 },
  };
  const earlier = { moves: "LU", step: 2, hinted: [], finished: [], counted: false, previous: null };
  const game = { moves: "RLRUU", step: 3, hinted: [2], finished: [4, 5], counted: true, previous: earlier };
  const state = open(EASY, {
    "cubic8:results": { version: 1, ...tables },
    "cubic8:games": { version: 1, games: { "21RBWRWWEWW": game } },
  });
  for (const [name, table] of Object.entries(tables)) assert.deepEqual(state.saved[name], table);
  for (const [read, { previous, ...written }] of [
    [state.game, game],
    [state.game.earlier[0], earlier],
  ]) {
    assert.deepEqual({ ...read, ...written }, read);
  }

  const texts = { input: "2 1", output: "3" };
  assert.deepEqual(readTexts(migrated({ "cubic8:judge": { version: 1, ...texts } })["cubic8:judge"]), texts);
  for (const starter of ["heuristic", "bfs", "bidirectional", "dfs", "idastar", "astar", "judge"]) {
    const records = { [`cubic8:draft:${starter}`]: { version: 1, text: "a = 1", replaced: "a = 2" } };
    assert.deepEqual(draftIn(migrated(records), starter), { text: "a = 1", earlier: ["a = 2"] });
  }
});

const pinned = (name) => readFileSync(new URL(`../released/page/${name}`, import.meta.url), "utf8");
const { links, localStorage: texts } = JSON.parse(pinned("1.2.0.json"));
const STORED_BY_1_2 = Object.fromEntries(
  Object.entries(texts).map(([name, text]) => [name, JSON.parse(text)]),
);

test("the links that release 1.2 writes open unchanged", () => {
  for (const hash of links) {
    for (const state of [open(hash), open(hash, STORED_BY_1_2)]) {
      assert.deepEqual(fieldsOf(address(state)), fieldsOf(hash));
      assert.deepEqual(state.alerts, []);
    }
  }
});

for (const [source, load] of Object.entries({
  storage: () => migrated(STORED_BY_1_2),
  "progress file": () => mergeBackup({}, readBackup(pinned("1.2.0-progress.json")).records).records,
})) {
  test(`the ${source} of release 1.2 opens whole`, () => {
    const records = load();
    const saved = readSaved(records);
    const { version, games, trays, ...results } = STORED_BY_1_2["cubic8:progress"];
    assert.deepEqual({ ...saved, ...results }, saved);
    assert.deepEqual(
      Object.keys(results.fewest).map((key) => starsEarned(saved, key)),
      [1, 2, 3],
    );
    const rolls = ({ moves, step, hinted, earlier }) => [moves, step, hinted, earlier.map(rolls)];
    for (const [key, game] of Object.entries(games)) assert.deepEqual(rolls(saved.games[key]), rolls(game));
    assert.deepEqual(saved.trays, trays);
    assert.deepEqual([saved.lang, saved.dailies], ["ja", { "2027-01-02": "11RBRRWRBEB" }]);
    assert.deepEqual(readPacks(records["cubic8:packs"]), STORED_BY_1_2["cubic8:packs"].packs);
    assert.equal(readTexts(records["cubic8:judge"]).output, "0\n3\n");
    assert.deepEqual(draftIn(records, "heuristic"), {
      text: "def heuristic(board, target):\n    return 1\n",
      earlier: ["def heuristic(board, target): return 0  # 零"],
    });
  });
}

const oldGames = (moves) => {
  const game = { moves, step: moves.length, hinted: [], finished: [], counted: false, previous: null };
  return { "cubic8:games": { version: 1, games: { [KEY]: game } } };
};
const oldDraft = (text) => ({ "cubic8:draft:bfs": { version: 1, text, replaced: null } });

test("old records stay as they are, and do not undo what is done after the migration", () => {
  const old = { cubic8: RELEASED, ...oldGames("R"), ...oldDraft("old") };
  const before = open(GAME, old);
  const records = {
    ...store(migrated(old), before, chooseLanguage(play(before, "RUU"), "zh")),
    "cubic8:code:bfs": { version: 1, text: "new", earlier: [] },
  };
  assert.deepEqual({ ...records, ...old }, records);
  assert.deepEqual(migrated(records), records);
  const { showLeft, lang, best, games } = readSaved(records);
  assert.deepEqual([showLeft, lang, best[KEY], games[KEY].moves], [false, "zh", 3, "RUU"]);
});

test("what release 1.2 has migrated is not migrated again", () => {
  const records = { ...oldDraft("old"), ...oldGames("R"), "cubic8:migrated": oldGames("R") };
  assert.deepEqual(migrated(records), records);
});

test("damaged records of those releases are passed over", () => {
  for (const record of [5, "text", [], { version: 1, best: "text", games: { [KEY]: null }, text: 3 }]) {
    const records = migrated({ cubic8: record, "cubic8:games": record, "cubic8:draft:bfs": record });
    assert.deepEqual([readSaved(records), draftIn(records)], [readSaved({}), draftIn({})]);
  }
});
