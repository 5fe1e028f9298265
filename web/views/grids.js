// The flat grids in which a tray and a target are entered. Solve's editor and the toy share them.
import { ARROW_KEYS, keyName } from "../effects/keys.js";
import { t } from "../i18n/index.js";
import { brushesOf } from "../model/puzzle-draft.js";
import { signOf } from "../model/puzzles.js";
import { CELLS, cellAt, coordinates, GAP } from "../model/rules.js";
import { set } from "../state/app.js";
import { dispatch } from "../state/store.js";
import { h } from "../ui/dom.js";

/**
 * @typedef {object} Painter a target, and how its owner changes it
 * @property {PuzzleDraft} draft
 * @property {string} brush
 * @property {number} cursor
 * @property {() => (cell: number, colour: string) => void} beginStroke gives what paints each of its cells
 */

const DRAG_PX = 12;

/**
 * @param {number} number
 * @param {string} title
 * @param {Child} content
 */
export const numbered = (number, title, content) =>
  h("div", {}, h("h2.beside", {}, h("span.number", { "aria-hidden": true }, number), title), content);

/**
 * A grid has one tab stop, which the focus follows while it is in the grid.
 * @param {string} title
 * @param {number} current
 * @param {Props} props
 * @param {(cell: number) => [props: Props, sign: string]} describe
 */
export const grid = (title, current, props, describe) =>
  h(
    "div.grid",
    {
      "aria-label": title,
      drawn: (/** @type {HTMLElement} */ tiles) =>
        tiles.contains(document.activeElement) &&
        /** @type {HTMLElement} */ (tiles.children[current]).focus(),
      ...props,
    },
    CELLS.map((cell) => {
      const [own, sign] = describe(cell);
      return h("button.tile", { tabindex: cell === current ? 0 : -1, "data-cell": cell, ...own }, sign);
    }),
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
  const from = coordinates(cellOf(event.target));
  onMove(cellAt(from.map((place, axis) => Math.max(1, Math.min(place + direction[axis], 3)))));
}

/** @param {Painter} painter */
const currentBrush = ({ draft, brush }) => (brushesOf(draft).includes(brush) ? brush : brushesOf(draft)[0]);

/** @param {Painter} painter */
export const targetGrid = (painter) =>
  grid(
    t("board.target"),
    painter.cursor,
    {
      class: "target",
      role: "group",
      onkeydown: (/** @type {KeyboardEvent} */ event) => onKey(event, painter),
      onpointerdown: (/** @type {PointerEvent} */ event) => onPointerDown(event, painter),
    },
    (cell) => {
      const [[x, y], colour] = [coordinates(cell), painter.draft.target[cell]];
      const props = {
        "aria-label": t("editor.targetCell", { x, y, colour: t(`colour.${colour}`) }),
        "data-colour": colour,
        onfocus: () => cell !== painter.cursor && dispatch(set, { cursor: cell }),
        onclick: () => painter.beginStroke()(cell, currentBrush(painter)), // for a tap, keys and screen readers
      };
      return [props, signOf(colour)];
    },
  );

/**
 * @param {Painter} painter
 * @param {Child} [beside]
 */
export const brushes = (painter, beside) =>
  h(
    "div.palette",
    {},
    h(
      "div.brushes.row",
      { role: "group", "aria-label": t("editor.brush") },
      beside,
      brushesOf(painter.draft).map((colour) =>
        h(
          "button.tile",
          {
            "aria-pressed": colour === currentBrush(painter),
            "aria-label": t(`colour.${colour}`),
            title: t(`colour.${colour}`),
            "data-colour": colour,
            onclick: () => dispatch(set, { brush: colour }),
          },
          signOf(colour),
        ),
      ),
    ),
    h("p.note", {}, t("editor.targetNote")),
  );

/**
 * Letters fill cell after cell.
 * @param {KeyboardEvent} event
 * @param {Painter} painter
 */
function onKey(event, { draft, beginStroke }) {
  onArrow(event, (cursor) => dispatch(set, { cursor }));
  const [cell, colour] = [cellOf(event.target), keyName(event).toUpperCase()];
  if (!brushesOf(draft).includes(colour) || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  beginStroke()(cell, colour);
  dispatch(set, { cursor: (cell + 1) % CELLS.length });
}

/**
 * @param {PointerEvent} down
 * @param {Painter} painter
 */
function onPointerDown(down, painter) {
  const brush = currentBrush(painter);
  // A target has one empty cell, so that brush paints only where it is tapped.
  if (down.button !== 0 || brush === GAP) return;
  const tiles = /** @type {HTMLElement} */ (down.currentTarget);
  const paint = painter.beginStroke();
  let lastCell = -1;
  let last = down;
  /** @param {PointerEvent} event whose whole way from the last is painted, since a quick one skips cells */
  const paintUnder = (event) => {
    for (const part of [0.25, 0.5, 0.75, 1]) {
      const [x, y] = [last.x + part * (event.x - last.x), last.y + part * (event.y - last.y)];
      const under = document.elementFromPoint(x, y);
      if (under?.parentElement !== tiles || cellOf(under) === lastCell) continue;
      lastCell = cellOf(under);
      paint(lastCell, brush);
      dispatch(set, { cursor: lastCell });
    }
    last = event;
  };
  const beginDrag = () => {
    tiles.setPointerCapture(down.pointerId);
    tiles.onpointermove = paintUnder;
    paintUnder(down);
  };
  tiles.onpointerup = tiles.onpointercancel = () => {
    tiles.onpointermove = null;
  };
  if (down.pointerType === "mouse") return beginDrag();
  // A finger may be scrolling the page, until it moves sideways.
  tiles.onpointermove = ({ clientX, clientY }) => {
    if (Math.abs(clientX - down.clientX) > Math.max(DRAG_PX, Math.abs(clientY - down.clientY))) beginDrag();
  };
}
