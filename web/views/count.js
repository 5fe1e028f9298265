// The fewest rolls, which only Python may say, and what is said until it does.
import { say, t } from "../i18n/index.js";
import { whatIsMissing } from "../model/puzzle-draft.js";
import { h } from "../ui/dom.js";

/** @param {State} state */
export const rollCount = ({ solution }) => h("strong", { "data-testid": "roll-count" }, solution?.length);

/** @param {State} state */
export function countLine(state) {
  const count = state.solution?.length;
  const words = count === undefined ? h("span.waiting", {}, waiting(state)) : t("solve.fewest", { count });
  return h("p.count.beside", { key: count === undefined }, rollCount(state), " ", words);
}

/** @param {PuzzleDraft} draft which has no count */
export const missingWords = (draft) => whatIsMissing(draft).map(say).join(" ");

/**
 * Why there is no answer yet.
 * @param {State} state
 */
export function waiting({ python }) {
  if (python.phase === "failed") return t("python.stopped");
  if (python.phase === "ready") return t("python.working");
  return python.progress < 1
    ? t("python.loading", { percent: Math.floor(python.progress * 100) })
    : t("python.starting");
}

/**
 * For where there is no room for the count itself.
 * @param {State} state
 */
export const waitingNote = (state) =>
  state.solution === null &&
  state.python.phase !== "failed" &&
  h("p.note.waiting", {}, t("solve.awaited", { status: waiting(state) }));
