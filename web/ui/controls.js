// Small controls that the views share.

import { t } from "../i18n/index.js";
import { h, withField } from "./dom.js";

/** @type {Record<string, string>} Strokes on a 24 × 24 grid. */
const ICONS = {
  first: "M6 5v14M18 5l-8 7 8 7",
  back: "M15 5l-8 7 8 7",
  play: "M8 5l11 7-11 7z",
  pause: "M7 5h2v14H7zM15 5h2v14h-2z",
  forward: "M9 5l8 7-8 7",
  last: "M18 5v14M6 5l8 7-8 7",
  undo: "M9 5l-5 5 5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
  restart: "M4 4v5h5M4.6 9A8 8 0 1 1 4 13",
  top: "M4 4h16v16H4zM9.3 4v16M14.7 4v16M4 9.3h16M4 14.7h16",
  fullScreen: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
  language: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM3 12h18M12 3c-5 5-5 13 0 18M12 3c5 5 5 13 0 18",
  open: "M3 19V5h6l2 3h8v3M3 19l3-8h16l-3 8z",
  download: "M12 4v11M8 11l4 4 4-4M5 20h14",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  clear: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  close: "M6 6l12 12M18 6L6 18",
};

/** @param {string} name */
export const icon = (name) =>
  h("svg.glyph", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: ICONS[name] }));

/**
 * With `aria-disabled` it does nothing but keeps the focus, which a disabled button would lose.
 * @param {Child | Child[]} label
 * @param {() => void} act
 * @param {Props} props
 */
export const button = (label, act, props = {}) =>
  h("button", { type: "button", onclick: props["aria-disabled"] ? null : () => act(), ...props }, label);

/**
 * @param {string} name
 * @param {string} label
 * @param {() => void} act
 * @param {Props} props
 */
export const iconButton = (name, label, act, props = {}) =>
  button(icon(name), act, {
    ...props,
    class: `icon ${props.class ?? ""}`,
    "aria-label": label,
    title: label,
  });

/**
 * @param {string} label
 * @param {string[][]} options pairs of a value and its text
 * @param {string} value
 * @param {(value: string) => void} choose
 */
export const select = (label, options, value, choose) =>
  h(
    "select",
    { "aria-label": label, value, onchange: withField((field) => choose(field.value)) },
    options.map(([each, text]) => h("option", { value: each }, text)),
  );

/**
 * @param {Child | Child[]} label
 * @param {boolean} checked
 * @param {(checked: boolean) => void} change
 */
export const checkbox = (label, checked, change) =>
  h(
    "label.check.beside",
    {},
    h("input", { type: "checkbox", checked, onchange: withField((field) => change(field.checked)) }),
    label,
  );

/**
 * @param {string} summary
 * @param {...Child} content
 */
export const details = (summary, ...content) => h("details", {}, h("summary", {}, summary), ...content);

/**
 * @param {string[]} paragraphs
 * @param {Child} action
 */
export const alertBox = (paragraphs, action = null, kind = "") =>
  h(
    "div.alert.row",
    { key: "alert", role: "alert", class: kind },
    h("div", {}, paragraphs.map(paragraph)),
    action,
  );

/** @param {string} text */
export const paragraph = (text) => h("p", {}, text);

/** @param {string[][]} pairs of some keys and their meaning */
export const keyMeanings = (pairs) =>
  h(
    "dl.keys",
    {},
    pairs.flatMap(([keys, meaning]) => [
      h(
        "dt",
        {},
        keys.split(" ").map((key) => h("kbd", {}, key)),
      ),
      h("dd", {}, meaning),
    ]),
  );

/** @param {string[][]} pairs a view's own, to which the camera's are added */
export const keyList = (pairs) => keyMeanings([...pairs, ["[ ]", t("keys.turn")], ["T", t("board.top")]]);

/** @param {Element | null} element */
export function toggleFullScreen(element) {
  // A refusal, as in a frame that does not allow it, leaves the page as it is.
  (document.fullscreenElement ? document.exitFullscreen() : element?.requestFullscreen())?.catch(() => {});
}
