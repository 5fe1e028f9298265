// The part of the address after "#". docs/links.md is the contract: old links must keep working.
import { assignmentFields, readAssignment } from "./assignment-link.js";
import { LANGUAGE_CODES, MOST_MOVES, MOST_PUZZLES, OPENING, VIEWS } from "./constants.js";
import { rollsFrom } from "./game.js";
import { readFields } from "./link-fields.js";
import { readPack } from "./pack-link.js";
import { draftOnShow, isScrambled, parseDraft, writeDraft } from "./puzzle-draft.js";
import { puzzleFields, readPuzzle } from "./puzzle-link.js";
import { legalPart, stepWithin } from "./rules.js";
import { readSearchSettings, searchFields } from "./search-link.js";

/**
 * Keep every part that makes sense, and say what is wrong with the others.
 * @param {string} hash
 * @returns {OpenedLink}
 */
export function readLink(hash) {
  const fields = readFields(hash);
  const pack = readPack(fields);
  const packAlerts = fields.alerts.splice(0); // They say nothing against the puzzle or its moves.
  const levelNumber = fields.number("level", pack?.levels.length ?? MOST_PUZZLES);
  const opensPack = fields.texts.has("pack") && !fields.texts.has("start") && !fields.texts.has("target");
  const level = pack?.levels[(levelNumber || 1) - 1];
  const puzzle = opensPack ? (level ?? OPENING).puzzle : readPuzzle(fields);
  const named = fields.choice("view", VIEWS) ?? (opensPack ? "play" : null);
  if (named === "searches") migrateSearchLink(fields.texts);
  const embed = fields.flag("embed");
  const searches = readSearchSettings(fields);
  const canEmbed = named === "play" || (named === "searches" && searches.part === "watch");
  // Moves and a step mean nothing in a puzzle that they were not made for.
  const path = fields.alerts.length ? NO_PATH : readPath(fields, puzzle);
  const draft = embed ? null : fields.read("draft", parseDraft, "cube/tray/target");
  // The other views have no board to embed.
  const view = embed && !canEmbed ? "solve" : (named ?? usualView({ puzzle, draft, embed }));
  const link = {
    pack,
    levelNumber,
    puzzle,
    ...path,
    draft,
    help: readHelp(fields),
    day: fields.read("day", parseDay, "YYYY-MM-DD"),
    view,
    lang: fields.read("lang", parseLanguage, LANGUAGE_CODES.join(", ")),
    embed,
    searches,
    assignment: opensWrite({ view, searches }) ? readAssignment(fields, pack, puzzle) : null,
  };
  const namesPuzzle = ["start", "target", "cube", "poses", "draft", "day", "moves", "step", "level"].some(
    (name) => fields.texts.has(name),
  );
  return { link, alerts: [...packAlerts, ...fields.alerts], namesPuzzle };
}

/**
 * The view of a link that names none. A scrambled tray is someone's toy.
 * @param {Pick<Link, "puzzle" | "draft" | "embed">} link
 * @returns {View}
 */
const usualView = (link) => (!link.embed && isScrambled(draftOnShow(link)) ? "toy" : "solve");

/**
 * Releases 1.0 and 1.1 wrote no `part` in a link to Compare. Such a link is known by what it gives to
 * compare: a puzzle, or a setting.
 * @param {URLSearchParams} texts
 */
function migrateSearchLink(texts) {
  const puzzle = ["start", "target", "cube", "poses", "day"];
  const settings = ["methods", "limit", "split", "backward", "noundo", "bound", "heuristic"];
  if (!texts.has("part") && [...puzzle, ...settings].some((name) => texts.has(name)))
    texts.set("part", "compare");
}

/**
 * Defaults are left out.
 * @param {Link} link
 */
export function writeLink(link) {
  const assignment = opensWrite(link) && link.assignment;
  const { view, lang, embed, searches } = link;
  // Write's link has the assignment's puzzles, and nothing of what is being solved or played elsewhere.
  const { pack, levelNumber, puzzle, draft, moves, step, help, day } = assignment
    ? { ...DEFAULTS, pack: assignment.pack, puzzle: assignment.puzzle ?? link.puzzle }
    : link;
  const fields = {
    // First, so that a link that is cut short cannot lose its pack without a word.
    ...(pack && { pack: pack.field, level: levelNumber }),
    ...puzzleFields(puzzle),
    draft: draft && writeDraft(draft),
    view: view === usualView(link) ? null : view,
    day,
    moves: moves || null,
    step,
    ...helpFields(help),
    ...searchFields(searches, view === "searches"),
    ...(assignment && assignmentFields(assignment)),
    lang,
    embed: embed ? 1 : null,
  };
  const present = Object.entries(fields).filter(([, value]) => value !== null);
  return `#${present.map((field) => field.join("=")).join("&")}`;
}

