// Which language an element speaks, and its words.
import { LANGUAGES } from "./built.js";
import { releaseUrl } from "./modules.js";

/** @typedef {{ language: string, isServed: boolean, catalog: string, failures: Record<string, string> }} Words */

/** @type {Map<string, Promise<Words>>} */
const loaded = new Map();

/** The language that fits `tag` best: `zh-TW` if there is one, else `zh`. @param {string} tag */
export function supported(tag) {
  const wanted = `${tag.trim().toLowerCase().replaceAll("_", "-")}-`;
  return LANGUAGES.findLast((language) => wanted.startsWith(`${language.toLowerCase()}-`));
}

/** @param {Element} element */
export function languageOf(element) {
  const holders = [element, element.parentElement?.closest("[lang]"), document.documentElement];
  const tags = holders.map((holder) => holder?.getAttribute("lang") ?? "");
  return [...tags, ...navigator.languages].map(supported).find(Boolean) ?? LANGUAGES[0];
}

/** @param {string} language @param {string} module @returns {Promise<Words>} */
export function loadWords(language, module) {
  const path = `locales/${language}/${module}.json`;
  const loading =
    loaded.get(path) ??
    fetch(releaseUrl(path)).then(async (response) => ({
      language,
      isServed: response.headers.has("minestone-server"),
      ...(await response.json()),
    }));
  loaded.set(path, loading);
  loading.catch(() => loaded.delete(path));
  return loading;
}
