// The split's slider, under the work that each split would take, and what the two sides then do.
import { t } from "../../../i18n/index.js";
import { MOST_SPLIT } from "../../../model/search-link.js";
import { setOptions, splitsOf } from "../../../state/compare.js";
import { dispatch } from "../../../state/store.js";
import { h, withField } from "../../../ui/dom.js";
import { mostOf } from "../bar.js";

/**
 * The forward side ends at the solution, so a split beyond that is never reached.
 * @param {State} state
 */
export function workAt(state, wanted = state.searches.options.split) {
  const work = splitsOf(state)?.work;
  if (!work) return undefined;
  const split = Math.min(wanted, work.length - 1);
  return { ...work[split], split, back: work.length - 1 - split };
}

/** @param {State} state */
export function splitSlider(state) {
  const { goals = 0, work = [] } = splitsOf(state) ?? {};
  const chosen = workAt(state);
  if (!chosen) return h("div.split.row");
  const { split, back, expanded, forward } = chosen;
  const offered = work.slice(0, MOST_SPLIT + 1);
  const fromColours = state.searches.options.backward === "colours";
  const backward = { back, count: goals, boards: expanded - forward };
  return h(
    "div.split.row",
    {},
    h(
      "label.beside",
      {},
      t("compare.split"),
      h(
        "span",
        {},
        valley(offered, split),
        h("input", {
          type: "range",
          min: 0,
          max: offered.length - 1,
          value: split,
          "aria-valuetext": `${split} + ${back}`,
          oninput: withField((field) => dispatch(setOptions, { split: field.valueAsNumber })),
        }),
      ),
    ),
    h(
      "p",
      {},
      h("span.forward", {}, t("compare.forward", { split, boards: forward })),
      t("compare.and"),
      h("span.backward", {}, t(fromColours ? "compare.backFromColours" : "compare.back", backward)),
    ),
  );
}

/**
 * A column for each split. The work differs a hundredfold, so their heights are logarithmic.
 * @param {Splits["work"]} work
 * @param {number} chosen
 */
function valley(work, chosen) {
  const least = Math.min(...work.map(({ expanded }) => expanded));
  const above = (/** @type {number} */ boards) => Math.log((boards + 1) / (least + 1));
  return h(
    "span.valley",
    {},
    work.map(({ expanded }, split) =>
      h("i", {
        class: split === chosen && "chosen",
        style: { "--height": above(expanded) / (above(mostOf(work)) || 1) },
      }),
    ),
  );
}
