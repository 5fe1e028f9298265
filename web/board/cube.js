// One solid cube. The board's x runs right, y toward the viewer and z up; a cube is 1em wide.
import { CAMERA_3D, nearestQuarter, SETTING } from "../model/camera.js";
import { signOf } from "../model/puzzles.js";
import { coordinates, facesOf } from "../model/rules.js";

const { pitch: PITCH, light: LIGHT, deepestShade: DEEPEST_SHADE, distance: DISTANCE } = SETTING;
/** Fine detail breaks up on a face that looks narrow. It fades between these parts of the full width. */
const [TOO_NARROW, WIDE_ENOUGH] = [SETTING.tooNarrow - 0.02, SETTING.tooNarrow + 0.03];
/** Where the top, bottom, front, back, left and right stand. */
const FACES = [
  "rotateX(0deg)",
  "rotateX(180deg)",
  "rotateX(-90deg)",
  "rotateZ(180deg) rotateX(-90deg)",
  "rotateZ(90deg) rotateX(-90deg)",
  "rotateZ(-90deg) rotateX(-90deg)",
].map((place) => ({ place, matrix: new DOMMatrix(place) }));
/** For each face, the faces beyond its edges, in the order of CSS borders. */
const NEIGHBOURS = FACES.map(({ matrix }) =>
  [{ y: -1 }, { x: 1 }, { y: 1 }, { x: -1 }].map((edge) => {
    const { x, y, z } = matrix.transformPoint(edge);
    return FACES.findIndex(({ matrix: { m31, m32, m33 } }) => m31 * x + m32 * y + m33 * z > 0.5);
  }),
);

/**
 * @typedef {object} Look
 * @property {number} cell where the cube stands, or set out from
 * @property {string} pose
 * @property {number} toward the cell it is rolling into; its own if it is at rest
 * @property {number} progress of the roll, from 0 to 1
 * @property {number} turn of the camera
 * @property {boolean} matches whether its top is what the target wants there
 * @property {string | null} pointer null, or the cube is pointed out, with this sign on top
 * @property {boolean} movable
 */

/**
 * @param {string} className
 * @param {Element} [parent]
 */
export function div(className, parent) {
  const element = document.createElement("div");
  element.className = className;
  parent?.append(element);
  return element;
}

/**
 * The centre of a cell, as the arguments of a CSS translation.
 * @param {number} cell
 */
export const placeOf = (cell, dx = 0, dy = 0) =>
  coordinates(cell)
    .map((place, axis) => `${(place - 2) * PITCH + [dx, dy][axis]}em`)
    .join();

/**
 * @param {HTMLElement} world
 * @param {number} order its turn in the hop that celebrates a win
 * @returns {{draw(look: Look): void, remove(): void}}
 */
