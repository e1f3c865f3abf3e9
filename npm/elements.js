// The public face of the two elements. The package's types and manifest are made from it, and
// tests hold it against the running elements and the manual.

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
 * @property {Field[]} events The type is that of `detail.status`.
 */

/** @param {string} words */
const oneOf = (words) =>
  words
    .split(" ")
    .map((word) => `"${word}"`)
    .join(" | ");

const WHOLE = "number | `${number}`";
const SWITCH = 'boolean | ""';
const MINESWEEPER_STATUS = oneOf("ready playing won lost");
const GOMOKU_STATUS = oneOf("playing black white draw");
const XY = ["x", "y"];

/** @type {Field} */
const LANG = [
  "lang",
  "string",
  "en, zh or vi. By default that of the page, or else of the browser.",
];
/** @type {Field} */
const READY = ["ready", "Promise<void>", "Kept once the board takes input."];

/** @type {Element} */
const minesweeper = {
  tag: "minestone-minesweeper",
  name: "MinesweeperElement",
  description: "A game of Minesweeper.",
  attributes: [
    ["preset", oneOf("beginner intermediate expert easy normal hard"), "A named size."],
    ["cols", WHOLE, "Columns."],
    ["rows", WHOLE, "Rows."],
    ["mines", WHOLE, "How many mines there are."],
    ["density", WHOLE, "Each cell's chance of a mine, in per cent, in place of a count."],
    ["start", oneOf("opening safe"), "Whether the first click's neighbours are clear too."],
    ["win-rule", oneOf("clear flags"), "Whether every mine must also carry a flag."],
    ["theme", oneOf("classic flat"), "The look of the board."],
    ["cell-size", WHOLE, "A cell's side in CSS pixels."],
    ["seed", WHOLE, "Gives the same board for the same first click."],
    ["layout", "string", "A fixed board: rows of * and . joined by /."],
    ["no-guess", SWITCH, "Deals only boards that reasoning alone clears."],
    ["board", "string", "A shared board, as a link carries it."],
    ["daily", SWITCH, "The board of the day."],
    ["room", "string", "Joins a room on the server that the script came from."],
    LANG,
  ],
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
    ["start", MINESWEEPER_STATUS, "The first cell was opened."],
    ["change", MINESWEEPER_STATUS, "The position changed."],
    ["win", MINESWEEPER_STATUS, "The game was won."],
    ["loss", MINESWEEPER_STATUS, "A mine was hit."],
    ["finish", oneOf("won lost"), "Follows win or loss."],
  ],
};

/** @type {Element} */
const gomoku = {
  tag: "minestone-gomoku",
  name: "GomokuElement",
  description: "A game of Gomoku.",
  attributes: [
    ["cols", WHOLE, "Vertical lines."],
    ["rows", WHOLE, "Horizontal lines."],
    ["width", WHOLE, "The board's width in CSS pixels, in place of cols."],
    ["height", WHOLE, "The board's height in CSS pixels. By default its width."],
    ["cell-size", WHOLE, "The distance between lines in CSS pixels."],
    ["stone-radius", WHOLE, "A stone's radius in CSS pixels."],
    ["win-length", WHOLE, "How many stones in a row win."],
    ["rule", oneOf("freestyle standard renju caro caro-exact"), "The rule set."],
    ["moves", "string", "Moves to start from, such as h8 i9."],
    ["opponent", oneOf("human computer"), "Who plays the other side."],
    ["level", WHOLE, "The computer's strength."],
    ["color", oneOf("black white"), "The player's side against the computer."],
    ["opening", oneOf("free swap2"), "The opening rule."],
    ["seed", WHOLE, "Makes the computer's replies repeat."],
    ["theme", oneOf("wood paper"), "The look of the board."],
    ["room", "string", "Joins a room on the server that the script came from."],
    LANG,
  ],
  properties: [
    READY,
    ["status", GOMOKU_STATUS, "How the game stands, or who won."],
    ["moves", "string", "The moves so far, Black first, such as h8 i9."],
  ],
  methods: [
    ["newGame", [], "void", "Starts another game with the same settings."],
    ["play", XY, "boolean", "Places the next stone, if it may."],
    ["undo", [], "boolean", "Takes a move back; against the computer, back to the player's turn."],
    [
      "cellRect",
      XY,
      "DOMRect | null",
      "A box centred on an intersection, in viewport coordinates.",
    ],
  ],
  events: [
    ["start", GOMOKU_STATUS, "The first stone was placed."],
    ["change", GOMOKU_STATUS, "The position changed."],
    ["finish", oneOf("black white draw"), "The game ended."],
  ],
};

export const ELEMENTS = [minesweeper, gomoku];
