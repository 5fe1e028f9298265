// Makes one picture at a time, and hands it over.
import { canShareFile, downloadFile } from "../../effects/exports.js";
import { set } from "../../state/app.js";
import { dispatch } from "../../state/store.js";
import { encodeGif, encodePng, hasEncoder } from "./encode.js";
import { contextOf } from "./scene.js";

const DESCRIBING = 0.4; // roughly the part of the time that passes before the first frame is drawn

/** Frames are painted here, so it also shows what is being made. */
export const canvas = document.createElement("canvas");
let underWay = new AbortController();

export function forgetPicture() {
  underWay.abort();
  dispatch(set, { picture: null });
}

/** @param {PictureOffer} offer */
export async function makePicture({ name, film: filmFor, onMake }) {
  if (!filmFor) return;
  underWay.abort();
  underWay = new AbortController();
  const { signal } = underWay;
  /** @param {Partial<Picture>} picture */
  const report = (picture) => signal.aborted || dispatch(set, { picture: { progress: 0, ...picture } });
  /** @type {(from: number, to: number) => PictureWork} */
  const work = (from, to) => ({
    signal,
    progressed: (part) => report({ progress: from + part * (to - from) }),
  });

  const isGif = name.endsWith(".gif");
  if (isGif && !hasEncoder) return report({ problem: { key: "pictures.noEncoder" } });
  if (onMake) dispatch(onMake);
  const context = contextOf(canvas);
  context.clearRect(0, 0, canvas.width, canvas.height);
  report({});
  try {
    const film = await filmFor(work(0, DESCRIBING));
    Object.assign(canvas, { width: film.width, height: film.height });
    const content = await (isGif ? encodeGif : encodePng)(film, context, work(DESCRIBING, 1));
    signal.throwIfAborted();
    const file = new File([content], name, { type: isGif ? "image/gif" : "image/png" });
    report({ file, note: film.note });
    // A share sheet opens only just after a tap, so a phone is given a button instead.
    if (!canShareFile(file)) downloadFile(file);
  } catch (error) {
    if (!signal.aborted) console.error(error);
    report({ problem: { key: "pictures.failed" } });
  }
}
