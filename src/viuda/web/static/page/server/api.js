// Calls to the JSON API. Whatever goes wrong becomes an ApiError with a sentence fit to show.

import { _, locale } from "../i18n.js";
import { request } from "./transport.js";

const PATIENCE_MS = 15_000;
const FILE_PATIENCE_MS = 120_000;

export class ApiError extends Error {
  /**
   * @param {string} code The server's, or "offline" when nothing answered.
   * @param {string} message In the page's language.
   * @param {number} status 0 when nothing answered.
   * @param {string} [reason] Why a token no longer works.
   */
  constructor(code, message, status, reason) {
    super(message);
    this.code = code;
    this.status = status;
    this.reason = reason;
  }
}

/**
 * The body of a good answer, for what is not JSON: a record, an article.
 * @param {string} path
 * @param {{token?: string | null, body?: object, method?: string}} [options]
 */
export async function fetchText(path, { token, body, method = body ? "POST" : "GET" } = {}) {
  /** @type {Record<string, string>} */
  const headers = {};
  if (token) headers.Authorization = `Bearer ${token}`;
  const isFile = body instanceof Uint8Array;
  if (body) headers["Content-Type"] = isFile ? "application/octet-stream" : "application/json";

  const waiting = new AbortController();
  const timer = setTimeout(() => waiting.abort(), isFile ? FILE_PATIENCE_MS : PATIENCE_MS);
  let answer;
  try {
    const address = `${path}${path.includes("?") ? "&" : "?"}lang=${locale}`;
    const sent = isFile ? new Blob([body.slice()]) : body && JSON.stringify(body);
    answer = await request(address, { method, headers, body: sent, signal: waiting.signal });
  } catch {
    throw new ApiError("offline", _("The server cannot be reached. Check your connection and try again."), 0);
  } finally {
    clearTimeout(timer);
  }
  if (answer.status >= 300) throw refusal(answer.text, answer.status);
  return answer.text;
}

/**
 * A GET, or a POST when there is a body.
 * @param {string} path
 * @param {Parameters<typeof fetchText>[1]} [options]
 * @returns {Promise<any>}
 */
export async function api(path, options) {
  const text = await fetchText(path, options);
  try {
    return text ? JSON.parse(text) : null;
  } catch {
    throw refusal(text, 200);
  }
}

/**
 * @param {string} text
 * @param {number} status
 */
function refusal(text, status) {
  try {
    const { code, message, reason } = JSON.parse(text).error;
    if (code && message) return new ApiError(code, message, status, reason);
  } catch {
    // A proxy or a guest network's sign-in page answered in the server's place.
  }
  return new ApiError("bad_answer", _("The server is not answering properly. Try again in a moment."), status);
}
