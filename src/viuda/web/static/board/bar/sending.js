// One request at a time. Whether it was carried out is for the view to say, since a reply can be lost.

import { can } from "../scene.js";

/** @import {Scene} from "../scene.js" */

/** @typedef {(scene: Scene) => boolean} Proof Whether a scene shows that a request was carried out. */
/** @typedef {{proof: Proof, proved: boolean}} Pending */

/** Time for a new socket to bring the view, before a missing reply is called a failure. */
export const GRACE_MS = 2500;

/**
 * The turn is over, and it was not the timer or a stand-in that ended it.
 * @param {Scene} before
 * @returns {Proof}
 */
export function moveMade({ turn = 0, chat = [], me }) {
  const lastLine = chat.at(-1)?.id ?? -1;
  return (scene) =>
    (scene.turn ?? 0) > turn &&
    !scene.chat?.some(
      ({ id, person, notice }) =>
        id > lastLine && person === me?.person && ["timed_out", "stand_in"].includes(notice ?? ""),
    );
}

/**
 * @param {string} action
 * @returns {Proof}
 */
export const actionTaken = (action) => (scene) => !can(scene, action);

/** @param {unknown} problem */
const refused = (problem) => Object(problem).status >= 400 && Object(problem).status < 500;

/**
 * @param {{warn: (problem: unknown) => void, clear: () => void}} note
 * @param {() => void} changed
 */
export function createSender(note, changed) {
  /** @type {Set<Pending>} Those that await their reply. */
  const requests = new Set();
  /** @type {Pending | null} One that had no reply, and no proof so far. */
  let doubted = null;
  let grace = 0;

  function forgetDoubt() {
    doubted = null;
    clearTimeout(grace);
    note.clear();
  }

  const busy = () => [...requests].some(({ proved }) => !proved);

  return {
    busy,

    /**
     * @param {() => Promise<unknown> | undefined} request
     * @param {Proof} proof
     * @returns {Promise<boolean>} Whether it is known to have been carried out.
     */
    async send(request, proof) {
      if (busy()) return false;
      const pending = { proof, proved: false };
      const secondTry = !!doubted;
      forgetDoubt();
      requests.add(pending);
      queueMicrotask(changed);
      try {
        await request();
        return true;
      } catch (problem) {
        // A second try is refused as stale if the first one got through.
        if (refused(problem) && !secondTry) {
          note.warn(problem);
          return false;
        }
        if (!pending.proved) {
          doubted = pending;
          grace = setTimeout(() => note.warn(problem), GRACE_MS);
        }
        return pending.proved;
      } finally {
        requests.delete(pending);
        changed();
      }
    },

    /** @param {Scene} scene */
    follow(scene) {
      for (const pending of requests) pending.proved ||= pending.proof(scene);
      if (doubted?.proof(scene)) forgetDoubt();
    },
  };
}
