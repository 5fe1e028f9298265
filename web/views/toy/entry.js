// Entering one's own cubes: their kind, how each one lies, and the target.
import { t } from "../../i18n/index.js";
import { signOf } from "../../model/puzzles.js";
import { CUBES, coordinates, cubeOf, DEFAULT_CUBE, facesOf, GAP, UNKNOWN } from "../../model/rules.js";
import { dispatch } from "../../state/store.js";
import { cellToEnter, choose, chooseKind, paintTarget, placeCube, trayNow } from "../../state/toy.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { cubeLook, describeTops, tile } from "../../ui/flat-board.js";
import { missingWords } from "../count.js";
import { brushes, grid, numbered, onArrow, targetGrid } from "../grids.js";

const PLACES = ["top", "bottom", "front", "back", "left", "right"];

/** @param {State} state */
export function entry(state) {
  const [draft, cell] = [trayNow(state), cellToEnter(state)];
  const isPainting = state.toy.mode === "target";
  /** @type {import("../grids.js").Painter} */
  const painter = {
    ...state,
    draft,
    beginStroke: () => (painted, colour) => dispatch(paintTarget, painted, colour),
  };
  return [
    kinds(draft),
    h(
      "div.palette",
      {},
      prompt(draft, cell, isPainting),
      isPainting ? brushes(painter) : poseChoices(draft, cell),
    ),
    h(
      "div.editor",
      {},
      numbered(1, t("cubes.tray"), tray(draft, cell)),
      numbered(2, t("board.target"), isPainting ? targetGrid(painter) : targetButton(draft)),
    ),
  ];
}

/** @param {PuzzleDraft} draft */
const kinds = ({ cube }) =>
  h(
    "div.joined",
    { role: "group", "aria-label": t("cubes.kind") },
    Object.keys(CUBES).map((name) =>
      button(t(`kind.${name}`), () => dispatch(chooseKind, name), { "aria-pressed": name === cube }),
    ),
  );

/** @param {PuzzleDraft} draft whose target must be chosen before it takes paint, so that no slip changes it */
const targetButton = ({ target }) =>
  button([...target].map(tile), () => dispatch(choose, "target"), {
    class: "grid",
    title: t("cubes.changeTarget"),
    "aria-label": `${t("cubes.changeTarget")}: ${describeTops(target)}`,
  });

/**
 * @param {PuzzleDraft} draft
 * @param {number | null} chosen
 */
function tray(draft, chosen) {
  const onkeydown = (/** @type {KeyboardEvent} */ event) => onArrow(event, (cell) => dispatch(choose, cell));
  return grid(t("cubes.tray"), chosen ?? 0, { role: "radiogroup", onkeydown }, (cell) => {
    const [[x, y], pose] = [coordinates(cell), draft.tray[cell]];
    const props = {
      ...cubeLook(pose),
      id: cell === (chosen ?? 0) ? "edit-tray" : null, // It takes the focus from the button of that id.
      role: "radio",
      "aria-checked": cell === chosen,
      "aria-label": t("editor.targetCell", { x, y, colour: describe(draft, pose) }),
      onclick: () => dispatch(choose, cell),
    };
    return [props, signOf(pose[0])];
  });
}

/** @param {PuzzleDraft} draft */
const isMarked = ({ cube }) => cube !== DEFAULT_CUBE;

/**
 * What to do next. It stands above the choices, since a phone shows nothing below the grids.
 * @param {PuzzleDraft} draft
 * @param {number | null} cell
 * @param {boolean} isPainting
 */
function prompt(draft, cell, isPainting) {
  const line = (/** @type {string} */ words, kind = "note") =>
    h("p.prompt", { id: "prompt", role: "status", class: kind }, words);
  if (cell !== null)
    return line(t(isMarked(draft) ? "cubes.whereIsMark" : "cubes.topAndFront", { number: cell + 1 }));
  const missing = missingWords(draft);
  return missing ? line(missing, "missing") : line(t(isPainting ? "editor.targetNote" : "cubes.compare"));
}

/**
 * They stay in place when no cell is chosen, so that nothing moves under the finger.
 * @param {PuzzleDraft} draft
 * @param {number | null} cell
 */
const poseChoices = (draft, cell) =>
  h(
    "div.poses",
    { key: "poses", role: "group", "aria-labelledby": "prompt" },
    [...posesOf(draft), GAP].map((pose) =>
      button(poseSample(draft, pose), () => dispatch(placeCube, pose), {
        "aria-label": describe(draft, pose),
        "aria-disabled": cell === null,
        title: describe(draft, pose),
      }),
    ),
  );

/**
 * @param {PuzzleDraft} draft
 * @param {string} pose
 */
function poseSample(draft, pose) {
  if (pose === GAP) return [tile(GAP), h("small", {}, t("cubes.empty"))];
  if (!isMarked(draft)) return [tile(pose[0]), tile(pose[1])];
  return [
    h("span.tile", cubeLook(pose), signOf(pose[0])),
    h("small", {}, t(`place.${PLACES[markAt(draft, pose)]}`)),
  ];
}

/**
 * The face that has the colour which is on top at the start.
 * @param {PuzzleDraft} draft
 * @param {string} pose
 */
const markAt = (draft, pose) => facesOf(pose).indexOf(cubeOf(draft).start[0]);

/**
 * Marked cubes by where the mark is, and the others by their tops.
 * @param {PuzzleDraft} draft
 */
export function posesOf(draft) {
  const { faces, colours } = cubeOf(draft);
  const rank = (/** @type {string} */ pose) =>
    isMarked(draft) ? markAt(draft, pose) : colours.indexOf(pose[0]);
  return Object.keys(faces).sort((one, other) => rank(one) - rank(other));
}

/**
 * @param {PuzzleDraft} draft
 * @param {string} pose
 */
function describe(draft, pose) {
  if (pose === GAP) return t("cubes.empty");
  if (pose === UNKNOWN) return t("cubes.unknown");
  if (isMarked(draft)) return t("cubes.markAt", { place: t(`place.${PLACES[markAt(draft, pose)]}`) });
  return t("cubes.lying", { top: t(`colour.${pose[0]}`), front: t(`colour.${pose[1]}`) });
}
