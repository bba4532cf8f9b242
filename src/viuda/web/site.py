"""What the routes of one home share: its room, its rate limits and its addresses."""

from collections.abc import Callable
from dataclasses import dataclass, field

from viuda.club.runtime.clubs import Clubs
from viuda.games.options import whole_number
from viuda.room.runtime.room import Room
from viuda.service.caller import Caller
from viuda.service.rate_limits import RateLimits, address_of
from viuda.web.http import Request
from viuda.web.network.addresses import Addresses


@dataclass(frozen=True)
class Site:
    clubs: Clubs
    rate_limits: RateLimits
    addresses: Addresses = field(default_factory=Addresses)
    host_key: str | None = None
    backups_failing: Callable[[], bool] = lambda: False

    @property
    def room(self) -> Room:
        return self.clubs.room

    def caller(self, request: Request) -> Caller:
        token, who = request.token, request.query.get("as")
        return Caller(
            clubs=self.clubs,
            rate_limits=self.rate_limits,
            host_key=self.host_key,
            token=token,
            who=None if token is None or who is None else whole_number("as", who, 1, 10**9),
            language=request.language,
            address=address_of(request.client),
            site_url=lambda: self.addresses.for_guests(request),
            at_own_computer=lambda: self.addresses.is_own_computer(request),
            gone=request.gone,
            home=request.home,
        )
