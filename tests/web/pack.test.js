import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { mergeBackup } from "../../web/model/backup.js";
import { EMPTY_PACK, packField, packsRecord, packText, readPacks } from "../../web/model/own-packs.js";
import { parsePack } from "../../web/model/pack-link.js";
import { LEVELS, levelOf } from "../../web/model/progress.js";
import { EXAMPLES, fromKey } from "../../web/model/puzzles.js";
import { setPuzzle, setView } from "../../web/state/app.js";
import { leavePack, playLevel } from "../../web/state/game.js";
import { redone, undone } from "../../web/state/history.js";
import * as editor from "../../web/state/pack-editor.js";
import { nextLevel, showsCount, unratedKey } from "../../web/state/results.js";
import { NEW_WRITE, startRun } from "../../web/state/write.js";
import { address, complaints, EASY, follow, open, play, reload } from "./page.js";

const RANDOM_PACK = `
import json, random
from cubic8 import Pack, Puzzle
from cubic8.model.cubes import CUBES
from cubic8.model.pack import Entry
from cubic8.model.pack_link import pack_link
from cubic8.model.puzzle import arguments_of
random.seed(1)
def title():
    return "".join(random.choices("aZ 079#&=%_-<|\\0\\n\\xe9\\u9898\\U0001f3b2\\U0010ffff", k=random.randrange(5)))
def puzzle():
    name, cube = random.choice([*CUBES.items()])
    tops = random.choices(cube.colours + "X", k=8)
    tops.insert(random.randrange(9), "E")
    poses = random.choice([None, random.choices(cube.poses, k=8)])
    return Puzzle(random.choices([1, 2, 3], k=2), "".join(tops), name, poses)
pack = Pack("Week 3", tuple(Entry(title(), puzzle()) for _ in range(200)))
levels = [{"title": title, "puzzle": arguments_of(puzzle)} for title, puzzle in pack.entries]
print(json.dumps({"link": pack_link(pack, ""), "text": str(pack), "title": pack.title, "levels": levels}))`;
const python = JSON.parse(execFileSync(process.env.PYTHON ?? "python3", ["-c", RANDOM_PACK]));

const contentOf = (pack) => (pack?.levels ?? []).map(({ title, puzzle }) => ({ title, puzzle }));
const linkTo = (...puzzles) =>
  `#pack=${packField({ title: "T", levels: puzzles.map((puzzle, index) => ({ title: `P${index + 1}`, puzzle })) })}`;
const ONE_ROLL = fromKey("11BEWWWWWWW");
const SOLVED = fromKey("11EWWWWWWWW");
const PACK = linkTo(ONE_ROLL, EXAMPLES.first, EXAMPLES.toy);

