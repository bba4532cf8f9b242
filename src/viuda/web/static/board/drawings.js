// What a game's drawing is. Each has a folder like widow/, and is loaded only where it is wanted.

/** @import {Question} from "./bar/bar.js" */
/** @import {SeatLook, SeatNodes, Tag} from "./cloth/seat.js" */
/** @import {EventView, ResultView} from "#views" */
/** @import {Scene} from "./scene.js" */

/**
 * What the board lends a drawing.
 * @typedef {object} Table
 * @property {HTMLElement} cloth
 * @property {HTMLElement} verdict
 * @property {SeatNodes[]} seats
 * @property {(move: string) => Promise<boolean>} play Answers the turn that is on the screen.
 * @property {() => void} redraw
 * @property {(control: string) => void} focus
 */

/**
 * @typedef {object} Drawing
 * @property {string} kind Names the drawing for its stylesheet.
 * @property {HTMLElement} middle
 * @property {(scene: Scene, mayMove: boolean) => void} draw Called before the rest, for each scene.
 * @property {(scene: Scene, seat: number) => SeatLook} look
 * @property {(chips: number, scene: Scene, seat: number) => Node} stack
 * @property {(scene: Scene) => Question | null} ask The reader's move, or what they may prepare.
 * @property {(scene: Scene) => string | null} alarm What everybody must notice, if anything.
 * @property {(result: ResultView, scene: Scene) => Node[]} verdict
 * @property {(result: ResultView, seat: number, scene: Scene) => {gain: number, tag?: Tag}} outcome
 * @property {(events: EventView[], scene: Scene) => void} animate
 * @property {(result: ResultView) => void} settle Moves the chips of a result.
 */

export {};
