// Strings in three languages. Only those of the language in use are loaded.
import { LANGUAGE_CODES } from "../model/constants.js";

/** @type {Record<Language, {name: string, tag: string}>} */
export const LANGUAGES = {
  en: { name: "English", tag: "en" },
  zh: { name: "中文", tag: "zh-Hans" },
  ja: { name: "日本語", tag: "ja" },
};

/** @type {Record<Language, Record<string, string>>} */
const strings = { en: {}, zh: {}, ja: {} };
let current = localeOf("en");

/** @param {Language} language */
function localeOf(language) {
  const { tag } = LANGUAGES[language];
  return { language, numbers: new Intl.NumberFormat(tag), plurals: new Intl.PluralRules(tag) };
}

/** @returns {Language} */
export const browserLanguage = () =>
  navigator.languages.map((tag) => LANGUAGE_CODES.find((code) => tag.startsWith(code))).find(Boolean) ?? "en";

/** @param {string} file a language, as "ja", or the part of it that the build sets aside, as "ja-write" */
export async function loadStrings(file) {
  const language = /** @type {Language} */ (file.split("-")[0]);
  Object.assign(strings[language], (await import(`./${file}.js`)).default);
}

/** @param {Language} language */
export function useLanguage(language) {
  if (language !== current.language) current = localeOf(language);
}

export const currentLanguage = () => current.language;

/** @param {number} number */
export const formatNumber = (number) => current.numbers.format(number);

/** @param {string} day as YYYY-MM-DD */
export const formatDate = (day) =>
  new Date(day).toLocaleDateString(LANGUAGES[current.language].tag, { dateStyle: "medium", timeZone: "UTC" });

/**
 * A string in the present language. "one|many" picks by the value `count`.
 * @param {string} key
 * @param {Message["values"]} values
 * @returns {string}
 */
export function t(key, values = {}) {
  const [one, many = one] = strings[current.language][key].split("|");
  const wording = current.plurals.select(Number(values.count)) === "one" ? one : many;
  return wording.replace(/\{(\w+)\}/g, (_, name) => {
    const value = values[name];
    return typeof value === "number" ? formatNumber(value) : value instanceof Object ? say(value) : value;
  });
}

/** @param {Message} message */
export const say = ({ key, values }) => t(key, values);
