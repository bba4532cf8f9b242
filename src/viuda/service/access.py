"""What tables and clubs do alike for a device: its token, a key, and its request to be let in.

Each use case is given either a `table` or a `club`.
"""

import time
from dataclasses import dataclass

from viuda.club.runtime.live_club import LiveClub
from viuda.games.wire import Json
from viuda.room.model.secrets import hashed
from viuda.room.model.table import Table
from viuda.room.people import hostless_entry, merging
from viuda.room.runtime.live_table import LiveTable
from viuda.service.caller import Caller


@dataclass(frozen=True)
class Key:
    key: str


async def check_token(caller: Caller, table: str = "", club: str = "") -> str:
    await (caller.as_person(table) if table else caller.as_member(club))
    return caller.token or ""


async def first_known(
    caller: Caller, tokens: list[str], table: str = "", club: str = ""
) -> str | None:
    """The first that acts for somebody, or that may take a place back."""
    now = (await _find(caller, table, club)).value
    for token in tokens:
        if now.acts_for(token) or (
            isinstance(now, Table) and hostless_entry.places_of(now, hashed(token))
        ):
            return token
    return None


async def read_key(caller: Caller, given: Key, table: str = "", club: str = "") -> Json:
    """Whose a key is, without spending it. It goes in a body, which no log keeps."""
    live = await _find(caller, table, club)
    await live.refresh(changed=bool(club))  # The command line may have made it a moment ago.
    now = live.value
    who = now.access.owner_of_key(given.key, time.time())
    if not isinstance(now, Table):
        return {"member": who, "name": now.people[who].name}
    own = now.acts_for(caller.token)
    merges = own is not None and merging.key_merges(now, own, now.people[who])
    return {"person": who, "name": now.people[who].name, "merges": merges}


async def withdraw_request(caller: Caller, table: str = "", club: str = "") -> None:
    live = await _find(caller, table, club)
    await live.change(lambda now: now.with_access(now.access.withdrawing(caller.token or "")))


async def _find(caller: Caller, table: str, club: str) -> LiveTable | LiveClub:
    return await (caller.room.find(table) if table else caller.clubs.find_club(club))
