import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./servers.js";

export const manual = (path = "docs/embedding.md") => readFileSync(join(root, path), "utf8");

/** The fenced examples in one language, with their made-up site replaced by `site`. */
export function examples(language, { site, path } = {}) {
  const blocks = manual(path).matchAll(new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\``, "gm"));
  return [...blocks].map(([, text]) =>
    text
      .replaceAll("https://example.org/games/", site)
      .replace(/(?<=src=")[^"]*(?=minestone\.js")/, site),
  );
}
