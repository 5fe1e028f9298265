// Draws the state, once the parts that it shows have loaded. Until then the last screen stays.
import { browserLanguage, LANGUAGES, t, useLanguage } from "../i18n/index.js";
import { startPython } from "../python/client.js";
import { getState } from "../state/store.js";
import { keepingFocus, render } from "../ui/dom.js";
import { page, unloadedPage } from "./page.js";
import { loadPart, partsShown } from "./parts.js";

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
/** @type {Map<string, "loading" | "loaded" | "missing" | "broken">} by language and part */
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
  const statuses = partsShown(state).map((name) => statusOf(name, language));
  root.ariaBusy = String(statuses.includes("loading"));
  if (statuses.includes("loading")) return;
  if (statuses.includes("broken")) return; // guard.js has said so
  if (statuses.includes("missing")) {
    if (root.firstChild) render(root, [unloadedPage(state)]);
    else dispatchEvent(new Event("error")); // guard.js has words for this
    return;
  }
  useLanguage(language);
  const { tag } = LANGUAGES[language];
  if (document.documentElement.lang !== tag) document.documentElement.lang = tag;
  if (document.title !== t("app.title")) document.title = t("app.title");
  keepingFocus(() => render(root, [page(state)]));
  startPython(); // not before, or its download would hold up the page's
}

/**
 * @param {string} name
 * @param {Language} language
 */
function statusOf(name, language) {
  const key = `${language}/${name}`;
  if (!progress.has(key)) {
    progress.set(key, "loading");
    loadPart(name, language)
      .then(
        () => progress.set(key, "loaded"),
        (error) => {
          console.error(error);
          const isMissing = isFailedDownload(error);
          progress.set(key, isMissing ? "missing" : "broken");
          if (!isMissing) reportError(new Error(`The part ${name} is broken`, { cause: error }));
        },
      )
      .then(drawSoon);
  }
  return progress.get(key);
}

/**
 * Only its wording tells this TypeError from one that the module's code has thrown.
 * @param {unknown} error
 */
const isFailedDownload = (error) =>
  error instanceof TypeError && /imported module|module script|MIME type/.test(error.message);
