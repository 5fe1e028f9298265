// A seeded random walk over what a person can do in the page, in two tabs and over several days. The
// tabs run the real reducers. What they should hold and store is worked out here, from the actions alone.
import assert from "node:assert/strict";
import { test } from "node:test";
import { addDays, today } from "../../web/model/days.js";
import { withEarlier } from "../../web/model/game.js";
import { readLink, snapshotOf } from "../../web/model/link.js";
import { EXAMPLES, fromKey, keyOf } from "../../web/model/puzzles.js";
import { boardsAlong, CUBES, legalMoves, roll, shows } from "../../web/model/rules.js";
import { readSaved } from "../../web/model/saved.js";
import { replacePuzzle, set } from "../../web/state/app.js";
import { askForDaily, receiveDaily } from "../../web/state/daily.js";
import * as editor from "../../web/state/editor.js";
import * as game from "../../web/state/game.js";
import { undoableTo } from "../../web/state/history.js";
import { followLink } from "../../web/state/link.js";
import { playSolution, receiveSolution, seek, stepBy, timeline } from "../../web/state/player.js";
import { leaveReplay, stepReplay } from "../../web/state/replay.js";
import { rollInSolve } from "../../web/state/solve-roll.js";
import { chooseView } from "../../web/state/welcome.js";
import { address, EASY, open, setClock, store } from "./page.js";

const WALKS = 60;
const ACTIONS = 150;
const PUZZLES = [
  EXAMPLES.first,
  fromKey("22WWWEBWWWW"),
  fromKey("11EWRWWWWWW-WBR,RWB,WRB,WRB,WRB,WRB,WRB,WRB"),
];
const DAILIES = ["11BEWWWWWWW", "11RWWEWWWWW", "33WWWWWWWEB"].map(fromKey);
const dailyOf = (date) => DAILIES[Number(date.slice(-2)) % DAILIES.length];

/** Python's stand-in: a shortest way within three rolls, or else some legal rolls. */
function wayFrom(board, target) {
  let paths = [["", board]];
  for (let rolls = 0; rolls <= 3; rolls++) {
    const found = paths.find(([, each]) => shows(each, target));
    if (found) return found[0];
    paths = paths.flatMap(([moves, each]) =>
      Object.keys(legalMoves(each)).map((move) => [moves + move, roll(each, move)]),
    );
  }
  return paths.at(-1)[0];
}

function randomSource(seed) {
  let value = seed;
  const below = (count) => {
    value = (Math.imul(value, 1664525) + 1013904223) >>> 0;
    return Math.floor((value / 2 ** 32) * count);
  };
  return { below, pick: (choices) => choices[below(choices.length)] };
}

class Walk {
  records = {};
  /** By puzzle: the lines that were rolled by hand, and the wins that may be stored. */
  lines = {};
  wins = { best: {}, helped: {} };
  dailyWins = {};
  dailiesBegun = new Set();
  log = [];

  constructor(seed) {
    Object.assign(this, randomSource(seed));
    this.day = 10;
    setClock("2026-12-10T12:00", "Asia/Tokyo");
    this.tabs = [EASY, ""].map((hash) => ({ state: open(hash), history: [], made: new Set() }));
    [this.tab] = this.tabs;
  }

  get state() {
    return this.tab.state;
  }

  /** As the page's effects do: storage, the other tab and the history follow each change. */
  dispatch(reducer, ...args) {
    const before = this.state;
    this.tab.state = reducer(before, ...args);
    if (this.state.entry !== before.entry) this.tab.history.push(address(before));
    if (this.state.saved === before.saved) return;
    this.records = store(this.records, before, this.state);
    for (const other of this.tabs.filter((each) => each !== this.tab))
      other.state = set(other.state, { saved: readSaved(this.records) });
  }

  answerRequests() {
    const { nextPuzzle } = this.state;
    if (nextPuzzle) {
      if (!this.state.replay || !nextPuzzle.isOnShow)
        this.dailiesBegun.add(nextPuzzle.askedOn + nextPuzzle.date);
      this.dispatch(receiveDaily, dailyOf(nextPuzzle.date), nextPuzzle);
    }
    const { puzzle, solution } = this.state;
    if (solution === null) this.dispatch(receiveSolution, wayFrom(boardsAlong(puzzle, "")[0], puzzle.target));
  }

