// CodeMirror, set up for Python. The build fetches it, unless it may download nothing.
import { addressOf, FILES } from "../../../python/files.js";

const MODULES = ["view", "commands", "language", "lang-python"].map((name) => `codemirror-${name}.js`);
const UNTIL_ANOTHER_KEY_MS = 1e9;

/**
 * @typedef {object} CodeMirror
 * @property {HTMLElement} element
 * @property {(name: string, text: string, label: string) => void} show each name has its own undo history
 * @property {(from: number, to: number) => void} select
 */

/**
 * @param {(text: string) => void} onType
 * @returns {Promise<CodeMirror | null>}
 */
export async function loadCodeMirror(onType) {
  if (!(MODULES[0] in FILES)) return null;
  const [view, commands, language, { python }, { EditorState }, { tags }] = await Promise.all(
    [...MODULES, "codemirror-state.js", "lezer-highlight.js"].map((file) => import(addressOf(file))),
  );
  const { EditorView } = view;
  const colours = language.HighlightStyle.define([
    { tag: [tags.keyword, tags.bool, tags.null], color: "var(--violet)" },
    { tag: tags.string, color: "var(--accent)" },
    { tag: tags.number, color: "var(--amber)" },
    { tag: tags.comment, color: "var(--muted)" },
    { tag: tags.function(tags.definition(tags.variableName)), fontWeight: "700" },
  ]);
  const extensions = [
    python(),
    language.indentUnit.of("    "),
    language.indentOnInput(),
    language.bracketMatching(),
    language.syntaxHighlighting(colours),
    view.lineNumbers(),
    commands.history(),
    view.keymap.of([
      { key: "Mod-Enter", run: () => true }, // it means Run
      ...commands.defaultKeymap,
      ...commands.historyKeymap,
      commands.indentWithTab,
    ]),
    EditorView.theme(THEME),
    EditorView.domEventHandlers({
      beforeinput: typeOverSelection,
      // A dropped file is opened by the page, and must not be inserted as well.
      drop: (/** @type {DragEvent} */ { dataTransfer }) => Boolean(dataTransfer?.files.length),
    }),
  ];

  // The page's policy forbids <style> elements. In a shadow root, CodeMirror needs none.
  const element = Object.assign(document.createElement("div"), { className: "codemirror" });
  const root = element.attachShadow({ mode: "open" });
  const editor = new EditorView({
    root,
    parent: root,
    dispatchTransactions(/** @type {{docChanged: boolean}[]} */ transactions) {
      editor.update(transactions);
      if (transactions.some((each) => each.docChanged)) onType(editor.state.doc.toString());
    },
  });
  // Someone who is only tabbing through the page passes on. After any other key, Tab indents.
  editor.contentDOM.addEventListener("focus", () => editor.setTabFocusMode(UNTIL_ANOTHER_KEY_MS));
  editor.contentDOM.addEventListener("click", () => editor.setTabFocusMode(false));

  const states = new Map();
  let shown = "";
  return {
    element,
    show(name, text, label) {
      if (shown !== name + label) {
        states.set(shown, editor.state);
        shown = name + label;
        const attributes = EditorView.contentAttributes.of({ "aria-label": label, tabindex: 0 });
        editor.setState(
          states.get(shown) ?? EditorState.create({ doc: text, extensions: [extensions, attributes] }),
        );
        editor.update([editor.state.update({ scrollIntoView: true })]);
      }
      const { doc } = editor.state;
      if (doc.toString() !== text)
        editor.update([editor.state.update({ changes: { from: 0, to: doc.length, insert: text } })]);
    },
    select(anchor, head) {
      editor.dispatch({ selection: { anchor, head }, scrollIntoView: true });
      editor.focus();
    },
  };
}

/**
 * Left to do this itself, Chromium writes a style attribute, which the page's policy forbids.
 * @param {InputEvent} event
 * @param {any} editor
 */
function typeOverSelection({ inputType, data }, editor) {
  if (inputType !== "insertText" || data === null) return false;
  // The browser tells of a new selection in a later task, so the editor may not have heard of this one.
  document.dispatchEvent(new Event("selectionchange"));
  if (editor.state.selection.main.empty) return false;
  editor.dispatch(editor.state.replaceSelection(data), { userEvent: "input.type", scrollIntoView: true });
  return true;
}

const THEME = {
  "&": { height: "100%" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.5" },
  ".cm-content": { padding: "0.6em 0", caretColor: "var(--ink)" },
  ".cm-gutters": { border: "none", background: "var(--well)", color: "var(--muted)" },
  ".cm-lineNumbers .cm-gutterElement": { padding: "0 0.5em 0 0.7em" },
};
