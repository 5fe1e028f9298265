// Generate with its options, and the undoing of whatever replaces a text.
import { t } from "../../i18n/index.js";
import { JUDGE_LIMIT } from "../../model/constants.js";
import { generate, restore, setJudge } from "../../state/judge.js";
import { dispatch } from "../../state/store.js";
import { select } from "../../ui/controls.js";
import { h, withField } from "../../ui/dom.js";
import { editButtons } from "../undo.js";

const MOST_COUNT = 100_000;
const MOST_SEED = 999_999_999;
const DEPTH_CAPS = [10, 15, 20, 25, JUDGE_LIMIT];

/** @param {JudgeState} judge */
export function generateForm({ options, generating, edits }) {
  /** @param {Partial<GenerateOptions>} changes */
  const change = (changes) => dispatch(setJudge, { options: { ...options, ...changes } });
  /**
   * @param {"count" | "seed"} name
   * @param {Props} props
   */
  const number = (name, props) =>
    h("input", {
      type: "number",
      value: options[name],
      oninput: withField((field) => change({ [name]: field.value })),
      ...props,
    });
  return h(
    "form.generate.row.fill",
    {
      onsubmit(/** @type {Event} */ event) {
        event.preventDefault();
        dispatch(generate);
      },
    },
    h(
      "div.generate-options",
      {},
      h("label", {}, t("judge.count"), number("count", { min: 1, max: MOST_COUNT, required: true })),
      h(
        "label",
        {},
        t("board.rolls"),
        select(t("board.rolls"), depthChoices(), options.depth, (depth) => change({ depth })),
      ),
      h(
        "label",
        {},
        t("judge.seed"),
        number("seed", { min: 0, max: MOST_SEED, placeholder: t("judge.any") }),
      ),
    ),
    h(
      "div.buttons",
      {},
      h("button.primary", { "aria-busy": generating !== null }, t("judge.generate")),
      editButtons(edits, restore),
    ),
  );
}

const depthChoices = () => [
  ["", t("judge.mixed")],
  ...DEPTH_CAPS.map((most) => [`0-${most}`, `0–${most}`]),
  [`${JUDGE_LIMIT + 1}-`, `${JUDGE_LIMIT + 1}+`],
  ...Array.from({ length: JUDGE_LIMIT + 1 }, (_, count) => [
    `${count}-${count}`,
    t("board.rollCount", { count }),
  ]),
];
