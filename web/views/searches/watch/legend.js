// What the marks in the tree mean, and the keys.
import { t } from "../../../i18n/index.js";
import { isOwn } from "../../../model/recording.js";
import { keyMeanings } from "../../../ui/controls.js";
import { h } from "../../../ui/dom.js";
import { flatBoard } from "./small-board.js";
import { dot } from "./tree-drawing.js";

/** @param {Recording} recording */
const hasEstimates = ({ steps }) => steps.some(({ estimate }) => estimate !== undefined);

/**
 * The marks that its tree has at some step. The page and the saved pictures show the same.
 * @param {Recording} recording
 * @param {{em: number, hasBoards: boolean}} look
 */
export function marksOf(recording, { em, hasBoards }) {
  const has = (/** @type {string[]} */ ...kinds) => recording.steps.some(({ kind }) => kinds.includes(kind));
  const box = { x: -0.5 * em, y: -0.5 * em, width: em, height: em };
  const board = (/** @type {string} */ status) =>
    hasBoards
      ? flatBoard("", { x: 0, y: 0, size: 1.15 * em, hasSigns: false }, status)
      : h(`path.dot.${status}`, { d: dot(status, 0, 0, 0.8 * em) });
  const samples = {
    current: h("rect.ring", { ...box, rx: em / 7 }),
    roll: hasBoards && h("text.roll-letters", { y: 0.35 * em, "paint-order": "stroke" }, "U"),
    frontier: recording.steps[0].frontier !== undefined && board("frontier"),
    waiting: isOwn(recording) && board("frontier"),
    seen: has("seen", "again") && board("seen"),
    cut: has("cut") && board("cut"),
    earlier: has("pass") && board("earlier"),
    total: hasBoards && hasEstimates(recording) && h("g.total", {}, h("rect", { ...box, rx: em / 2 })),
    solution: has("found", "meet") && h("path.edge.best", { d: `M${-0.4 * em} 0h${0.8 * em}` }),
  };
  const marks = Object.entries(samples).flatMap(([name, sample]) =>
    sample ? [{ sample, text: t(`mark.${name}`) }] : [],
  );
  const limit = { sample: h("g"), text: t("watch.limited") };
  return has("full") ? [...marks, limit] : marks;
}

/** @param {WatchedRun} run */
export const legend = ({ recording }) =>
  h(
    "ul.marks.row.note",
    {},
    marksOf(recording, { em: 10, hasBoards: true }).map(({ sample, text }) =>
      h("li.beside", {}, h("svg", { viewBox: "-7 -7 14 14", "aria-hidden": true }, h("g", {}, sample)), text),
    ),
  );

/**
 * What is shown, how the method chooses between equals, and why Compare counts otherwise.
 * @param {string} method
 * @param {WatchedRun} run
 */
export function terms(method, { recording }) {
  const sentences = [
    method === "own" ? t("terms.own") : hasEstimates(recording) && t("terms.estimate"),
    method === "astar" && t("terms.totalsTie"),
    method === "bidirectional" && t("terms.sidesTie"),
    method !== "own" && t("terms.counts"),
  ].filter(Boolean);
  return h("p.terms.note", {}, sentences.join(" "));
}

export const keyHelp = () =>
  h(
    "details.key-help",
    {},
    h("summary", { "aria-label": t("keys.title") }, "?"),
    h(
      "div.card",
      {},
      keyMeanings([
        [t("keys.space"), t("keys.play")],
        ["← → PgUp PgDn", t("keys.step")],
        ["P N", t("watch.jumpKeys")],
        ["Home End", t("keys.ends")],
        [", .", t("watch.chooseKeys")],
        ["− + 0", t("watch.zoomKeys")],
        ["[ ]", t("keys.turn")],
      ]),
    ),
  );
