// Holds the styles to the browsers that package.json names.

// A browser that lacks these shows a page that is a little plainer, and works.
const OPTIONAL = [
  "at-rules.page",
  "at-rules.property",
  "at-rules.property.inherits",
  "at-rules.property.initial-value",
  "at-rules.property.syntax",
  "properties.-webkit-tap-highlight-color",
  "properties.overscroll-behavior",
  "properties.text-wrap",
  "selectors.-moz-progress-bar",
  "selectors.-webkit-progress-bar",
  "selectors.-webkit-progress-value",
];

export default {
  plugins: ["stylelint-browser-compat"],
  rules: {
    "plugin/browser-compat": [true, { allow: { features: OPTIONAL, partialImplementation: true } }],
    // The plugin sees neither units nor nesting. web/static/containers.js stands in for the units.
    "unit-disallowed-list": ["cqw", "cqh", "cqi", "cqb", "cqmin", "cqmax", "lh", "rlh"],
    "max-nesting-depth": [0, { ignoreAtRules: ["media", "supports"] }],
    "media-feature-range-notation": "prefix",
  },
};
