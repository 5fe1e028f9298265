// Keeps the page ready to print. What this draws stands beside the view, and outlasts any change of it.

import { onShow } from "../../state/player.js";
import { getState } from "../../state/store.js";
import { render } from "../../ui/dom.js";
import { fitToPaper, paper } from "./paper.js";

export function followPrinting() {
  const root = document.body.appendChild(document.createElement("div"));
  root.id = "printing";
  addEventListener("beforeprint", () => {
    fitToPaper();
    render(root, [paper(onShow(getState())) ?? ""]);
  });
  addEventListener("afterprint", () => render(root, []));
}
