// Limits and choices. Those that Python also knows are written in by the build.

export const {
  judgeLimit: JUDGE_LIMIT,
  diagnosticCount: DIAGNOSTIC_COUNT,
  overLimit: OVER_LIMIT,
  datasetLength: DATASET_LENGTH,
  mostMebibytes: MOST_MEBIBYTES,
  mostPuzzles: MOST_PUZZLES,
  mostPackMebibytes: MOST_PACK_MEBIBYTES,
  methods: METHODS,
  heuristics: HEURISTICS,
  defaultSplit: DEFAULT_SPLIT,
  backwardSides: BACKWARD_SIDES,
  difficulties: DIFFICULTIES,
  opening: OPENING,
} = /** @type {Constants} */ (JSON.parse("__CONSTANTS__"));

export const VIEWS = /** @type {const} */ (["solve", "toy", "play", "searches", "judge"]);
/** @type {Language[]} */
export const LANGUAGE_CODES = ["en", "zh", "ja"];
export const MOST_MOVES = 10_000;
