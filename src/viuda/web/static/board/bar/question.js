// The bar's prompt and buttons for each state of a table. A game's own moves come from its drawing.

import { _, listing, ngettext } from "../../page/i18n.js";
import { dealIsDue } from "./clock.js";
import { can, ownSeat, ownTurn } from "../scene.js";
import { joiningPrice, rebuyPrice, standing, whoPays } from "./own-status.js";
import { shortName } from "../cloth/short-names.js";

/** @import {Control, Question} from "./bar.js" */
/** @import {Drawing} from "../drawings.js" */
/** @import {createReading} from "../results/reading.js" */
/** @import {Scene} from "../scene.js" */

/**
 * @typedef {object} Asking
 * @property {Scene} scene
 * @property {Drawing} drawing
 * @property {ReturnType<typeof createReading>} reading
 * @property {(action: string, fields?: Record<string, unknown>) => Promise<boolean>} act
 * @property {(what: "ledger" | "review" | "changing") => void} open
 * @property {() => void} moveOn
 */

const MOST_NAMES = 2;
const LONGEST_IN_A_TITLE = 20;

/**
 * A button for an action, if the reader may take it.
 * @param {Asking} asking
 * @param {string} action
 * @param {string} label
 * @param {Partial<Control>} [rest]
 * @returns {Control[]}
 */
function offer({ scene, act }, action, label, rest) {
  return can(scene, action) ? [{ key: action, label, press: () => act(action), ...rest }] : [];
}

/** @param {Scene} scene */
function awaited(scene) {
  const seats = [...scene.seats.keys()].filter(
    (seat) => scene.seats[seat].awaited && seat !== scene.you,
  );
  if (!seats.length) return "";
  if (seats.length > MOST_NAMES) {
    return ngettext("Waiting for {n} player.", "Waiting for {n} players.", seats.length);
  }
  return _("Waiting for {names}.", { names: listing(seats.map((seat) => shortName(scene, seat))) });
}

/**
 * The ways back into play.
 * @param {Asking} asking
 */
function comebacks(asking) {
  const seat = ownSeat(asking.scene);
  const staying = seat?.leaving && asking.scene.options?.open_ended;
  // Where the amount is theirs to choose, the page asks for it, which is confirmation enough.
  const fixed = !asking.scene.buy_ins;
  return [
    ...(asking.scene.hand_over || !seat?.dealt_in
      ? offer(asking, "rebuy", _("Rebuy"), fixed ? { confirm: rebuyPrice() } : {})
      : []),
    ...offer(asking, "sit_in", _("Deal me in"), {
      tone: "primary",
      confirm: seat?.kept && fixed ? joiningPrice() : undefined,
    }),
    ...offer(asking, "sit", staying ? _("Stay in the game") : _("Take a seat")),
  ];
}

/**
 * @param {Asking} asking
 * @returns {Question}
 */
function afterTheGame(asking) {
  const { scene, act, open } = asking;
  const changeGame = () => act("lobby").then((done) => done && open("changing"));
  const rematch = offer(asking, "rematch", _("Play again"), { tone: "primary" });
  const asked = !rematch.length && can(scene, "leave");
  return {
    topic: "finished",
    title: rematch.length ? _("Another game?") : _("The game is over"),
    // Under "The game is over" a watcher would read the next game's price as this one's result.
    detail: asked ? awaited(scene) || scene.waits_for?.text : scene.me ? whoPays(scene) : "",
    controls: [
      { key: "ledger", label: _("Ledger"), press: () => open("ledger") },
      ...offer(asking, "review", _("Review"), { press: () => open("review") }),
      ...offer(asking, "lobby", _("Change game"), { press: changeGame }),
      ...(rematch.length ? rematch : offer(asking, "sit", _("Take a seat"), { tone: "primary" })),
      ...(asked ? [ready()] : []),
    ],
  };
}

/**
 * The table has gone on to its lobby or its next game, and the reader is still at this one's end.
 * @param {Asking} asking
 * @param {NonNullable<Scene["since"]>} since
 * @returns {Question}
 */
function overtaken({ open, moveOn }, { phase, yourTurn }) {
  return {
    topic: "overtaken",
    title: yourTurn ? _("Your turn") : _("The game is over"),
    detail: phase === "lobby" ? _("The table is back in the lobby.") : _("The next game has begun."),
    urgent: yourTurn,
    controls: [
      { key: "ledger", label: _("Ledger"), press: () => open("ledger") },
      { key: "onward", label: _("Continue"), tone: "primary", local: true, press: moveOn },
    ],
  };
}

/**
 * Holds the place of a button that has been pressed, so that no other slides under the thumb.
 * @returns {Control}
 */
const ready = () => ({ key: "ready", label: _("Ready"), disabled: true, press: () => {} });

/**
 * @param {Asking} asking
 * @returns {Question}
 */
