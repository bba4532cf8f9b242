// The worker in which Python runs. It is first sent the release, and then requests and feeds,
// each with a port for its answers.

import * as shelf from "./shelf.js";

/** @import {Release} from "./releases.js" */

const LIBRARY = "/lib/viuda";

/** Packs that are not wanted yet, by their address. @type {Map<string, ArrayBuffer>} */
const fetched = new Map();

/** @param {string} address */
async function fetchPack(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${response.status} for ${address}`);
  return response.arrayBuffer();
}

/** A ZIP file that is compressed as a whole. @param {string} address */
async function fetchSolid(address) {
  const { body } = new Response(await fetchPack(address));
  return new Response(body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** An import cannot wait for a promise. Only a first visit comes here. @param {string} address */
function fetchAtOnce(address) {
  const request = new XMLHttpRequest();
  request.open("GET", address, false);
  request.responseType = "arraybuffer";
  request.send();
  if (request.status !== 200) throw new Error(`${request.status} for ${address}`);
  return request.response;
}

/** @param {string} asked The name of a function of the shelf and its arguments, as JSON. */
async function callShelf(asked) {
  const [name, ...given] = JSON.parse(asked);
  try {
    const done = await /** @type {Record<string, Function>} */ (shelf)[name](...given);
    if (name === "write") postMessage({ storing: true });
    return JSON.stringify({ done });
  } catch (error) {
    postMessage({ storing: false });
    return JSON.stringify({ failed: String(error) });
  }
}

/**
 * @param {Release} release
 * @param {string} site
 */
async function start(release, site) {
  const first = Promise.all(release.first_packs.map((pack) => fetchSolid(site + pack)));
  const [{ loadPyodide }, standard] = await Promise.all([
    import(`${site}${release.python}pyodide.mjs`),
    fetchSolid(site + release.standard_library),
  ]);
  const stdLibURL = URL.createObjectURL(new Blob([standard]));
  const python = await loadPyodide({
    stdLibURL,
    lockFileContents: release.lock_file,
    env: { PYTHONPATH: LIBRARY, PYTHONDONTWRITEBYTECODE: "1", OPENBLAS_NUM_THREADS: "1" },
  });
  URL.revokeObjectURL(stdLibURL);
  /** @param {ArrayBuffer} pack */
  const unpack = (pack) => python.unpackArchive(pack, "zip", { extractDir: LIBRARY });
  for (const pack of await first) unpack(pack);
  python.pyimport("importlib").invalidate_caches();

  const unpacked = new Set();
  python.pyimport("viuda.pocket.libraries").unpack_when_imported((/** @type {string} */ name) => {
    const pack = Object.hasOwn(release.later_packs, name) && release.later_packs[name];
    if (!pack || unpacked.has(pack)) return false;
    unpack(fetched.get(site + pack) ?? fetchAtOnce(site + pack));
    fetched.delete(site + pack);
    unpacked.add(pack);
    return true;
  });
  const pocket = await python.pyimport("viuda.pocket.app").in_a_browser(callShelf, `${site}in/`);
  return { python, pocket };
}

/** @type {ReturnType<typeof start>} */
let started;
/** @type {Promise<unknown>} */
let packsInHand = Promise.resolve();

/**
 * @param {string} asked
 * @param {ArrayBuffer} body
 * @param {MessagePort} port
 */
async function answer(asked, body, port) {
  const { python, pocket } = await started;
  await packsInHand;
  const view = python.toPy(new Uint8Array(body));
  const bytes = view.tobytes();
  const answered = await pocket.answer(asked, bytes);
  const [head, content] = answered.toJs();
  for (const held of [view, bytes, answered]) held.destroy();
  port.postMessage({ ...JSON.parse(head), content }, [content.buffer]);
}

/**
 * @param {string} asked
 * @param {MessagePort} port An empty text, either way, closes it.
 */
async function follow(asked, port) {
  const heard = new ReadableStream({
    start: (queue) => void (port.onmessage = ({ data }) => queue.enqueue(data)),
  }).getReader();
  const { pocket } = await started;
  try {
    const receive = async () => (await heard.read()).value ?? "";
    await pocket.follow(asked, receive, (/** @type {string} */ text) => port.postMessage(text));
  } finally {
    port.postMessage("");
    port.close();
    heard.cancel();
  }
}

/** @param {unknown} error */
function fail(error) {
  console.error(error);
  postMessage({ failed: String(error) });
}

onmessage = ({ data, ports: [port] }) => {
  if (data.release) {
    started = start(data.release, data.site);
    started.then(() => postMessage({ ready: true }), fail);
  } else if (data.stored) {
    const hold = async (/** @type {string} */ pack) => fetched.set(pack, await fetchPack(pack));
    packsInHand = Promise.allSettled(data.stored.map(hold));
  } else if (data.body) answer(data.asked, data.body, port).catch(fail);
  else follow(data.asked, port).catch(console.error);
};
