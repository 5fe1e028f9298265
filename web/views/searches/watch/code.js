// The code that ran, with the lines of the present step marked.
import { t } from "../../../i18n/index.js";
import { h } from "../../../ui/dom.js";

const KEYWORDS =
  "and break class continue def elif else for if in is None nonlocal not or return while yield";
// Each group is a class of TOKEN_CLASSES.
const TOKENS = RegExp(`(#.*)|("[^"]*"|'[^']*')|\\b(${KEYWORDS.replaceAll(" ", "|")})\\b`);
const TOKEN_CLASSES = [null, "comment", "string", "keyword"];

/**
 * @param {string} method
 * @param {string} source
 * @param {SearchStep | undefined} step
 */
export function codeCard(method, source, step) {
  const all = source.trimEnd().split(/\r\n?|\n/);
  const definition = all.findIndex((line) => line.startsWith("def "));
  // A textbook file's imports would only take room.
  const first = method === "own" ? 0 : Math.max(0, definition);
  const lines = all.slice(first);
  const style = { "--columns": Math.max(...lines.map((line) => line.length)), "--lines": lines.length };
  return h(
    "section.card.listing.panel",
    { "aria-label": t("watch.code") },
    h("h2", {}, t(`method.${method}`), " ", h("span", {}, t(`idea.${method}`))),
    h(
      "div.source",
      { tabindex: 0, role: "group", "aria-label": t("watch.code"), drawn: showCurrentLine },
      h(
        "ol",
        { style, lang: "en", translate: "no" },
        lines.map((text, index) => {
          const number = first + index + 1;
          const marks = {
            class: step?.lines.includes(number) && "ran",
            "aria-current": number === step?.line && "step",
            style: { "--indent": text.search(/\S|$/) },
          };
          return h("li", marks, highlighted(text));
        }),
      ),
    ),
  );
}

/** @param {string} line */
const highlighted = (line) =>
  line.split(TOKENS).flatMap((text, index) => {
    const name = TOKEN_CLASSES[index % TOKEN_CLASSES.length];
    return text ? [name ? h(`span.${name}`, {}, text) : text] : [];
  });

/** @type {Element | null} */
let shownLine = null;

/**
 * Only the listing scrolls. `scrollIntoView` would move the page too, and on a phone take the tree away.
 * @param {HTMLElement} box
 */
function showCurrentLine(box) {
  const line = /** @type {HTMLElement | null} */ (box.querySelector('[aria-current="step"]'));
  if (line === shownLine) return; // leave the user's own scrolling be
  shownLine = line;
  // Later, or measuring would lay out a page that is half drawn.
  requestAnimationFrame(() => {
    if (!line) return;
    const room = box.clientHeight - line.offsetHeight;
    const isInSight = line.offsetTop >= box.scrollTop && line.offsetTop <= box.scrollTop + room;
    if (!isInSight) box.scrollTop = line.offsetTop - room / 2;
  });
}