function betweenHands(asking) {
  const { scene, reading, act } = asking;
  const press = () =>
    act("continue", { hand: scene.hand }).then((done) => done && reading.finish());
  const onward = offer(asking, "continue", _("Continue"), { tone: "primary", press });
  const dealNow = () => act("deal").then((done) => done && reading.finish());
  const waiting = awaited(scene);
  const next = scene.one_more ? _("Ready for the last hand?") : _("Ready for the next hand?");
  const readiness = ownSeat(scene)?.chips === 0 ? _("You are out of chips.") : next;
  if (scene.waits_for?.reason === "players") {
    return {
      topic: `stuck ${scene.hand}`,
      title: "",
      detail: scene.waits_for.text,
      controls: [...offer(asking, "show", _("Show my cards")), ...comebacks(asking)],
    };
  }
  return {
    topic: `over ${scene.hand}`,
    title: onward.length ? readiness : waiting || _("The hand is over."),
    detail: standing(scene) || (dealIsDue(scene) ? _("The next deal comes by itself.") : ""),
    controls: [
      ...offer(asking, "show", _("Show my cards")),
      ...comebacks(asking),
      ...(onward.length ? onward : offer(asking, "deal", _("Deal now"), { press: dealNow })),
      ...(!onward.length && waiting && ownSeat(scene)?.dealt_in ? [ready()] : []),
    ],
  };
}

/**
 * @param {Asking} asking
 * @returns {Question}
 */
function whileOthersPlay(asking) {
  const { scene, drawing, reading } = asking;
  const name = scene.to_act === null ? "" : shortName(scene, scene.to_act, LONGEST_IN_A_TITLE);
  const prepared = drawing.ask(scene);
  const ahead = scene.me?.blind || ownSeat(scene)?.idle ? [] : (prepared?.controls ?? []);
  const stuck = scene.waits_for?.reason === "rebuy" && scene.waits_for.text;
  // Someone who only watches would rather hear of a knock than be told again that they watch.
  const explained = stuck || ((ownSeat(scene)?.dealt_in || !drawing.alarm(scene)) && standing(scene));
  const lookBack = { key: "last", label: _("Previous hand"), local: true, press: reading.reopen };
  return {
    topic: "waiting",
    detail: drawing.alarm(scene) ?? "",
    ...prepared,
    offTurn: true,
    ...(explained && { detail: explained }),
    title: prepared?.title || (name ? _("It is {name}’s turn.", { name }) : _("Dealing…")),
    controls: [
      ...ahead,
      ...(reading.mayReopen() && scene.you === null ? [lookBack] : []),
      ...offer(asking, "decline_rebuy", _("Decline the rebuy for {name}", { name })),
      // They would lie where the moves are about to come up. The menu has them too.
      ...(ahead.length ? [] : comebacks(asking)),
    ],
  };
}

/**
 * The same through all of the bots' hands and showdowns, so that it is there when a thumb comes.
 * @param {Asking} asking
 * @returns {Question}
 */
function onlyBotsLeft(asking) {
  const { scene, act } = asking;
  return {
    topic: "only bots",
    title: _("Only bots are left."),
    controls: [
      ...(ownSeat(scene)?.awaited ? offer(asking, "continue", _("Watch")) : []),
      { key: "afresh", label: _("Start again"), press: () => act("skip", { rematch: true }) },
      { key: "to-end", label: _("Skip to the end"), tone: "primary", press: () => act("skip") },
    ],
  };
}

/**
 * @param {Asking} asking
 * @returns {Question}
 */
export function question(asking) {
  const { scene, drawing, reading } = asking;
  const read = reading.now();
  if (scene.skipping) return { topic: "skipping", title: _("Skipping to the end…"), controls: [] };
  const ownShowdown = read && !read.told && read.result.hands.some(({ seat }) => seat === scene.you);
  if (can(scene, "skip") && !ownShowdown && !scene.since) return onlyBotsLeft(asking);
  if (read && !read.told) {
    const skip = { key: "skip", label: _("Skip"), local: true, press: reading.skip };
    const urgent = scene.since?.yourTurn;
    const detail = urgent ? _("The next game has begun.") : undefined;
    const title = urgent ? _("Your turn") : _("Showdown");
    return { topic: "turning", title, detail, urgent, controls: [skip] };
  }
  if (read?.behind) {
    const urgent = scene.since?.yourTurn ?? (ownTurn(scene) && !scene.paused);
    const nextGame = scene.since?.phase === "playing" ? _("The next game has begun.") : "";
    return {
      topic: `behind ${read.result.hand}`,
      title: urgent ? _("Your turn") : scene.finished ? _("That was the last hand.") : "",
      detail: scene.finished ? nextGame : _("The next hand has been dealt."),
      urgent,
      controls: [
        {
          key: "continue",
          label: _("Continue"),
          tone: "primary",
          local: true,
          press: reading.finish,
        },
      ],
    };
  }
  if (scene.since) return overtaken(asking, scene.since);
  if (scene.finished) return afterTheGame(asking);
  if (scene.paused) {
    const controls = offer(asking, "resume", _("Resume"), { tone: "primary" });
    return { topic: "paused", title: _("The host has paused the game."), controls };
  }
  if (can(scene, "return")) {
    const controls = offer(asking, "return", _("I am back"), { tone: "primary" });
    return { topic: "stand-in", title: _("A bot is playing for you."), controls };
  }
  if (scene.hand_over) return betweenHands(asking);
  return (scene.legal.length ? drawing.ask(scene) : null) ?? whileOthersPlay(asking);
}
