// Keeps the address and the state in step. A new view, a whole new puzzle, a run of edits and an open
// dialog each add an entry to the history.
import { readLink, writeLink } from "../model/link.js";
import { isGame, readGame } from "../model/saved.js";
import { set } from "../state/app.js";
import { followLink, linkOf, openLink } from "../state/link.js";
import { dispatch, getState, subscribe } from "../state/store.js";

const RETRY_MS = 500;
/** @type {number | undefined} */
let retry;
let writtenEntry = 0;
let isClosingDialog = false;
/** The address when the dialog opened. What the dialog changes, such as a loaded tray, must outlast it. */
let beneathDialog = "";

export function followAddress() {
  dispatch(openLink, readLink(location.hash), readMemory());
  dispatch(set, { dialog: history.state?.dialog ?? null });
  subscribe((state, previous) => {
    // A dialog that leads somewhere new stays in the history, for Back to return to.
    if (previous.dialog && !state.dialog && history.state?.dialog && state.entry === previous.entry) {
      isClosingDialog = true;
      history.back();
    }
    write();
    // The new puzzle or view is at the top, and its button may have been far below.
    if (state.entry !== previous.entry && !state.isEditing) scrollTo(0, 0);
  });
  // Unlike "hashchange", this comes before the browser restores the scroll position.
  addEventListener("popstate", ({ state: memory }) => {
    const dialog = memory?.dialog ?? null;
    const concernsDialog = memory && (isClosingDialog || dialog !== getState().dialog);
    const isSamePlace = [addressOf(getState()), beneathDialog].includes(location.href);
    isClosingDialog = false;
    beneathDialog = "";
    if (concernsDialog && isSamePlace) return dispatch(set, { dialog });
    const opened = readLink(location.hash);
    // Only an entry that has been visited has a memory. Back keeps the language, and a new link sets it.
    const link = memory ? { ...opened.link, lang: getState().lang } : opened.link;
    dispatch((state) => ({ ...followLink(state, { ...opened, link }, readMemory()), dialog }));
    if (!memory) scrollTo(0, 0);
  });
}

/**
 * A whole address to hand to someone else, or to open in another tab. It has a pack only if it is given one.
 * @param {Partial<Link>} changes
 */
export const addressWith = (changes = {}) =>
  new URL(writeLink({ ...linkOf(getState()), pack: null, ...changes }), location.href).href;

/** @param {Pack} pack */
export const packAddress = ({ field }) => new URL(`#pack=${field}`, location.href).href;

/** @returns {Memory | null} */
const readMemory = () =>
  history.state && { game: isGame(history.state.game) ? readGame(history.state.game) : null };

/**
 * What an entry of the history holds beside its address. A copied link lacks it, so it shows that a
 * game is the player's own even where storage is blocked.
 * @param {State} state
 */
const memoryOf = ({ view, replay, game, dialog }) => ({
  game: view === "play" && !replay ? { ...game, earlier: [] } : null,
  dialog,
});

/**
 * The bare address stays bare, so that a reload or a bookmark welcomes the player again.
 * @param {State} state
 */
const addressOf = ({ isWelcome, lang, pack }) =>
  isWelcome ? new URL(lang ? `#lang=${lang}` : "", location.href).href : addressWith({ pack });

function write() {
  if (isClosingDialog) return;
  const state = getState();
  const [address, memory] = [addressOf(state), memoryOf(state)];
  const opensDialog = state.dialog && !history.state?.dialog;
  const isNewEntry = state.entry !== writtenEntry && address !== location.href;
  if (opensDialog) beneathDialog = location.href;
  try {
    if (opensDialog || isNewEntry) history.pushState(memory, "", address);
    else if (address !== location.href || JSON.stringify(history.state) !== JSON.stringify(memory))
      history.replaceState(memory, "", address);
  } catch {
    // Browsers ration these calls: some throw, and some ignore them. Either way, try again soon.
  }
  clearTimeout(retry);
  if (address === location.href) writtenEntry = state.entry;
  else retry = setTimeout(write, RETRY_MS);
}
