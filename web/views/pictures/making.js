// Makes one picture at a time, and hands it over.
import { canShareFile, downloadFile, shareFile } from "../../effects/exports.js";
import { say, t } from "../../i18n/index.js";
import { set } from "../../state/app.js";
import { dispatch } from "../../state/store.js";
import { alertBox, button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { waiting } from "../count.js";
import { encodeGif, encodePng, hasEncoder } from "./encode.js";
import { contextOf } from "./scene.js";

const DESCRIBING = 0.4; // roughly the part of the time that passes before the first frame is drawn

/** Frames are painted here, so it also shows what is being made. */
const canvas = document.createElement("canvas");
let underWay = new AbortController();

export function forgetPicture() {
  underWay.abort();
  dispatch(set, { picture: null });
}

/** @param {PictureOffer} offer */
export async function makePicture({ name, film: filmFor }) {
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

// The picture that is being made: its progress, and then what can be done with it.

/** @type {WeakSet<Element>} */
const appeared = new WeakSet();

/**
 * The button that comes next takes the focus when it appears, and so comes into sight.
 * @param {string} key
 */
const next = (key) => ({
  key,
  drawn(/** @type {HTMLElement} */ element) {
    if (!appeared.has(element)) queueMicrotask(() => element.focus());
    appeared.add(element);
  },
});

/**
 * @param {State} state
 * @param {Picture} picture
 */
export function outcome(state, { progress, file, note, problem }) {
  if (problem) return alertBox([say(problem)]);
  const making = state.python.phase === "ready" || progress ? t("pictures.making") : waiting(state);
  return h(
    "div.inset.picture-outcome",
    {},
    h("div", { "aria-hidden": true }, canvas),
    h(
      "p",
      { role: "status" },
      file ? t("pictures.ready", { kilobytes: Math.ceil(file.size / 1000) }) : making,
      h("span.note", {}, note && say(note)),
    ),
    h(
      "div.buttons",
      {},
      file
        ? handingOver(file)
        : [
            h("progress", { max: 1, value: progress, "aria-label": t("pictures.making") }),
            button(t("app.cancel"), forgetPicture, next("cancel")),
          ],
    ),
  );
}

/** @param {File} file */
const handingOver = (file) =>
  canShareFile(file)
    ? [
        button(t("pictures.send"), () => shareFile(file), { class: "primary", ...next("send") }),
        button(t("app.save"), () => downloadFile(file)),
      ]
    : [button(t("pictures.saveAgain"), () => downloadFile(file), next("save"))];
