// Container queries and their units, for iOS before 16, Chrome before 105 and Firefox before 110.
//
// Each sheet is read again, with every @container turned into an @media that this script switches
// on and off, so the cascade stays as written. A query must name its container, and of several
// with one name the last in sight answers for all: the replay's board, when it covers the table's.

import { fetchFile } from "../server/transport.js";

/** @typedef {{name: string, condition: string, media?: MediaList}} Query */
/** @typedef {{name: string, selector: string, sized: boolean}} Container */

/** @type {Query[]} */
const queries = [];
/** @type {Container[]} */
const containers = [];

/** @param {string} css */
function rewrite(css) {
  return css
    .replace(/@container ([\w-]+) ([^{]+)\{/g, (_, name, condition) => {
      return `@media container-${queries.push({ name, condition }) - 1} {`;
    })
    .replace(/\bcontainer(?:: ([\w-]+) \/|-type:) ([\w-]+);/g, (_, name = "unnamed", type) => {
      return `--container: ${name} ${type}; ${type === "size" ? "contain: size;" : ""}`;
    })
    .replace(/(-?[\d.]+)cq([whi])\b/g, (_, amount, unit) => {
      return `calc(${amount} * ${unit === "h" ? "var(--cqh, 1vh)" : "var(--cqw, 1vw)"})`;
    });
}

/** @param {CSSRuleList} rules */
function collect(rules) {
  for (const rule of rules) {
    if (rule instanceof CSSMediaRule) {
      const number = rule.media.mediaText.match(/^container-(\d+)$/)?.[1];
      if (number) queries[Number(number)].media = rule.media;
      collect(rule.cssRules);
    } else if (rule instanceof CSSStyleRule) {
      const [name, type] = rule.style.getPropertyValue("--container").trim().split(" ");
      if (name) containers.push({ name, selector: rule.selectorText, sized: type === "size" });
    }
  }
}

/**
 * @param {string} feature
 * @param {string} value
 * @param {Element} box
 */
function has(feature, value, box) {
  const { clientWidth: width, clientHeight: height } = box;
  if (feature === "orientation") return value === (width > height ? "landscape" : "portrait");
  const [, bound, side] = feature.match(/^(min|max)-(width|height)$/) ?? [];
  if (!bound) throw new Error(`Old browsers cannot ask a container for its ${feature}`);
  const font = value.endsWith("rem") ? document.documentElement : box;
  const unit = value.endsWith("em") ? parseFloat(getComputedStyle(font).fontSize) : 1;
  const spare = (side === "width" ? width : height) - parseFloat(value) * unit;
  return bound === "min" ? spare >= 0 : spare <= 0;
}

/**
 * @param {string} condition
 * @param {Element} box
 */
function holds(condition, box) {
  /** @param {string} flat Ones and noughts, joined by `and` or by `or`. */
  const truth = (flat) => flat.split(/\bor\b/).some((all) => !all.includes("0"));
  let left = condition.replace(/\(([\w-]+): ([^)]+)\)/g, (_, feature, value) => {
    return has(feature, value, box) ? "1" : "0";
  });
  if (/[^\s01()]/.test(left.replace(/\b(and|or)\b/g, "")))
    throw new Error(`Old browsers cannot ask a container ${condition}`);
  while (left.includes("(")) left = left.replace(/\(([^()]*)\)/, (_, flat) => `${+truth(flat)}`);
  return truth(left);
}

/** @param {Container} container */
const boxesOf = ({ selector }) => document.querySelectorAll(selector);

function measure() {
  for (const container of containers) {
    const boxes = [...boxesOf(container)].filter((box) => box.clientWidth);
    const sizes = boxes.map((box) => [box.clientWidth, box.clientHeight]);
    boxes.forEach((box, at) => {
      if (!(box instanceof HTMLElement)) return;
      box.style.setProperty("--cqw", `${sizes[at][0] / 100}px`);
      if (container.sized) box.style.setProperty("--cqh", `${sizes[at][1] / 100}px`);
    });
    const box = boxes.at(-1);
    for (const { name, condition, media } of queries) {
      if (!box || !media || name !== container.name) continue;
      const wanted = holds(condition, box) ? "all" : "not all";
      if (media.mediaText !== wanted) media.mediaText = wanted;
    }
    // A script that measured as the box was resized saw it with the styles of its old size.
    for (const each of boxes) each.dispatchEvent(new Event("restyled"));
  }
}

function watch() {
  // Measuring resizes other containers, which an observer may not do in its own frame.
  const resizing = new ResizeObserver(() => requestAnimationFrame(measure));
  /** @type {Element[]} */
  let known = [];

  function look() {
    const found = containers.flatMap((container) => [...boxesOf(container)]);
    const come = found.filter((box) => !known.includes(box));
    for (const box of known) if (!found.includes(box)) resizing.unobserve(box);
    for (const box of come) resizing.observe(box);
    known = found;
    if (come.length) measure();
  }

  const changes = { subtree: true, childList: true, attributeFilter: ["data-stage"] };
  new MutationObserver(look).observe(document.body, changes);
  look();
}

export async function standIn() {
  const sheets = [...document.styleSheets];
  const texts = await Promise.all(
    sheets.map(async ({ href }) => (href ? (await fetchFile(href)).text : "")),
  );
  sheets.forEach((sheet, at) => {
    const css = rewrite(texts[at]);
    if (css === texts[at]) return;
    while (sheet.cssRules.length) sheet.deleteRule(0);
    sheet.insertRule(`@media all { ${css} }`);
    collect(sheet.cssRules);
  });
  watch();
}
