// A part of the page loads when it is first shown.
import { currentLanguage, loadStrings } from "../i18n/index.js";
import { set } from "../state/app.js";
import { dispatch } from "../state/store.js";

/** @type {Record<string, () => Promise<Part>>} */
const PARTS = {
  solve: () => import("./solve/index.js"),
  cubes: () => import("./solve/cubes/index.js"),
  play: () => import("./play/index.js"),
  searches: () => import("./searches/index.js"),
  watch: () => import("./searches/watch/index.js"),
  compare: () => import("./searches/compare/index.js"),
  write: () => import("./searches/write/index.js"),
  guide: () => import("./guide/index.js"),
  backup: () => import("./backup/index.js"),
  pictures: () => import("./pictures/index.js"),
  pack: () => import("./pack/index.js"),
  judge: () => import("./judge/index.js"),
};

/** @type {Map<string, Part>} */
const loaded = new Map();
/** @type {Map<string, Promise<void>>} */
const loading = new Map();

/** A part goes on with its work after its view is left. */
export const loadedParts = () => [...loaded.values()];

/** @param {string} name of a part that has loaded */
export const part = (name) => /** @type {Part} */ (loaded.get(name));

/** @param {State} state */
export const partsShown = (state) => [
  ...withInner(state, state.view),
  ...(state.dialog ? [state.dialog] : []),
  ...(state.sheet ? ["pictures"] : []),
];

/**
 * @param {State} state
 * @returns {Keymap}
 */
export function keysInUse(state) {
  const keymaps = partsShown(state).map((name) => part(name)?.keys);
  return Object.assign({}, ...keymaps.map((keys) => (typeof keys === "function" ? keys(state) : keys)));
}

/**
 * A part and all the parts inside it, as far as those are known yet.
 * @param {State} state
 * @param {string} name
 * @returns {string[]}
 */
const withInner = (state, name) => [
  name,
  ...(loaded.get(name)?.inner?.(state) ?? []).flatMap((each) => withInner(state, each)),
];

/**
 * @param {string} name
 * @param {Language} language
 */
export async function loadPart(name, language) {
  if (!loading.has(name)) loading.set(name, loadCode(name));
  await Promise.all([loading.get(name), loadStrings(language)]);
}

/** @type {Set<string>} */
const prepared = new Set();

/**
 * Load a part before it is wanted. If that fails, it is said when the part is to be shown.
 * @param {string} name
 */
export function preparePart(name) {
  if (!prepared.has(name)) loadPart(name, currentLanguage()).catch(() => {});
  prepared.add(name);
}

/** @param {string} name */
async function loadCode(name) {
  const code = await PARTS[name]();
  code.start?.();
  loaded.set(name, code);
  dispatch(set, {}); // so that its needs are seen
}
