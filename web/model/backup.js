// Everything that a browser keeps, as one file, and the merging of such a file into another browser.

import { DRAFT_RECORDS, mergeDrafts } from "./drafts.js";
import { withEarlier } from "./game.js";
import { asRecord, RECORD_NAME as JUDGE_RECORD, readTexts, SAMPLE_TEXTS } from "./judge-texts.js";
import { EMPTY_PACK, RECORD_NAME as PACKS_RECORD, packsRecord, readPacks, tidied } from "./own-packs.js";
import { mergeSaved, RECORD_NAMES, readSaved, recordsOf, withinLimits } from "./saved.js";

const FORMAT = "cubic8 progress";
const VERSION = 1;
export const MOST_MEBIBYTES = 16;
export const BACKED_UP = [...RECORD_NAMES, JUDGE_RECORD, PACKS_RECORD, ...DRAFT_RECORDS];

/** @param {Records} records */
export const writeBackup = (records) =>
  JSON.stringify({ format: FORMAT, version: VERSION, records }, null, 1);

/**
 * @param {string} text
 * @returns {{records: Records} | {refusal: Message}}
 */
export function readBackup(text) {
  let file;
  try {
    file = JSON.parse(text);
  } catch {}
  if (file?.format !== FORMAT || !(file.records instanceof Object))
    return { refusal: { key: "backup.notOurs" } };
  const isLater = [file, ...Object.values(file.records)].some((each) => each?.version > VERSION);
  return isLater ? { refusal: { key: "backup.later" } } : { records: file.records };
}

/**
 * No result is lowered, and no game, code or pack is dropped unsaid. Where only one of two things can be kept, this
 * browser's stays, and `passedOver` says so.
 * @param {Records} here
 * @param {Records} file
 * @returns {{records: Records, passedOver: Message[]}}
 */
export function mergeBackup(here, file) {
  const [ours, theirs] = [readSaved(here), readSaved(file)];
  const saved = withinLimits(mergeSaved(mergeSaved(theirs, ours), aheadInFile(ours, theirs)));
  const records = {
    ...recordsOf(saved),
    ...mergeDrafts(here, file),
    ...mergePacks(here, file),
  };
  const passedOver = [];
  const count = linesMissing(saved, ours) + linesMissing(saved, theirs);
  if (count) passedOver.push({ key: "backup.gamesDropped", values: { count } });
  if (otherTrays(ours, theirs).length) passedOver.push({ key: "backup.trayInUndo" });
  const [ourTexts, theirTexts] = [here, file].map(ownTexts);
  if (theirTexts && !ourTexts) records[JUDGE_RECORD] = asRecord(theirTexts);
  else if (theirTexts && JSON.stringify(theirTexts) !== JSON.stringify(ourTexts))
    passedOver.push({ key: "backup.judgeKept" });
  return { records, passedOver };
}

/**
 * How many games of one side the limits have left out.
 * @param {Saved} merged
 * @param {Saved} side
 */
const linesMissing = (merged, side) =>
  Object.entries(side.games).flatMap(([key, game]) => {
    const kept = key in merged.games ? withEarlier(merged.games[key]) : [];
    return withEarlier(game).filter(({ moves }) => !kept.some((each) => each.moves.startsWith(moves)));
  }).length;

/**
 * The Judge view's texts, unless they are only the sample or nothing.
 * @param {Records} records
 */
function ownTexts(records) {
  const texts = readTexts(records[JUDGE_RECORD]);
  return texts && (texts.output || !["", SAMPLE_TEXTS.input].includes(texts.input)) ? texts : null;
}

/**
 * The file wins where it has gone on from what is here: in a game, or from a default. Its trays join Undo.
 * @param {Saved} ours
 * @param {Saved} theirs
 * @returns {Partial<Saved>}
 */
function aheadInFile(ours, theirs) {
  const games = Object.entries(theirs.games).filter(([key, { moves }]) => {
    const begun = ours.games[key]?.moves;
    return begun !== undefined && moves !== begun && moves.startsWith(begun);
  });
  const { before, after } = ours.trayEdits;
  const undoable = [
    ...theirs.trayEdits.after,
    ...theirs.trayEdits.before,
    ...before,
    ...otherTrays(ours, theirs),
  ];
  return {
    games: Object.fromEntries(games),
    showLeft: ours.showLeft && theirs.showLeft,
    trayEdits: { before: undoable.filter((each, index) => undoable.lastIndexOf(each) === index), after },
  };
}

/**
 * The file's trays whose place one of this browser's has.
 * @type {(ours: Saved, theirs: Saved) => string[]}
 */
const otherTrays = (ours, theirs) =>
  Object.entries(theirs.trays).flatMap(([cube, tray]) => ((ours.trays[cube] ?? tray) === tray ? [] : [tray]));

/**
 * @param {Records} here
 * @param {Records} file
 * @returns {Records}
 */
function mergePacks(here, file) {
  const packs = [here, file].flatMap((records) => readPacks(records[PACKS_RECORD]));
  const made = packs.filter((field) => field !== EMPTY_PACK);
  return file[PACKS_RECORD] ? { [PACKS_RECORD]: packsRecord(tidied(made)) } : {};
}
