// A film as a GIF, by gifenc, or its one frame as a PNG. The build fetches gifenc, if it may.
import { addressOf, FILES } from "../../python/files.js";

const ENCODER = "gifenc.js";
const UNCHANGED = 255; // the last of a GIF's colours, which is transparent
const KEEP_FRAME = 1; // GIF's word for leaving a frame under the next
const PALETTE_FRAMES = 8;
const BUSY_MS = 50;
/** As pixels, all colours of five bits of blue, six of green and five of red. gifenc tells no more apart. */
const COARSE_COLOURS = Uint32Array.from(
  { length: 1 << 16 },
  (_, bits) => ((bits & 0xf800) << 8) | ((bits & 0x7e0) << 5) | ((bits & 0x1f) << 3) | 0xff040204,
);

export const hasEncoder = ENCODER in FILES;

/**
 * @param {Film} film
 * @param {CanvasRenderingContext2D} context of the film's size
 * @returns {Promise<BlobPart>}
 */
export function encodePng(film, context) {
  film.paint(context, 0);
  return new Promise((resolve, reject) => context.canvas.toBlob((png) => (png ? resolve(png) : reject())));
}

/**
 * @param {Film} film
 * @param {CanvasRenderingContext2D} context of the film's size
 * @param {PictureWork} work
 * @returns {Promise<BlobPart>}
 */
export async function encodeGif(film, context, work) {
  const { GIFEncoder, quantize, applyPalette } = await import(addressOf(ENCODER));
  const { width, height, milliseconds } = film;
  const pause = pauses(work);
  const pixelsOf = (/** @type {number} */ frame) => {
    film.paint(context, frame);
    return new Uint32Array(context.getImageData(0, 0, width, height).data.buffer);
  };

  // One palette serves all frames, so that what stands still does not flicker.
  const sample = new Uint32Array(width * height * PALETTE_FRAMES);
  for (let each = 0; each < PALETTE_FRAMES; each++) {
    await pause(0);
    const frame = Math.round((each * (milliseconds.length - 1)) / (PALETTE_FRAMES - 1));
    sample.set(pixelsOf(frame), each * width * height);
  }
  const palette = quantize(new Uint8Array(sample.buffer), UNCHANGED);

  // Asked frame by frame, gifenc gives one colour different places, which leaves blotches behind.
  const placeOf = applyPalette(new Uint8Array(COARSE_COLOURS.buffer), palette);

  const encoder = GIFEncoder();
  const shown = new Uint8Array(width * height).fill(UNCHANGED);
  for (const [frame, delay] of milliseconds.entries()) {
    await pause(frame / milliseconds.length);
    const indices = changes(pixelsOf(frame), placeOf, shown);
    encoder.writeFrame(indices, width, height, {
      // An array of 256 makes room for the transparent colour, however few the others are.
      palette: frame === 0 ? Array.from({ length: 256 }, (_, at) => palette[at] ?? [0, 0, 0]) : null,
      delay,
      transparent: frame > 0,
      transparentIndex: UNCHANGED,
      dispose: KEEP_FRAME,
    });
  }
  encoder.finish();
  return encoder.bytes();
}

/**
 * A frame's places in the palette, where they differ from those shown. These are brought up to date.
 * @param {Uint32Array} pixels
 * @param {Uint8Array} placeOf each of COARSE_COLOURS
 * @param {Uint8Array} shown
 */
function changes(pixels, placeOf, shown) {
  const indices = new Uint8Array(pixels.length);
  for (let at = 0; at < pixels.length; at++) {
    const pixel = pixels[at];
    const place = placeOf[((pixel >> 8) & 0xf800) | ((pixel >> 5) & 0x7e0) | ((pixel >> 3) & 0x1f)];
    indices[at] = place === shown[at] ? UNCHANGED : place;
    shown[at] = place;
  }
  return indices;
}

/**
 * Now and then, the page gets to show the progress and to hear Cancel.
 * @param {PictureWork} work
 */
function pauses({ signal, progressed }) {
  let busySince = performance.now();
  return async (/** @type {number} */ part) => {
    if (performance.now() - busySince > BUSY_MS) {
      progressed(part);
      // A timer would wait for a whole second in a tab that is out of sight.
      const { port1, port2 } = new MessageChannel();
      await new Promise((onmessage) => {
        Object.assign(port1, { onmessage });
        port2.postMessage(null);
      });
      port1.close();
      busySince = performance.now();
    }
    signal.throwIfAborted();
  };
}
