"""How the lobby, a game in play and a finished game are stored."""

from random import SystemRandom

from viuda.games import Game, Match, State
from viuda.games.options import Options
from viuda.games.wire import Json
from viuda.room.codec.hands import (
    played_again,
    read_events,
    read_opening,
    write_dealing,
    write_events,
)
from viuda.room.codec.scores import read_scoreboard, write_scoreboard
from viuda.room.model.options import game_options
from viuda.room.model.past_hand import PastHand
from viuda.room.model.phases import (
    Comings,
    Dealing,
    Finished,
    Hand,
    Lobby,
    Phase,
    Pocket,
    Scoreboard,
    Scoring,
    Seat,
    Seats,
    SeatState,
)


def write_phase(phase: Phase) -> Json:
    data: Json = {"seats": [seat and [seat.person, seat.state.value] for seat in phase.seats]}
    if isinstance(phase, Lobby):
        return data | {"is": "lobby", "asked": sorted(phase.asked)}
    if isinstance(phase, Scoring):
        return data | {"scoreboard": write_scoreboard(phase.scoreboard), "is": "playing"}
    if phase.last:
        # The hand itself is stored beside the entry that finished it.
        data["last"] = {"number": phase.last.number, "events": len(phase.last.events)}
    if isinstance(phase, Finished):
        if phase.scoreboard:
            data["scoreboard"] = write_scoreboard(phase.scoreboard)
        ending = {"chips": list(phase.chips), "last_deal": phase.last_deal}
        return data | {"is": "finished", "asked": sorted(phase.asked), **ending}
    match, hand, comings = phase.match, phase.hand, phase.comings
    if not match.state.finished:
        data["dealing"] = write_dealing(match.state)
    return data | {
        "is": "playing",
        "first_hand": phase.first_hand,
        "paused": phase.paused,
        "skipping": phase.skipping,
        "number": match.number,
        "chips": list(match.stacks),
        "stakes": list(match.stakes),
        "last_deal": match.last_deal,
        "prelude": write_events(match.prelude),
        "dealt": list(hand.dealt),
        "idle": sorted(hand.idle),
        "ready": sorted(hand.ready),
        "one_more": hand.one_more,
        "pockets": [[who, *pocket] for who, pocket in comings.pockets.items()],
        "buying": sorted(comings.buying),
        "owing": sorted(comings.owing),
    }


def read_phase(
    data: Json, game: Game, options: Options, last: PastHand | None
) -> tuple[Phase, bool]:
    """The phase, and whether today's rules refused its hand, which is then dealt afresh."""
    seats = tuple(seat and Seat(seat[0], SeatState(seat[1])) for seat in data["seats"])
    if data["is"] == "lobby":
        return Lobby(seats=tuple(filter(None, seats)), asked=frozenset(data["asked"])), False
    scoreboard = (
        read_scoreboard(data["scoreboard"], game, options) if "scoreboard" in data else None
    )
    if data["is"] == "finished":
        return _read_finished(data, seats, scoreboard or _required(last)), False
    if scoreboard:
        return Scoring(seats=seats, scoreboard=scoreboard), False
    if "dealing" not in data:
        return _read_playing(data, seats, game, options, _required(last).end, last), False
    setup = game.resumed(read_opening(data["dealing"]).setup(game.name), options)
    if state := played_again(setup, data["dealing"], data["chips"]):
        return _read_playing(data, seats, game, options, state, last), False
    state = setup.deal(SystemRandom())
    chips = [
        state.stacks[at] if at in state.setup.order else held
        for at, held in enumerate(data["chips"])
    ]
    return _read_playing({**data, "chips": chips}, seats, game, options, state, last), True


def _required(last: PastHand | None) -> PastHand:
    if last is None:
        raise LookupError("the last hand is missing")
    return last


def _read_finished(data: Json, seats: Seats, ending: PastHand | Scoreboard) -> Finished:
    return Finished(
        seats=seats,
        chips=tuple(data["chips"]),
        ending=ending,
        last_deal=data["last_deal"],
        asked=frozenset(data["asked"]),
    )


def _read_playing(
    data: Json, seats: Seats, game: Game, options: Options, state: State, last: PastHand | None
) -> Dealing:
    match = Match(
        game=game,
        options=game_options(game, options),
        state=state,
        stacks=tuple(data["chips"]),
        stakes=tuple(data["stakes"]),
        number=data["number"],
        prelude=read_events(data["prelude"]),
        last_deal=data["last_deal"],
        generator=SystemRandom(),
    )
    for number, seat in enumerate(seats):
        if seat and seat.state is SeatState.LEAVING and not match.open_ended:
            match = match.forfeit(number)
    return Dealing(
        seats=seats,
        match=match,
        hand=Hand(
            dealt=tuple(data["dealt"]),
            idle=frozenset(data["idle"]),
            ready=frozenset(data["ready"]),
            one_more=data.get("one_more", False),
        ),
        first_hand=data["first_hand"],
        last=last,
        comings=Comings(
            pockets={
                who: Pocket(seat, chips, stakes) for who, seat, chips, stakes in data["pockets"]
            },
            buying=frozenset(data["buying"]),
            owing=frozenset(data["owing"]),
        ),
        paused=data["paused"],
        skipping=data.get("skipping", False),
    )
