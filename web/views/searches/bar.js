// A count of boards on a bar. Bars are linear, since that shows a gulf as a gulf.
import { formatNumber } from "../../i18n/index.js";
import { isComplete } from "../../state/compare.js";
import { h } from "../../ui/dom.js";

/**
 * @param {{expanded: number, forward?: number} | undefined} work of which the forward side's is darker
 * @param {number} most boards on the longest bar
 */
export function bar(work, most, isFinal = true) {
  const { expanded = 0, forward = expanded } = work ?? {};
  const [whole, first] = [expanded, forward].map((boards) => boards / Math.max(1, most));
  return h(
    "p.amount.beside",
    { class: !isFinal && "open", style: { "--whole": whole, "--first": first } },
    h("i"),
    h("b", {}, work ? soFar(isFinal, formatNumber(expanded)) : "…"),
  );
}

/**
 * @param {SearchResult | undefined} result
 * @param {number} most
 */
export const resultBar = (result, most) =>
  bar(result && { expanded: result.expanded }, most, isComplete(result));

/** @param {({expanded: number} | undefined)[]} works */
export const mostOf = (works) => Math.max(0, ...works.map((work) => work?.expanded ?? 0));

/**
 * A search that is running, was stopped or gave up has given only a lower bound.
 * @param {boolean} isFinal
 * @param {string} figure
 */
export const soFar = (isFinal, figure) => (isFinal ? figure : `≥ ${figure}`);
