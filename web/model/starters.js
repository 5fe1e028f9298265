// The programs that Write opens on.
import { ASKS } from "./assignment-link.js";
import { TEXTBOOK_PUZZLES, TEXTBOOK_SOURCES } from "./textbook.js";

/** @type {{puzzle: Puzzle} & Record<string, string>} */
const WRITE = JSON.parse("__WRITE__");

/** @type {Record<string, {source: string, example: Puzzle}>} */
export const STARTERS = Object.fromEntries(
  Object.keys(ASKS).map((name) => [
    name,
    { source: WRITE[name] ?? TEXTBOOK_SOURCES[name], example: TEXTBOOK_PUZZLES[name] ?? WRITE.puzzle },
  ]),
);

/** @param {Assignment} assignment What a draft begins as, and what Reset returns to. */
export const firstCodeOf = ({ starter, code }) => code ?? STARTERS[starter].source;
