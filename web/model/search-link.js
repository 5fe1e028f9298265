// The fields of a link that hold the Searches view's settings.
import { BACKWARD_SIDES, DEFAULT_SPLIT, HEURISTICS, JUDGE_LIMIT, METHODS } from "./constants.js";

export const MOST_SPLIT = 40;
/** @type {SearchPart[]} */
export const SEARCH_PARTS = ["watch", "compare", "write"];
export const WATCHED_METHODS = ["bfs", "bidirectional", "dfs", "idastar", "astar", "own"];
export const MOST_CEILING = 60;
const MOST_STEPS = 100_000;
// On a deep puzzle, the other two take minutes and hundreds of megabytes.
export const USUAL_METHODS = METHODS.filter((method) => method !== "bfs" && method !== "astar");
// The editorial's steps have no setting but the split, so each of these opens the list of all methods.
const LIST_FIELDS = ["methods", "limit", "backward", "noundo", "bound", "heuristic"];
/** @type {SearchOptions} */
export const USUAL_OPTIONS = {
  limit: null,
  split: DEFAULT_SPLIT,
  backward: BACKWARD_SIDES[0],
  no_undo: true,
  bound: true,
  heuristic: null,
};

/**
 * @param {Fields} fields
 * @returns {SearchSettings}
 */
export const readSearchSettings = ({ texts, read, choice, number, flag }) => ({
  part: choice("part", SEARCH_PARTS) ?? SEARCH_PARTS[0],
  watch: {
    method: choice("method", WATCHED_METHODS) ?? WATCHED_METHODS[0],
    step: number("at", MOST_STEPS) ?? 0,
    ceiling: number("ceiling", MOST_CEILING),
    onExample: flag("example", !(texts.has("target") && namesWatch(texts))),
    playing: namesWatch(texts) || texts.has("at") ? false : null,
    chosen: null,
    zoom: 1,
  },
  methods:
    read("methods", parseMethods, METHODS.join(", ")) ??
    (LIST_FIELDS.some((name) => texts.has(name)) ? USUAL_METHODS : null),
  options: {
    limit: choice("limit", [String(JUDGE_LIMIT)]) ? JUDGE_LIMIT : null,
    split: number("split", MOST_SPLIT) ?? DEFAULT_SPLIT,
    backward: choice("backward", BACKWARD_SIDES) ?? BACKWARD_SIDES[0],
    no_undo: flag("noundo", true),
    bound: flag("bound", true),
    heuristic: choice("heuristic", HEURISTICS),
  },
});

/** @param {URLSearchParams} texts */
const namesWatch = (texts) => /watch/i.test(texts.get("part") ?? "");

/**
 * Null stands for a default.
 * @param {SearchSettings} settings
 * @param {boolean} isShown
 */
export const searchFields = ({ part, watch, methods, options }, isShown) => ({
  part: isShown ? part : null,
  ...(isShown &&
    part === "watch" && {
      method: watch.method,
      example: watch.onExample ? 1 : null,
      ceiling: watch.ceiling,
      at: watch.step || null,
    }),
  methods: methods?.join(",") ?? null,
  limit: options.limit,
  split: options.split === DEFAULT_SPLIT ? null : options.split,
  backward: options.backward === BACKWARD_SIDES[0] ? null : options.backward,
  noundo: options.no_undo ? null : 0,
  bound: options.bound ? null : 0,
  heuristic: options.heuristic,
});

/** @param {string} text */
function parseMethods(text) {
  const names = text.split(",").filter(Boolean);
  return names.every((name) => METHODS.includes(name))
    ? METHODS.filter((name) => names.includes(name))
    : undefined;
}
