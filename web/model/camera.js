// How directions on the board and on the screen correspond, however the board is turned.

/**
 * @typedef {object} Setting as render/camera.py has it, so that the page and the pictures agree
 * @property {Camera} view
 * @property {number} distance
 * @property {number} looksAt
 * @property {number[]} light
 * @property {number} deepestShade
 * @property {number} tooNarrow
 * @property {number} pitch from one cell to the next
 * @property {Record<string, string>} arrows
 */

export const SETTING = /** @type {Setting} */ (JSON.parse("__CAMERA__"));
export const { view: CAMERA_3D, arrows: ARROWS } = SETTING;
/** @type {Camera} */
export const CAMERA_TOP = { turn: 0, tilt: 0 };

const CLOCKWISE = ["R", "D", "L", "U"];
const DEGREE = Math.PI / 180;

/** @param {number} degrees */
export const nearestQuarter = (degrees) => Math.round(degrees / 90) * 90;

/**
 * The move that an arrow key or a swipe means.
 * @param {Camera} camera
 * @param {number} right
 * @param {number} down
 */
export function moveToward({ turn }, right, down) {
  // People swipe along the screen's axes or along the board's, so the borders lie between the two.
  const lean = (turn - nearestQuarter(turn)) / 2;
  const angle = Math.atan2(down, right) / DEGREE - lean - nearestQuarter(turn);
  return CLOCKWISE[Math.round(angle / 90) & 3];
}

/**
 * The direction on the screen in which a move goes.
 * @param {Camera} camera
 * @param {string} move
 */
export const seenAs = ({ turn }, move) =>
  CLOCKWISE[(CLOCKWISE.indexOf(move) + nearestQuarter(turn) / 90) & 3];
