// The Solve view: set a puzzle, read its answer, and watch it.

import { undoKeys } from "../../effects/keys.js";
import { t } from "../../i18n/index.js";
import { JUDGE_LIMIT } from "../../model/constants.js";
import { keyOf } from "../../model/puzzles.js";
import { isContestPuzzle, legalMoves, shows } from "../../model/rules.js";
import { set } from "../../state/app.js";
import {
  brushesOf,
  chosenCell,
  enterOwnCubes,
  isFollowingGuide,
  leaveOwnCubes,
  NEW_EDITOR,
  redoEdit,
  setEditor,
  showsOwnCubes,
  typeColour,
  undoEdit,
} from "../../state/editor.js";
import {
  changeSpeed,
  playSolution,
  seek,
  shownMoves,
  stepBy,
  timeline,
  togglePlaying,
} from "../../state/player.js";
import { rollInSolve } from "../../state/solve-roll.js";
import { dispatch, getState } from "../../state/store.js";
import { isReturning } from "../../state/welcome.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { countLine } from "../count.js";
import { part } from "../parts.js";
import { examplePicker } from "../pickers.js";
import { CAMERA_KEYS, rollKeys, stage } from "../stage/index.js";
import { invitation, missingWords, nextRoll, transport } from "../transport.js";
import { atlas } from "./atlas.js";
import { copySolution } from "./copy-solution.js";
import { editor } from "./editor.js";

export { needs } from "../../effects/requests/solve.js";

export const leadsTo = "play";

export const start = () => dispatch(set, { editor: NEW_EDITOR });

/** @param {State} state */
export const inner = (state) => (showsOwnCubes(state) && !state.embed ? ["toy"] : []);

/**
 * With its moves in it, a link plays before Python has arrived.
 * @param {State} state
 * @returns {Sharing}
 */
export function share(state) {
  if (state.draft) return { links: [{ label: t("share.link"), changes: { draft: state.draft } }] };
  const solution = {
    label: t("share.solution"),
    changes: { moves: shownMoves(state) ?? "", day: null },
  };
  /** @type {Sharing["links"][0]} */
  const challenge = { label: t("share.challenge"), changes: { view: "play", moves: "", step: null } };
  // The first link is copied at once, so it must not give away an answer that is out of sight.
  const plain = state.showsAnswer ? [] : [{ label: t("share.link"), changes: {} }];
  return { links: [...plain, solution, challenge] };
}

/** @param {State} state */
export function drawEmbedded(state) {
  const { draft, showsAnswer } = state;
  const chosen = chosenCell(state);
  return stage(state, {
    marked: chosen === null ? nextRoll(state) : { cell: chosen, sign: "" },
    movable: draft || isFollowingGuide(state) ? [] : Object.values(legalMoves(timeline(state).board)),
    roll: draft ? null : rollInSolve,
    controls: showsAnswer && !draft ? transport(state) : invitation(state),
  });
}

/** @param {State} state */
export function draw(state) {
  const [isOwn, isFollowing] = [showsOwnCubes(state), isFollowingGuide(state)];
  const isMain = !(state.isWelcome && isReturning(state.saved)) && !(isOwn && state.showsAnswer);
  return [
    h(
      "div.bench",
      { class: isOwn && (isFollowing ? "own following" : "own") },
      drawEmbedded(state),
      h(
        "section.panel.card",
        { "aria-label": t("solve.puzzle") },
        h("div.setting", {}, isOwn ? part("toy").draw(state) : editor(state)),
        !(isOwn && state.draft) &&
          h(
            "div.answer",
            {},
            answer(state),
            !isFollowing &&
              button(t("solve.solve"), solve, { class: isMain && "primary", "aria-disabled": !!state.draft }),
          ),
        h(
          "div.row.fill.others",
          {},
          examplePicker(state),
          isOwn
            ? button(t("solve.contest"), () => dispatch(leaveOwnCubes))
            : button(t("solve.ownCubes"), () => dispatch(enterOwnCubes)),
        ),
      ),
    ),
    !state.draft && isContestPuzzle(state.puzzle) && atlas(state),
    !state.draft && copySolution(state),
  ];
}

function solve() {
  // Someone who holds a toy sets the pace.
  dispatch((state) => setEditor({ ...playSolution(state), playing: !state.puzzle.poses }, { choice: null }));
  scrollTo(0, 0);
  // Once the controls are drawn, Space goes on from here.
  queueMicrotask(() => document.getElementById(getState().playing ? "play" : "next-roll")?.focus());
}

/** @param {State} state */
function answer(state) {
  const count = state.solution?.length;
  if (state.draft) return h("div.verdict", { role: "status" }, h("p.missing", {}, missingWords(state.draft)));
  return h(
    "div.verdict",
    { role: "status", "aria-busy": count === undefined },
    countLine(state),
    count !== undefined && h("p.note", {}, remark(state, count)),
  );
}

/**
 * @param {State} state
 * @param {number} count
 */
function remark(state, count) {
  const { moves, boards } = timeline(state);
  if (state.showsAnswer && moves !== state.solution) {
    const solves = shows(boards[moves.length], state.puzzle.target);
    return t(solves ? "solve.otherPath" : "solve.unfinishedPath", { count: moves.length });
  }
  if (count === 0) return t("solve.already");
  const { ways } = state.editor;
  return [
    count > JUDGE_LIMIT && isContestPuzzle(state.puzzle) && t("solve.overLimit", { limit: JUDGE_LIMIT }),
    ways?.key === keyOf(state.puzzle)
      ? h("span.ways", { "data-testid": "solutions" }, t("solve.ways", { count: ways.solutions }))
      : h("span.ways"),
  ];
}

/** @type {Keymap} */
const ANSWER_KEYS = {
  ArrowLeft: (state) => stepBy(state, -1),
  ArrowRight: (state) => stepBy(state, 1),
  Home: (state) => seek(state, 0),
  End: (state) => seek(state, Number.POSITIVE_INFINITY),
  "-": (state) => changeSpeed(state, -1),
  "+": (state) => changeSpeed(state, 1),
  "=": (state) => changeSpeed(state, 1),
};

/**
 * @param {State} state
 * @returns {Keymap}
 */
const colourKeys = (state) =>
  Object.fromEntries(
    brushesOf(state).map((colour) => [
      colour.toLowerCase(),
      (/** @type {State} */ now) => typeColour(now, colour),
    ]),
  );

/**
 * @param {State} state
 * @returns {Keymap}
 */
export const keys = (state) => ({
  ...CAMERA_KEYS,
  ...(!state.embed && undoKeys(undoEdit, redoEdit)),
  ...(!state.embed && !isFollowingGuide(state) && colourKeys(state)),
  ...(!state.draft && { " ": togglePlaying, ...(state.showsAnswer ? ANSWER_KEYS : rollKeys(rollInSolve)) }),
});
