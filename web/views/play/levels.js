// The map of the levels, or of a pack, and the stars that they earn.
import { t } from "../../i18n/index.js";
import { canBeWon, isLesson, levelOf, levelsOf, starsEarned } from "../../model/progress.js";
import { signOf } from "../../model/puzzles.js";
import { GAP } from "../../model/rules.js";
import { leavePack, playLevel } from "../../state/game.js";
import { dispatch } from "../../state/store.js";
import { button } from "../../ui/controls.js";
import { h, keptDrawings } from "../../ui/dom.js";

/** @param {Level} level */
export function levelTitle(level) {
  const { number, chapter, title } = level;
  if (!chapter) return title.trim() || t("play.untitled", { number });
  if (isLesson(level)) return t("play.lesson", { number });
  return t("play.level", {
    number,
    name: title.length === 1 ? t("play.letter", { name: title }) : t(`level.${title}`),
  });
}

/** @param {string} colour whose sign is drawn by the styles, so that it is no part of the button's text */
const smallTile = (colour) =>
  h("span.tile", { "data-colour": colour, "data-sign": colour !== GAP && signOf(colour) });

export function showLevels() {
  const map = document.querySelector(".levels");
  /** @type {HTMLElement | null | undefined} */ (
    map?.querySelector('[aria-current="step"]') ?? map?.querySelector("button")
  )?.focus();
}

const kept = keptDrawings(); // Hundreds of tiles are too many to describe again at each roll.

/** @param {State} state */
export function levelMap(state) {
  const { saved, pack } = state;
  const [levels, current] = [levelsOf(state), levelOf(state)];
  const stars = levels.map(({ key }) => starsEarned(saved, key));
  const total = stars.reduce((sum, count) => sum + count);
  const most = 3 * levels.filter(canBeWon).length;
  /** @param {Level} level */
  function picture(level) {
    const count = stars[level.number - 1];
    const content = [
      h("span.picture", {}, [...level.puzzle.target].map(smallTile)),
      h("b", {}, level.number),
      " ",
      pack && h("bdi", {}, level.title),
      starRow(count),
    ];
    const name = pack && level.title ? `${level.number} ${level.title}` : levelTitle(level);
    return button(content, () => dispatch(playLevel, level), {
      "aria-label": `${name}. ${t("play.stars", { count })}`,
      title: levelTitle(level),
      "aria-current": level === current && "step",
    });
  }
  const look = [t("play.levels"), pack?.field, current?.key, current?.number, ...stars];
  return kept(0, look, () =>
    h(
      "section.card.levels",
      { class: pack && "of-pack" },
      h(
        "div.heading",
        {},
        h("h2", {}, pack ? pack.title.trim() || t("play.pack") : t("play.levels")),
        h("p.note", {}, t("play.starsTotal", { total, most })),
      ),
      [...new Set(levels.map(({ chapter }) => chapter))].map((chapter) =>
        h(
          "div.chapter",
          {},
          chapter && h("h3", {}, t(`chapter.${chapter}`)),
          h("div", {}, levels.filter((level) => level.chapter === chapter).map(picture)),
        ),
      ),
      pack && packFoot(pack),
    ),
  );
}

/** @param {Pack} pack */
const packFoot = (pack) =>
  h(
    "div.row",
    {},
    button(t("play.toLevels"), () => dispatch(leavePack)),
    pack.levels.length < pack.count &&
      h("p.note", {}, t("link.packCut", { count: pack.levels.length, all: pack.count })),
  );

const MOST_STARS = 3;

/** @param {number} count */
export const starText = (count) => "★".repeat(count).padEnd(MOST_STARS, "☆");

/** @param {number} count */
export const starRow = (count) =>
  h(
    "span.stars",
    { role: "img", "aria-label": t("play.stars", { count }) },
    [...starText(count)].map((star, index) =>
      h("span", { class: index < count && "earned", style: { "--order": index } }, star),
    ),
  );
