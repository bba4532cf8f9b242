"""Who is calling, and finding the table or the club that they call on."""

import secrets
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from viuda.club.model.members import Member
from viuda.club.runtime.clubs import Clubs
from viuda.club.runtime.live_club import LiveClub
from viuda.languages import _
from viuda.room.model.people import Person
from viuda.room.model.refusals import ForbiddenError
from viuda.room.model.secrets import hashed
from viuda.room.runtime.live_table import LiveTable
from viuda.room.runtime.room import Room
from viuda.room.views.own_fields import Visitor
from viuda.service.home import Home
from viuda.service.rate_limits import RateLimits


@dataclass(slots=True)
class Caller:
    """The first argument of every use case.

    `host_key` is the one that this room asks for. `who` is which of the token's people the caller
    is, if they say. `address` is what the rate limits count them under, `site_url` where they
    should send their guests, and `gone` says whether they have stopped waiting.
    """

    clubs: Clubs
    rate_limits: RateLimits
    host_key: str | None
    token: str | None
    who: int | None
    language: str
    address: str
    site_url: Callable[[], str]
    at_own_computer: Callable[[], bool]
    gone: Callable[[], Awaitable[bool]]
    home: Home

    @property
    def room(self) -> Room:
        return self.clubs.room

    @property
    def digest(self) -> str | None:
        return None if self.token is None else hashed(self.token)

    def charge(self, cost: float) -> None:
        self.rate_limits.request(self.address, cost)

    def check_may_open(self, host_key: str) -> None:
        """A table or a club."""
        if self.host_key:
            with self.rate_limits.guess(self.address):
                if not secrets.compare_digest(hashed(host_key.strip()), hashed(self.host_key)):
                    raise ForbiddenError(
                        "host_key_needed", _("Opening a table here needs this server's host key.")
                    )
        self.rate_limits.table(self.address)

    async def visit(self, table: str) -> tuple[LiveTable, Visitor]:
        """The table, and who is behind the token if there is one."""
        live, digest = await self.room.find(table), self.digest
        await self.clubs.recognise(live, digest)
        if digest is None:
            return live, None
        if person := live.table.acts_for(self.token):
            await live.hear(person)
        return live, live.table.visitor(digest, self.who)

    async def as_reader(self, table: str) -> tuple[LiveTable, Person | None]:
        """The table, and the caller unless they may see only what is public."""
        live, visitor = await self.visit(table)
        return live, visitor if isinstance(visitor, Person) else None

    async def as_person(self, table: str) -> tuple[LiveTable, Person]:
        """The table and the caller, who must be one of its people."""
        live, _visitor = await self.visit(table)
        return live, live.table.caller(self.token, self.who)

    async def as_card_holder(self, table: str) -> tuple[LiveTable, Person]:
        """The same, for an answer that holds the caller's cards."""
        live, person = await self.as_person(table)
        if self.who is None and live.table.sharers(person):
            raise ForbiddenError(
                "shared_device", _("Several people play on this device. Say whose cards you mean.")
            )
        return live, person

    async def as_member(self, club: str) -> tuple[LiveClub, Member]:
        """The club and the caller, who must be one of its members."""
        live = await self.clubs.find_club(club)
        return live, live.club.caller(self.token)
