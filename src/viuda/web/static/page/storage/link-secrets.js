// The secrets that follow the # of a link.

/**
 * Less the full stop or bracket that a link in a message takes along. No secret ends in one.
 * @param {string} name
 */
export const inAddress = (name) =>
  new URLSearchParams(location.hash.slice(1)).get(name)?.replace(/[^\w-]+$/, "") ?? null;
