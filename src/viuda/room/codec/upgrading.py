"""Older documents, brought up to today's format. Nothing here may ask a game for its rules."""

from fractions import Fraction

from viuda.games.wire import Json
from viuda.room.model.ledger import rounded

FORMAT = 3

# Format 1 did not count the events of a hand in play. No hand has more than these.
_MOST_EVENTS = 1000


def upgraded(document: Json) -> Json:
    version = document.get("format", 1)
    if version not in range(1, FORMAT + 1):
        raise ValueError(f"format {version} is from a later release")
    for step in (_from_1, _from_2)[version - 1 :]:
        document = step(document)
    return document


def _from_2(old: Json) -> Json:
    """What release 0.2.0 wrote. `old` is still in use, so changed parts must be copies."""
    phase = old["phase"]
    if board := phase.get("scoreboard"):
        phase = phase | {"scoreboard": board | {"entries": _score_entries(board["entries"])}}
    added = {"last_play": [old["wait"][0], None], "first_own_game": 0}
    return old | added | {"format": 3, "phase": phase}


def _score_entries(old: Json) -> Json:
    """A buy-in used to wipe out its buyer's count, where it now keeps it."""
    entries: list[list[object]] = []
    counts: list[int | None] = []
    for kind, *fields in (old[at] for at in sorted(old, key=int)):
        if kind == "counted":
            counts, fields = fields, [fields, None, []]
        elif kind == "bought_in" and fields[0] == len(counts):
            counts = [*counts, None]
        elif kind == "bought_in" and fields[0] < len(counts) and counts[fields[0]] is not None:
            counts = [None if seat == fields[0] else each for seat, each in enumerate(counts)]
            entries.append(["counted", counts, None, []])
        entries.append([kind, *fields])
    return {str(at): entry for at, entry in enumerate(entries)}


def _from_1(old: Json) -> Json:
    """Release 0.1.0 kept flags and totals on each person, and left out whatever was false."""
    people = sorted(old["people"].values(), key=lambda person: person["id"])
    lent_by, reviewable = old.get("lent_by"), old["reviewable"] or [0, -1]
    return {
        "format": 2,
        "id": old["id"],
        "code": [old["code"], old["code_until"]],
        "game": old["game_name"],
        "options": old["options"],
        "people": {str(each["id"]): _person(each, reviewable) for each in people},
        "devices": [
            [each["token"], {"people": [each["id"]]}] for each in people if "token" in each
        ],
        "keys": {each["key"]: [each["id"], each["key_until"]] for each in people if "key" in each},
        "hosts": [lent_by, old["host"]] if lent_by else [old["host"], None],
        "line": [each["id"] for each in people if each.get("waiting")],
        "phase": _phase(old),
        "ledger": _ledger(old, people),
        "chat": old["chat"],
        "counts": {
            "people": old["next_person"] - 1,
            "games": int("match" in old),
            "hands": old["hands"],
            "turns": old["turn"],
            "events": old["events_before"],
        },
        "wait": [old["since"], old["unattended"]],
    }


def _person(old: Json, reviewable: list[int]) -> Json:
    return {
        "name": old["name"],
        **({"bot": old["bot"]} if "bot" in old else {}),
        "presence": "removed" if old.get("removed") else "away" if old.get("absent") else "here",
        "formerly": [],
        "sees": [[old["id"], old.get("sees_from", 0)]] if "token" in old else [],
        "last_game": [reviewable[0], reviewable[1] + 1] if old["account"]["games"] else [0, 0],
    }


def _seat(old: Json, who: int | None) -> list[object] | None:
    if who is None:
        return None
    person = old["people"][str(who)]
    # The stand-in for a seat that was handed back now follows from what its device may see.
    handed_back = "token" not in person or person.get("sees_from", 0) > old["hands"]
    states = ["leaving", "sitting_out"] if handed_back else ["leaving", "sitting_out", "stand_in"]
    return [who, next((state for state in states if person.get(state)), "playing")]


def _phase(old: Json) -> Json:
    seats = [_seat(old, who) for who in old["seats"]]
    seated = [old["people"][str(who)] for who in old["seats"] if who]
    if "match" not in old:
        # Whoever has yet to play has taken their seat for the game to come.
        asked = [each["id"] for each in seated if not each["account"]["games"]]
        return {"is": "lobby", "seats": seats, "asked": asked}
    match = old["match"]
    shared = {"seats": seats, "chips": match["stacks"], "last_deal": match["last_deal"]}
    if old["booked"]:
        return {"is": "finished", "asked": old["ready"], **shared}
    hand_over = old.get("last", {}).get("number") == old["hands"]
    closed = not old["options"].get("open_ended")
    return {
        "is": "playing",
        **shared,
        **({} if hand_over else {"dealing": {**match["dealing"], "events": _MOST_EVENTS}}),
        "first_hand": old["hands"] - match["number"] + 1,
        "paused": old["paused"],
        "number": match["number"],
        "stakes": match["stakes"],
        "prelude": match["prelude"],
        "dealt": old["dealt"],
        "idle": [
            at
            for at, seat in enumerate(seats)
            if seat and seat[1] in ("sitting_out", closed and "leaving")
        ],
        "ready": old["ready"],
        "pockets": [],
        "buying": [each["id"] for each in seated if each.get("buying")],
        "owing": [],
    }


def _ledger(old: Json, people: list[Json]) -> Json:
    """Totals are carried over. The game on the table gets entries, as game 1."""
    stake, at = round(float(old["options"]["stake"]) * 100), old["since"]
    totals = {
        each["id"]: {**each["account"], "taken": Fraction(each["account"]["taken"])}
        for each in people
    }
    seats = {who: seat for seat, who in enumerate(old["seats"]) if who and "match" in old}
    results = _results(old, seats, stake) if old["booked"] else {}
    entries: Json = {}
    for who, seat in seats.items():
        stakes = old["match"]["stakes"][seat]
        entries[f"1/{who}/stake"] = ["stake", who, 1, at, stakes * stake, stakes, stakes - 1]
        if who in results:
            taken, won = results[who]
            entries[f"1/{who}/payout"] = ["payout", who, 1, at, taken, won]
            game = {"games": 1, "wins": won, "stakes": stakes, "rebuys": stakes - 1}
            game |= {"paid": stakes * stake, "taken": taken}
            totals[who] = {name: total - game[name] for name, total in totals[who].items()}
    carried = {
        f"carried/{who}": [
            "carried",
            who,
            *(total[name] for name in ("games", "wins", "stakes", "rebuys", "paid")),
            str(total["taken"]),
        ]
        for who, total in totals.items()
        if any(total.values())
    }
    return carried | entries


def _results(old: Json, seats: dict[int, int], stake: int) -> dict[int, tuple[int, bool]]:
    """What release 0.1.0 booked for each player of the game that has finished."""
    chips, stakes = old["match"]["stacks"], old["match"]["stakes"]
    open_ended = bool(old["options"].get("open_ended"))
    per_chip = (
        Fraction(1, old["options"]["stack"]) if open_ended else Fraction(sum(stakes), sum(chips))
    )
    worth = {who: chips[seat] * per_chip for who, seat in seats.items()}
    score = {
        who: worth[who] - open_ended * stakes[seat] for who, seat in seats.items() if chips[seat]
    }
    taken = rounded({who: each * stake for who, each in worth.items()})
    return {who: (taken[who], who in score and score[who] == max(score.values())) for who in seats}
