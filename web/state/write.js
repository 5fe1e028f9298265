// The Write part: the user's drafts, the run under way, and what the last run of each assignment gave.
import { ASKS } from "../model/assignment-link.js";
import { draftFor, draftName, withText } from "../model/drafts.js";
import { assignmentLink } from "../model/link.js";
import { STARTERS } from "../model/starters.js";
import { setIn } from "./app.js";
import { newEntry } from "./history.js";
import { setAssignment } from "./searches.js";

/** @type {Write} */
export const NEW_WRITE = {
  drafts: {},
  results: {},
  job: null,
  progress: null,
  python: { phase: "loading", progress: 0 },
};

export const setWrite = setIn("write");

/** @param {State} state */
export const draftOf = ({ write, assignment }) => draftFor(write.drafts, assignment);

/**
 * @param {State} state
 * @returns {CodeResult | undefined}
 */
export const resultOf = ({ write, assignment }) => write.results[assignmentLink(assignment)];

/** @param {State} state */
export const isRunning = ({ write, assignment }) => write.job?.link === assignmentLink(assignment);

/**
 * @param {State} state
 * @param {string} name of a starter, or of a handout's draft
 * @returns {State}
 */
export const chooseDraft = (state, name) =>
  newEntry(
    name in STARTERS
      ? setAssignment(state, { starter: name, code: null })
      : { ...state, assignment: state.write.drafts[name].assignment },
  );

/**
 * @param {State} state
 * @param {CodeDraft} draft
 */
const setDraft = (state, draft) =>
  setWrite(state, { drafts: { ...state.write.drafts, [draftName(draft.assignment)]: draft } });

/**
 * @param {State} state
 * @param {string} text
 */
export const typeCode = (state, text) => setDraft(state, { ...draftOf(state), text });

/**
 * @param {State} state
 * @param {string} text
 * @param {Assignment} assignment which may have been left while a file was read
 */
export const replaceCode = (state, text, assignment = state.assignment) =>
  setDraft(state, withText(draftFor(state.write.drafts, assignment), text));

/**
 * @param {State} state
 * @param {boolean} everyBoard
 */
export function startRun(state, everyBoard = false) {
  const { starter, pack, puzzle: chosen, code } = state.assignment;
  const kind = ASKS[starter];
  const puzzles = pack?.levels.map(({ puzzle }) => puzzle) ?? (chosen && [chosen]);
  const latest = resultOf(state)?.grades[0]?.grade;
  const known = latest && { puzzle: latest.puzzle, baselines: latest.baselines };
  const request = {
    kind,
    source: draftOf(state).text,
    ...(kind !== "judge" && { starter: code, puzzles, puzzle: puzzles?.[0] ?? STARTERS[starter].example }),
    ...((kind === "heuristic" || kind === "both") && { every_board: everyBoard, known }),
  };
  return setWrite(state, { job: { link: assignmentLink(state.assignment), request }, progress: null });
}

/**
 * @param {State} state
 * @param {Outcome} outcome
 */
export function endRun(state, outcome) {
  const { job, results } = state.write;
  if (!job) return state;
  const { source } = job.request;
  const { grade } = outcome;
  const before = results[job.link]?.grades ?? [];
  const grades = grade
    ? [{ source, grade }, ...before.filter((each) => each.source !== source)].slice(0, 2)
    : before;
  return setWrite(state, {
    job: null,
    progress: null,
    results: { ...results, [job.link]: { source, outcome, grades } },
  });
}

/** @param {State} state The worker is ended without a last word, so its latest report says how far it came. */
export function stopRun(state) {
  const { printed, lines = [] } = state.write.progress ?? {};
  return endRun(state, { stoppedAt: lines, printed });
}
