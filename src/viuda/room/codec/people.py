"""How people, their devices and their entries in a table's ledger are stored."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from viuda.games.wire import Json
from viuda.room.model.access import Access
from viuda.room.model.ledger import Account, Carried, LedgerEntry, Payout, Stake
from viuda.room.model.people import (
    Applicant,
    CutOff,
    Device,
    Holder,
    Key,
    Newcomer,
    Person,
    Presence,
    Provisional,
)


def write_person(person: Person) -> Json:
    mark = person.provisional
    return {
        "name": person.name,
        **({"bot": person.bot} if person.bot else {}),
        "presence": person.presence.value,
        "formerly": list(person.formerly),
        "sees": [[who, first] for who, first in person.sees.items()],
        "last_game": [person.last_game.start, person.last_game.stop],
        **({"language": person.language} if person.language else {}),
        **({"text_size": person.text_size} if person.text_size else {}),
        **({"face": person.face} if person.face else {}),
        **({"out_after": person.out_after} if person.out_after else {}),
        **({"lasted": person.lasted} if person.lasted else {}),
        **({"helped": True} if person.helped else {}),
        **({"provisional": [mark.rightful, mark.owned, *mark.displaced]} if mark else {}),
    }


def read_person(who: int, data: Json) -> Person:
    mark = data.get("provisional")
    return Person(
        id=who,
        name=data["name"],
        bot=data.get("bot"),
        presence=Presence(data["presence"]),
        formerly=tuple(data["formerly"]),
        sees=dict(data["sees"]),
        last_game=range(*data["last_game"]),
        language=data.get("language"),
        text_size=data.get("text_size"),
        face=data.get("face"),
        out_after=data.get("out_after"),
        lasted=data.get("lasted"),
        helped=data.get("helped", False),
        provisional=mark and Provisional(mark[0], mark[1], tuple(mark[2:])),
    )


def _write_holder(holder: Holder) -> Json:
    match holder:
        case Device():
            return {"people": list(holder.people)}
        case Applicant(newcomer=Newcomer() as new):
            asked = [new.name, new.watch, new.buy_in, new.guest]
            return {"request": holder.request, "newcomer": asked}
        case Applicant():
            onto = {"onto": holder.onto} if holder.onto else {}
            return {"request": holder.request, "person": holder.person, **onto}
        case CutOff():
            return {"cut_off": holder.value}


def _read_holder(data: Json) -> Holder:
    if "people" in data:
        return Device(tuple(data["people"]))
    if "newcomer" in data:
        return Applicant(data["request"], 0, newcomer=Newcomer(*data["newcomer"]))
    if "request" in data:
        return Applicant(data["request"], data["person"], data.get("onto"))
    return CutOff(data["cut_off"])


def write_devices(devices: Mapping[str, Holder]) -> list[object]:
    """A list, because its order tells which were cut off first."""
    return [[digest, _write_holder(holder)] for digest, holder in devices.items()]


def write_keys(keys: Mapping[str, Key]) -> Json:
    return {digest: [key.person, key.until] for digest, key in keys.items()}


def read_access(devices: list[Any], keys: Json) -> Access:
    return Access(
        {digest: _read_holder(holder) for digest, holder in devices},
        {digest: Key(*key) for digest, key in keys.items()},
    )


def write_entry(entry: LedgerEntry) -> list[object]:
    match entry:
        case Stake():
            paid = entry.hundredths, entry.stakes, entry.rebuys
            return ["stake", entry.person, entry.game, entry.at, *paid]
        case Payout():
            kind = "payout" if entry.count > 0 else "payout undone"
            by = [entry.by] if entry.by else []
            return [kind, entry.person, entry.game, entry.at, entry.hundredths, entry.won, *by]
        case Carried(account=total):
            counts = total.games, total.wins, total.stakes, total.rebuys
            return ["carried", entry.person, *counts, total.paid, str(total.taken)]


def read_entry(data: list[Any]) -> LedgerEntry:
    match data:
        case ["stake", who, game, at, paid, stakes, rebuys]:
            return Stake(
                person=who, game=game, at=at, hundredths=paid, stakes=stakes, rebuys=rebuys
            )
        case ["payout" | "payout undone" as kind, who, game, at, taken, won, *author]:
            count, by = 1 if kind == "payout" else -1, author[0] if author else None
            return Payout(
                person=who, game=game, at=at, hundredths=taken, won=won, count=count, by=by
            )
        case ["carried", who, games, wins, stakes, rebuys, paid, taken]:
            return Carried(
                person=who, account=Account(games, wins, stakes, rebuys, paid, Fraction(taken))
            )
    raise ValueError("not an entry of a ledger")