/** @param {Pick<Link, "view" | "searches">} place */
export const opensWrite = ({ view, searches }) => view === "searches" && searches.part === "write";

const NO_PATH = { moves: "", step: null };

/**
 * @param {Fields} fields
 * @param {Puzzle} puzzle
 */
function readPath({ texts, alerts, number }, puzzle) {
  const asked = (texts.get("moves") ?? "").normalize("NFKC").trim().toUpperCase();
  if (asked.length > MOST_MOVES) {
    alerts.push({ key: "link.tooManyMoves", values: { count: asked.length, most: MOST_MOVES } });
    return NO_PATH;
  }
  const step = number("step", MOST_MOVES);
  // Without moves, the step points into the solver's, and is checked when they arrive.
  if (!asked) return { ...NO_PATH, step };
  const legal = legalPart(puzzle, asked);
  const within = stepWithin(step ?? 0, legal.moves);
  alerts.push(...(legal.alerts.length ? legal : within).alerts);
  return { moves: legal.moves, step: step === null ? null : within.step };
}

/** @param {string} text */
const parseDay = (text) => (new Date(text).toJSON()?.slice(0, 10) === text ? text : undefined);

/** @param {string} text such as "zh" or "zh-CN" */
const parseLanguage = (text) => LANGUAGE_CODES.find((code) => code === text.toLowerCase().split(/[-_]/)[0]);

// The fields of a link that say how a game was helped, as in "hinted=3,5&finished=6-12".

/** @type {Help} */
export const NO_HELP = { hinted: [], finished: [], counted: false };

/**
 * @param {Fields} fields
 * @returns {Help}
 */
const readHelp = ({ read, flag }) => ({
  hinted: read("hinted", parseRolls, "3,5,7-9") ?? [],
  finished: read("finished", parseRolls, "6-12") ?? [],
  counted: flag("counted"),
});

/** @param {Help} help */
const helpFields = ({ hinted, finished, counted }) => ({
  hinted: writeRolls(hinted),
  finished: writeRolls(finished),
  counted: counted ? 1 : null,
});

/** @param {string} text */
function parseRolls(text) {
  /** @type {number[]} */
  const rolls = [];
  for (const range of text.split(",")) {
    const [first, last = first] = /^\d+(-\d+)?$/.test(range) ? range.split("-").map(Number) : [];
    if (!((rolls.at(-1) ?? 0) < first && first <= last && last <= MOST_MOVES + 1)) return undefined;
    rolls.push(...rollsFrom(first, last));
  }
  return rolls;
}

/** @param {number[]} rolls in order */
function writeRolls(rolls) {
  const firsts = rolls.filter((roll, index) => rolls[index - 1] !== roll - 1);
  const lasts = rolls.filter((roll, index) => rolls[index + 1] !== roll + 1);
  return (
    firsts.map((first, index) => (first === lasts[index] ? first : `${first}-${lasts[index]}`)).join() || null
  );
}

// What Solve or the toy holds, written as a link: the puzzle, any draft over it, and the place in its solution.
// Undo and storage keep these texts, and the link's reader checks them when they come back.

const DEFAULTS = readLink("").link;

/** @param {Setting} setting */
export function snapshotOf({ puzzle, draft, path, step }) {
  const link = { ...DEFAULTS, puzzle, draft, moves: path ?? "", step: step || null };
  return writeLink({ ...link, view: usualView(link) });
}

/** @param {string} snapshot */
export function readSnapshot(snapshot) {
  const { puzzle, draft, moves, step } = readLink(snapshot).link;
  return { puzzle, draft, path: moves || null, step: step ?? 0 };
}

/** @param {Pick<Link, "pack" | "levelNumber" | "puzzle" | "day">} place in which a game is played */
export const originOf = (place) => (place.pack || place.day ? writeLink({ ...DEFAULTS, ...place }) : "");

/** @param {Assignment} assignment Two are the same if this link is. */
export const assignmentLink = (assignment) =>
  writeLink({ ...DEFAULTS, view: "searches", searches: { ...DEFAULTS.searches, part: "write" }, assignment });

/** @type {Set<unknown>} Storage is read at every roll, and holds the same snapshots each time. */
const checked = new Set();

/** @param {unknown} value */
export function isSnapshot(value) {
  if (!checked.has(value) && typeof value === "string" && snapshotOf(readSnapshot(value)) === value)
    checked.add(value);
  return checked.has(value);
}