test("the page reads and writes a pack as Python does", () => {
  const { pack, alerts } = open(python.link);
  assert.match(python.link, /^#pack=[A-Za-z0-9]+$/);
  assert.deepEqual([pack.title, contentOf(pack), alerts], [python.title, python.levels, []]);
  assert.deepEqual([`#pack=${packField(python)}`, packText(python)], [python.link, python.text]);
});

test("the form of a link is permanent", () => {
  assert.equal(
    packText(open("#pack=38Ca1p35cW03XHG703hWarm1jup84ECmo9ZpFV2UrBr9Er060j00H").pack),
    `# 第3周 🎲
2 1 RBW/RWX/EWW  # Warm-up
3 2 OMP/OEO/XOO --cube marked --poses PPM,MPP,POP,OPP,PMP,PPO,PPM,PMP
1 3 EWW/RRR/BBB --poses WRB,WBR,RWB,RBW,BWR,BRW,WRB,WRB
`,
  );
});

test("a link that is cut anywhere says so, and gives only what is whole", () => {
  const levels = python.levels.slice(0, 12);
  const link = `#pack=${packField({ ...python, levels })}`;
  const ends = levels.map(
    (_, last) => `#pack=${packField({ ...python, levels: levels.slice(0, last + 1) })}`.length,
  );
  for (let length = 2; length < link.length; length++) {
    for (const ending of ["", "…", "...more"]) {
      const { pack, alerts } = open(link.slice(0, length) + ending);
      assert.equal(alerts.length, 1);
      assert.deepEqual(contentOf(pack), levels.slice(0, ends.filter((end) => end <= length).length));
    }
  }
  assert.deepEqual(complaints(open(`${link}).`)), []);
});

test("a changed letter ends the pack there, and a reload keeps the warning and the game", () => {
  const damaged = open(PACK.replace("P1o8", "Q1o8"));
  assert.deepEqual([damaged.pack.levels.length, complaints(damaged)], [1, ["link.packCut"]]);
  const again = reload(play(damaged, "U"));
  assert.deepEqual([again.game.moves, complaints(again)], ["U", ["link.packCut"]]);
});

test("a pack opens in Play where the player left it, and keeps its answers hidden", () => {
  const first = open(PACK);
  assert.deepEqual([first.view, levelOf(first).title, showsCount(first)], ["play", "P1", false]);
  const won = play(first, "L");
  assert.equal(unratedKey(won), "11BEWWWWWWW");
  assert.equal(levelOf(reload(won, PACK)).title, "P2");
  const last = playLevel(won, won.pack.levels[2]);
  assert.equal(reload(play(last, "L"), PACK).game.moves, "L");
  const inSolve = reload(setView(last, "solve"));
  assert.deepEqual([inSolve.view, inSolve.showsAnswer], ["solve", false]);
  assert.deepEqual([leavePack(won).pack, levelOf(leavePack(won))], [null, LEVELS[0]]);
  assert.equal(follow(won, EASY).pack, null);
});

test("Next goes through a repeated puzzle, past one that is solved at its start, and round to one that was skipped", () => {
  let state = open(linkTo(SOLVED, ONE_ROLL, EXAMPLES.first, ONE_ROLL, SOLVED, EXAMPLES.ring));
  const titles = [levelOf(state).title];
  while (nextLevel(state) && titles.length < 5) {
    state = reload(playLevel(state, nextLevel(state)));
    titles.push(levelOf(state).title);
  }
  assert.deepEqual(titles, ["P2", "P3", "P4", "P6", "P2"]);
});

test("Write tries a link's pack, unless one puzzle is chosen", () => {
  const tried = (state) => startRun({ ...reload(state), write: NEW_WRITE }).write.job.request;
  const state = open(`${PACK}&view=searches&part=write`);
  assert.deepEqual(tried(state).puzzles, [ONE_ROLL, EXAMPLES.first, EXAMPLES.toy]);
  assert.deepEqual(tried(setPuzzle(state, EXAMPLES.ring)).puzzle, ONE_ROLL);
  assert.deepEqual(tried(open(`${PACK}&view=searches&part=write&example=0`)).puzzles, [ONE_ROLL]);
  assert.equal(tried(open(`${PACK}&view=searches&part=write&example=1`)).puzzles, null);
  assert.ok(address(state).startsWith(PACK));
});

const editing = () => ({ ...open(EASY), packEditor: editor.NEW_PACK_EDITOR });

test("each edit is one step of Undo, and so is a run of typing", () => {
  const steps = [
    editor.addPuzzle,
    (state) => editor.rename(editor.rename(state, 1, "a"), 1, "ab "),
    (state) => editor.rename(state, 0, "T"),
    (state) => editor.addPuzzle(setPuzzle(state, ONE_ROLL)),
    (state) => editor.movePuzzle(state, 2, 1),
    (state) => editor.removePuzzle(state, 1),
  ];
  const states = [editing()];
  for (const step of steps) states.push(step(states.at(-1)));
  assert.equal(packText(editor.ownPack(states[5])), "# T\n1 1 BEW/WWW/WWW\n2 1 RBW/RWW/EWW  # ab \n");
  assert.equal(packText(editor.ownPack(states[6])), "# T\n2 1 RBW/RWW/EWW  # ab \n");
  let state = states.at(-1);
  for (const earlier of states.slice(0, -1).reverse()) {
    const back = editor.restore(state, undone);
    assert.deepEqual(back.packEditor.packs, earlier.packEditor.packs);
    assert.deepEqual(editor.restore(back, redone).packEditor.packs, state.packEditor.packs);
    state = back;
  }
});

test("a booklet that is awaited is not made of another pack", () => {
  const waiting = editor.setPackEditor(editor.addPuzzle(editing()), { printing: {} });
  assert.equal(editor.switchTo(waiting, EMPTY_PACK).packEditor.printing, null);
  assert.equal(editor.restore(waiting, undone).packEditor.printing, null);
});

test("opening another pack keeps the one being made, and a full pack takes no more", () => {
  const made = editor.addPuzzle(editing());
  const full = python.link.slice("#pack=".length);
  const opened = editor.addPuzzle(editor.switchTo(made, full));
  assert.deepEqual(opened.packEditor.packs, [full, made.packEditor.packs[0]]);
});

test("a backup's packs join this browser's, and damaged ones are passed over", () => {
  const [one, other] = [PACK, linkTo(ONE_ROLL)].map((link) => parsePack(link.slice("#pack=".length)).field);
  const records = (...packs) => ({ "cubic8:packs": packsRecord(packs) });
  const merged = (here, file) => readPacks(mergeBackup(here, file).records["cubic8:packs"]);
  assert.deepEqual(merged(records(one), records(other, one, 7, "junk")), [one, other]);
  assert.deepEqual(merged(records(EMPTY_PACK), records(other)), [other]);
});

test("a pack in use follows its edits, and not a change to another pack", () => {
  const playing = editor.playPack(editor.addPuzzle(editing()));
  const renamed = editor.rename(playing, 0, "Final");
  assert.equal(renamed.pack.title, "Final");
  assert.equal(editor.restore(renamed, undone).pack.title, "");
  const other = editor.rename(editor.switchTo(renamed, PACK.slice("#pack=".length)), 0, "Other");
  assert.equal(other.pack.title, "Final");
});

test("another tab's choice of pack leaves this one's, its edit is followed, and Undo mends a deletion", () => {
  const here = editor.addPuzzle(editing());
  const [own, other] = [here.packEditor.packs[0], PACK.slice("#pack=".length)];
  const both = editor.receivePacks(here, [other, own]);
  assert.deepEqual(both.packEditor.packs, [own, other]);
  assert.deepEqual(editor.receivePacks(here, [other]).packEditor.packs, [other]);
  assert.deepEqual(editor.deletePack(both).packEditor.packs, [other]);
  assert.deepEqual(editor.restore(editor.deletePack(both), undone).packEditor.packs, [own, other]);
});
