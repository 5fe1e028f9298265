// How the user's output fared, or what the view is waiting for.

import { needs } from "../../effects/requests/judge.js";
import { t } from "../../i18n/index.js";
import { SAMPLE_TEXTS } from "../../model/judge-texts.js";
import { setAssignment, setPart } from "../../state/searches.js";
import { h } from "../../ui/dom.js";
import { waiting } from "../count.js";
import { diagnosisOf } from "../diagnosis.js";
import { editorialAddress } from "../editorial.js";
import { pageLink } from "../page-link.js";
import { problemAlert } from "./texts.js";

/**
 * The editorial's step for each mistake that has one.
 * @type {Record<string, string>}
 */
const STEPS = {
  swapped_colours: "#the-state",
  wrong_roll: "#the-state",
  too_few_goals: "#two-sides",
  not_shortest: "#branch-and-bound",
};

/** @param {State} state */
export function verdict(state) {
  const { texts, judged, comparison } = state.judge;
  const diagnosis = comparison?.diagnosis;
  const isWaiting = needsPython(state);
  return h(
    "section.card.panel.judgement",
    {},
    h(
      "div",
      { role: "status" },
      isWaiting
        ? h("p.waiting", {}, waiting(state))
        : judged && comparison
          ? summary(judged, comparison)
          : h("p", {}, t(nextStep(state.judge))),
    ),
    comparison?.problem && problemAlert(comparison.problem, "output", texts.output),
    comparison?.problem?.key === "error.output_not_number" && h("p.note", {}, t("judge.consoleText")),
    comparison?.verdict === "pass" && !texts.output.endsWith("\n") && h("p.note", {}, t("judge.noLineEnd")),
    !comparison && h("p.note", {}, t("judge.noProgram"), " ", writeLink()),
    (!comparison || comparison.verdict === "pass") &&
      h(
        "p.note",
        {},
        t("judge.tooSlow"),
        " ",
        editorialLink("judge.editorial", comparison ? "#still-too-slow" : ""),
      ),
    diagnosis && diagnosisOf(diagnosis, editorialStep(diagnosis)),
  );
}

/**
 * @param {string} label
 * @param {string} step
 */
const editorialLink = (label, step) => h("a", { href: editorialAddress(step) }, t(label));

/** @param {Diagnosis} diagnosis */
function editorialStep({ mistakes }) {
  const step = mistakes.map((code) => STEPS[code]).find(Boolean);
  return (step || !mistakes.length) && h("p.note", {}, editorialLink("judge.rightWay", step ?? ""));
}

const writeLink = () =>
  pageLink(
    (each) => setAssignment(setPart(each, "write"), { starter: "judge", code: null }),
    t("judge.write"),
  );

/** @param {State} state */
const needsPython = (state) => needs.some(({ when }) => when(state));

/** @param {JudgeState} judge */
function nextStep({ texts, judged }) {
  if (!judged?.datasets) return "judge.needInput";
  return texts.input === SAMPLE_TEXTS.input ? "judge.sample" : "judge.needOutput";
}

/**
 * @param {Judged} judged
 * @param {Comparison} comparison
 */
function summary({ rolls: { length: datasets } }, { verdict, problem, answers, wrong }) {
  const counts = { count: wrong.length, total: answers.length };
  if (verdict === "pass") {
    return [h("h2.good", {}, t("judge.allRight", { count: datasets })), h("p", {}, t("judge.noProof"))];
  }
  if (verdict === "wrong") return h("h2.bad", {}, t("judge.wrong", counts));
  return [
    h("h2.bad", {}, t(`judge.headline.${verdict}`, problem?.values)),
    h("p", {}, t("judge.refused"), " ", howNumbersFared(counts, datasets)),
    verdict === "output_missing" && h("p", {}, t("judge.whyMissing")),
  ];
}

/**
 * @param {{count: number, total: number}} counts the wrong numbers, and all that were compared
 * @param {number} datasets
 */
function howNumbersFared({ count, total }, datasets) {
  if (!total) return t("judge.noneCompared");
  if (total === datasets)
    return count ? t("judge.someDiffer", { count, total }) : t("judge.allMatch", { count: total });
  return count ? t("judge.firstDiffer", { count, total }) : t("judge.firstMatch", { count: total });
}
