// localStorage, with a stand-in for a browser that refuses it.

// What a browser refuses to store rides in this tab's history entry, which outlives a reload.
/** @type {Record<string, string>} */
const unstored = history.state?.unstored ?? {};
const keepInHistory = () => history.replaceState({ ...history.state, unstored }, "");
addEventListener("hashchange", keepInHistory);
addEventListener("popstate", keepInHistory);

/** @param {string} key */
export function read(key) {
  try {
    return unstored[key] ?? localStorage.getItem(key);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string | null} value Null removes it.
 */
export function write(key, value) {
  delete unstored[key];
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, value);
  } catch {
    if (value !== null) unstored[key] = value;
  }
  keepInHistory();
}

/** Whether a value lives only in this tab, so that a link must carry it. @param {string} key */
export const isUnstored = (key) => key in unstored;

/** The rest of every key that begins so. @param {string} prefix */
export function namesAfter(prefix) {
  const keys = new Set(Object.keys(unstored));
  try {
    for (const key of Object.keys(localStorage)) keys.add(key);
  } catch {
    // Storage is refused, so the tab's own are all there are.
  }
  return [...keys].flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : []));
}

/**
 * What was stored as JSON, or nothing if it makes no sense.
 * @param {string} key
 * @returns {Record<string, any>}
 */
export function readJson(key) {
  try {
    return { ...JSON.parse(read(key) ?? "") };
  } catch {
    return {};
  }
}
