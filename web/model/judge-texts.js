// The Judge view's texts: those that it opens on, their limits, and their stored form.
// That is {"version": 1, "input": text, "output": text}, in localStorage and in each tab's sessionStorage.
import { asInput, fromKey } from "./puzzles.js";

export const RECORD_NAME = "cubic8:judge";
const VERSION = 1;
// A site may store some five million characters, and games and programs need their share.
const MOST_KEPT = 1_000_000;

const SAMPLE = [
  "12WWWEWWWWW",
  "21RBWRWWEWW",
  "33WBWBRERBR",
  "33BWRBWRBER",
  "21BBBBRBBRE",
  "11RRRWWWRRE",
  "21RRRBWBRRE",
  "32RRRWEWRRR",
];

/** @type {JudgeTexts} */
export const SAMPLE_TEXTS = { input: asInput(SAMPLE.map(fromKey)), output: "" };

/** @param {JudgeTexts} texts */
export const canKeep = ({ input, output }) => input.length + output.length <= MOST_KEPT;

/** @param {JudgeTexts} texts */
export const asRecord = (texts) => ({ version: VERSION, ...texts });

/**
 * @param {any} record
 * @returns {JudgeTexts | null}
 */
export function readTexts(record) {
  const { version, input, output } = record ?? {};
  const isSound = version === VERSION && typeof input === "string" && typeof output === "string";
  return isSound ? { input, output } : null;
}