  /** The first invariant: an edit changes only what it names. */
  edit(grid, cell, content, reducer) {
    const expected = structuredClone(editor.draftOnShow(this.state));
    if (grid === "tray") expected.tray[cell] = content;
    else expected.target = [...expected.target].with(cell, content).join("");
    this.dispatch(reducer);
    assert.deepEqual(editor.draftOnShow(this.state), expected);
    this.tab.made.add(snapshotOf(this.state));
  }

  rollByHand(reducer) {
    const { board, moves, step } = timeline(this.state);
    const isDraft = this.state.view === "solve" && this.state.draft;
    const best = !isDraft && wayFrom(board, this.state.puzzle.target)[0];
    const move = best && this.below(3) ? best : this.pick([..."UDLR"]);
    const wasPlaying = this.state.view === "play";
    const wasReplay = wasPlaying && this.state.replay;
    const madeForThem = wasPlaying ? this.state.game.finished.some((each) => each <= step) : step > 0;
    this.dispatch(reducer, move);
    const now = timeline(this.state);
    if (wasReplay || this.state.view !== "play" || now.moves !== moves.slice(0, step) + move) return;
    if (now.step !== step + 1) return;
    const key = keyOf(this.state.puzzle);
    this.lines[key] = [...(this.lines[key] ?? []), now.moves];
    if (madeForThem || !shows(now.board, this.state.puzzle.target)) return;
    this.wins.helped[key] = [...(this.wins.helped[key] ?? []), now.step];
    if (!this.state.game.hinted.length) this.wins.best[key] = [...(this.wins.best[key] ?? []), now.step];
  }

  solveActions() {
    const { state } = this;
    const cell = this.below(9);
    const colour = this.pick(editor.brushesOf(state));
    const pose = this.pick([...Object.keys(CUBES[editor.draftOnShow(state).cube].faces), "E"]);
    const editing = {
      paint: () => this.edit("target", cell, colour, (now) => editor.paint(now, cell, colour)),
      ...(editor.showsOwnCubes(state) && {
        place: () =>
          this.edit("tray", cell, pose, (now) =>
            editor.placeCube(editor.chooseCell({ ...now, playing: false }, cell), pose),
          ),
      }),
    };
    return {
      ...(!editor.isFollowingGuide(state) && editing),
      ownCubes: () => this.dispatch(editor.enterOwnCubes, this.pick(Object.keys(CUBES))),
      undo: () => this.dispatch(editor.undoEdit),
      redo: () => this.dispatch(editor.redoEdit),
      solve: () => this.dispatch(playSolution),
      scrub: () => this.dispatch(seek, this.below(4)),
      step: () => {
        this.dispatch(stepBy, 1);
        if (this.state.step) this.tab.made.add(snapshotOf(this.state));
      },
      tap: () => this.rollByHand(rollInSolve),
    };
  }

  playActions() {
    const help = (reducer) => () => this.dispatch(reducer);
    const { board } = timeline(this.state);
    const rest = wayFrom(board, this.state.puzzle.target);
    const roll = () => this.rollByHand(game.rollCube);
    return {
      ...{ roll, rollAgain: roll, rollOn: roll, rollMore: roll, rollYetMore: roll },
      undo: () => this.dispatch(this.state.replay ? (now) => stepReplay(now, -1) : game.undo),
      ...Object.fromEntries(
        [game.redo, game.rewind, game.restart, game.resumeEarlier].map((each) => [
          each.name,
          () => this.dispatch(each),
        ]),
      ),
      hint: help((now) => game.receiveHints(game.askFor(now, "hint"), [board], [{ left: 1, best: rest[0] }])),
      finish: help((now) => (game.isWon(now) ? now : game.receiveFinish(now, rest))),
      daily: () => this.dispatch(askForDaily),
      ...(this.state.replay && { tryIt: () => this.dispatch(leaveReplay) }),
    };
  }

