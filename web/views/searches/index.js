// The Searches view: tabs over its three parts. A part's elements go into `div.part.<name>`.
import { t } from "../../i18n/index.js";
import { SEARCH_PARTS } from "../../model/search-link.js";
import { setPart } from "../../state/searches.js";
import { h } from "../../ui/dom.js";
import { pageLink } from "../page-link.js";
import { part } from "../parts.js";

/** @param {State} state */
export const inner = ({ searches }) => [`searches/${searches.part}`];

/** @param {State} state */
export const share = (state) => part(`searches/${state.searches.part}`)?.share?.(state);

/** @param {State} state */
export const draw = (state) => [
  h(
    "div.part-tabs",
    { role: "navigation", "aria-label": t("view.searches") },
    SEARCH_PARTS.map((name) => tab(state, name)),
  ),
  drawEmbedded(state),
];

/** @param {State} state */
export function drawEmbedded(state) {
  const name = state.searches.part;
  return h(`div.part.${name}`, { key: name }, part(`searches/${name}`).draw(state));
}

/**
 * @param {State} state
 * @param {SearchPart} name
 */
const tab = (state, name) =>
  pageLink((now) => setPart(now, name), t(`part.${name}`), {
    "aria-current": name === state.searches.part && "page",
  });
