// A seeded random walk over what a person can do in the page, in two tabs and over several days. The tabs run
// the real reducers. What they should hold and store is worked out here, and checked after every step.
import assert from "node:assert/strict";
import { test } from "node:test";
import { mergeBackup } from "../../web/model/backup.js";
import { addDays, today } from "../../web/model/days.js";
import { withEarlier } from "../../web/model/game.js";
import { readLink, readSnapshot, snapshotOf } from "../../web/model/link.js";
import { brushesOf, draftOnShow, writeDraft } from "../../web/model/puzzle-draft.js";
import { EXAMPLES, fromKey, keyOf } from "../../web/model/puzzles.js";
import { CUBES, shows } from "../../web/model/rules.js";
import { readSaved } from "../../web/model/saved.js";
import { replacePuzzle, showLoaded } from "../../web/state/app.js";
import { moveCamera } from "../../web/state/camera.js";
import { askForDaily } from "../../web/state/daily.js";
import * as editor from "../../web/state/editor.js";
import * as game from "../../web/state/game.js";
import { redone, undone } from "../../web/state/history.js";
import { followLink } from "../../web/state/link.js";
import { onShow, playOn, playSolution, seek, stepBy, timeline } from "../../web/state/player.js";
import { showsCount } from "../../web/state/results.js";
import { rollInSolve } from "../../web/state/solve-roll.js";
import * as toy from "../../web/state/toy.js";
import { chooseView, resumePlay } from "../../web/state/welcome.js";
import { address, EASY, open, ownCubes, setClock } from "./page.js";
import { dailyOf, solutionOf, Walker, wayFrom } from "./walker.js";

const WALKS = 30;
const ACTIONS = 200;
const PACK = "#pack=Week01p7026Warm1jup84EC02Harris8XMbF0";
const SCRAMBLED = [
  "11EWRWWWWWW-WBR,RWB,WRB,WRB,WRB,WRB,WRB,WRB",
  "22WWWWEWWWW-RWB,BRW,WBR,RBW,BWR,WRB,RWB,BRW",
].map(fromKey);
const PUZZLES = [EXAMPLES.first, fromKey("22WWWEBWWWW"), SCRAMBLED[0]];

const linkTo = (puzzle, view, day = null) => address({ ...open(EASY), puzzle, day, view });
const trayOf = (setting) => writeDraft(draftOnShow(setting));
const placeOf = (setting) => [trayOf(setting), setting.step];
const heldByEditor = (state) => [snapshotOf(state), state.edits];
const heldByToy = ({ toy, saved }) => [placeOf(toy), saved.trays, saved.trayEdits];
const linesOf = ({ games }) =>
  Object.entries(games).flatMap(([key, game]) => withEarlier(game).map(({ moves }) => `${key} ${moves}`));
const traysOf = ({ trays, trayEdits }) =>
  [...Object.values(trays), ...trayEdits.before, ...trayEdits.after].map((each) =>
    trayOf(readSnapshot(each)),
  );

/** No game, tray or result that was stored has gone. */
function assertKept(before, after) {
  const [lines, trays] = [linesOf(after), traysOf(after)];
  for (const line of linesOf(before))
    assert.ok(
      lines.some((each) => each.startsWith(line)),
      line,
    );
  for (const tray of Object.values(before.trays)) assert.ok(trays.includes(trayOf(readSnapshot(tray))), tray);
  for (const table of ["best", "helped", "days"])
    for (const [key, rolls] of Object.entries(before[table])) assert.ok(after[table][key] <= rolls, key);
}

class Walk extends Walker {
  day = 10;
  /** By puzzle: the rolls of the wins that may be stored. */
  wins = { best: {}, helped: {} };
  /** How often each check that needs some luck has been made. */
  checked = { continued: 0, undone: 0, placed: 0, loaded: 0 };
  file = {};

  rollByHand(reducer) {
    const { board, moves, step } = timeline(this.state);
    const { view, draft, puzzle, game: before } = this.state;
    const best = !(view === "solve" && draft) && wayFrom(board, puzzle.target)[0];
    const move = best && this.below(3) ? best : this.pick([..."UDLR"]);
    const madeForThem = view === "play" ? before.finished.some((each) => each <= step) : step > 0;
    this.dispatch(reducer, move);
    const now = timeline(this.state);
    if (this.state.view !== "play" || this.state.replay || now.step !== step + 1) return;
    assert.equal(now.moves, moves.slice(0, step) + move);
    if (!shows(now.board, puzzle.target)) return this.checkContinue();
    const table = view === "play" && (before.hinted.length || before.counted) ? "helped" : "best";
    if (!madeForThem)
      this.wins[table][keyOf(puzzle)] = [...(this.wins[table][keyOf(puzzle)] ?? []), now.step];
  }

