// The shelf in IndexedDB: rows of text in the order of their keys. pocket/log.py says what they are.

/** @typedef {[string, string]} Span The first key and the last. */

// All of an owner's sites may share one origin, so the name has this one's path.
const NAME = `viuda:${new URL("../../../..", import.meta.url).pathname}`;

/** @type {Promise<IDBDatabase> | null} */
let opened = null;

/** @type {(prefix: string) => Span} */
export const under = (prefix) => [prefix, `${prefix}\uffff`];

/**
 * @template Result
 * @param {IDBRequest<Result>} request
 * @returns {Promise<Result>}
 */
const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @param {IDBTransactionMode} mode */
async function begin(mode) {
  try {
    opened ??= result(
      Object.assign(indexedDB.open(NAME, 1), {
        onupgradeneeded: (/** @type {any} */ { target }) => target.result.createObjectStore("rows"),
      }),
    );
    return (await opened).transaction("rows", mode, { durability: "strict" }).objectStore("rows");
  } catch (error) {
    // A phone may close the connection while the app sleeps.
    opened = null;
    throw error;
  }
}

/**
 * The rows of a span in order, or only its last few.
 * @param {Span} span
 * @param {number | null} [last]
 * @returns {Promise<[string, string][]>}
 */
export async function read(span, last) {
  if (span[0] > span[1]) return [];
  const rows = await begin("readonly");
  const keys = (await result(rows.getAllKeys(IDBKeyRange.bound(...span)))).slice(-(last ?? 0));
  const texts = keys.length ? await result(rows.getAll(IDBKeyRange.bound(keys[0], span[1]))) : [];
  return keys.map((key, at) => [String(key), texts[at]]);
}

/**
 * Clears spans and then puts rows, all or nothing. False unless the expected rows are there.
 * @param {Record<string, string | null>} expected
 * @param {Span[]} cleared
 * @param {Record<string, string>} put
 */
export async function write(expected, cleared, put) {
  const rows = await begin("readwrite");
  for (const [key, text] of Object.entries(expected)) {
    if (((await result(rows.get(key))) ?? null) !== text) return false;
  }
  try {
    for (const span of cleared) rows.delete(IDBKeyRange.bound(...span));
    for (const [key, text] of Object.entries(put)) rows.put(text, key);
  } catch (error) {
    rows.transaction.abort();
    throw error;
  }
  return new Promise((resolve, reject) => {
    rows.transaction.oncomplete = () => resolve(true);
    rows.transaction.onabort = () => reject(rows.transaction.error);
  });
}
