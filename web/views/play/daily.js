// The card of today's puzzle: how it stands, the streak, and the time until the next.
import { addressWith } from "../../effects/address.js";
import { shareText } from "../../effects/exports.js";
import { formatDate, t } from "../../i18n/index.js";
import { minutesUntilTomorrow, streak, today } from "../../model/days.js";
import { NO_HELP } from "../../model/link.js";
import { starsEarned } from "../../model/progress.js";
import { fromKey } from "../../model/puzzles.js";
import { askForDaily } from "../../state/daily.js";
import { dispatch } from "../../state/store.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { starRow, starText } from "./levels.js";

/** @param {State} state */
export function dailyCard({ saved, nextPuzzle }) {
  const date = today();
  const [rolls, key] = [saved.days[date], saved.dailies[date]];
  const stars = rolls && key in saved.fewest ? starsEarned(saved, key) : 0;
  return h(
    "div.daily.row",
    {},
    button(t("play.daily"), () => dispatch(askForDaily), { "aria-busy": nextPuzzle?.kind === "daily" }),
    stars > 0 && shareResultButton({ date, puzzle: fromKey(key), rolls, stars }),
    h(
      "p.note",
      {},
      formatDate(date),
      " · ",
      t(rolls ? "daily.done" : "daily.open"),
      " ",
      stars > 0 && starRow(stars),
    ),
    h("p.note", {}, standing(saved)),
  );
}

/** @param {Saved} saved */
export function standing(saved) {
  const count = streak(saved);
  const left = minutesUntilTomorrow();
  const next = today() in saved.days && t("daily.next", { hours: Math.floor(left / 60), minutes: left % 60 });
  return [count && t("daily.streak", { count }), next].filter(Boolean).join(" · ");
}

/**
 * What is shared gives no move away.
 * @param {{date: string, puzzle: Puzzle, rolls: number, stars: number}} result
 * @param {Props} props
 */
export function shareResultButton({ date, puzzle, rolls, stars }, props = {}) {
  const challenge = {
    puzzle,
    draft: null,
    day: date,
    moves: "",
    step: null,
    help: NO_HELP,
    lang: null,
    embed: false,
  };
  const text = `${t("daily.result", { date, count: rolls })} ${starText(stars)}`;
  return button(t("daily.share"), () => shareText(`${text}\n${addressWith(challenge)}`), props);
}