  browserActions() {
    return {
      view: () => this.dispatch(chooseView, this.state.view === "play" ? "solve" : "play"),
      puzzle: () => this.dispatch(replacePuzzle, this.pick(PUZZLES)),
      back: () => this.dispatch(followLink, readLink(this.tab.history.pop() ?? address(this.state))),
      otherTab: () => {
        this.tab = this.tabs.find((each) => each !== this.tab);
      },
      reload: () => {
        const { edits } = this.state;
        const reopened = open(address(this.state), this.records, this.state.replay ? null : this.state.game);
        const [wasReplay, before] = [Boolean(this.state.replay), this.state];
        this.dispatch(() => undoableTo({ ...reopened, edits, entry: before.entry }, snapshotOf(before)));
        if (before.view === "play" && !wasReplay) assert.equal(this.state.replay, null);
      },
      friendsLink: () => {
        const day = this.pick([today(), addDays(today(), -1), addDays(today(), 1), null]);
        const puzzle = day ? dailyOf(day) : this.pick(PUZZLES);
        const moves = wayFrom(boardsAlong(puzzle, "")[0], puzzle.target);
        const theirs = { ...open(EASY), puzzle, day, view: "play" };
        const link = `${address(theirs)}&moves=${moves}${this.pick(["", "&hinted=1"])}`;
        const before = JSON.stringify(this.records);
        this.dispatch(followLink, readLink(link));
        assert.equal(JSON.stringify(this.records), before);
      },
      midnight: () => setClock(`2026-12-${Math.min(++this.day, 31)}T00:01`, "Asia/Tokyo"),
    };
  }

  act() {
    const { view } = this.state;
    const actions = this.below(4)
      ? view === "play"
        ? this.playActions()
        : this.solveActions()
      : this.browserActions();
    const name = this.pick(Object.keys(actions));
    this.log.push(name);
    actions[name]();
    this.answerRequests();
  }

  /** The second invariant: nothing that the user made is out of Undo's reach. */
  checkReach() {
    for (const { state, made } of this.tabs) {
      const reached = new Set([snapshotOf(state)]);
      for (const reducer of [editor.undoEdit, editor.redoEdit]) {
        for (let [last, now] = [null, state]; now !== last; [last, now] = [now, reducer(now)])
          reached.add(snapshotOf(now));
      }
      // A later roll of a guide has the earlier ones behind it.
      const puzzles = [...reached].map((each) => each.replace(/&step=\d+/, ""));
      for (const each of made) assert.ok(puzzles.includes(each.replace(/&step=\d+/, "")), each);
    }
    const { games } = readSaved(this.records);
    for (const [key, lines] of Object.entries(this.lines)) {
      const kept = withEarlier(games[key]).map(({ moves }) => moves);
      for (const line of lines)
        assert.ok(
          kept.some((moves) => moves.startsWith(line)),
          `${key} ${line}`,
        );
    }
  }

  /** The third invariant: no result is stored that the player did not earn. */
  checkResults() {
    const saved = readSaved(this.records);
    for (const table of ["best", "helped"]) {
      for (const [key, rolls] of Object.entries(saved[table]))
        assert.ok(this.wins[table][key]?.includes(rolls), `${table} ${key} ${rolls}`);
    }
    for (const [date, rolls] of Object.entries(saved.days)) {
      assert.ok(this.dailiesBegun.has(date + date), date);
      assert.ok(this.wins.helped[keyOf(dailyOf(date))]?.includes(rolls), date);
    }
    return saved;
  }
}

test("random use keeps edits exact, work within reach, and results earned", () => {
  const stored = { best: 0, helped: 0, days: 0 };
  for (let seed = 1; seed <= WALKS; seed++) {
    const walk = new Walk(seed);
    try {
      for (let count = 0; count < ACTIONS; count++) {
        walk.act();
        walk.checkResults();
      }
      walk.checkReach();
    } catch (error) {
      error.message = `Seed ${seed}, after ${walk.log.slice(-25).join(" ")}: ${error.message}`;
      throw error;
    }
    for (const table in stored) stored[table] += Object.keys(walk.checkResults()[table]).length;
  }
  // A walk that never won would hold the third invariant for nothing.
  for (const table in stored) assert.ok(stored[table] >= 10, `${table}: ${stored[table]}`);
});
