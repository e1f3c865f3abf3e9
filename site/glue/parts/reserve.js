// How large a game will be, known from its attributes alone, so that its page never shifts.
// Each height is a CSS length in which 100% is the element's width. It must not be too low, and for
// a board alone not too high: tests hold it against the games' own layouts.

/** @typedef {(name: string) => string | undefined} Given */

/**
 * @typedef {object} Extent
 * @property {number} width What it asks for where its parent fits its content, as a table cell does.
 * @property {string} height
 */

/** A game with its controls. */
const WHOLE_WIDTH = 420;

/** @type {Record<string, number[]>} */
const PRESETS = { intermediate: [16, 16], expert: [30, 16], easy: [7, 7], normal: [10, 10], hard: [15, 15] };

/** `length` in an element narrower than `limit`, and less than nothing in any other. @param {string} limit @param {string} length */
const narrowerThan = (limit, length) => `min(${length}, (${limit} - 100%) * 999)`;

/** @param {Given} given @param {string} name */
export const isOn = (given, name) => !/^(false|0)$/.test(given(name) ?? "0");

/** @param {number} ratio */
const rounded = (ratio) => Math.ceil(ratio * 1000) / 1000;

/** @param {Given} given @returns {Extent} */
export function minesweeperExtent(given) {
  const isBare = given("controls") === "none";
  const drawn = given("layout") || given("position");
  if (!drawn && (given("board") || isOn(given, "daily"))) return { width: 580, height: isBare ? "min(100%, 580px)" : "940px" };
  const lines = drawn?.replace(/^[^]*?\d+x\d+\/\d+\s*\n/, "").replace(/[^\S\n]/g, "").match(/[^/\n]+/g);
  const preset = PRESETS[given("preset") ?? ""] ?? [9, 9];
  const cols = lines?.[0].length ?? (Number(given("cols")) || preset[0]);
  const rows = lines?.length ?? (Number(given("rows")) || preset[1]);
  const isReadonly = isOn(given, "readonly") || (drawn && !given("layout"));
  const [around, edges] = isBare ? [6, 6] : [isReadonly ? 86 : 218, 20];
  const cell = Number(given("cell-size"));
  const width = Math.max(cols * (cell || 32) + edges + 2, isBare ? 0 : WHOLE_WIDTH);
  if (cell) return { width, height: `${around + rows * cell}px` };
  const largest = given("theme") === "flat" && !isBare ? Math.ceil(630 / Math.max(cols, rows)) : 44;
  const fitted = `min(${rows * largest}px, (100% - ${edges}px) * ${rounded(rows / cols)})`;
  const onPhone = Math.min(cols * 25 + 28, matchMedia("(pointer: coarse)").matches ? Infinity : 500);
  const pansBelow = isReadonly ? cols * 8 + edges : isBare ? cols * 16 + edges : Math.max(onPhone, cols * 18 + 28);
  return { width, height: `${around}px + max(${fitted}, ${narrowerThan(`${pansBelow}px`, `${rows * 32}px`)})` };
}

/** @param {Given} given @returns {Extent} */
export function gomokuExtent(given) {
  const isBare = given("controls") === "none" || (given("black") ?? given("white")) !== undefined;
  const [cols, rows] = ["cols", "rows"].map((name) => Number(given(name)) || 15);
  const cell = Number(given("cell-size")) || Math.round(Number(given("stone-radius")) / 0.46);
  const strip = Math.min(Math.max(Math.round(cell / 2), 13), 22);
  /** @param {string} side @param {string} other @param {number} lines */
  const fixed = (side, other, lines) => Number(given(side) ?? given(other)) || lines * cell + strip + (cell < 26 ? 2 : strip);
  const [width, height] = [fixed("width", "height", cols), fixed("height", "width", rows)];
  const margin = rows < cols ? 44 : 15;
  const tallest = Math.min(rows * (isBare ? 44 : 60) + 44, 560);
  /** @param {number} taken @param {number} around */
  const board = (taken, around) =>
    height ? `${height + around}px` : `min(${tallest + around}px, (100% - ${taken + margin}px) * ${rounded(rows / cols)} + ${margin + around}px)`;
  const choices = given("opening") && given("opening") !== "free" && !isOn(given, "readonly") ? 140 : 0;
  if (isBare) return { width: width || cols * 30 + 30, height: board(0, choices) };
  const zoom = width || Math.max(cols, rows) > 15 ? 50 : 0;
  const around = (isOn(given, "readonly") ? 110 : 228) + (given("moves") ? 156 : 0) + zoom;
  const panelFits = width ? `${width + 344}px` : "clamp(604px, 100vh + 108px, 824px)";
  const whole = `max(${390 + zoom}px, ${board(344, 20)}, ${narrowerThan(panelFits, board(16, around))})`;
  return { width: Math.max(width + 16 || 0, WHOLE_WIDTH), height: whole };
}

/**
 * The rules of an element that holds from the start. What lies below the window cannot be seen to shift.
 * @param {Extent} [extent]
 */
export const hostStyle = (extent) =>
  `:host{display:block;width:100%;min-width:0;--reserved:min(100vh, ${extent?.height ?? "0px"})}` +
  `:host([hidden]){display:none!important}` +
  (extent
    ? `:host::before{content:"";float:left;padding-top:var(--reserved)}.root{contain:inline-size!important}` +
      `:host::after{content:"";display:grid;clear:both;grid-template-columns:minmax(0,${extent.width}px)}`
    : "");
