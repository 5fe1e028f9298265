// The contest's editor: the empty start cell, and the target. The editor of cubes shares its grid and target.

import { ARROW_KEYS, keyName } from "../../effects/keys.js";
import { t } from "../../i18n/index.js";
import { snapshotOf } from "../../model/link.js";
import { signOf } from "../../model/puzzles.js";
import { cellAt, coordinates, GAP } from "../../model/rules.js";
import {
  brushesOf,
  currentBrush,
  draftOnShow,
  moveGap,
  paint,
  redoEdit,
  rollsByStart,
  setEditor,
  undoEdit,
} from "../../state/editor.js";
import { dispatch, getState } from "../../state/store.js";
import { iconButton } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";

/** @param {State} state */
export const editor = (state) => [
  null, // The editor of one's own cubes has its kinds here, and the target keeps its focus between the two.
  h("div.editor", {}, startGrid(state), targetGrid(state)),
  brushes(state),
];

/** @param {State} state */
function startGrid(state) {
  const rolls = rollsByStart(state);
  /** @param {number} cell */
  const choose = (cell) => dispatch(moveGap, cell);
  return grid(
    1,
    t("editor.start"),
    { role: "radiogroup", onkeydown: (/** @type {KeyboardEvent} */ event) => onArrow(event, choose) },
    draftOnShow(state).tray.map((pose, cell) => {
      const [x, y] = coordinates(cell);
      const label = rolls
        ? t("editor.startCellRolls", { x, y, count: rolls[cell] })
        : t("editor.startCell", { x, y });
      return h(
        "button.tile",
        {
          "data-colour": pose[0],
          role: "radio",
          "aria-checked": pose === GAP,
          "aria-label": label,
          title: label,
          tabindex: pose === GAP ? 0 : -1,
          "data-cell": cell,
          onclick: () => choose(cell),
        },
        pose[0],
      );
    }),
  );
}

// What the editor's two grids share.

/**
 * @param {number} number
 * @param {string} title
 * @param {import("../../ui/dom.js").Props} props
 * @param {import("../../ui/dom.js").Child[]} tiles
 */
export const grid = (number, title, props, tiles) =>
  h(
    "div",
    {},
    h("h2", {}, h("span.number", { "aria-hidden": true }, number), title),
    h("div.grid", { "aria-label": title, ...props }, tiles),
  );

/** @param {EventTarget | null} element */
const cellOf = (element) => Number(/** @type {HTMLElement | null} */ (element)?.dataset.cell);

/**
 * @param {KeyboardEvent} event
 * @param {(cell: number) => void} onMove
 */
export function onArrow(event, onMove) {
  const direction = ARROW_KEYS[event.key];
  if (!direction || event.altKey) return;
  event.preventDefault();
  const cell = cellAt(
    coordinates(cellOf(event.target)).map((place, axis) => Math.max(1, Math.min(place + direction[axis], 3))),
  );
  /** @type {HTMLElement} */ (/** @type {Element} */ (event.currentTarget).children[cell]).focus();
  onMove(cell);
}

// Painting the target.

const DRAG_PX = 12;

/** @param {State} state */
export const targetGrid = (state) =>
  grid(
    2,
    t("board.target"),
    { class: "target", role: "group", onkeydown: onKey, onpointerdown: onPointerDown },
    [...draftOnShow(state).target].map((colour, cell) => {
      const [x, y] = coordinates(cell);
      return h(
        "button.tile",
        {
          "aria-label": t("editor.targetCell", { x, y, colour: t(`colour.${colour}`) }),
          tabindex: cell === state.editor.cursor ? 0 : -1,
          "data-cell": cell,
          "data-colour": colour,
          onclick: () => dispatch(paint, cell, currentBrush(state)), // for a tap, keys and screen readers
        },
        signOf(colour),
      );
    }),
  );

/**
 * They appear with the first edit, so that a newcomer has less to look at.
 * @param {State} state
 */
export const undoButtons = ({ edits: { before, after }, isWelcome }) =>
  before.length + after.length > 0 &&
  !isWelcome &&
  h(
    "div.buttons",
    {},
    iconButton("undo", t("editor.undo"), () => dispatch(undoEdit), { "aria-disabled": !before.length }),
    iconButton("redo", t("editor.redo"), () => dispatch(redoEdit), { "aria-disabled": !after.length }),
  );

/** @param {State} state */
export const brushes = (state) =>
  h(
    "div.palette",
    {},
    h(
      "div.brushes",
      { role: "group", "aria-label": t("editor.brush") },
      undoButtons(state),
      brushesOf(state).map((colour) =>
        h(
          "button.tile",
          {
            "aria-pressed": colour === currentBrush(state),
            "aria-label": t(`colour.${colour}`),
            title: t(`colour.${colour}`),
            "data-colour": colour,
            onclick: () => dispatch(setEditor, { brush: colour }),
          },
          signOf(colour),
        ),
      ),
    ),
    h("p.note", {}, t("editor.targetNote")),
  );

/** @param {KeyboardEvent} event */
function onKey(event) {
  onArrow(event, (cursor) => dispatch(setEditor, { cursor }));
  const colour = keyName(event).toUpperCase();
  if (!brushesOf(getState()).includes(colour) || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  dispatch(paint, cellOf(event.target), colour);
}

/** @param {PointerEvent} down */
function onPointerDown(down) {
  // A target has one empty cell, so that brush paints only where it is tapped.
  if (down.button !== 0 || currentBrush(getState()) === GAP) return;
  const tiles = /** @type {HTMLElement} */ (down.currentTarget);
  const origin = snapshotOf(getState());
  let lastCell = -1;
  let last = down;
  /** @param {PointerEvent} event whose whole way from the last is painted, since a quick one skips cells */
  const paintUnder = (event) => {
    for (const part of [0.25, 0.5, 0.75, 1]) {
      const [x, y] = [last.x + part * (event.x - last.x), last.y + part * (event.y - last.y)];
      const under = document.elementFromPoint(x, y);
      if (under?.parentElement !== tiles || cellOf(under) === lastCell) continue;
      lastCell = cellOf(under);
      dispatch(paint, lastCell, currentBrush(getState()), origin);
    }
    last = event;
  };
  const beginStroke = () => {
    tiles.setPointerCapture(down.pointerId);
    tiles.onpointermove = paintUnder;
    paintUnder(down);
  };
  tiles.onpointerup = tiles.onpointercancel = () => {
    tiles.onpointermove = null;
  };
  if (down.pointerType === "mouse") return beginStroke();
  // A finger may be scrolling the page, until it moves sideways.
  tiles.onpointermove = ({ clientX, clientY }) => {
    if (Math.abs(clientX - down.clientX) > Math.max(DRAG_PX, Math.abs(clientY - down.clientY))) beginStroke();
  };
}
