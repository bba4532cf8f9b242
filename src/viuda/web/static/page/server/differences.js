// Applying the differences that a live socket sends. docs/api.md has their format.

/**
 * @param {any} old It is left as it is.
 * @param {any} change
 * @returns {any}
 */
export function changed(old, change) {
  if (Array.isArray(change)) return change[0];
  if (Array.isArray(old)) {
    const kept = old.slice(...change.keep).map((item, place) => (change[place] ? changed(item, change[place]) : item));
    return [...kept, ...change.add];
  }
  const fields = Object.keys(change).map((name) => [name, changed(old[name], change[name])]);
  return Object.fromEntries([...Object.entries(old), ...fields].filter(([name]) => change[name]?.length !== 0));
}
