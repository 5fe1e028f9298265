// What each release wrote in links and in storage. Never change these: people still have them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { readTexts } from "../../web/model/judge-texts.js";
import { topsOf } from "../../web/model/rules.js";
import { readDraft } from "../../web/model/starters.js";
import { timeline } from "../../web/state/player.js";
import { address, EASY, GAME, open, play, store, THIRTEEN } from "./page.js";

const RELEASED = { version: 1, best: { "21RBWRWWEWW": 7, "22WWWEBWWWW": 1 }, showLeft: false, lang: "ja" };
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

test("a record of release 1.0 opens whole, and keeps its form", () => {
  const before = open(GAME, { cubic8: RELEASED });
  const { best, showLeft, lang } = before.saved;
  assert.deepEqual({ version: 1, best, showLeft, lang }, RELEASED);
  assert.deepEqual(store({ cubic8: RELEASED }, before, play(before, "RUU")).cubic8, {
    ...RELEASED,
    best: { "21RBWRWWEWW": 3, "22WWWEBWWWW": 1 },
  });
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

  const [texts, draft] = [
    { input: "2 1", output: "3" },
    { text: "a = 1", replaced: "a = 2" },
  ];
  assert.deepEqual(readTexts({ version: 1, ...texts }), texts);
  assert.deepEqual(readDraft("bfs", { version: 1, ...draft }), { text: "a = 1", earlier: ["a = 2"] });
});
