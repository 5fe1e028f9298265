// What stands beside Solve's board while it shows moves: the way to follow a cube, and what comes of it.
import { t } from "../../i18n/index.js";
import { followedRoute, following, followNext } from "../../state/follow.js";
import { dispatch } from "../../state/store.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { waiting } from "../count.js";
import { routePart } from "../stage/index.js";

/** @param {State} state */
export function followControl(state) {
  const [chosen, route] = [following(state), followedRoute(state)];
  const isLast = route?.[1] && route === chosen?.routes?.findLast((each) => each[1]);
  const label = isLast ? "route.stopFollowing" : chosen ? "route.next" : "route.follow";
  const isAwaited = chosen && state.python.phase !== "ready";
  return h(
    "div.follow",
    { class: chosen && "chosen" },
    button(t(label), () => dispatch(followNext)),
    h("p", { role: "status" }, route ? routePart().inWords(state, route) : isAwaited && waiting(state)),
  );
}
