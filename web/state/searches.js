// What the parts of the Searches view share: the settings that its link holds.
import { OPENING } from "../model/constants.js";
import { EXAMPLES, isSamePuzzle } from "../model/puzzles.js";
import { editPuzzle, setIn, setView } from "./app.js";

export const setSearches = setIn("searches");

export const setAssignment = setIn("assignment");

/**
 * Open a part, from any view. The methods hardly differ on the opening puzzle, so Compare replaces it.
 * @param {State} state
 * @param {SearchPart} part
 */
export function setPart(state, part) {
  const isTooEasy = part === "compare" && isSamePuzzle(state.puzzle, OPENING.puzzle);
  return setSearches(setView(isTooEasy ? editPuzzle(state, EXAMPLES.limit) : state, "searches"), { part });
}
