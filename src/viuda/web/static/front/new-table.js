// Asking the server for a table, with the key that it may want.

import { api, ApiError } from "../page/server/api.js";
import { dropSecret } from "../page/storage/identity.js";

// `viuda serve` hands its key to the browser that it opens. The tab keeps it for the next table.
function takeHostKey() {
  const handed = new URLSearchParams(location.hash.slice(1)).get("host_key");
  if (handed) dropSecret();
  try {
    if (handed) sessionStorage.setItem("viuda.hostKey", handed);
    return sessionStorage.getItem("viuda.hostKey") ?? "";
  } catch {
    // Storage is turned off.
    return handed ?? "";
  }
}

export const hostKey = takeHostKey();

/**
 * @param {string} game
 * @param {string} name
 * @param {object} remembered Options that this browser has hosted with.
 * @param {object} always Options that the table must have.
 * @param {{value: string}} keyField
 * @returns {Promise<{table: string, token: string}>}
 */
export function newTable(game, name, remembered, always, keyField) {
  /** @param {object} options */
  const open = (options) =>
    api("api/tables", {
      body: { game, name, options, host_key: keyField.value.trim() || undefined },
    });
  return open({ ...remembered, ...always }).catch((refusal) => {
    // What a browser remembers must never keep it from opening a table.
    if (refusal instanceof ApiError && refusal.code.endsWith("_option")) return open(always);
    throw refusal;
  });
}