  /** The bare address leads back to the game that was just played, as it is, and to today's puzzle too. */
  checkContinue() {
    const { puzzle, pack, saved } = this.state;
    const key = keyOf(puzzle);
    if (key === keyOf(EXAMPLES.first) && (key in saved.best || key in saved.helped)) return;
    const bare = open("", this.records);
    const seen = (state) => [state.puzzle, state.game.moves, state.game.step, state.day, showsCount(state)];
    assert.ok(bare.isWelcome);
    assert.deepEqual(seen(resumePlay(bare)), seen(this.state));
    if (pack?.levels.some((level) => level.key === key)) assert.deepEqual(resumePlay(bare).pack, pack);
    this.checked.continued++;
  }

  solveActions() {
    const [cell, draft] = [this.below(9), draftOnShow(this.state)];
    const colour = this.pick(brushesOf(draft));
    return {
      paint: () => {
        this.dispatch(editor.paint, cell, colour);
        assert.deepEqual(draftOnShow(this.state), {
          ...draft,
          target: [...draft.target].with(cell, colour).join(""),
        });
      },
      undo: () => this.dispatch(editor.restore, undone),
      redo: () => this.dispatch(editor.restore, redone),
      solve: () => this.dispatch(playSolution),
      step: () => this.dispatch(stepBy, 1),
      turn: () => this.dispatch(moveCamera, 90),
      tap: () => this.rollByHand(rollInSolve),
    };
  }

  toyActions() {
    const [before, now, cell] = [this.state.toy, toy.trayNow(this.state), this.below(9)];
    const pose = this.pick([...Object.keys(CUBES[now.cube].faces), "E"]);
    const go =
      (reducer, ...args) =>
      () => {
        this.dispatch(reducer, ...args);
        if (before.draft) return;
        assert.equal(trayOf(this.state.toy), trayOf(before));
        assert.deepEqual(placeOf(ownCubes(open("", this.records)).toy), placeOf(this.state.toy));
        this.checked.placed++;
      };
    return {
      advance: go(toy.advance),
      advanceAgain: go(toy.advance),
      list: go(seek, this.below(4)),
      playback:
        before.draft || before.step === timeline(this.state).moves.length ? go(toy.advance) : go(playOn),
      undo: () => {
        this.dispatch(toy.undoInToy);
        if (before.mode !== "guide") return;
        assert.deepEqual(placeOf(this.state.toy), [trayOf(before), Math.max(0, before.step - 1)]);
        this.checked.undone++;
      },
      redo: () => this.dispatch(toy.redoInToy),
      strayTap: () => {
        this.dispatch(toy.choose, cell);
        this.dispatch(toy.paintTarget, cell, "X");
        assert.deepEqual(placeOf(this.state.toy), placeOf(before));
      },
      mend: () => {
        this.dispatch((state) => toy.placeCube(toy.choose(state, cell), pose));
        assert.deepEqual(toy.trayNow(this.state), { ...now, tray: now.tray.with(cell, pose) });
      },
      kind: () => this.dispatch(toy.chooseKind, this.pick(Object.keys(CUBES))),
      scramble: () => this.dispatch(toy.scramble, Array.from(now.tray, () => pose).with(cell, "E")),
    };
  }

  playActions() {
    const { board } = timeline(this.state);
    const rest = wayFrom(board, this.state.puzzle.target);
    const roll = () => this.rollByHand(game.rollCube);
    const plain = [
      game.undo,
      game.redo,
      game.rewind,
      game.restart,
      game.resumeEarlier,
      game.uncoverCount,
      askForDaily,
    ];
    const help = (kind) =>
      this.dispatch((now) => game.askFor(game.receiveHints(now, [board], [{ moves: rest }]), kind));
    return {
      ...{ roll, rollAgain: roll, rollOn: roll, rollMore: roll, rollYetMore: roll, rollStill: roll },
      ...Object.fromEntries(plain.map((each) => [each.name, () => this.dispatch(each)])),
      hint: () => help("hint"),
      finish: () => help("finish"),
      ...(this.state.replay && { tryIt: () => this.dispatch(game.leaveReplay) }),
    };
  }

