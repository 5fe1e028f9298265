// Pictures that are drawn for the room that they have, and can be saved as SVG files.
import { render } from "./dom.js";

/**
 * @typedef {{width: number, height: number, em: number}} Room in pixels
 * @typedef {(room: Room) => import("./dom.js").VirtualElement} Painter gives an `svg`
 */

const SAVED_STYLES = [
  ...["fill", "fill-opacity", "stroke", "stroke-width", "stroke-opacity", "stroke-dasharray"],
  ...[
    "stroke-linejoin",
    "stroke-linecap",
    "opacity",
    "font-family",
    "font-size",
    "font-weight",
    "text-anchor",
  ],
];

/** @param {string} className */
export function createFittedPicture(className) {
  const element = Object.assign(document.createElement("div"), { className });
  /** @type {Room} */
  let room = { width: 0, height: 0, em: 0 };
  /** @type {Painter} */
  let painter;
  function paint() {
    if (!room.width) return;
    render(element, [painter(room)]);
    // Type keeps the size for which the picture was laid out, though paper has a smaller one.
    element.querySelector("svg")?.style.setProperty("font-size", `${room.em}px`);
  }
  new ResizeObserver(() => {
    const em = Number.parseFloat(getComputedStyle(element).fontSize);
    room = { width: element.offsetWidth, height: element.offsetHeight, em };
    paint();
  }).observe(element, { box: "border-box" });

  return {
    element,
    paint,
    /** @param {Painter} next */
    show(next) {
      painter = next;
      paint();
      return element;
    },
    /** The text of a file that looks the same without the page's styles, as slide programs need. */
    asFile(wholePainter = painter) {
      const holder = Object.assign(document.createElement("div"), { className, hidden: true });
      element.after(holder);
      render(holder, [wholePainter(room)]);
      const svg = /** @type {SVGElement} */ (holder.firstChild);
      const file = withStyles(svg, null);
      holder.remove();
      return new XMLSerializer().serializeToString(file);
    },
  };
}

const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));

/**
 * SVG text does not flow, so a picture has to measure it. This is of bold type, which is the wider.
 * @param {string} text
 * @param {number} em
 */
export function widthOf(text, em) {
  ruler.font = `700 ${em}px ${getComputedStyle(document.body).fontFamily}`;
  return ruler.measureText(text).width;
}

/**
 * @param {Element} element
 * @param {CSSStyleDeclaration | null} inherited
 */
function withStyles(element, inherited) {
  const copy = /** @type {Element} */ (element.cloneNode());
  const style = getComputedStyle(element);
  for (const name of SAVED_STYLES) {
    const value = style.getPropertyValue(name);
    const isImplied = name === "opacity" ? value === "1" : value === inherited?.getPropertyValue(name);
    if (!isImplied) copy.setAttribute(name, value);
  }
  for (const child of element.childNodes)
    copy.append(child instanceof Element ? withStyles(child, style) : child.cloneNode());
  return copy;
}
