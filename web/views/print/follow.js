// Keeps the page ready to print. What this draws stands beside the view, and outlasts any change of it.
import { browserLanguage, loadStrings } from "../../i18n/index.js";
import { getState, subscribe } from "../../state/store.js";
import { render } from "../../ui/dom.js";
import { bookletProgress } from "./booklet-progress.js";
import { fitToPaper } from "./fit.js";
import { paper } from "./paper.js";

export function followPrinting() {
  // In the body, these styles come after those of every part, and so override them.
  const href = new URL("../../styles/print.css", import.meta.url).href;
  document.body.append(
    Object.assign(document.createElement("link"), { rel: "stylesheet", href, media: "print" }),
  );
  const root = document.body.appendChild(document.createElement("div"));
  root.id = "printing";
  /** @type {Map<Language, boolean>} whether its strings have come */
  const hasStrings = new Map();
  let isPrinting = false;

  const draw = () => {
    const state = getState();
    const language = state.lang ?? state.saved.lang ?? browserLanguage();
    if (!hasStrings.has(language)) {
      hasStrings.set(language, false);
      loadStrings(language, "print").then(
        () => hasStrings.set(language, true) && draw(),
        () => {},
      );
    }
    if (hasStrings.get(language))
      render(root, [bookletProgress(state) || "", (isPrinting && paper(state)) || ""]);
  };

  subscribe(draw);
  addEventListener("beforeprint", fitToPaper);
  for (const event of ["beforeprint", "afterprint"])
    addEventListener(event, () => {
      isPrinting = event === "beforeprint";
      draw();
    });
  draw();
}
