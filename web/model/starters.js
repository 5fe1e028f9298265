// The programs that Write opens on, and the user's drafts of them.
import { TEXTBOOK_PUZZLES, TEXTBOOK_SOURCES } from "./textbook.js";

/** @type {{heuristic: string, judge: string, puzzle: Puzzle}} */
const WRITE = JSON.parse("__WRITE__");
const DRAFT_VERSION = 1;
const MOST_EARLIER = 20;

export const MOST_KILOBYTES = 200;
/** @type {Record<string, {kind: CodeKind, source: string, puzzle?: Puzzle}>} */
export const STARTERS = {
  heuristic: { kind: "heuristic", source: WRITE.heuristic, puzzle: WRITE.puzzle },
  ...Object.fromEntries(
    Object.entries(TEXTBOOK_PUZZLES).map(([name, puzzle]) => [
      name,
      { kind: "search", source: TEXTBOOK_SOURCES[name], puzzle },
    ]),
  ),
  judge: { kind: "judge", source: WRITE.judge },
};

/**
 * Each starter's draft has a record of its own in localStorage, so that two tabs can edit different ones. It
 * holds a `version` and the fields of `CodeDraft`, in write.d.ts.
 * @param {string} starter
 */
export const draftRecordName = (starter) => `cubic8:code:${starter}`;

/** @param {CodeDraft} draft */
export const draftRecord = (draft) => ({ version: DRAFT_VERSION, ...draft });

/**
 * @param {string} starter
 * @param {{version?: unknown, text?: unknown, earlier?: unknown, handout?: unknown} | null} record
 * @returns {CodeDraft}
 */
export function readDraft(starter, record) {
  if (record?.version !== DRAFT_VERSION || typeof record.text !== "string")
    return { text: STARTERS[starter].source, earlier: [] };
  const earlier = [record.earlier].flat().filter((each) => typeof each === "string");
  return {
    text: record.text,
    earlier,
    ...(typeof record.handout === "string" && { handout: record.handout }),
  };
}

/**
 * A text in place of others, which stay within reach. The starter needs no keeping.
 * @param {string} starter
 * @param {string} text
 * @param {string[]} others the latest first
 * @returns {CodeDraft}
 */
export function draftOver(starter, text, others) {
  const earlier = [...new Set(others)].filter((each) => each !== text && each !== STARTERS[starter].source);
  return { text, earlier: earlier.slice(0, MOST_EARLIER) };
}
