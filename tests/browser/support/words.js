// The games' words in each language, read from `locales/`.
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { root } from "./servers.js";

export const LANGUAGES = ["en", "zh", "vi"];

/** The text of each message of one file by id, without its blanks and selectors. */
function textsOf(language, file) {
  const source = readFileSync(join(root, "locales", language, file), "utf8");
  const found = [...source.matchAll(/^([\w-]+) =(.*(?:\n .*)*)/gm)];
  return new Map(found.map(([, id, text]) => [id, text.replace(/\$\w+|\[\w+\]/g, "").trim()]));
}

const files = readdirSync(join(root, "locales/en")).filter((file) => file !== "site.ftl");
const messages = files.flatMap((file) => {
  const [en, zh, vi] = LANGUAGES.map((language) => textsOf(language, file));
  return [...en.keys()].map((id) => ({ en: en.get(id), zh: zh.get(id), vi: vi.get(id) }));
});

/** Matches any translation of the message that reads `english`. */
export function translation(english, language) {
  const found = messages.filter(({ en }) => en === english).map((message) => message[language]);
  if (found.length === 0) throw new Error(`No message reads "${english}".`);
  return new RegExp(`^(${found.map((text) => text.replace(/[.?*+()[\]]/g, "\\$&")).join("|")})$`);
}

/** The English words that no translation uses, in lower case. */
export function englishOnlyWords() {
  const words = (text) => text.toLowerCase().match(/\p{Script=Latin}{3,}/gu) ?? [];
  const borrowed = new Set(messages.flatMap(({ zh, vi }) => words(`${zh} ${vi}`)));
  return new Set(messages.flatMap(({ en }) => words(en)).filter((word) => !borrowed.has(word)));
}
