// The tree as it leaves the page: under its method and its target, and over its legend.
import { t } from "../../../i18n/index.js";
import { h } from "../../../ui/dom.js";
import { widthOf } from "../../../ui/fitted-picture.js";
import { marksOf } from "./legend.js";
import { flatBoard } from "./small-board.js";
import { treePicture } from "./tree-drawing.js";

// In ems of the tree's type.
const HEAD = 5.2;
const LINE = 1.8;
const MARGIN = 1;
const TARGET = 4.2;

/**
 * @param {string} method
 * @param {WatchedRun} run
 * @param {Geometry} geometry
 */
export function savedTree(method, run, geometry) {
  const { width, em } = geometry;
  const { recording, moment } = run;
  const { entries, lines } = legend(run, geometry);
  const foot = HEAD * em + geometry.height;
  const height = Math.ceil(foot + (lines * LINE + MARGIN / 2) * em);
  const tree = treePicture(run, geometry, 0, width);
  const targetX = width - (MARGIN + TARGET / 2) * em;
  const name = t(`method.${method}`);
  return h(
    "svg",
    {
      ...tree.props,
      height,
      "font-size": em,
      viewBox: `0 0 ${width} ${height}`,
      "aria-label": `${name}. ${tree.props["aria-label"]}`,
    },
    h("rect.paper", { width, height }),
    h("g", { transform: `translate(0 ${HEAD * em})` }, tree.children),
    h("text.root", { x: MARGIN * em, y: 2.3 * em, "font-size": 1.6 * em }, name),
    words(
      t("watch.treeOf", { boards: moment.statuses.size, expanded: moment.expanded }),
      MARGIN * em,
      4 * em,
    ),
    h(
      "text.root",
      { x: targetX - (TARGET / 2 + 0.6) * em - widthOf(t("board.target"), em), y: 2.3 * em },
      t("board.target"),
    ),
    flatBoard(
      recording.puzzle.target,
      { x: targetX, y: 2.8 * em, size: TARGET * em, hasSigns: true },
      "expanded",
    ),
    h("g", { transform: `translate(0 ${foot})` }, entries),
  );
}

/** @type {(text: string, x: number, y: number) => import("../../../ui/dom.js").VirtualElement} */
const words = (text, x, y) => h("g.scale", { "text-anchor": "start" }, h("text.depth", { x, y }, text));

/**
 * @param {WatchedRun} run
 * @param {Geometry} geometry
 */
function legend({ recording }, { width, em, hasBoards }) {
  let [x, lines] = [MARGIN * em, 1];
  const entries = marksOf(recording, { em, hasBoards }).map(({ sample, text }) => {
    const length = widthOf(text, em) + 2.4 * em;
    if (x + length > width && x > MARGIN * em) [x, lines] = [MARGIN * em, lines + 1];
    const transform = `translate(${x + 0.6 * em} ${(lines - 0.5) * LINE * em})`;
    x += length;
    return h("g", { transform }, sample, words(text, em, 0.35 * em));
  });
  return { entries, lines };
}
