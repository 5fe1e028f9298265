// Getting things out of the page: the clipboard and downloads.
import { keyOf } from "../model/puzzles.js";
import { ask } from "../python/client.js";
import { refuse, set } from "../state/app.js";
import { dispatch } from "../state/store.js";

const DOWNLOAD_LIFETIME_MS = 60_000;

/**
 * Where the clipboard is refused, the text is shown for copying by hand.
 * @param {string} text
 * @param {string} key what to say afterwards
 */
export async function copy(text, key) {
  try {
    await navigator.clipboard.writeText(text);
    dispatch(set, { toast: { key } });
  } catch {
    dispatch(set, { sheet: { text, isRefused: true } });
  }
}

/**
 * Through the system's share sheet where there is one.
 * @param {ShareData} data
 * @param {() => void} otherwise
 */
async function share(data, otherwise) {
  try {
    await navigator.share(data);
  } catch (error) {
    if (/** @type {Error} */ (error).name !== "AbortError") otherwise();
  }
}

/** @param {string} text */
export const shareText = (text) => share({ text }, () => copy(text, "share.resultCopied"));

/**
 * @param {string} name
 * @param {string} text
 * @param {string} type
 */
export const download = (name, text, type) => downloadFile(new File([text], name, { type }));

/** @param {File} file */
export function downloadFile(file) {
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(file);
  anchor.download = file.name;
  anchor.click();
  setTimeout(URL.revokeObjectURL, DOWNLOAD_LIFETIME_MS, anchor.href);
}

/**
 * Only on a touch screen, since a person at a computer expects a download.
 * @param {File} file
 */
export const canShareFile = (file) =>
  matchMedia("(pointer: coarse)").matches && Boolean(navigator.canShare?.({ files: [file] }));

/** @param {File} file */
export const shareFile = (file) => share({ files: [file] }, () => downloadFile(file));

/**
 * @param {Puzzle} puzzle
 * @param {string} moves
 */
export function downloadSteps(puzzle, moves) {
  ask({
    op: "puzzles.svg",
    args: { puzzle, moves },
    done: (svg) => download(`cubic8-${keyOf(puzzle)}.svg`, svg, "image/svg+xml"),
    failed: (message) => dispatch(refuse, message),
  });
}
