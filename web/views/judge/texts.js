// The three texts with their tools, and what there is to say about them.
import { copy, download } from "../../effects/exports.js";
import { readFile } from "../../effects/judge.js";
import { say, t } from "../../i18n/index.js";
import { canKeep } from "../../model/judge-texts.js";
import { editTexts, pasteText, replaceTexts, setJudge } from "../../state/judge.js";
import { dispatch } from "../../state/store.js";
import { alertBox, button, icon, iconButton } from "../../ui/controls.js";
import { h, withField } from "../../ui/dom.js";
import { fileDrop, fileInput } from "../../ui/file-input.js";

/** @param {State} state */
export function textBoxes({ judge: { texts, judged, comparison } }) {
  const expected = judged?.expected ?? "";
  return h(
    "div.boxes",
    {},
    editableBox("input", texts.input, judged, exportTools("input", texts.input, "cubic8.in")),
    h(
      "div.box.expected",
      {},
      heading("expected"),
      textArea(expected, { id: "judge-expected" }),
      h("div.box-tools", {}, exportTools("expected", expected, "cubic8.out")),
    ),
    editableBox("output", texts.output, comparison, []),
  );
}

/**
 * @param {Box} box
 * @param {string} text
 * @param {Reading | null} reading
 * @param {Child[]} moreTools
 */
const editableBox = (box, text, reading, moreTools) =>
  h(
    `div.box.${box}`,
    { ...fileDrop((file) => open(box, file)), onpaste: () => revealVerdict(box) },
    heading(box),
    textArea(
      text,
      { id: `judge-${box}`, placeholder: t(`judge.hint.${box}`), "aria-invalid": !!reading?.problem },
      {
        typed: (next) => dispatch(editTexts, { [box]: next }),
        pasted: (next) => dispatch(pasteText, box, next),
      },
    ),
    h(
      "div.box-tools",
      {},
      tool("open", box, () => document.getElementById(`judge-${box}-file`)?.click()),
      moreTools,
      tool("clear", box, () => dispatch(replaceTexts, { [box]: "" }), !text),
    ),
    fileInput(`judge-${box}-file`, (file) => open(box, file)),
  );

/**
 * @param {Box} box
 * @param {File} file
 */
function open(box, file) {
  readFile(box, file);
  revealVerdict(box);
}

/**
 * On a phone the verdict is below the texts, and out of sight.
 * @param {Box} box that has just been filled
 */
function revealVerdict(box) {
  if (box !== "output") return;
  // A paste first scrolls to its caret.
  requestAnimationFrame(() => document.querySelector(".judgement")?.scrollIntoView({ block: "nearest" }));
}

/** @param {string} box */
const heading = (box) => h("h2", {}, h("label", { for: `judge-${box}` }, t(`judge.box.${box}`)));

/**
 * @param {string} box
 * @param {string} text
 * @param {string} file
 */
const exportTools = (box, text, file) => [
  tool("copy", box, () => copy(text, "judge.copied"), !text),
  tool("download", box, () => download(file, text, "text/plain"), !text),
];

/**
 * @param {string} name
 * @param {string} box
 * @param {() => void} act
 */
function tool(name, box, act, isOff = false) {
  const label = t(`judge.tool.${name}`);
  return button([icon(name), label], act, {
    class: "quiet",
    "aria-label": `${label}: ${t(`judge.box.${box}`)}`,
    "aria-disabled": isOff,
  });
}

/** @param {State} state */
export function textMessages({ judge: { texts, refusal, judged } }) {
  const notes = [
    (isHuge(texts.input) || isHuge(texts.output)) && t("judge.huge"),
    !canKeep(texts) && t("judge.notKept"),
    ...(judged?.notes.map(say) ?? []),
  ];
  return [
    refusal &&
      alertBox(
        refusal.map(say),
        iconButton("close", t("app.close"), () => dispatch(setJudge, { refusal: null })),
      ),
    judged?.problem && problemAlert(judged.problem, "input", texts.input),
    ...notes.map((note) => note && h("p.note", {}, note)),
  ];
}

/**
 * @param {Message} problem
 * @param {Box} box
 * @param {string} text
 */
export function problemAlert(problem, box, text) {
  const line = Number(problem.values?.line);
  const last = Number(problem.values?.last ?? line);
  return alertBox(
    [say(problem)],
    line > 0 &&
      !isHuge(text) &&
      button(t("judge.goToLine", { line }), () => selectLines(`judge-${box}`, line, last)),
  );
}

// A plain text area. Of a huge text it shows only the beginning, which cannot be edited.

const MOST_EDITABLE = 30_000; // laying out more characters stalls the page at every keystroke
const PREVIEW = 2_000;

/** @param {string} text */
const isHuge = (text) => text.length > MOST_EDITABLE;

/**
 * The text as a text area holds it. An opened output keeps its own line ends, to be judged.
 * @param {string} text
 */
const withLineFeeds = (text) => text.replace(/\r\n?/g, "\n");

/**
 * @param {string} text
 * @param {Props} props
 * @param {{typed(text: string): void, pasted(text: string): void}} [edit] without it, read-only
 */
const textArea = (text, props, edit) =>
  h("textarea", {
    value: withLineFeeds(isHuge(text) ? `${text.slice(0, PREVIEW)}…` : text),
    readonly: !edit || isHuge(text),
    spellcheck: "false",
    autocapitalize: "off",
    oninput: withField((field) => edit?.typed(field.value)),
    onpaste(/** @type {ClipboardEvent} */ event) {
      const pasted = event.clipboardData?.getData("text");
      if (!edit || !pasted || !isHuge(text + pasted)) return;
      event.preventDefault(); // or the browser would lay all of it out
      const { selectionStart, selectionEnd } = /** @type {HTMLTextAreaElement} */ (event.target);
      const whole = isHuge(text) ? pasted : text.slice(0, selectionStart) + pasted + text.slice(selectionEnd);
      edit.pasted(withLineFeeds(whole));
    },
    ...props,
  });

/**
 * Select some lines, and scroll to them.
 * @param {string} id
 * @param {number} line counted from 1
 * @param {number} last
 */
function selectLines(id, line, last) {
  const area = /** @type {HTMLTextAreaElement} */ (document.getElementById(id));
  const lines = area.value.split("\n").slice(0, last);
  const end = lines.join("\n").length;
  area.focus();
  area.setSelectionRange(end - lines.slice(line - 1).join("\n").length, end);
  area.scrollTop = line * Number.parseFloat(getComputedStyle(area).lineHeight) - area.clientHeight / 2;
}
