// The site builder writes `built.js`.

/** The folders of `locales/`, English first. */
export const LANGUAGES: string[];
/** In English, for when not even the words can be loaded. */
export const FAILURES: Record<"wasm" | "canvas" | "load" | "stopped" | "recovered", string>;
/** The names in each game's table of settings. */
export const ATTRIBUTES: Record<"minesweeper" | "gomoku", string[]>;
