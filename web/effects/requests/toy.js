// The way home for a person's own tray.
import { receiveWayHome } from "../../state/toy.js";

/** @type {Need[]} */
export const needs = [
  {
    when: ({ view, toy: { puzzle, draft, solution } }) =>
      view === "toy" && !draft && solution === null && { op: "puzzles.solve", args: { puzzle } },
    done: receiveWayHome,
  },
];
