// A look is the table's page for one person, in a frame that the shared page lays over itself. The
// shared page is never sent a card, and when the frame goes so does all that it was sent.

/**
 * @typedef {object} Look
 * @property {number} person
 * @property {string | null} token
 * @property {string} [opens] The dialog that they came for.
 * @property {() => void} end
 */

/** @typedef {Element & {inLook?: Look}} Frame */

/** Whom this page is for, if it is a look. No address can say so, and so no reload or Back. */
export const inLook = /** @type {Frame | null} */ (window.frameElement)?.inLook;
