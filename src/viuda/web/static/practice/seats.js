// The seats of a hand that no table holds.

/**
 * Every seat but the reader's is drawn as a bot's.
 * @param {import("#views").StepView} step
 */
export const withBots = ({ seats, you }) =>
  seats.map((seat, number) => ({ ...seat, bot: number === you ? null : "expert" }));
