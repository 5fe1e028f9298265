// Limits and choices. Those that Python also knows are written in by the build.

export const JUDGE_LIMIT = Number("__JUDGE_LIMIT__");
export const DIAGNOSTIC_COUNT = Number("__DIAGNOSTIC_COUNT__");
export const OVER_LIMIT = Number("__OVER_LIMIT__");
export const DATASET_LENGTH = Number("__DATASET_LENGTH__");
export const MOST_MEBIBYTES = Number("__MOST_MEBIBYTES__");
export const MOST_PUZZLES = Number("__MOST_PUZZLES__");
export const MOST_PACK_MEBIBYTES = Number("__MOST_PACK_MEBIBYTES__");
export const DEFAULT_SPLIT = Number("__DEFAULT_SPLIT__");
/** @type {Record<"METHODS" | "HEURISTICS" | "DIFFICULTIES", string[]> & {BACKWARD_SIDES: SearchOptions["backward"][]}} */
export const { METHODS, HEURISTICS, DIFFICULTIES, BACKWARD_SIDES } = JSON.parse("__CHOICES__");
/** @type {{puzzle: Puzzle, moves: string}} */
export const OPENING = JSON.parse("__OPENING__");

export const VIEWS = /** @type {const} */ (["solve", "toy", "play", "searches", "judge"]);
/** @type {Language[]} */
export const LANGUAGE_CODES = ["en", "zh", "ja"];
export const MOST_MOVES = 10_000;
