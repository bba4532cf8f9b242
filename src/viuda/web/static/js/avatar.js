// What stands for a person, the same in the lobby and on the board.

/** @param {string} name */
export const initial = (name) =>
  name.match(/[\p{L}\p{N}\p{Extended_Pictographic}]/u)?.[0].toUpperCase() ?? "";

/** @param {number} seat */
export const seatColour = (seat) => `hsl(${205 + 135 * seat} 48% 29%)`;
