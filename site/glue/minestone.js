// Defines <minestone-minesweeper> and <minestone-gomoku>. The games themselves are WebAssembly;
// this script only loads them and passes on what the page does.
import { elementClass } from "./parts/element.js";
// Named here too, so that a browser fetches all parts in one round trip.
import "./parts/built.js";
import "./parts/failures.js";
import "./parts/glue.js";
import "./parts/languages.js";
import "./parts/modules.js";

/** @import { Kind } from "./parts/element.js" */

const GOMOKU_GAME = ["cols", "rows", "win-length", "rule", "moves"];

/** The first two are public. The others are their panels. @type {Record<string, Kind>} */
const KINDS = {
  "minestone-minesweeper": {
    module: "minesweeper-play",
    attributes: [
      ...["preset", "cols", "rows", "mines", "density", "start", "win-rule", "theme", "cell-size"],
      ...["seed", "layout", "no-guess", "board", "daily", "room"],
    ],
    properties: ["status", "position"],
    methods: ["newGame", "open", "flag", "chord"],
  },
  "minestone-gomoku": {
    module: "gomoku-play",
    attributes: [
      ...GOMOKU_GAME,
      ...["width", "height", "cell-size", "stone-radius", "opponent", "level", "room"],
      ...["seed", "theme", "opening", "color"],
    ],
    properties: ["status", "moves"],
    methods: ["newGame", "play", "undo"],
  },
  "minestone-mines-study": { module: "minesweeper-study", attributes: ["view"] },
  "minestone-mines-analysis": {
    module: "minesweeper-analysis",
    attributes: ["view", "position", "size", "theme", "seed"],
    properties: ["position"],
  },
  "minestone-gomoku-library": { module: "gomoku-library", attributes: ["view"] },
  "minestone-gomoku-study": {
    module: "gomoku-study",
    attributes: ["view", "resigned", "theme", "no-play", ...GOMOKU_GAME],
    properties: ["moves"],
  },
};

// A server that renders pages imports this file too, and has no elements to define.
for (const [tag, kind] of typeof customElements === "object" ? Object.entries(KINDS) : []) {
  if (!customElements.get(tag)) customElements.define(tag, elementClass(kind));
}
