// The pack's puzzles, as blocks in a tray. The page's own puzzle waits at the end, to be added.
import { currentLanguage, t } from "../../i18n/index.js";
import { MOST_PUZZLES } from "../../model/constants.js";
import { keyOf } from "../../model/puzzles.js";
import {
  addPuzzle,
  movePuzzle,
  openInSolve,
  ownPack,
  removePuzzle,
  rename,
} from "../../state/pack-editor.js";
import { dispatch } from "../../state/store.js";
import { button, iconButton } from "../../ui/controls.js";
import { h, keptDrawings, withField } from "../../ui/dom.js";
import { puzzlePicture } from "../../ui/flat-board.js";

/** @param {State} state */
const currentIn = (state) => ownPack(state).levels.find(({ key }) => key === keyOf(state.puzzle));

/** @param {State} state */
export const canAdd = (state) =>
  !state.draft && !currentIn(state) && ownPack(state).levels.length < MOST_PUZZLES;

const kept = keptDrawings(); // Thousands of tiles are too many to describe again at each key.

/** @param {State} state */
export function tray(state) {
  const { levels } = ownPack(state);
  const { counts } = state;
  return h(
    "div.pack-tray",
    {},
    h(
      "ol",
      {},
      levels.map((level) => {
        const [isLast, count] = [level.number === levels.length, counts[level.key]];
        const look = [currentLanguage(), level.key, isLast, count?.rolls, level.title];
        return kept(level.number, look, () => block(level, isLast, count));
      }),
    ),
    canAdd(state) ? newBlock(state) : h("p.pack-next", {}, whyNotAdd(state)),
  );
}

/** @param {State} state */
function whyNotAdd(state) {
  if (ownPack(state).levels.length === MOST_PUZZLES) return t("pack.full", { most: MOST_PUZZLES });
  return t(state.draft ? "pack.draft" : "pack.another");
}

/** @param {State} state */
function newBlock(state) {
  const number = ownPack(state).levels.length + 1;
  function add() {
    dispatch(addPuzzle);
    focusSoon(`pack-title-${number}`);
  }
  return h(
    "div.pack-next.pack-new",
    {},
    puzzlePicture(state.puzzle),
    countsOf(state.counts[keyOf(state.puzzle)]),
    button(t("pack.add"), add, { class: "primary" }),
  );
}

/**
 * @param {Level} level
 * @param {boolean} isLast
 * @param {State["counts"][string] | undefined} count
 */
function block(level, isLast, count) {
  const { number, title, puzzle } = level;
  /**
   * @param {string} name
   * @param {string} label
   * @param {number} to
   * @param {boolean} isAtEnd
   */
  function mover(name, label, to, isAtEnd) {
    function move() {
      dispatch(movePuzzle, number, to);
      focusSoon(`pack-${name}-${to}`);
    }
    return iconButton(name, label, move, {
      id: `pack-${name}-${number}`,
      class: "quiet pack-mover",
      "aria-disabled": isAtEnd,
    });
  }
  const show = t("pack.show", { number });
  return h(
    "li",
    {},
    h("b", {}, number),
    titleField(number, title, t("pack.titleOf", { number }), t("pack.giveTitle")),
    iconButton("clear", t("pack.remove", { number }), () => dispatch(removePuzzle, number), {
      class: "quiet",
    }),
    h(
      "div",
      {},
      button([h("span.unseen", {}, show), puzzlePicture(puzzle)], () => dispatch(openInSolve, level), {
        class: "quiet pack-picture",
        title: show,
      }),
      countsOf(count),
      mover("back", t("pack.earlier", { number }), number - 1, number === 1),
      mover("forward", t("pack.later", { number }), number + 1, isLast),
    ),
  );
}

/**
 * @param {number} number of a puzzle, or 0 for the pack itself
 * @param {string} value
 * @param {string} label
 * @param {string} placeholder
 */
export const titleField = (number, value, label, placeholder) =>
  h("input", {
    id: `pack-title-${number}`,
    value,
    placeholder,
    dir: "auto",
    autocomplete: "off",
    "aria-label": label,
    oninput: withField((field) => dispatch(rename, number, field.value)),
  });

/** @param {State["counts"][string] | undefined} count */
const countsOf = (count) =>
  h(
    "p.pack-counts",
    {},
    count
      ? [
          h("strong", {}, t("board.rollCount", { count: count.rolls })),
          " ",
          t("pack.ways", { count: count.solutions }),
        ]
      : "…",
  );

/** @param {string} id of an element that the change just made is about to draw */
const focusSoon = (id) => queueMicrotask(() => document.getElementById(id)?.focus());
