// The user's code, and its form in localStorage. Each starter has a draft, and so has each handout:
//
//     "cubic8:code:STARTER"  {version, text, earlier}
//     "cubic8:handouts"      {version, drafts}, a table of {text, earlier} by the handout's link
import { FIRST_ASSIGNMENT } from "./assignment-link.js";
import { assignmentLink, readLink } from "./link.js";
import { firstCodeOf, STARTERS } from "./starters.js";

const VERSION = 1;
const MOST_EARLIER = 20;
const HANDOUTS = "cubic8:handouts";
const recordNameOf = (/** @type {string} */ starter) => `cubic8:code:${starter}`;
export const DRAFT_RECORDS = [...Object.keys(STARTERS).map(recordNameOf), HANDOUTS];

/** @param {Assignment} assignment */
export const draftName = (assignment) =>
  assignment.code === null ? assignment.starter : assignmentLink(assignment);

/**
 * Release 1.2 kept the work on a handout in its starter's draft, so that is where such a handout begins.
 * @param {Drafts} drafts
 * @param {Assignment} assignment
 * @returns {CodeDraft}
 */
export function draftFor(drafts, assignment) {
  const shared = drafts[assignment.starter];
  const first = shared?.handout === assignment.code ? shared : { text: firstCodeOf(assignment), earlier: [] };
  return drafts[draftName(assignment)] ?? { ...first, assignment };
}

/**
 * Another text as a whole. Those that it replaces stay within reach, as the first code always is.
 * @param {CodeDraft} draft
 * @param {string} text
 * @returns {CodeDraft}
 */
export function withText(draft, text) {
  const needless = [text, firstCodeOf(draft.assignment)];
  const earlier = [...new Set([draft.text, ...draft.earlier])].filter((each) => !needless.includes(each));
  return { ...draft, text, earlier: earlier.slice(0, MOST_EARLIER) };
}

/**
 * Damaged entries are passed over.
 * @param {Records} records
 * @returns {Drafts}
 */
export function readDrafts(records) {
  const sound = (/** @type {string} */ name) => (records[name]?.version === VERSION ? records[name] : null);
  const stored = [
    ...Object.keys(STARTERS).map((starter) => [
      { ...FIRST_ASSIGNMENT, starter },
      sound(recordNameOf(starter)),
    ]),
    ...Object.entries(sound(HANDOUTS)?.drafts ?? {}).map(([link, draft]) => [
      readLink(link).link.assignment,
      draft,
    ]),
  ];
  return Object.fromEntries(
    stored
      .filter(([assignment, draft]) => assignment && typeof draft?.text === "string")
      .map(([assignment, { text, earlier, handout }]) => [
        draftName(assignment),
        {
          assignment,
          text,
          earlier: [earlier].flat().filter((each) => typeof each === "string"),
          ...(typeof handout === "string" && { handout }),
        },
      ]),
  );
}

/**
 * The records that must be written to store these drafts. Another tab's stay as they are.
 * @param {Records} records as they are in storage now
 * @param {CodeDraft[]} drafts
 */
export function draftRecords(records, drafts) {
  /** @type {Records} */
  const changed = {};
  for (const { assignment, ...draft } of drafts) {
    const name = draftName(assignment);
    const others = (changed[HANDOUTS] ?? records[HANDOUTS])?.drafts;
    if (assignment.code === null) changed[recordNameOf(name)] = { version: VERSION, ...draft };
    else changed[HANDOUTS] = { version: VERSION, drafts: { ...others, [name]: draft } };
  }
  return changed;
}

/**
 * This browser's text stays in the editor, unless it is only the first code.
 * @param {Records} here
 * @param {Records} file
 */
export function mergeDrafts(here, file) {
  const drafts = readDrafts(here);
  const merged = Object.values(readDrafts(file)).map((theirs) => {
    const ours = draftFor(drafts, theirs.assignment);
    const { text } = ours.text === firstCodeOf(ours.assignment) ? theirs : ours;
    return withText({ ...theirs, ...ours, earlier: [theirs.text, ...ours.earlier, ...theirs.earlier] }, text);
  });
  return draftRecords(here, merged);
}

/**
 * Drafts of one program are mostly alike, so each is known by its line that the fewest others have.
 * @param {string[]} texts
 */
export function tellingLines(texts) {
  const programs = texts.map(
    (text) =>
      new Set(
        text
          .split("\n")
          .map((line) => line.trim())
          .filter(Boolean),
      ),
  );
  return programs.map((lines) => {
    const counted = [...lines].map((line) => ({
      line,
      holders: programs.filter((each) => each.has(line)).length,
    }));
    return counted.sort((one, other) => other.holders - one.holders).at(-1)?.line ?? "";
  });
}
