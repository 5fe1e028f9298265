import { h } from "./dom.js";

/**
 * @param {string} name
 * @param {string[]} headings
 * @param {Child[][]} rows whose first cell is their heading
 */
export const table = (name, headings, rows) =>
  h(
    "table",
    { "aria-label": name },
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        headings.map((heading) => h("th", { scope: "col" }, heading)),
      ),
    ),
    h(
      "tbody",
      {},
      rows.map(([heading, ...cells]) =>
        h(
          "tr",
          {},
          h("th", { scope: "row" }, heading),
          cells.map((cell) => h("td", {}, cell)),
        ),
      ),
    ),
  );