export function createCube(world, order) {
  const shadow = div("shadow", world);
  const cube = div("cube", world);
  cube.style.setProperty("--order", String(order));
  const faces = FACES.map(({ place }) => {
    const face = div("face", cube);
    face.style.transform = `${place} translateZ(0.5em)`;
    return { face, edges: div("edges", face), letter: div("letter", face) };
  });
  const badge = div("badge", faces[0].face);
  let drawn = "";
  let paintedPose = "";

  /** @param {string} colours */
  const paint = (colours) =>
    faces.forEach(({ face, edges, letter }, index) => {
      face.dataset.colour = colours[index];
      letter.textContent = signOf(colours[index]);
      edges.style.borderColor = NEIGHBOURS[index].map((other) => `var(--paint-${colours[other]})`).join(" ");
    });

  /** @param {Look} look */
  const draw = (look) => {
    const wanted = JSON.stringify([look, world.style.transform]);
    if (drawn === wanted) return;
    drawn = wanted;
    const { cell, toward, pose, progress, turn, pointer } = look;
    // Setting even the same text would lay out and paint the faces again.
    if (pose !== paintedPose) paint(facesOf(pose));
    paintedPose = pose;
    const [dx, dy] = coordinates(toward).map((place, axis) => place - coordinates(cell)[axis]);
    /** @param {number} along */
    const at = (along) => placeOf(cell, dx * along, dy * along);
    /** @param {number} part */
    const tipped = (part) => `rotateX(${-90 * dy * part}deg) rotateY(${90 * dx * part}deg)`;

    // Move to the leading bottom edge, tip about it, and move back to the centre.
    // Cubes stand a little apart, so a roll also creeps by the difference.
    const edge = at(0.5 + (PITCH - 1) * progress);
    cube.style.transform = `translate(${edge}) ${tipped(progress)} translate3d(${-dx / 2}em, ${-dy / 2}em, 0.5em)`;
    shadow.style.transform = `translate(${at(PITCH * progress)}) translateZ(-0.01em)`;
    cube.dataset.cell = String(toward);
    cube.classList.toggle("movable", look.movable);
    cube.classList.toggle("hinted", pointer !== null);
    badge.dataset.sign = pointer ?? (look.matches ? "✓" : "");
    badge.style.rotate = pointer ? "" : `${-nearestQuarter(turn)}deg`;

    // The lamp stays with the viewer when the board turns.
    const seen = new DOMMatrix(`rotateZ(${turn - CAMERA_3D.turn}deg) ${tipped(progress)}`);
    const landed = new DOMMatrix(tipped(1));
    // A matrix takes no em, so here a cube is one pixel wide.
    const inView = new DOMMatrix(`${world.style.transform} ${cube.style.transform}`.replaceAll("em", "px"));
    FACES.forEach(({ matrix }, index) => {
      const { face, letter } = faces[index];
      const pointing = seen.multiply(matrix);
      face.style.setProperty("--shaded", shade(pointing).toFixed(3));
      // Only the top shows the colours beyond its edges.
      face.style.setProperty("--upward", Math.max(0, pointing.m33).toFixed(2));
      // Letters turn on their faces during a roll, so as to be upright both before and after it.
      const before = uprightAngle(matrix, turn);
      const change = ((uprightAngle(landed.multiply(matrix), turn) - before + 540) % 360) - 180;
      letter.style.rotate = `${before + change * progress}deg`;
      face.style.setProperty(
        "--legible",
        legibility(inView.multiply(matrix).translate(0, 0, 0.5)).toFixed(1),
      );
    });
  };
  const remove = () => {
    shadow.remove();
    cube.remove();
  };
  return { draw, remove };
}

/** @param {DOMMatrix} face whose third column is where it points */
function shade({ m31, m32, m33 }) {
  const [x, y, z] = LIGHT;
  const lit = m31 * x + m32 * y + m33 * z;
  return DEEPEST_SHADE * Math.max(0, Math.min(1, z - lit));
}

/**
 * From 0 for a face that is seen edge on, to 1.
 * @param {DOMMatrix} face whose third column is where it points, and whose fourth is its centre
 */
function legibility({ m31, m32, m33, m41, m42, m43 }) {
  const [x, y, z] = [-m41, -m42, DISTANCE - m43]; // toward the eye
  const width = (m31 * x + m32 * y + m33 * z) / Math.hypot(x, y, z);
  return Math.max(0, Math.min(1, (width - TOO_NARROW) / (WIDE_ENOUGH - TOO_NARROW)));
}

/**
 * How far to turn a letter on a face so that it points up or, if the face is level, away.
 * @param {DOMMatrix} face
 * @param {number} turn
 */
function uprightAngle(face, turn) {
  const away = (nearestQuarter(turn) * Math.PI) / 180;
  const up = Math.abs(face.m33) > 0.5 ? { x: -Math.sin(away), y: -Math.cos(away) } : { z: 1 };
  const { x, y } = face.inverse().transformPoint(up);
  return Math.round((Math.atan2(x, -y) * 180) / Math.PI);
}
