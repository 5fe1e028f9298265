// What came of the last thing done in the pack editor, or what it is waiting for.
import { say, t } from "../../i18n/index.js";
import { ownPack } from "../../state/pack-editor.js";
import { h, withField } from "../../ui/dom.js";
import { waiting } from "../count.js";

const LONG_LINK = 2000;

/** @param {State} state */
export function reportOf(state) {
  const { report, file, counts } = state.packEditor;
  const { python } = state;
  const awaitsPython =
    python.phase !== "ready" && (file || ownPack(state).levels.some(({ key }) => !counts[key]));
  return h(
    "div.pack-report",
    {},
    state.cannotStore && h("p.alert", { role: "alert" }, t("app.cannotStore")),
    report?.refused !== undefined &&
      h("p.alert", { role: "alert" }, t("pack.refused", { file: report.refused, why: wordsOf(report) })),
    h("p.note", { role: "status" }, report && report.refused === undefined && wordsOf(report)),
    report?.address ? linkBox(report.address) : [],
    awaitsPython && h("p.note", {}, waiting(state)),
  );
}

/** @param {PackReport} report */
const wordsOf = ({ message: { key, values }, reason }) =>
  t(key, { ...values, reason: reason ? say(reason) : "" });

/** @param {string} address */
const linkBox = (address) => [
  h("input", {
    readonly: true,
    value: address,
    "aria-label": t("pack.link"),
    onfocus: withField((field) => field.select()),
  }),
  address.length > LONG_LINK && h("p.note", {}, t("pack.longLink", { length: address.length })),
];
