// The games' words in each language, read from their `messages!` lists.
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { root } from "./servers.js";

export const LANGUAGES = ["en", "zh", "vi"];

const STRING = String.raw`"((?:[^"\\]|\\.)*)"`;
const MESSAGE = new RegExp(String.raw`[A-Z_]+:\s*${STRING},\s*${STRING},\s*${STRING};`, "g");

const messages = readdirSync(join(root, "crates"), { recursive: true })
  .filter((path) => path.endsWith(".rs"))
  .flatMap((path) => [...readFileSync(join(root, "crates", path), "utf8").matchAll(MESSAGE)])
  .map(([, en, zh, vi]) => ({ en, zh, vi }));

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
