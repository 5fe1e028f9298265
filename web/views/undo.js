// The buttons and keys of a list of edits.
import { undoKeys } from "../effects/keys.js";
import { t } from "../i18n/index.js";
import { redone, undone } from "../state/history.js";
import { dispatch } from "../state/store.js";
import { iconButton } from "../ui/controls.js";

/** @typedef {(state: State, travel: Travel) => State} Restore */

/** @type {(edits: Edits<unknown>, restore: Restore) => Child[]} */
export const editButtons = ({ before, after }, restore) => [
  iconButton("undo", t("editor.undo"), () => dispatch(restore, undone), { "aria-disabled": !before.length }),
  iconButton("redo", t("editor.redo"), () => dispatch(restore, redone), { "aria-disabled": !after.length }),
];

/** @param {Restore} restore */
export const editKeys = (restore) =>
  undoKeys(
    (state) => restore(state, undone),
    (state) => restore(state, redone),
  );
