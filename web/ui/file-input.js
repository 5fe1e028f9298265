// The two ways in which a person hands over a file: by choosing it, and by dropping it.
import { h, withField } from "./dom.js";

/** @typedef {(file: File) => void} Open */

/** @type {(id: string, open: Open, accept?: string) => import("./dom.js").VirtualElement} */
export const fileInput = (id, open, accept) =>
  h("input", {
    id,
    type: "file",
    accept,
    hidden: true,
    onchange: withField((field) => {
      if (field.files?.[0]) open(field.files[0]);
      field.value = ""; // The same file can then be opened again, once it is mended.
    }),
  });

/**
 * The props of an element that takes a dropped file.
 * @type {(open: Open) => Record<string, (event: DragEvent) => void>}
 */
export const fileDrop = (open) => ({
  ondragover(event) {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  },
  ondrop(event) {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    open(file);
  },
});
