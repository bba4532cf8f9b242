// The seats of a hand that no table holds.

import { lastFace } from "../page/storage/identity.js";

const ROBOTS = ["robot", "kettle", "bulb", "visor", "funnel", "butler", "cyclops", "television", "headphones"];

/**
 * Every seat but the reader's is drawn as a bot's.
 * @param {import("#views").StepView} step
 */
export const withBots = ({ seats, you }) =>
  seats.map((seat, number) =>
    number === you ? { ...seat, bot: null, face: lastFace() || "owl" } : { ...seat, bot: "expert", face: ROBOTS[number] },
  );
