// A scene is the view that the board draws. Plain facts read off one, and chips in writing.

import { showMoney, showNumber } from "../page/amounts.js";

/** @import {BoardSeat, Occupant, ResultView, StepView, TableView} from "#views" */

/** @typedef {BoardSeat & Partial<Occupant> & {gone?: boolean}} Seat `gone` marks a player of a result who has left since. */
/** @typedef {{phase: TableView["phase"], yourTurn: boolean}} Since How a table went on from a game's end. */

/**
 * What the board draws: a view, or a step of a replay with these few fields merged in.
 * @typedef {Omit<StepView, "seats"> & Partial<Omit<TableView, "seats">>
 *   & {seats: Seat[], clockwise: boolean, hand: number, since?: Since}} Scene
 */

const LONGEST_AMOUNT = 7;

/**
 * @param {number} chips
 * @param {Pick<Scene, "hundredths_of">} scene
 */
export const showChips = (chips, { hundredths_of: currency }) =>
  currency ? showMoney(chips / 100, false, currency) : showNumber(chips);

/**
 * For a plate or a small button. A long amount does without its currency, which the pot still shows.
 * @type {typeof showChips}
 */
export function shortChips(chips, scene) {
  const whole = showChips(chips, scene);
  return scene.hundredths_of && whole.length > LONGEST_AMOUNT ? showMoney(chips / 100) : whole;
}

/**
 * An amount of the ledger, in the table's currency if it has one.
 * @param {number} amount
 * @param {Pick<Scene, "options"> | null} scene
 * @param {boolean} [signed]
 */
export const showAmount = (amount, scene, signed) =>
  showMoney(amount, signed, scene?.options?.currency);

/**
 * Whether anybody has named a stake. If not, a game is played for places and wins.
 * @param {Pick<Scene, "options"> | null} scene
 */
export const forMoney = (scene) =>
  !!scene?.options?.stake && (scene.options.stake !== 1 || !!scene.options.currency);

/**
 * @param {Scene} scene
 * @param {string} action
 */
export const can = (scene, action) => scene.me?.can.includes(action) ?? false;

/** @param {Scene} scene */
export const ownSeat = (scene) => (scene.you === null ? null : scene.seats[scene.you]);

/** The reader, unless this is the table that several on one device see. @param {Scene} scene */
export const readerOf = ({ me, you, sharing }) => (you === null && sharing?.length ? null : me);

/** Whether this screen gives hints and names the wild rank, for all or for its reader. @param {Scene} scene */
export const isLearning = (scene) =>
  !!scene.options?.learning || !!scene.helped?.some((person) => person === readerOf(scene)?.person);

/** Which of a shared device's people is to move, if any is. @param {Scene} scene */
export const moverOf = ({ sharing, waits_for: wait }) =>
  sharing?.find(({ person }) => wait?.reason === "move" && wait.people.includes(person));

/** Whether the table waits for a move from this page. @param {Scene} scene */
export const ownTurn = (scene) => scene.legal.length > 0 || (scene.you === null && !!moverOf(scene));

/** @param {Scene} scene */
export const handEvents = (scene) => scene.events.filter(({ hand }) => hand === scene.hand);

/**
 * The scene with the players of a result in their seats, which may since have changed hands.
 * @param {Scene} scene
 * @param {ResultView} result
 * @returns {Scene}
 */
export function asPlayed(scene, { names }) {
  const seats = scene.seats.map((seat, number) => {
    const name = names[number];
    if (!name || name === seat.name) return seat;
    return { name, chips: 0, cards: [], dealt_in: true, gone: true };
  });
  return { ...scene, seats };
}

/** The table that the reader has been sent to. @param {Pick<Scene, "tournament" | "me">} scene */
export const movedTo = ({ tournament, me }) =>
  tournament?.moved.find(({ person }) => person === me?.person)?.table;

/**
 * Those who finished at this table, and are still in their seats.
 * @param {Scene} scene
 * @returns {import("#views").Standing[]}
 */
export const placesAt = ({ tournament, seats }) =>
  (tournament?.places ?? []).flatMap(({ person, place }) =>
    seats
      .filter((seat) => seat.person === person)
      .map(({ name }) => ({ person, name, net: 0, paid: 0, taken: 0, won: place === 1, place })),
  );

/**
 * `across` counts seat widths from the middle of the top row.
 * @typedef {{row: string, side?: "left" | "right", across?: number}} Place
 */

/** The rows down each side, from the bottom up, by the number of other seats. */
const SIDES = [[], [], [], ["upper"], ["lower"], ["lower", "upper"]];

/**
 * Where each seat lies: the reader at the bottom, the rest in the direction of play.
 * @param {number} count
 * @param {number} bottom
 * @param {boolean} clockwise
 * @returns {Place[]} One for each seat.
 */
export function places(count, bottom, clockwise) {
  const others = count - 1;
  const rows = SIDES[Math.min(others, SIDES.length - 1)];
  const onTop = others - 2 * rows.length;
  /** @type {Place[]} */
  const round = [
    { row: "bottom" },
    ...rows.map((row) => /** @type {Place} */ ({ row, side: "left" })),
    ...Array.from({ length: onTop }, (_, at) => ({ row: "top", across: at - (onTop - 1) / 2 })),
    ...rows.map((row) => /** @type {Place} */ ({ row, side: "right" })).reverse(),
  ];
  return round.map(
    (_, seat) => round[((clockwise ? seat - bottom : bottom - seat) + count) % count],
  );
}
