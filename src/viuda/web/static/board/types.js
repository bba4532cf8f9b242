// What the server sends, as docs/api.md describes it, and what a page hands the board.

/**
 * @typedef {object} GameEvent
 * @property {number} id
 * @property {number} hand
 * @property {string} kind
 * @property {number | null} seat
 * @property {string[]} cards Seen by all.
 * @property {string[]} down Seen only by `seat`.
 * @property {number} amount
 * @property {string | null} text
 */

/**
 * @typedef {object} Explained
 * @property {string[]} cards
 * @property {string[]} stands_for
 * @property {string} category
 * @property {number} strength
 * @property {string} name
 */

/** @typedef {Explained & {seat: number}} ShownHand */
/** @typedef {{chips: number, contenders: number[], winners: number[], shares: number[]}} Pot */

/**
 * @typedef {object} Result
 * @property {number} hand
 * @property {string[]} names By seat, those who played it.
 * @property {"showdown" | "all_passed" | "all_folded"} reason
 * @property {ShownHand[]} hands In the order shown.
 * @property {number[]} winners
 * @property {number[]} losers
 * @property {Pot[]} pots
 * @property {string | null} wild
 * @property {string[]} why
 */

/**
 * The fields from `person` on are in a view, but not in a step of a replay.
 * @typedef {object} Seat
 * @property {string} name
 * @property {number} chips
 * @property {string[]} cards
 * @property {boolean} dealt_in
 * @property {number} [bet]
 * @property {boolean} [folded]
 * @property {boolean} [all_in]
 * @property {number | null} [person]
 * @property {string | null} [bot]
 * @property {boolean} [stand_in]
 * @property {boolean} [absent]
 * @property {boolean} [sitting_out]
 * @property {boolean} [leaving]
 * @property {boolean} [awaited]
 * @property {boolean} [kept]
 * @property {boolean} [buying]
 * @property {boolean} [rebought]
 * @property {boolean} [owes_blind]
 * @property {boolean} [gone] The board's own mark, on a player of a result who has left since.
 */

/**
 * What lies on the table in every game.
 * @typedef {object} BoardBase
 * @property {string} game
 * @property {number | null} you
 * @property {number | null} to_act
 * @property {number | null} dealer
 * @property {string[]} legal
 * @property {Seat[]} seats
 * @property {Explained | null} your_hand
 * @property {string | null} [hundredths_of] The currency, where chips are money.
 */

/**
 * @typedef {object} WidowFields
 * @property {string[]} widow
 * @property {boolean} widow_open
 * @property {number | null} knocker
 * @property {number} centre
 * @property {number[]} rebuys
 * @property {number} rebuy_stakes
 * @property {string | null} wild
 */

/**
 * @typedef {object} StudFields
 * @property {number | null} call
 * @property {number | null} min_to
 * @property {number} step What bets are multiples of.
 * @property {number | null} max_to
 * @property {{least?: number, half_pot?: number, pot?: number, all_in?: number}} sizes
 * @property {number} pot
 * @property {number} round
 * @property {string} limit
 * @property {number[]} blinds
 * @property {number} deck
 */

/** @typedef {BoardBase & Partial<WidowFields> & Partial<StudFields>} Board */

/**
 * @typedef {object} Me
 * @property {number} person
 * @property {string} name
 * @property {string[]} can
 * @property {boolean} blind
 * @property {number | null} sees_from
 * @property {number | null} pocket
 * @property {number} buy_in
 * @property {number | null} seat
 * @property {string | null} language
 * @property {number | null} text_size
 */

/** @typedef {{request: number, person: number | null, name: string, beside: string | null}} Request */
/** @typedef {{person: number, name: string, net: number, paid: number, won: boolean}} Standing */
/** @typedef {{person: number, name: string, waiting: boolean}} Watcher */

/**
 * @typedef {object} ChatLine
 * @property {number} id
 * @property {"chat" | "reaction" | "notice"} kind
 * @property {number | null} person
 * @property {string | null} name
 * @property {string} text
 * @property {string | null} notice
 */

/**
 * @typedef {object} Options
 * @property {number | null} timer
 * @property {number} pace
 * @property {number} stake
 * @property {string | null} currency
 * @property {boolean} learning
 */

/**
 * A game with real cards.
 * @typedef {object} Score
 * @property {"deals" | "counts"} keeps
 * @property {number} deal
 * @property {number | null} cutter
 * @property {number} pot
 * @property {number[]} stakes
 * @property {(number | null)[]} counted
 * @property {string | null} undo
 * @property {{person: number, name: string, amount: number}[] | null} next_stakes
 */

/**
 * A table's part in a tournament. The final table has no number.
 * @typedef {object} Orders
 * @property {string} tournament
 * @property {number | null} number
 * @property {number} level
 * @property {string | null} hold
 * @property {{person: number, table: string}[]} moved
 * @property {{person: number, place: number}[]} places
 */

/**
 * What a view has besides the board.
 * @typedef {object} Room
 * @property {number} version
 * @property {number} turn
 * @property {string} table
 * @property {string} url
 * @property {string | null} code
 * @property {{tag: string, title: string, members: number[]} | null} club
 * @property {string} title
 * @property {boolean} clockwise
 * @property {Options & Record<string, unknown>} options
 * @property {"lobby" | "playing" | "finished"} phase
 * @property {boolean} finished
 * @property {boolean} paused
 * @property {boolean} skipping
 * @property {boolean} last_deal
 * @property {boolean} one_more
 * @property {number} hand
 * @property {boolean} hand_over
 * @property {Me | null} me
 * @property {Me[]} sharing
 * @property {number} host
 * @property {number} owner
 * @property {Request[]} requests
 * @property {Request | null} asking
 * @property {{reason: string, people: number[], text: string} | null} waits_for
 * @property {{least: number, most: number} | null} buy_ins
 * @property {number[] | null} payers
 * @property {Watcher[]} watchers
 * @property {number | null} seconds_left
 * @property {GameEvent[]} events
 * @property {Result | null} result
 * @property {Standing[] | null} standings
 * @property {{number: number, hand: number, standings: Standing[]} | null} last_game
 * @property {Score | null} score
 * @property {Orders | null} tournament
 * @property {ChatLine[]} chat
 */

/** @typedef {Board & Room} View */

/** @typedef {Board & {events: GameEvent[]}} Step */

/** @typedef {{phase: Room["phase"], yourTurn: boolean}} Since How a table went on from a game's end. */

/**
 * What the board draws: a view, or a step of a replay with these few fields merged in.
 * @typedef {Step & {clockwise: boolean, hand: number, since?: Since} & Partial<Room>} Scene
 */

/**
 * The promises reject with an error whose message is fit to show.
 * @typedef {object} Wiring
 * @property {"play" | "tv" | "replay"} mode
 * @property {(turn: number, move: string) => Promise<unknown>} [move]
 * @property {(action: string, fields?: Record<string, unknown>) => Promise<unknown>} [act]
 * @property {(path: string) => Promise<any>} [get]
 * @property {(what: "ledger" | "review" | "changing" | "tournament") => void} [open]
 * @property {(person?: number, opens?: string) => void} [look] Lifts a shared device's curtain.
 * @property {() => void} [hide] Drops it, on the board that is behind it.
 * @property {() => void} [readOn] Called as the reader gets further with a result.
 * @property {() => void} [moveOn] Called when the reader is done with the end of a game.
 * @property {(usual: import("./bar/bar.js").Question) => import("./bar/bar.js").Question} [reword] Has the last word on what the bar asks.
 */

export {};
