// The Judge view: an input, its answers, and the user's own output to compare with them.
import { DIAGNOSTIC_COUNT, MOST_MEBIBYTES } from "../model/constants.js";
import { setIn } from "./app.js";
import { NO_EDITS, withEdit } from "./history.js";

const MOST_UNDOS = 20; // A text can be large.

/** @type {Message} */
const TOO_LARGE = { key: "file.tooLarge", values: { mebibytes: MOST_MEBIBYTES } };

/**
 * @param {State} state
 * @param {JudgeTexts} texts
 * @returns {State}
 */
export const startJudge = (state, texts) => ({
  ...state,
  judge: {
    texts,
    edits: NO_EDITS,
    options: { count: String(DIAGNOSTIC_COUNT), depth: "", seed: "" },
    generating: null,
    files: { input: null, output: null },
    refusal: null,
    judged: null,
    comparison: null,
    page: 0,
    onlyWrong: false,
  },
});

export const setJudge = setIn("judge");

/**
 * What was worked out for an old text goes with it, and so does what was about to replace it.
 * @param {State} state
 * @param {Partial<JudgeTexts>} changes
 */
export function editTexts(state, changes) {
  const { texts: old, files, judged, comparison } = state.judge;
  const texts = { ...old, ...changes };
  return setJudge(state, {
    texts,
    generating: null,
    files: {
      input: "input" in changes ? null : files.input,
      output: "output" in changes ? null : files.output,
    },
    refusal: null,
    judged: texts.input === old.input ? judged : null,
    comparison: isSame(texts, old) ? comparison : null,
    page: 0,
  });
}

/**
 * A change that the text area's own undo does not know of.
 * @param {State} state
 * @param {Partial<JudgeTexts>} changes
 */
export function replaceTexts(state, changes) {
  const { texts, edits } = state.judge;
  const next = editTexts(state, changes);
  return isSame(texts, next.judge.texts)
    ? next
    : setJudge(next, { edits: withEdit(edits, texts, MOST_UNDOS) });
}

/**
 * @param {State} state
 * @param {Travel} travel
 */
export function restore(state, travel) {
  const reached = travel(state.judge.edits, state.judge.texts);
  return reached ? setJudge(editTexts(state, reached.snapshot), { edits: reached.edits }) : state;
}

/**
 * @param {State} state
 * @param {Box} box
 * @param {string} text
 */
export const pasteText = (state, box, text) =>
  text.length > MOST_MEBIBYTES * 2 ** 20
    ? setJudge(state, { refusal: [{ key: "judge.notPasted" }, TOO_LARGE] })
    : replaceTexts(state, { [box]: text });

/** @param {State} state */
export const generate = (state) =>
  setJudge(openFile(state, "input", null), { generating: state.judge.options });

/**
 * Output for the old input would only show as wrong answers to the new one.
 * @param {State} state
 * @param {string} input
 */
export const receiveGenerated = (state, input) =>
  replaceTexts(state, input === state.judge.texts.input ? {} : { input, output: "" });

/**
 * @param {State} state
 * @param {Box} box
 * @param {OpenedFile | null} file
 */
export const openFile = (state, box, file) =>
  setJudge(state, { files: { ...state.judge.files, [box]: file }, generating: null, refusal: null });

/**
 * @param {State} state
 * @param {Box} box
 * @param {Message} why
 */
export const refuseFile = (state, box, why, file = String(state.judge.files[box]?.name)) =>
  setJudge(openFile(state, box, null), {
    refusal: [{ key: "file.notOpened", values: { file } }, why],
  });

/**
 * @param {JudgeTexts} one
 * @param {JudgeTexts} other
 */
const isSame = (one, other) => one.input === other.input && one.output === other.output;
