// The Compare part. What runs follows from the puzzle and the settings, one trial at a time for
// fair timing, and a result shows only beside the question that it answers.
import { METHODS } from "../model/constants.js";
import { keyOf } from "../model/puzzles.js";
import { USUAL_METHODS, USUAL_OPTIONS } from "../model/search-link.js";
import { setView } from "./app.js";
import { setSearches } from "./searches.js";

// A step stops here, after a few seconds' work, unless it is asked to go on. The hardest puzzle would
// take a depth-first search over ten times as long.
const BOARDS_UNASKED = 4_000_000;

/** @type {Compare} */
export const NEW_COMPARE = {
  puzzle: "",
  results: {},
  cancelled: [],
  latest: "",
  isAsked: false,
  splits: null,
};

/** @type {Record<string, (keyof SearchOptions)[]>} In the order of running: the quickest first. */
const OPTIONS_OF = {
  patterns: [],
  sweep: [],
  bidirectional: ["split", "backward"],
  idastar: ["no_undo", "heuristic"],
  dfs: ["no_undo", "bound"],
  astar: ["heuristic"],
  bfs: [],
};

/** @param {State} state */
export const isComparing = ({ view, searches }) => view === "searches" && searches.part === "compare";

/**
 * What is known about the present puzzle.
 * @param {State} state
 * @returns {Compare}
 */
export const compareOf = ({ compare, puzzle }) =>
  compare.puzzle === keyOf(puzzle) ? compare : { ...NEW_COMPARE, puzzle: keyOf(puzzle) };

/**
 * @param {State} state
 * @param {Partial<Compare>} changes
 * @returns {State}
 */
export const setCompare = (state, changes) => ({ ...state, compare: { ...compareOf(state), ...changes } });

/** @param {State} state */
export const showAllMethods = (state) => setSearches(setView(state, "searches"), { methods: USUAL_METHODS });

/** @param {State} state */
export const showSteps = (state) =>
  setSearches(setView(state, "searches"), {
    methods: null,
    options: { ...USUAL_OPTIONS, split: state.searches.options.split },
  });

/**
 * @param {State} state
 * @param {string} method
 */
export const isChosen = ({ searches }, method) => searches.methods?.includes(method) ?? false;

/**
 * @param {State} state
 * @param {string} method
 * @param {boolean} chosen
 */
export const chooseMethod = (state, method, chosen) =>
  setSearches(setCompare(state, { isAsked: true }), {
    methods: METHODS.filter((each) => (each === method ? chosen : isChosen(state, each))),
  });

/**
 * @param {State} state
 * @param {Partial<SearchOptions>} changes
 */
export const setOptions = (state, changes) =>
  setSearches(state, { options: { ...state.searches.options, ...changes } });

/** @param {State} state */
export const heuristicOf = ({ searches: { options } }) =>
  options.heuristic ?? (options.bound ? "mismatch" : "none");

/**
 * One choice serves all three informed methods. Branch and bound cannot read the tables, so with
 * those it keeps the mismatch bound.
 * @param {State} state
 * @param {string} name
 */
export const chooseHeuristic = (state, name) =>
  setOptions(state, { bound: name !== "none", heuristic: name === "patterns" ? name : null });

/**
 * A marked cube has no colours to forget, so its one pattern table is the whole sweep.
 * @param {State} state
 */
export const methodsOffered = ({ puzzle }) =>
  Object.keys(OPTIONS_OF).filter((method) => method !== "patterns" || !puzzle.cube);

/**
 * @param {State} state
 * @param {string} method
 * @returns {Trial}
 */
export function trialOf(state, method, heuristic = heuristicOf(state)) {
  const all = { ...state.searches.options, heuristic };
  const options = Object.fromEntries(
    [...OPTIONS_OF[method], "limit"].map((name) => [name, Reflect.get(all, name)]),
  );
  return { name: [method, ...Object.values(options)].join(), method, options };
}

/**
 * The steps that have to be run. The boards of the other two are counted with the splits.
 * @param {State} state
 */
export const stepTrials = (state) => ({
  patterns: trialOf(state, "idastar", "patterns"),
  dfs: trialOf(state, "dfs"),
  idastar: trialOf(state, "idastar"),
});

/** @param {State} state */
export const trials = (state) =>
  state.searches.methods
    ? methodsOffered(state)
        .filter((method) => isChosen(state, method))
        .map((method) => trialOf(state, method))
    : Object.values(stepTrials(state));

/**
 * Whether the search reached its answer, so that its counts are final.
 * @param {SearchResult | undefined} result
 */
export const isComplete = (result) => result?.moves !== undefined;

/** @param {SearchResult | undefined} result */
export const hasEnded = (result) => isComplete(result) || result?.problem !== undefined;

/**
 * The first of them is the one that runs. One that has begun stays first, or it would begin again.
 * @param {State} state
 */
export function pendingTrials(state) {
  const { results, cancelled, latest, isAsked } = compareOf(state);
  const most = isAsked || state.searches.methods ? Number.POSITIVE_INFINITY : BOARDS_UNASKED;
  return trials(state)
    .filter(({ name }) => !hasEnded(results[name]) && !cancelled.includes(name))
    .filter(({ name }) => (results[name]?.expanded ?? 0) < most)
    .sort((one, other) => Number(other.name === latest) - Number(one.name === latest));
}

/** @param {State} state */
export const runTheRest = (state) => setCompare(state, { cancelled: [], isAsked: true });

/** @param {State} state */
export const cancelRun = (state) =>
  setCompare(state, {
    cancelled: [...compareOf(state).cancelled, ...pendingTrials(state).map(({ name }) => name)],
  });

/**
 * @param {State} state
 * @param {SearchResult} result of the trial that is running, final or not
 */
export function receiveResult(state, result) {
  const [{ name }] = pendingTrials(state);
  return setCompare(state, { results: { ...compareOf(state).results, [name]: result }, latest: name });
}

/**
 * All that the work at each split depends on, besides the puzzle.
 * @param {State} state
 */
export const splitQuestion = ({ searches: { options } }) => [options.backward, options.limit].join();

/** @param {State} state */
export function splitsOf(state) {
  const { splits } = compareOf(state);
  return splits?.question === splitQuestion(state) ? splits : null;
}

/**
 * How many rolls deep a search of this puzzle has to look.
 * @param {State} state
 */
export const searchDepth = ({ solution, searches }) =>
  solution === null ? null : Math.min(solution.length, searches.options.limit ?? Number.POSITIVE_INFINITY);
