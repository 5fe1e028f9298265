// Solve's editor: the empty start cell, and the target.
import { t } from "../../i18n/index.js";
import { snapshotOf } from "../../model/link.js";
import { draftOnShow, isScrambled } from "../../model/puzzle-draft.js";
import { signOf } from "../../model/puzzles.js";
import { coordinates, GAP, topsOf } from "../../model/rules.js";
import { openToy } from "../../state/app.js";
import { moveGap, paint, restore } from "../../state/editor.js";
import { dispatch, getState } from "../../state/store.js";
import { toyFrom } from "../../state/stored-toy.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { cubeTile, describeTops } from "../../ui/flat-board.js";
import { brushes, grid, numbered, onArrow, targetGrid } from "../grids.js";
import { editButtons } from "../undo.js";

/** @param {State} state */
export function editor(state) {
  const draft = draftOnShow(state);
  /** @type {import("../grids.js").Painter} */
  const painter = {
    ...state,
    draft,
    beginStroke() {
      const origin = snapshotOf(getState());
      return (cell, colour) => dispatch(paint, cell, colour, origin);
    },
  };
  return [
    h(
      "div.editor",
      {},
      isScrambled(draft) ? scrambledStart(draft) : startGrid(draft),
      numbered(2, t("board.target"), targetGrid(painter)),
    ),
    brushes(painter, undoButtons(state)),
    isScrambled(draft) && button(t("solve.toToy"), () => dispatch(openToy, toyFrom(state))),
  ];
}

/** @param {PuzzleDraft} draft whose cubes only the toy's view can change */
const scrambledStart = ({ tray }) =>
  numbered(
    1,
    t("print.start"),
    h(
      "div.grid",
      { role: "img", "aria-label": describeTops(topsOf(tray)) },
      tray.map((pose) => cubeTile(pose)),
    ),
  );

/** @param {PuzzleDraft} draft */
function startGrid({ tray }) {
  /** @param {number} cell */
  const choose = (cell) => dispatch(moveGap, cell);
  const onkeydown = (/** @type {KeyboardEvent} */ event) => onArrow(event, choose);
  const cells = grid(t("editor.start"), tray.indexOf(GAP), { role: "radiogroup", onkeydown }, (cell) => {
    const [[x, y], [top]] = [coordinates(cell), tray[cell]];
    const props = {
      "data-colour": top,
      role: "radio",
      "aria-checked": top === GAP,
      "aria-label": t("editor.startCell", { x, y }),
      onclick: () => choose(cell),
    };
    return [props, signOf(top)];
  });
  return numbered(1, t("editor.start"), cells);
}

/**
 * They appear with the first edit, so that a newcomer has less to look at.
 * @param {State} state
 */
const undoButtons = ({ edits, isWelcome }) =>
  edits.before.length + edits.after.length > 0 &&
  !isWelcome &&
  h("div.buttons", {}, editButtons(edits, restore));
