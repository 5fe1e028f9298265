// A text area that stays quick: of a very long text it shows, and edits, only some lines.
import { h, withField } from "../dom.js";
import { t } from "../i18n.js";

const MOST_EDITABLE = 50_000; // characters; laying out more stalls the page at every keystroke
const EXCERPT_LINES = 200;

/**
 * @param {object} box
 * @param {string} box.id
 * @param {string} box.label
 * @param {string} box.text
 * @param {(text: string) => void} [box.change] without it, the box is read-only
 * @param {string} [box.placeholder]
 * @param {number} [box.badLine] a line that must be among those shown
 */
export function textbox({ id, label, text, change, placeholder, badLine }) {
  const { first, from, to } = excerpt(text, badLine ?? 1);
  const isWhole = from === 0 && to === text.length;
  /** @param {string} shown */
  const edit = (shown) => change?.(text.slice(0, from) + shown + text.slice(to));
  return h(
    "div.textbox",
    {},
    h("h2", {}, h("label", { for: id }, label)),
    h("textarea", {
      id,
      value: text.slice(from, to),
      placeholder,
      readonly: !change,
      spellcheck: "false",
      autocapitalize: "off",
      wrap: "off",
      "aria-invalid": badLine !== undefined,
      "data-first-line": first,
      oninput: withField((field) => edit(field.value)),
      onpaste(/** @type {ClipboardEvent} */ event) {
        const pasted = event.clipboardData?.getData("text").replace(/\r\n?/g, "\n") ?? "";
        const { value, selectionStart, selectionEnd } = /** @type {HTMLTextAreaElement} */ (event.target);
        const replacesAll = selectionEnd - selectionStart === value.length;
        if (pasted.length <= MOST_EDITABLE && (isWhole || !replacesAll)) return;
        event.preventDefault();
        if (replacesAll) change?.(pasted);
        else edit(value.slice(0, selectionStart) + pasted + value.slice(selectionEnd));
      },
    }),
    !isWhole && h("p.note", {}, t("judge.excerpt", { first })),
  );
}

/**
 * Put the caret on a line, and scroll to it.
 * @param {string} id
 * @param {number} line
 */
export function selectLine(id, line) {
  const box = /** @type {HTMLTextAreaElement} */ (document.getElementById(id));
  const above = line - Number(box.dataset.firstLine);
  const start = skipLines(box.value, 0, above);
  box.focus();
  box.setSelectionRange(start, start + box.value.slice(start).search(/$/m));
  box.scrollTop = above * Number.parseFloat(getComputedStyle(box).lineHeight) - box.clientHeight / 2;
}

/**
 * @param {string} text
 * @param {number} line
 */
function excerpt(text, line) {
  if (text.length <= MOST_EDITABLE) return { first: 1, from: 0, to: text.length };
  const first = Math.max(1, line - EXCERPT_LINES / 2);
  const from = skipLines(text, 0, first - 1);
  return { first, from, to: Math.min(skipLines(text, from, EXCERPT_LINES), from + MOST_EDITABLE) };
}

/**
 * @param {string} text
 * @param {number} from
 * @param {number} lines
 */
function skipLines(text, from, lines) {
  let at = from;
  for (let line = 0; line < lines && at < text.length; line++) at = text.indexOf("\n", at) + 1 || text.length;
  return at;
}
