// Making, reading, answering and comparing the Judge view's texts.
import { receiveGenerated, refuseFile, replaceTexts, setJudge } from "../../state/judge.js";

const TYPING_PAUSE_MS = 250;

/** @type {Need[]} */
export const needs = [
  {
    when: ({ judge: { generating } }) =>
      generating && { op: "judge.generate_input", args: generateArgs(generating) },
    done: receiveGenerated,
    failed: (state, why) => setJudge(state, { generating: null, refusal: [why] }),
  },
  // A file comes back as its text together with the result, so the text need not be sent again.
  {
    when: ({ judge: { files } }) =>
      files.input && { op: "judge.open_input", args: { base64: files.input.base64 } },
    done: (state, { text, judged }) => setJudge(replaceTexts(state, { input: text }), { judged }),
    failed: (state, why) => refuseFile(state, "input", why),
  },
  {
    when: ({ judge: { files, judged } }) =>
      files.output && {
        op: "judge.open_output",
        args: { base64: files.output.base64, datasets: judged?.datasets ?? "" },
      },
    done: (state, { text, comparison }) => setJudge(replaceTexts(state, { output: text }), { comparison }),
    failed: (state, why) => refuseFile(state, "output", why),
  },
  {
    when: ({ judge: { texts, judged } }) =>
      !judged && /\S/.test(texts.input) && { op: "judge.judge", args: { text: texts.input } },
    done: (state, judged) => setJudge(state, { judged }),
    delay: TYPING_PAUSE_MS,
  },
  {
    when: ({ judge: { texts, judged, comparison } }) =>
      !comparison &&
      !!judged?.datasets &&
      /\S/.test(texts.output) && {
        op: "judge.compare",
        args: { datasets: judged.datasets, output: texts.output },
      },
    done: (state, comparison) => setJudge(state, { comparison }),
    delay: TYPING_PAUSE_MS,
  },
];

/** @param {GenerateOptions} options */
const generateArgs = ({ count, depth, seed }) => ({
  count: Number(count),
  depths: depth ? depth.split("-").map(numberOrNull) : null,
  seed: numberOrNull(seed),
});

/** @param {string} text */
const numberOrNull = (text) => (text ? Number(text) : null);
