// What the pack editor asks: to read a file, to make a booklet, and to count for each puzzle.

import { packText } from "../../model/own-packs.js";
import { ownPack, refuseFile, setPackEditor, switchTo } from "../../state/pack-editor.js";
import { onShow } from "../../state/player.js";
import { counting } from "./index.js";

/** @type {Need[]} */
export const needs = [
  {
    when: ({ packEditor: { file } }) => file && { op: "packs.open_file", args: { base64: file.base64 } },
    done: (state, field) => switchTo(setPackEditor(state, { file: null }), field),
    failed: refuseFile,
  },
  {
    when: (state) =>
      state.packEditor.printing && {
        op: "booklet.booklet",
        args: { text: packText(ownPack(state)), language: document.documentElement.lang.split("-")[0] },
      },
    progressed: (state, progress) => setPackEditor(state, { printing: { progress } }),
    done: (state, booklet) => setPackEditor(state, { printing: null, booklet }),
    failed: (state, why) =>
      setPackEditor(state, { printing: null, report: { isRefused: true, messages: [why] } }),
  },
  counting((state) =>
    state.dialog === "pack" ? [onShow(state), ...ownPack(state).levels].map(({ puzzle }) => puzzle) : [],
  ),
];
