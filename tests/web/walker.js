// Two tabs of the page on one storage, with stand-ins for Python and for the browser's history.
import { readLink, snapshotOf } from "../../web/model/link.js";
import { fromKey } from "../../web/model/puzzles.js";
import { legalMoves, roll, shows, startBoard } from "../../web/model/rules.js";
import { readSaved } from "../../web/model/saved.js";
import { set } from "../../web/state/app.js";
import { receiveDaily } from "../../web/state/daily.js";
import { undoableTo } from "../../web/state/history.js";
import { followLink } from "../../web/state/link.js";
import { receiveSolution } from "../../web/state/player.js";
import { receiveWayHome } from "../../web/state/toy.js";
import { address, EASY, open, store } from "./page.js";

const DAILIES = ["11BEWWWWWWW", "11RWWEWWWWW", "33WWWWWWWEB"].map(fromKey);
export const dailyOf = (date) => DAILIES[Number(date.slice(-2)) % DAILIES.length];

/** A shortest way within three rolls, or else some legal rolls. */
export function wayFrom(board, target) {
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

export const solutionOf = (puzzle) => wayFrom(startBoard(puzzle), puzzle.target);
const memoryOf = ({ view, replay, game }) => ({ game: view === "play" && !replay ? game : null });

export class Walker {
  records = {};
  tabs = [EASY, ""].map((hash) => ({ state: open(hash), history: [] }));
  tab = this.tabs[0];

  constructor(seed) {
    this.seed = seed;
  }

  below(count) {
    this.seed = (Math.imul(this.seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((this.seed / 2 ** 32) * count);
  }

  pick = (choices) => choices[this.below(choices.length)];

  get state() {
    return this.tab.state;
  }

  /** As the page's effects do: storage, the other tab and the history follow each change. */
  dispatch(reducer, ...args) {
    const before = this.state;
    this.tab.state = reducer(before, ...args);
    if (this.state.entry !== before.entry) this.tab.history.push([address(before), memoryOf(before)]);
    if (this.state.saved !== before.saved) this.write(store(this.records, before, this.state));
  }

  write(records) {
    this.records = records;
    for (const tab of this.tabs) tab.state = set(tab.state, { saved: readSaved(records) });
  }

  answerRequests() {
    const { nextPuzzle } = this.state;
    if (nextPuzzle) this.dispatch(receiveDaily, dailyOf(nextPuzzle.date), nextPuzzle);
    const { view, puzzle, solution, toy } = this.state;
    if (solution === null) this.dispatch(receiveSolution, solutionOf(puzzle));
    if (view === "toy" && !toy.draft && toy.solution === null)
      this.dispatch(receiveWayHome, solutionOf(toy.puzzle));
  }

  switchTab() {
    this.tab = this.tabs.find((each) => each !== this.tab);
  }

  back() {
    const [hash, memory] = this.tab.history.pop() ?? [address(this.state), memoryOf(this.state)];
    this.dispatch(followLink, readLink(hash), memory);
  }

  reload() {
    const before = this.state;
    const reopened = open(address(before), this.records, memoryOf(before));
    this.tab.state = undoableTo(
      { ...reopened, edits: before.edits, entry: before.entry },
      snapshotOf(before),
    );
  }
}
