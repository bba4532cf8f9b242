// The screen stays lit from the lobby to the end of a game.

import { keepAwake } from "../../page/wake-lock.js";
import { currentScreen } from "../screens.js";
import { onChange, session, tv } from "../session.js";

onChange(
  keepAwake(() => {
    const screen = currentScreen();
    return screen === "board" ? tv || !session.view?.finished : screen === "lobby";
  }),
);
