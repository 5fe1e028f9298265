// The editor for one's own cubes: their kind, how each one lies, and the target.
import { t } from "../../i18n/index.js";
import { targetFault } from "../../model/puzzle-draft.js";
import { signOf } from "../../model/puzzles.js";
import { CUBES, coordinates, cubeOf, DEFAULT_CUBE, facesOf, GAP, UNKNOWN } from "../../model/rules.js";
import { askForPuzzle } from "../../state/app.js";
import {
  chooseCell,
  chosenCell,
  clearTray,
  draftOnShow,
  enterOwnCubes,
  isFollowingGuide,
  leaveGuide,
  placeCube,
  startFromHere,
} from "../../state/editor.js";
import { shownMoves } from "../../state/player.js";
import { dispatch } from "../../state/store.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { cubeLook, targetPicture, tile } from "../../ui/flat-board.js";
import { brushes, grid, onArrow, targetGrid, undoButtons } from "../solve/editor.js";

const PLACES = ["top", "bottom", "front", "back", "left", "right"];

/**
 * 1 to 6 are the poses as they are offered, and E the empty cell.
 * @param {State} state
 * @returns {Keymap}
 */
export function keys(state) {
  if (chosenCell(state) === null) return {};
  const poses = [...posesOf(draftOnShow(state)).map((pose, index) => [index + 1, pose]), ["e", GAP]];
  return Object.fromEntries(
    poses.map(([key, pose]) => [key, (/** @type {State} */ now) => placeCube(now, String(pose))]),
  );
}

/** @param {State} state */
export function draw(state) {
  if (isFollowingGuide(state)) return guideNotes(state);
  const [draft, cell] = [draftOnShow(state), chosenCell(state)];
  return [
    kinds(draft),
    h("div.editor", {}, tray(draft, cell), targetGrid(state)),
    cell !== null && poseChoices(draft, cell),
    brushes(state),
    h(
      "div.row.fill",
      {},
      button(t("cubes.clear"), () => dispatch(clearTray), {
        "aria-disabled": draft.tray.every((pose) => pose === UNKNOWN),
      }),
      button(t("cubes.scramble"), () => scramble(draft), {
        "aria-busy": state.nextPuzzle?.kind === "scramble",
        "aria-disabled": Boolean(targetFault(draft.target)),
      }),
    ),
    h("p.note", {}, t("cubes.dice")),
  ];
}

/** @param {PuzzleDraft} draft */
function scramble({ cube, target }) {
  dispatch(askForPuzzle, { kind: "scramble", puzzle: { start: [1, 1], target, cube } });
}

/** @param {State} state */
const guideNotes = (state) => [
  h("div.aim", { key: "aim" }, targetPicture(state.puzzle.target), h("p.note", {}, t("cubes.slipped"))),
  h(
    "div.row.fill",
    { key: "guide" },
    undoButtons(state),
    button(t("cubes.fromHere"), () => dispatch(startFromHere), {
      "aria-disabled": shownMoves(state) === null,
    }),
    button(t("cubes.edit"), () => dispatch(leaveGuide)),
  ),
];

/** @param {PuzzleDraft} draft */
const kinds = ({ cube }) =>
  h(
    "div.joined",
    { role: "group", "aria-label": t("cubes.kind") },
    Object.keys(CUBES).map((name) =>
      button(t(`kind.${name}`), () => dispatch(enterOwnCubes, name), { "aria-pressed": name === cube }),
    ),
  );

/**
 * @param {PuzzleDraft} draft
 * @param {number | null} chosen
 */
const tray = (draft, chosen) =>
  grid(
    1,
    t("cubes.tray"),
    { role: "radiogroup", onkeydown: onTrayKey },
    draft.tray.map((pose, cell) => {
      const [x, y] = coordinates(cell);
      return h(
        "button.tile",
        {
          ...cubeLook(pose),
          role: "radio",
          "aria-checked": cell === chosen,
          "aria-label": t("editor.targetCell", { x, y, colour: describe(draft, pose) }),
          tabindex: cell === (chosen ?? 0) ? 0 : -1,
          "data-cell": cell,
          onclick: () => dispatch(chooseCell, cell),
          // The focus goes on with the choice, so that the arrow keys set out from it.
          drawn: (/** @type {HTMLElement} */ element) =>
            cell === chosen && element.parentElement?.contains(document.activeElement) && element.focus(),
        },
        signOf(pose[0]),
      );
    }),
  );

/** @param {PuzzleDraft} draft */
const isMarked = ({ cube }) => cube !== DEFAULT_CUBE;

/** @param {KeyboardEvent} event */
const onTrayKey = (event) => onArrow(event, (cell) => dispatch(chooseCell, cell));

/**
 * @param {PuzzleDraft} draft
 * @param {number} cell
 */
function poseChoices(draft, cell) {
  const question = t(isMarked(draft) ? "cubes.whereIsMark" : "cubes.topAndFront", { number: cell + 1 });
  return h(
    "div.palette",
    { key: "poses" },
    h(
      "div.poses",
      { role: "group", "aria-label": question },
      [...posesOf(draft), GAP].map((pose) =>
        button(poseSample(draft, pose), () => dispatch(placeCube, pose), {
          "aria-label": describe(draft, pose),
          title: describe(draft, pose),
        }),
      ),
    ),
    h("p.note", { role: "status" }, question),
  );
}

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
function posesOf(draft) {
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
