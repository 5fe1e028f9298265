// The parts of the page that have loaded. A part's name is the folder of its index.js, under views/.

/** @type {Map<string, Part>} */
export const loadedParts = new Map();

/** @param {string} name of a part that has loaded */
export const part = (name) => /** @type {Part} */ (loadedParts.get(name));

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

/** A part goes on with its work after its view is left. */
export const needsOfParts = () => [...loadedParts.values()].flatMap(({ needs = [] }) => needs);

/**
 * A part and all the parts inside it, as far as those are known yet.
 * @param {State} state
 * @param {string} name
 * @returns {string[]}
 */
const withInner = (state, name) => [
  name,
  ...(part(name)?.inner?.(state) ?? []).flatMap((each) => withInner(state, each)),
];
