// The transport: every address is made here, and every request and socket leaves the page here.
// Paths are under the site's root, so the pages work under any path.

/** @param {string} [path] With no slash in front: `siteAddress("t/abc")`. */
export const siteAddress = (path = "") => document.documentElement.dataset.root + path;

/** What this home can do, as service/home.py lists it. @param {"devices" | "compiler"} ability */
export const homeHas = (ability) => (document.documentElement.dataset.home ?? "").split(" ").includes(ability);

/** In the pocket, the shell round the pages stands in for the network. @type {typeof import("../../pocket/shell.js").pocket | undefined} */
export const pocket = Object(globalThis.top).pocket;

/**
 * @param {string} path
 * @param {{method: string, headers: Record<string, string>, body?: string | Blob, signal: AbortSignal}} sent
 * @returns {Promise<{status: number, text: string}>} Rejected if nothing answers.
 */
export async function request(path, sent) {
  const response = await (pocket?.fetch ?? fetch)(siteAddress(path), sent);
  return { status: response.status, text: await response.text() };
}

/**
 * @param {string} path
 * @returns {Pick<WebSocket, "send" | "close" | "onopen" | "onmessage" | "onclose">}
 */
export const openSocket = (path) =>
  pocket?.openSocket(siteAddress(path), window) ?? new WebSocket(location.origin.replace(/^http/, "ws") + siteAddress(path));

/**
 * One of the pages' own files. It is `outdated` if the server has been upgraded since the page came.
 * @param {string} address
 */
export async function fetchFile(address) {
  const response = await fetch(address, { priority: "low" });
  if (response.status >= 429) throw new Error(`${response.status} for ${address}`);
  const edition = pocket ? "" : response.headers.get("etag")?.match(/"([0-9a-f]{10})"/)?.[1] ?? "";
  return { text: await response.text(), outdated: !address.includes(edition) };
}
