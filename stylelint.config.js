// Holds every style sheet to the browsers in package.json.

/** Where these are unknown, nothing is lost but polish. */
const HARMLESS = [
  "properties.accent-color",
  "properties.content-visibility",
  "properties.forced-color-adjust",
  "properties.resize",
  "properties.scrollbar-gutter",
  "properties.scrollbar-width",
  "properties.text-size-adjust",
  "properties.text-wrap",
  "properties.-webkit-tap-highlight-color",
  "properties.-webkit-touch-callout",
  "selectors.-moz-progress-bar",
  "selectors.-webkit-progress-bar",
  "selectors.-webkit-progress-value",
];

export default {
  plugins: ["stylelint-browser-compat"],
  rules: {
    "plugin/browser-compat": [true, { allow: { features: HARMLESS } }],
    // The plugin does not look into values or nesting. Look a name up before you add it here.
    "function-allowed-list": [/^(var|calc|min|max|clamp|sin|cos|minmax|repeat|rgba?|hsl|color-mix|inset|polygon|url)$/, /^(repeating-)?(linear|radial|conic)-gradient$/, /^(rotate|scale|translate)[XY]?$/],
    "unit-allowed-list": ["%", "px", "em", "rem", "ch", "fr", "vw", "vh", "dvh", "deg", "s", "ms"],
    "at-rule-allowed-list": ["media", "supports", "keyframes"],
    "declaration-property-value-disallowed-list": { content: [/"\s*\//] },
    "selector-nested-pattern": /^$/,
  },
};
