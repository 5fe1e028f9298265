// The Judge view: an input, the exact output, and what is wrong with the user's own.
import { catchStrayDrops, followJudgeStorage } from "../../effects/judge.js";
import { t } from "../../i18n/index.js";
import { restore } from "../../state/judge.js";
import { h } from "../../ui/dom.js";
import { editKeys } from "../undo.js";
import { datasetList } from "./datasets.js";
import { generateForm } from "./generate.js";
import { textBoxes, textMessages } from "./texts.js";
import { verdict } from "./verdict.js";

export { needs } from "../../effects/requests/judge.js";

export const keys = editKeys(restore);

export function start() {
  followJudgeStorage();
  catchStrayDrops();
}

/** @returns {Sharing} */
export const share = () => ({ links: [{ label: t("share.link"), changes: {} }], note: t("judge.notShared") });

/** @param {State} state */
export const draw = (state) => [
  h(
    "section.card.panel.texts",
    {},
    h("p.lead", {}, t("judge.intro")),
    generateForm(state.judge),
    textBoxes(state),
    textMessages(state),
  ),
  h("div.column", {}, verdict(state), datasetList(state.judge)),
];
