// Which puzzles the code is tried on: the starter's example, the page's puzzle, or a pack.
import { t } from "../../../i18n/index.js";
import { set } from "../../../state/app.js";
import { dispatch } from "../../../state/store.js";
import { assignedPack, setHandout } from "../../../state/write.js";
import { select } from "../../../ui/controls.js";
import { h } from "../../../ui/dom.js";
import { puzzlePicture } from "../../../ui/flat-board.js";

const MOST_SHOWN = 6;

/** @param {State} state */
export function assignmentPicker(state) {
  const { pack, handout } = state;
  /** @param {string} choice */
  function choose(choice) {
    if (choice === "editor") dispatch(set, { dialog: "pack" });
    else dispatch(setHandout, { onExample: choice === "example", onPack: choice === "pack" });
  }
  return select(
    t("write.puzzle"),
    [
      ["example", t("write.example")],
      ["yours", t("write.yours")],
      ...(pack ? [["pack", t("write.pack", { count: pack.levels.length })]] : []),
      ["editor", t("write.choosePack")],
    ],
    assignedPack(state) ? "pack" : handout.onExample ? "example" : "yours",
    choose,
  );
}

/** @param {Pack} pack */
export const packPictures = ({ title, levels, count }) =>
  h(
    "div.panel.assignment",
    {},
    title && h("h3", {}, title),
    h(
      "div.row",
      {},
      levels.slice(0, MOST_SHOWN).map(({ puzzle }) => puzzlePicture(puzzle)),
      levels.length > MOST_SHOWN && "…",
    ),
    h("p.note", {}, t("write.onPack", { count: levels.length })),
    levels.length < count &&
      h("p.alert", { role: "alert" }, t("link.packCut", { count: levels.length, all: count })),
  );
