// The way home for a person's own tray, and a scrambled tray to try.
import { refuse } from "../../state/app.js";
import { receiveScramble, receiveWayHome, setToy, trayNow } from "../../state/toy.js";

/** @type {Need[]} */
export const needs = [
  {
    when: ({ view, toy: { puzzle, draft, solution } }) =>
      view === "toy" && !draft && solution === null && { op: "puzzles.solve", args: { puzzle } },
    done: receiveWayHome,
  },
  {
    when(state) {
      if (state.view !== "toy" || !state.toy.isScrambling) return null;
      const { cube, target } = trayNow(state);
      return { op: "puzzles.scramble", args: { puzzle: { start: [1, 1], target, cube } } };
    },
    done: receiveScramble,
    failed: (state, why) => refuse(setToy(state, { isScrambling: false }), why),
  },
];
