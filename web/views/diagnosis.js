// Why a program's answers are wrong: the mistakes that were shown, the evidence, and a failing case rolled out.
import { copy } from "../effects/exports.js";
import { t } from "../i18n/index.js";
import { asInput, fromKey } from "../model/puzzles.js";
import { startBoard } from "../model/rules.js";
import { playInSolve } from "../state/app.js";
import { dispatch } from "../state/store.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { cubeTile, puzzlePicture, rolledOut } from "../ui/flat-board.js";

const COLOUR_VALUES = ["top", "front", "side"];

/**
 * @param {Diagnosis} diagnosis
 * @param {Child} [nextStep]
 */
export const diagnosisOf = ({ mistakes, findings, failing }, nextStep) =>
  h(
    "div.diagnosis.panel",
    {},
    h(
      "div.inset.causes",
      {},
      mistakes.map(mistakeLine),
      !mistakes.length && h("p", {}, t("diagnosis.noMistake")),
      findings.length > 0 && h("ul", {}, findings.map(finding)),
    ),
    nextStep,
    failingCase(failing, !mistakes.includes("leftover_state")),
  );

/** @param {string} code */
export const mistakeLine = (code) =>
  h("p", {}, h("strong", {}, t("diagnosis.mistake")), t(`mistake.${code}`));

/** @param {Message} message whose colours are letters */
function finding({ key, values = {} }) {
  const colours = COLOUR_VALUES.filter((name) => name in values);
  const words = Object.fromEntries(colours.map((name) => [name, t(`colour.${values[name]}`)]));
  return h("li", {}, t(key, { ...values, ...words }));
}

/**
 * @param {Diagnosis["failing"]} failing
 * @param {boolean} failsAlone
 */
function failingCase({ dataset, expected, printed, moves }, failsAlone) {
  const puzzle = fromKey(dataset);
  /** @type {(label: string, value: number, look: string) => Child} */
  const figure = (label, value, look) => h("div", {}, h("dt", {}, label), h(`dd.${look}`, {}, value));
  return [
    h("h3", {}, t("diagnosis.easiest")),
    h(
      "div.failing.row",
      {},
      puzzlePicture(puzzle),
      h(
        "dl",
        {},
        figure(t("diagnosis.expected"), expected, "good"),
        figure(t("diagnosis.printed"), printed, "bad"),
      ),
      h(
        "div.buttons",
        {},
        failsAlone && button(t("diagnosis.copy"), () => copy(asInput([puzzle]), "share.datasetCopied")),
        button(t("diagnosis.watch"), () => dispatch(playInSolve, puzzle, moves)),
      ),
    ),
    rolledOut(startBoard(puzzle), moves, (board, rolls) => step(board, rolls, moves[rolls])),
    h("p.note", {}, t("diagnosis.legend")),
  ];
}

/**
 * @param {Board} board
 * @param {number} rolls made so far
 * @param {string | undefined} move the next one
 */
function step(board, rolls, move) {
  const cells = board.map((pose) => cubeTile(pose, move, () => h("small", {}, pose.slice(1))));
  return [
    h("div.picture", { role: "img", "aria-label": board.join(" ") }, cells),
    move
      ? t("player.roll", { step: rolls + 1, direction: t(`move.${move}`) })
      : h("strong", {}, `✓ ${t("board.rollCount", { count: rolls })}`),
  ];
}
