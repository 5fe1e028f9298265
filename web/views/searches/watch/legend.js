// What the marks in the tree mean, and the keys.
import { t } from "../../../i18n/index.js";
import { isOwn } from "../../../model/recording.js";
import { MOST_BOARDS } from "../../../model/textbook.js";
import { keyMeanings } from "../../../ui/controls.js";
import { h } from "../../../ui/dom.js";

/** @param {Recording} recording */
const hasEstimates = ({ steps }) => steps.some(({ estimate }) => estimate !== undefined);

/** @param {Recording} recording */
export const isCutShort = ({ steps }) => steps.some(({ kind }) => kind === "full");

/**
 * The names of the marks that its tree has at some step.
 * @param {Recording} recording
 */
export function marksOf(recording) {
  const has = (/** @type {string} */ kind) => recording.steps.some((step) => step.kind === kind);
  const marks = {
    current: true,
    roll: true,
    frontier: recording.steps.some(({ frontier }) => typeof frontier === "number"),
    waiting: isOwn(recording),
    seen: has("seen") || has("again"),
    cut: has("cut"),
    earlier: has("pass"),
    total: hasEstimates(recording),
  };
  return Object.entries(marks).flatMap(([name, isUsed]) => (isUsed ? [name] : []));
}

/** @param {WatchedRun} run */
export const legend = ({ recording }) =>
  h(
    "ul.marks",
    {},
    marksOf(recording).map((name) => h("li", { "data-mark": name }, t(`mark.${name}`))),
    isCutShort(recording) && h("li.limited", {}, t("watch.limited", { count: MOST_BOARDS })),
  );

/**
 * What is shown, and how the method chooses between equals.
 * @param {string} method
 * @param {WatchedRun} run
 */
export function terms(method, { recording }) {
  const sentences = [
    method === "own" ? t("terms.own") : hasEstimates(recording) && t("terms.estimate"),
    method === "astar" && t("terms.totalsTie"),
    method === "bidirectional" && t("terms.sidesTie"),
  ].filter(Boolean);
  return sentences.length > 0 && h("p.terms", {}, sentences.join(" "));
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
