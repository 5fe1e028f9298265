// A link to elsewhere in the page. It opens in place, or in a new tab as any link does.
import { addressWith } from "../effects/address.js";
import { linkOf } from "../state/link.js";
import { dispatch, getState } from "../state/store.js";
import { h } from "../ui/dom.js";

/**
 * @param {(state: State) => State} open
 * @param {string} label
 * @param {Props} props
 */
export const pageLink = (open, label, props = {}) =>
  h(
    "a",
    {
      href: addressWith(linkOf(open(getState()))),
      onclick(/** @type {MouseEvent} */ event) {
        if (event.ctrlKey || event.metaKey || event.shiftKey) return;
        event.preventDefault();
        dispatch(open);
      },
      ...props,
    },
    label,
  );
