// The public face of the two elements. The package's types and manifest are made from it, and
// tests hold it against the running elements and the manual.
import { readFileSync } from "node:fs";
import { join } from "node:path";

/** @typedef {[name: string, type: string, description: string]} Field */
/** @typedef {[name: string, numbers: string[], result: string, description: string]} Method */
/**
 * @typedef {object} Element
 * @property {string} tag
 * @property {string} name
 * @property {string} description
 * @property {Field[]} attributes
 * @property {Field[]} properties
 * @property {Method[]} methods
 * @property {Field[]} events The type is that of `detail`.
 * @property {string[]} parts
 */

/** @param {string} words */
const oneOf = (words) =>
  words
    .split(" ")
    .map((word) => `"${word}"`)
    .join(" | ");

const MINESWEEPER_STATUS = oneOf("ready playing won lost");
const GOMOKU_STATUS = oneOf("playing black white draw");
const XY = ["x", "y"];
const PARTS = ["board", "frame", "controls", "status", "button", "alert", "dialog"];

/** @param {string} status @param {string[]} members */
const detail = (status, ...members) => `{ ${[`status: ${status}`, ...members].join("; ")} }`;

/** Numbers that an event may lack. @param {string} names */
const numbers = (names) => names.split(" ").map((name) => `${name}?: number`);

const CLICK = [...numbers("x y"), `action?: ${oneOf("open flag chord")}`, `by?: ${oneOf("player script")}`];
const FIGURES = numbers("bbbv bbbvSolved bbbvPerSecond efficiency estimatedTimeMs leftClicks rightClicks chords openings islands");
const STONE = [...numbers("x y ply"), `mover?: ${oneOf("black white")}`, `by?: ${oneOf("player computer script")}`];

/** @type {Field} */
const LANG = [
  "lang",
  "string",
  "en, zh or vi. By default that of the page, or else of the browser.",
];
/** @type {Field} */
const READY = ["ready", "Promise<void>", "Kept once the board takes input."];

/** @type {Omit<Element, "attributes">} */
const minesweeper = {
  tag: "minestone-minesweeper",
  name: "MinesweeperElement",
  description: "A game of Minesweeper.",
  properties: [
    READY,
    ["status", MINESWEEPER_STATUS, "How the game stands."],
    ["position", "string", "What the player sees, as text: the size, then one line a row."],
  ],
  methods: [
    ["newGame", [], "void", "Starts another game with the same settings."],
    ["open", XY, "void", "Opens a cell."],
    ["flag", XY, "void", "Sets or removes a flag."],
    ["chord", XY, "void", "Opens the neighbours of a number whose flags are all set."],
    ["cellRect", XY, "DOMRect | null", "A cell's box in viewport coordinates."],
  ],
  events: [
    ["start", detail(MINESWEEPER_STATUS, ...CLICK), "The first cell was opened, or a position got its first move."],
    ["change", detail(MINESWEEPER_STATUS, ...CLICK), "The position changed."],
    ["win", detail(MINESWEEPER_STATUS, ...CLICK), "The game was won."],
    ["loss", detail(MINESWEEPER_STATUS, ...CLICK), "A mine was hit."],
    ["finish", detail(oneOf("won lost"), "timeMs: number", ...CLICK, ...FIGURES), "Follows win or loss."],
  ],
  parts: [...PARTS, "head"],
};

/** @type {Omit<Element, "attributes">} */
const gomoku = {
  tag: "minestone-gomoku",
  name: "GomokuElement",
  description: "A game of Gomoku.",
  properties: [
    READY,
    ["status", GOMOKU_STATUS, "How the game stands, or who won."],
    ["moves", "string", "The moves on the board, such as h8 i9."],
    ["ply", "number", "How many moves are on the board."],
  ],
  methods: [
    ["newGame", [], "void", "Starts another game with the same settings."],
    ["play", XY, "boolean", "Places the next stone, if it may."],
    ["goTo", ["ply"], "void", "Shows the position after so many moves."],
    ["undo", [], "boolean", "Takes a move back; against the computer, back to the player's turn."],
    [
      "cellRect",
      XY,
      "DOMRect | null",
      "A box centred on an intersection, in viewport coordinates.",
    ],
  ],
  events: [
    ["start", detail(GOMOKU_STATUS, ...STONE), "The first stone was placed."],
    ["change", detail(GOMOKU_STATUS, ...STONE), "The position changed."],
    ["finish", detail(oneOf("black white draw"), "timeMs: number", ...STONE, ...numbers("won lost drawn")), "The game ended."],
  ],
  parts: [...PARTS, "players", "moves"],
};

/** @param {{ name: string, about: string, kind: string, choices?: string[] }} setting @returns {Field} */
function attribute({ name, about, kind, choices }) {
  if (choices) return [name, oneOf(choices.join(" ")), about];
  if (kind === "switch") return [name, 'boolean | ""', about];
  return [name, kind === "text" ? "string" : "number | `${number}`", about];
}

/** With the attributes of the games' tables in an exported site. @param {string} site @returns {Element[]} */
export function elementsOf(site) {
  const tables = JSON.parse(readFileSync(join(site, "settings.json"), "utf8"));
  return Object.entries({ minesweeper, gomoku }).map(([game, element]) => ({
    ...element,
    attributes: [...tables[game].map(attribute), LANG],
  }));
}
