// The assignment: the menus that choose it, and the task in words.
import { t } from "../../../i18n/index.js";
import { ASKS } from "../../../model/assignment-link.js";
import { draftName } from "../../../model/drafts.js";
import { isSamePuzzle, spell } from "../../../model/puzzles.js";
import { STARTERS } from "../../../model/starters.js";
import { set } from "../../../state/app.js";
import { setAssignment } from "../../../state/searches.js";
import { dispatch } from "../../../state/store.js";
import { chooseDraft, draftOf } from "../../../state/write.js";
import { alertBox, select } from "../../../ui/controls.js";
import { h } from "../../../ui/dom.js";
import { puzzlePicture } from "../../../ui/flat-board.js";

const MOST_SHOWN = 6;
const MOVING = { moves: "board.moves", roll: 'board.roll("U")', shows: "board.shows(target)" };
const OF_BOARD = { wanted: "target", tops: "board.tops", poses: "board.poses", gap: "board.gap" };
const OF_PUZZLE = { board: "puzzle.board", target: "puzzle.target", goals: "puzzle.goals()" };
/** What each kind of code can use, by the key of its explanation. */
const NAMES = {
  heuristic: { ...OF_BOARD, ...MOVING },
  search: { ...OF_PUZZLE, ...MOVING },
  both: { ...OF_BOARD, ...OF_PUZZLE, ...MOVING },
};

/** @param {State} state It lists the starters, and the handouts that are open or have been worked on. */
export function draftPicker(state) {
  const shown = draftName(state.assignment);
  const handouts = Object.entries({ ...state.write.drafts, [shown]: draftOf(state) }).filter(
    ([name]) => !(name in STARTERS),
  );
  return select(
    t("write.starter"),
    [
      ...handouts.map(([name, { assignment }], index) => [
        name,
        t("write.handout", { number: index + 1, title: titleOf(assignment) }),
      ]),
      ...Object.entries(ASKS).map(([name, kind]) => [
        name,
        kind === "search" ? t("write.method", { method: t(`method.${name}`) }) : t(`starter.${kind}`),
      ]),
    ],
    shown,
    (name) => dispatch(chooseDraft, name),
  );
}

/** @param {Assignment} handout */
const titleOf = ({ starter, pack, puzzle }) =>
  pack?.title.trim() || [t(`starter.${ASKS[starter]}`), puzzle && spell(puzzle)].filter(Boolean).join(", ");

/** @param {State} state What is chosen is copied, so it stays when Solve or Play goes on to another. */
export function puzzlePicker({ assignment, puzzle, pack: played }) {
  const pack = assignment.pack ?? played;
  const isFromSolve = assignment.puzzle && isSamePuzzle(assignment.puzzle, puzzle);
  const kept = isFromSolve ? null : assignment.puzzle;
  /** @param {string} choice */
  function choose(choice) {
    if (choice === "editor") dispatch(set, { dialog: "pack" });
    else
      dispatch(setAssignment, {
        pack: choice === "pack" ? pack : null,
        puzzle: choice === "yours" ? puzzle : null,
      });
  }
  return select(
    t("solve.puzzle"),
    [
      ["example", t("write.example")],
      ...(kept ? [["kept", spell(kept)]] : []),
      ["yours", t("write.yours")],
      ...(pack ? [["pack", t("write.pack", { count: pack.levels.length })]] : []),
      ["editor", t("write.choosePack")],
    ],
    assignment.pack ? "pack" : kept ? "kept" : isFromSolve ? "yours" : "example",
    choose,
  );
}

/** @param {Assignment} assignment Nothing is known of a handout's code, so only our own is said to have a flaw. */
export function task(assignment) {
  const kind = ASKS[assignment.starter];
  const hasFlaw = assignment.code === null && kind !== "search";
  return h(
    "div.panel.task",
    {},
    h("h2", {}, t(`task.${kind}`)),
    hasFlaw && h("p", {}, t("write.flaw")),
    (kind === "both" ? ["heuristic", "search"] : [kind]).map((each) => h("p", {}, t(`how.${each}`))),
    kind !== "judge" && [
      puzzlesOf(assignment),
      h(
        "dl",
        {},
        Object.entries(NAMES[kind]).flatMap(([name, code]) => [
          h("dt", {}, code),
          h("dd", {}, t(`name.${name}`)),
        ]),
      ),
    ],
  );
}

/** @param {Assignment} assignment */
function puzzlesOf({ starter, pack, puzzle }) {
  const puzzles = pack?.levels.map((level) => level.puzzle) ?? [puzzle ?? STARTERS[starter].example];
  const count = puzzles.length;
  const isSet = pack || puzzle;
  if (!isSet && ASKS[starter] === "search") return h("p", {}, t("write.onUsual"));
  return h(
    "div.panel.assignment",
    { class: count > 1 && "several" },
    pack?.title && h("h3", {}, pack.title),
    h("p", {}, isSet ? t("write.onSet", { count }) : t("write.onUsual")),
    h(
      "div.row",
      {},
      puzzles.slice(0, MOST_SHOWN).map((each) => puzzlePicture(each)),
      count > MOST_SHOWN && "…",
    ),
    ASKS[starter] !== "search" && h("p.note", {}, t(count > 1 ? "write.measured" : "write.solved")),
    pack && count < pack.count && alertBox([t("link.packCut", { count, all: pack.count })]),
  );
}
