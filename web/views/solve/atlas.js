// Where this puzzle stands among all of them, and a way to any depth.

import { formatNumber, t } from "../../i18n/index.js";
import { set } from "../../state/app.js";
import { dispatch } from "../../state/store.js";
import { details } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { table } from "../../ui/table.js";
import { waiting } from "../count.js";

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** @param {State} state */
export function atlas(state) {
  const { histogram } = state;
  const content = histogram
    ? chart(state, histogram)
    : [h("p.note", {}, t("atlas.about")), h("p.histogram.pending", {}, waiting(state))];
  return h("details.card", {}, h("summary", {}, t("atlas.title")), h("div.panel.atlas", {}, content));
}

/**
 * @param {State} state
 * @param {number[]} counts
 */
function chart(state, counts) {
  const rolls = state.solution?.length;
  return [
    h("p.note", {}, rolls !== undefined && standing(counts, rolls)),
    h(
      "div.histogram",
      { role: "img", "aria-label": t("atlas.title") },
      counts.map((count, depth) =>
        h(
          "div.bar",
          {
            class: depth === rolls && "current",
            style: { "--height": count / Math.max(...counts) },
            title: t("atlas.bar", { rolls: depth, count }),
          },
          depth === rolls && h("b", {}, depth),
          h("i"),
          h("span", {}, depth % 5 === 0 && depth),
        ),
      ),
    ),
    exactRolls(counts.length - 1),
    details(
      t("chart.asTable"),
      table(
        t("atlas.title"),
        [t("board.rolls"), t("atlas.puzzles")],
        counts.map((count, depth) => [depth, formatNumber(count)]),
      ),
    ),
  ];
}

/**
 * @param {number[]} histogram
 * @param {number} rolls
 */
function standing(histogram, rolls) {
  const total = sum(histogram);
  const percent = (100 * sum(histogram.slice(0, rolls))) / total;
  // Rounded down, and finer near the ends, so that it never claims 100%.
  const scale = percent > 99 || percent < 1 ? 1000 : 1;
  return t("atlas.harder", { percent: Math.floor(percent * scale) / scale, total });
}

/** @param {number} most */
const exactRolls = (most) =>
  h(
    "form.row",
    {
      onsubmit(/** @type {SubmitEvent} */ event) {
        event.preventDefault();
        const rolls = Number(new FormData(/** @type {HTMLFormElement} */ (event.target)).get("rolls"));
        dispatch(set, { nextPuzzle: { kind: "random", rolls } });
      },
    },
    h(
      "label.row",
      {},
      t("solve.exactly"),
      h("input", {
        type: "number",
        name: "rolls",
        min: 0,
        max: most,
        placeholder: `0–${most}`,
        required: true,
      }),
    ),
    h("button", {}, t("atlas.get")),
  );
