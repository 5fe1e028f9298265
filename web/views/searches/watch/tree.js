// The card that holds the tree: its passes and solutions, zooming, scrolling and saving.
import { download } from "../../../effects/exports.js";
import { t } from "../../../i18n/index.js";
import { layoutOf } from "../../../model/tree-layout.js";
import { dispatch } from "../../../state/store.js";
import { chooseNode, seek, stepOf, toggleFit, zoomBy } from "../../../state/watch.js";
import { button } from "../../../ui/controls.js";
import { h } from "../../../ui/dom.js";
import { createFittedPicture } from "../../../ui/fitted-picture.js";
import { keyHelp, legend } from "./legend.js";
import { savedTree } from "./saved-tree.js";
import { treePicture } from "./tree-drawing.js";

const MILESTONES_SHOWN = 10;
const SAVED_COLUMN_EMS = 3;
const LEAST_SAVED_EMS = 36; // room for the method and the target

export const fitted = createFittedPicture("tree");
const box = fitted.element;
Object.assign(box, { tabIndex: 0, role: "group" });
// Only what is in sight is drawn. The position is kept here, since reading it would force a layout.
let scrolled = 0;
box.onscroll = () => {
  const hasMoved = Math.abs(box.scrollLeft - scrolled) >= 1;
  scrolled = box.scrollLeft;
  if (hasMoved) fitted.paint();
};
let followed = "";

/**
 * @param {State} state
 * @param {WatchedRun | null} run
 */
export function treeCard(state, run) {
  const { zoom } = state.searches.watch;
  if (!box.isConnected) followed = ""; // leaving the page made it forget its position
  box.ariaLabel = t("watch.tree");
  return h(
    "section.card.tree-card",
    { "aria-label": t("watch.tree") },
    h(
      "div.tree-tools",
      {},
      h("div.milestones.row", {}, run && milestones(run)),
      h(
        "div.buttons",
        {},
        button("−", () => dispatch(zoomBy, -1), { "aria-label": t("watch.zoomOut"), class: "icon" }),
        button("+", () => dispatch(zoomBy, 1), { "aria-label": t("watch.zoomIn"), class: "icon" }),
        button(t("watch.fit"), () => dispatch(toggleFit), { "aria-pressed": zoom === 0 }),
        button("SVG", () => run && save(state, run), {
          "aria-label": t("watch.save"),
          title: t("watch.save"),
          "aria-disabled": !run,
        }),
        keyHelp(),
      ),
    ),
    run ? fitted.show((room) => paint(state, run, room)) : h("div.tree"),
    run && legend(run),
  );
}

/**
 * @param {State} state
 * @param {WatchedRun} run
 * @param {import("../../../ui/fitted-picture.js").Room} room
 */
function paint(state, run, room) {
  const geometry = geometryOf(layoutOf(run.recording), room, state.searches.watch.zoom);
  const { x, y } = geometry.centreOf(run.chosen ?? run.moment.current);
  const situation = [x, y, geometry.width, stepOf(state)].join();
  const hasMoved = situation !== followed;
  followed = situation;
  const margin = geometry.column;
  if (hasMoved && (x < scrolled + 2 * margin || x > scrolled + room.width - margin))
    scrolled = x - room.width / 2;
  scrolled = Math.max(0, Math.min(scrolled, geometry.width - room.width));

  const picture = treePicture(run, geometry, scrolled, scrolled + room.width);
  picture.props.onclick = (/** @type {MouseEvent} */ { clientX, clientY, currentTarget }) => {
    const { left, top } = /** @type {Element} */ (currentTarget).getBoundingClientRect();
    const node = geometry.nearest([...run.moment.statuses.keys()], clientX - left, clientY - top);
    if (node !== null) dispatch(chooseNode, node);
  };
  if (hasMoved) requestAnimationFrame(() => scrollTo(y, margin));
  return picture;
}

/**
 * @param {number} y
 * @param {number} margin
 */
