// The rules and a short guide, in a dialog.
import { t } from "../../i18n/index.js";
import { ARROWS } from "../../model/camera.js";
import { signOf } from "../../model/puzzles.js";
import { CUBES, DEFAULT_CUBE } from "../../model/rules.js";
import { h } from "../../ui/dom.js";
import { cubeLook } from "../../ui/flat-board.js";
import { dialog } from "../dialog.js";

const TOPICS = ["solve", "play", "cubes", "searches", "judge"];

export const draw = () =>
  dialog(
    t("app.guide"),
    h("p", {}, t("guide.rules")),
    h("div.inset.rolls", {}, example("R"), example("D")),
    h("p", {}, t("guide.edges")),
    TOPICS.flatMap((topic) => [h("h3", {}, t(`guideTitle.${topic}`)), h("p", {}, t(`guideText.${topic}`))]),
  );

/** @param {string} move */
function example(move) {
  const { start, rolls } = CUBES[DEFAULT_CUBE];
  const [before, after] = [start, rolls[start][move]].map((pose) =>
    h("span.tile", cubeLook(pose), signOf(pose[0])),
  );
  const label = t("guide.roll", {
    direction: t(`move.${move}`),
    colour: t(`colour.${rolls[start][move][0]}`),
  });
  return h(
    "figure",
    {},
    h("div.pair", { "aria-hidden": true }, before, ARROWS[move], after),
    h("figcaption.note", {}, label),
  );
}
