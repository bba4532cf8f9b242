// Holds the style sheets to the oldest browsers in package.json's `browserslist`.

const SUPPLIED_BY_FALLBACKS = [
  "at-rules.container",
  "properties.container",
  "properties.container-type",
  "selectors.backdrop",
  "selectors.backdrop.dialog",
];

// A browser without these looks plainer, and nothing is hidden or out of place.
const ORNAMENTS = [
  "at-rules.media.forced-colors",
  "at-rules.page",
  "properties.-webkit-tap-highlight-color",
  "properties.accent-color",
  "properties.appearance.auto",
  "properties.color-scheme",
  "properties.font-variant-emoji",
  "properties.forced-color-adjust",
  "properties.overscroll-behavior",
  "properties.print-color-adjust",
  "properties.scroll-behavior",
  "properties.scrollbar-width",
  "properties.text-size-adjust",
  "properties.text-wrap",
  "selectors.focus-visible",
];

const allow = { features: [...SUPPLIED_BY_FALLBACKS, ...ORNAMENTS], partialImplementation: true };

export default {
  plugins: ["stylelint-browser-compat"],
  reportNeedlessDisables: true,
  rules: {
    "plugin/browser-compat": [true, { allow }],
    // What that plugin does not see.
    "function-disallowed-list": ["light-dark", "round", "sin", "cos", "anchor"],
    "declaration-property-value-disallowed-list": {
      "/^overflow/": ["/clip/"],
      "/^grid/": ["/subgrid/"],
      contain: ["/inline-size/"],
    },
    "max-nesting-depth": [0, { ignoreAtRules: ["container", "media", "supports"] }],
    // page/fallbacks/containers.js knows cqw, cqh and cqi, and queries that name their container.
    "unit-disallowed-list": ["cqb", "cqmin", "cqmax"],
  },
};