  /** A link stores nothing, and the player's own game is still at its roll. */
  openLink(hash) {
    const { records } = this;
    this.dispatch(followLink, readLink(hash));
    assert.equal(this.records, records);
    const { view, puzzle, saved, game: shown } = this.state;
    const stored = saved.games[keyOf(puzzle)];
    if (view === "play" && shown.moves)
      assert.deepEqual([shown.moves, shown.step], [stored.moves, stored.step]);
  }

  browserActions() {
    const day = this.pick([today(), addDays(today(), -1), null, null]);
    const puzzle = day ? dailyOf(day) : this.pick(PUZZLES);
    const shown = (state) => [address(state), Boolean(state.replay && state.view === "play")];
    return {
      view: () => this.dispatch(chooseView, this.pick(["play", "solve"])),
      ownCubes: () => this.dispatch(ownCubes),
      puzzle: () => this.dispatch(replacePuzzle, this.pick(PUZZLES)),
      back: () => this.back(),
      otherTab: () => this.switchTab(),
      reload: () => {
        const before = this.state;
        this.reload();
        assert.deepEqual([this.state.view, shown(this.state)[1]], [before.view, shown(before)[1]]);
      },
      friendsGame: () =>
        this.openLink(`${linkTo(puzzle, "play", day)}&moves=${solutionOf(puzzle).slice(0, this.below(4))}`),
      friendsTray: () =>
        this.openLink(`${linkTo(this.pick(SCRAMBLED), "solve").replace("&view=solve", "")}&step=1`),
      pack: () => this.openLink(`${PACK}&level=${1 + this.below(2)}`),
      saveFile: () => {
        this.file = this.records;
      },
      // The file goes to a second device and back, or comes from an earlier time.
      loadFile: () => {
        const { saved } = this.state;
        const [here, file] = this.below(2) ? [this.records, this.file] : [this.file, this.records];
        this.write(mergeBackup(here, file).records);
        this.dispatch(showLoaded, saved);
        assertKept(readSaved(this.file), this.state.saved);
        this.checked.loaded++;
      },
      midnight: () => setClock(`2026-12-${Math.min(++this.day, 31)}T00:01`, "Asia/Tokyo"),
    };
  }

  act(log) {
    const before = this.state;
    const isInView = this.below(4) > 0;
    const actions = isInView ? this[`${before.view}Actions`]() : this.browserActions();
    const name = this.pick(Object.keys(actions));
    log.push(name);
    actions[name]();
    this.answerRequests();
    if (isInView && before.view === "toy") assert.deepEqual(heldByEditor(this.state), heldByEditor(before));
    if (isInView && before.view !== "toy") assert.deepEqual(heldByToy(this.state), heldByToy(before));
    if (this.state.view === "toy") assert.deepEqual(onShow(this.state).camera, open(EASY).camera);
    const saved = this.state.saved;
    if (saved !== before.saved) assertKept(before.saved, saved);
    for (const table of ["best", "helped"])
      for (const [key, rolls] of Object.entries(saved[table]))
        assert.ok(this.wins[table][key]?.includes(rolls), `${table} ${key} ${rolls}`);
  }
}

test("random use keeps games, trays and places, and stores only what was earned", () => {
  const totals = {};
  for (let seed = 1; seed <= WALKS; seed++) {
    setClock("2026-12-10T12:00", "Asia/Tokyo");
    const [walk, log] = [new Walk(seed), []];
    try {
      for (let count = 0; count < ACTIONS; count++) walk.act(log);
    } catch (error) {
      throw new Error(`Seed ${seed}, after ${log.slice(-25).join(" ")}: ${error.message}`, { cause: error });
    }
    const stored = ["best", "helped", "days"].map((table) => [
      table,
      Object.keys(walk.state.saved[table]).length,
    ]);
    for (const [name, count] of [...Object.entries(walk.checked), ...stored])
      totals[name] = (totals[name] ?? 0) + count;
  }
  // A walk that never came to a check would pass it for nothing.
  for (const [name, count] of Object.entries(totals)) assert.ok(count >= 5, `${name}: ${count}`);
});