function scrollTo(y, margin) {
  const { scrollTop, clientHeight } = box;
  const isInSight = y > scrollTop + margin / 2 && y < scrollTop + clientHeight - margin / 2;
  box.scrollTo(scrolled, isInSight ? scrollTop : y - clientHeight / 2);
}

/** @param {WatchedRun} run */
const milestones = ({ moment }) =>
  moment.milestones.slice(-MILESTONES_SHOWN).map(({ index, pass, ceiling = 0, count }) => {
    const label = pass
      ? [t("watch.ceilingOf", { ceiling }), t("watch.expanded", { count })]
      : [t("mark.solution"), t("board.rollCount", { count })];
    return button([h("b", {}, label[0]), " ", label[1]], () => dispatch(seek, index), {
      class: !pass && "solution",
    });
  });

/**
 * @param {State} state
 * @param {WatchedRun} run
 */
function save(state, run) {
  const layout = layoutOf(run.recording);
  const { method } = state.searches.watch;
  const text = fitted.asFile(({ em }) => {
    const column = SAVED_COLUMN_EMS * em;
    const width = Math.max(LEAST_SAVED_EMS * em, (layout.columns + 2) * column);
    const room = { em, width, height: 1.6 * layout.depths.length * column };
    return savedTree(method, run, geometryOf(layout, room, 0));
  });
  download(`cubic8-${method}-${stepOf(state)}.svg`, text, "image/svg+xml");
}

// A tree's layout in pixels, for the room and the zoom.

// In ems of the tree's type.
const COLUMN = { usual: 2.4, most: 5.5, withBoards: 1.5 };
const MARGIN = { left: 1.8, right: 0.8, ends: 0.7, scrollbar: 1 };
const BOARD_IN_COLUMN = 0.8;
const LEAST_ROW = 1.45; // in columns, with room for an edge and its roll's letter

/**
 * @param {import("../../../model/tree-layout.js").Layout} layout
 * @param {import("../../../ui/fitted-picture.js").Room} room
 * @param {number} zoom
 */
export function geometryOf({ places, columns, depths }, room, zoom) {
  const { em } = room;
  const sides = (MARGIN.left + MARGIN.right) * em;
  const across = (room.width - sides) / columns;
  const down = (room.height - 2 * MARGIN.ends * em) / depths.length / LEAST_ROW;
  const fitting = Math.min(across, down, COLUMN.most * em);
  const usual = fitting >= COLUMN.withBoards * em ? fitting : COLUMN.usual * em;
  const column = Math.max(fitting, zoom * usual);
  const pitch = Math.max(column, Math.min(across, 2 * column));
  const width = Math.max(room.width, Math.floor(sides + columns * pitch));
  const spare = room.height - (width > room.width ? MARGIN.scrollbar * em : 0);
  const row = Math.max(LEAST_ROW * column, (spare - 2 * MARGIN.ends * em) / depths.length);
  const left = MARGIN.left * em + (width - sides - columns * pitch) / 2;
  const rowAt = (/** @type {number} */ index) => MARGIN.ends * em + (index + 0.5) * row;
  const centreOf = (/** @type {number} */ node) => ({
    x: left + places[node].x * pitch,
    y: rowAt(places[node].row),
  });
  return {
    em,
    column,
    hasBoards: column >= COLUMN.withBoards * em,
    width,
    height: Math.floor(2 * MARGIN.ends * em + depths.length * row),
    rowAt,
    centreOf,
    sizeOf: (/** @type {number} */ node) => places[node].size * column * BOARD_IN_COLUMN,
    /**
     * The one of these nodes that a tap means.
     * @param {number[]} nodes
     * @param {number} x
     * @param {number} y
     */
    nearest(nodes, x, y) {
      const distances = nodes.map(centreOf).map((centre) => Math.hypot(centre.x - x, centre.y - y));
      const least = Math.min(...distances);
      return least < Math.max(column, 2 * em) ? nodes[distances.indexOf(least)] : null;
    },
  };
}
