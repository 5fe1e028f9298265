// Where the editorial is. It has no Japanese, so those readers get the English.
import { currentLanguage } from "../i18n/index.js";

/** @param {string} step an anchor such as "#two-sides", or nothing */
export const editorialAddress = (step) =>
  `editorial/${currentLanguage() === "zh" ? "zh" : "index"}.html${step}`;
