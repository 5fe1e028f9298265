// The Solve view: set a puzzle, read its answer, and watch it.

import { t } from "../../i18n/index.js";
import { JUDGE_LIMIT } from "../../model/constants.js";
import { brushesOf, draftOnShow } from "../../model/puzzle-draft.js";
import { keyOf } from "../../model/puzzles.js";
import { CELLS, isContestPuzzle, legalMoves, shows } from "../../model/rules.js";
import { openToy } from "../../state/app.js";
import { restore, typeColour } from "../../state/editor.js";
import { followedRoute, following, stopFollowing, tapToFollow } from "../../state/follow.js";
import { playSolution, shownMoves, timeline, togglePlaying } from "../../state/player.js";
import { rollInSolve } from "../../state/solve-roll.js";
import { dispatch } from "../../state/store.js";
import { storedToy } from "../../state/stored-toy.js";
import { isReturning } from "../../state/welcome.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { countLine, missingWords } from "../count.js";
import { examplePicker } from "../pickers.js";
import { CAMERA_KEYS, rollKeys, stage } from "../stage/index.js";
import { PLAYER_KEYS, stepButtons } from "../stepping.js";
import { nextRoll, transport } from "../transport.js";
import { editKeys } from "../undo.js";
import { atlas } from "./atlas.js";
import { copySolution } from "./copy-solution.js";
import { editor } from "./editor.js";
import { followControl } from "./follow.js";
import { invitation } from "./invitation.js";

export { needs } from "../../effects/requests/solve.js";

export const leadsTo = "play";

/** @param {State} state */
export const inner = (state) => (following(state) ? ["route"] : []);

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
  const { moves, step, board } = timeline(state);
  const route = followedRoute(state);
  const rolls = !draft && !showsAnswer;
  return stage(state, {
    marked: step > 0 && !route ? nextRoll(state) : null,
    movable: moves ? CELLS : rolls ? Object.values(legalMoves(board)) : [],
    route,
    roll: rolls ? rollInSolve : null,
    tap: moves ? tapToFollow : undefined,
    overlay: [moves && followControl(state)],
    controls: showsAnswer && !draft ? transport(state, stepButtons(state), route) : invitation(state),
  });
}

/** @param {State} state */
export function draw(state) {
  const isMain = !(state.isWelcome && isReturning(state.saved));
  return [
    h(
      "div.bench",
      {},
      drawEmbedded(state),
      h(
        "section.panel.card",
        { "aria-label": t("solve.puzzle") },
        h("div.setting", {}, editor(state)),
        h(
          "div.answer.beside",
          {},
          answer(state),
          button(t("solve.solve"), solve, { class: isMain && "primary", "aria-disabled": !!state.draft }),
        ),
        h(
          "div.row.fill.others",
          {},
          examplePicker(state),
          button(t("solve.ownCubes"), () => dispatch((now) => openToy(now, storedToy(now.saved))), {
            id: "change-cubes",
          }),
        ),
      ),
    ),
    !state.draft && isContestPuzzle(state.puzzle) && atlas(state),
    !state.draft && copySolution(state),
  ];
}

function solve() {
  dispatch(playSolution);
  scrollTo(0, 0);
  // Once the controls are drawn, Space goes on from here.
  queueMicrotask(() => document.getElementById("play")?.focus());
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
  const ways = state.counts[keyOf(state.puzzle)];
  return [
    count > JUDGE_LIMIT && isContestPuzzle(state.puzzle) && t("solve.overLimit", { limit: JUDGE_LIMIT }),
    ways
      ? h("span.ways", { "data-testid": "solutions" }, t("solve.ways", { count: ways.solutions }))
      : h("span.ways"),
  ];
}

/**
 * @param {State} state
 * @returns {Keymap}
 */
const colourKeys = (state) =>
  Object.fromEntries(
    brushesOf(draftOnShow(state)).map((colour) => [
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
  ...(following(state) && !state.sheet && { Escape: stopFollowing }),
  ...(!state.embed && editKeys(restore)),
  ...(!state.embed && colourKeys(state)),
  ...(!state.draft && { " ": togglePlaying, ...(state.showsAnswer ? PLAYER_KEYS : rollKeys(rollInSolve)) }),
});
