// The box for the code: a plain text area until CodeMirror has loaded, or if it cannot.
import { t } from "../../../i18n/index.js";
import { draftName } from "../../../model/drafts.js";
import { set } from "../../../state/app.js";
import { dispatch, getState } from "../../../state/store.js";
import { draftOf, startRun, typeCode } from "../../../state/write.js";
import { h, withField } from "../../../ui/dom.js";
import { loadCodeMirror } from "./codemirror.js";

/** @type {import("./codemirror.js").CodeMirror | null} */
let codeMirror = null;

const textArea = () =>
  /** @type {HTMLTextAreaElement | null} */ (document.querySelector(".code-box > textarea"));

export async function upgradeEditor() {
  codeMirror = await loadCodeMirror((text) => dispatch(typeCode, text)).catch(() => null);
  const area = textArea();
  const wasTyping = area && area === document.activeElement;
  dispatch(set, {});
  if (wasTyping) queueMicrotask(() => codeMirror?.select(area.selectionStart, area.selectionEnd));
}

/** @param {State} state */
export function editor(state) {
  const { text } = draftOf(state);
  return h(
    "div.code-box",
    {
      onkeydown(/** @type {KeyboardEvent} */ { key, ctrlKey, metaKey }) {
        if (key === "Enter" && (ctrlKey || metaKey)) dispatch(startRun);
      },
      drawn: () => codeMirror?.show(draftName(state.assignment), text, t("write.code")),
    },
    codeMirror?.element ??
      h("textarea", {
        "aria-label": t("write.code"),
        value: text,
        spellcheck: "false",
        autocapitalize: "off",
        wrap: "off",
        oninput: withField((field) => dispatch(typeCode, field.value)),
      }),
  );
}

export const editorKeys = () => t(codeMirror ? "write.keys" : "write.plainKeys");

/** @param {number} number from 1 */
export function selectLine(number) {
  const lines = draftOf(getState()).text.split("\n").slice(0, number);
  const to = lines.join("\n").length;
  const from = to - lines[lines.length - 1].trimStart().length;
  codeMirror?.select(from, to);
  textArea()?.setSelectionRange(from, to);
  textArea()?.focus();
}
