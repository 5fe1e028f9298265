// Connects the state to the screen, the address, storage and Python.
import { followAddress } from "./effects/address.js";
import { ignoreTapsOnNewControls } from "./effects/double-tap.js";
import { followKeys } from "./effects/keys.js";
import { PUZZLE_NEEDS, requestWhatIsNeeded } from "./effects/requests/index.js";
import { followStorage, followUndoStorage } from "./effects/storage.js";
import { watchPython } from "./python/client.js";
import { set } from "./state/app.js";
import { dispatch, getState, subscribe } from "./state/store.js";
import { keysInUse, needsOfParts } from "./views/parts.js";
import { drawSoon } from "./views/screen.js";
import { closeSheetWhenLeft } from "./views/share.js";

const TOAST_MS = 3500;
/** @type {number | undefined} */
let toastTimer;

subscribe((state, previous) => {
  requestWhatIsNeeded(state, [...PUZZLE_NEEDS, ...needsOfParts()]);
  if (state.toast && state.toast !== previous.toast) {
    clearTimeout(toastTimer);
    toastTimer = setTimeout(() => dispatch(set, { toast: null }), TOAST_MS);
  }
  drawSoon();
});

followStorage();
followAddress();
followUndoStorage();
closeSheetWhenLeft();
ignoreTapsOnNewControls();
watchPython((python) => dispatch(set, { python }));
followKeys(() => keysInUse(getState()));

// A browser that is asked to print waits for nothing, so that part loads right after the first screen.
new MutationObserver(async (_, observer) => {
  observer.disconnect();
  (await import("./views/print/paper.js").catch(() => null))?.followPrinting();
}).observe(/** @type {HTMLElement} */ (document.getElementById("app")), { childList: true });
