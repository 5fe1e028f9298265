// Draws the state, once its strings and the parts that it shows have loaded. Until then the last screen stays.
import { browserLanguage, LANGUAGES, loadStrings, t, useLanguage } from "../i18n/index.js";
import { startPython } from "../python/client.js";
import { set } from "../state/app.js";
import { dispatch, getState } from "../state/store.js";
import { keepingFocus, render } from "../ui/dom.js";
import { page } from "./page.js";
import { loadedParts, part, partsShown } from "./parts.js";

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
/** @type {Map<string, "loading" | "loaded" | "failed">} by the name of a part or a language */
const progress = new Map();
let isPending = false;

export function drawSoon() {
  if (!isPending) queueMicrotask(draw);
  isPending = true;
}

function draw() {
  isPending = false;
  const state = getState();
  const language = state.lang ?? state.saved.lang ?? browserLanguage();
  const shown = partsShown(state);
  // Write may still have something to say after it is left.
  const hasWrite = [...shown, ...loadedParts.keys()].includes("searches/write");
  const statuses = [
    statusOf(language, loadStrings),
    ...(hasWrite ? [statusOf(`${language}-write`, loadStrings)] : []),
    ...shown.map((name) => statusOf(name, loadPart)),
  ];
  root.ariaBusy = String(statuses.includes("loading"));
  if (statuses.includes("loading")) return;
  // guard.js has words for this, in case it is the strings that failed.
  if (statuses.includes("failed")) return reportError(new Error("A part of the page did not load"));
  useLanguage(language);
  const { tag } = LANGUAGES[language];
  if (document.documentElement.lang !== tag) document.documentElement.lang = tag;
  if (document.title !== t("app.title")) document.title = t("app.title");
  keepingFocus(() => render(root, [page(state)]));
  const { leadsTo } = part(state.view);
  if (leadsTo && !state.embed) statusOf(leadsTo, loadPart);
  startPython(); // not before, or its download would hold up the page's
}

/** @param {string} name */
async function loadPart(name) {
  /** @type {Part} */
  const code = await import(`./${name}/index.js`);
  code.start?.();
  loadedParts.set(name, code);
  dispatch(set, {}); // so that its needs are seen
}

/**
 * @template {string} Name
 * @param {Name} name
 * @param {(name: Name) => Promise<void>} load called the first time
 */
function statusOf(name, load) {
  if (!progress.has(name)) {
    progress.set(name, "loading");
    load(name)
      .then(
        () => progress.set(name, "loaded"),
        (error) => {
          console.error(error);
          progress.set(name, "failed");
        },
      )
      .then(drawSoon);
  }
  return progress.get(name);
}
