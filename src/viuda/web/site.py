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
from viuda.web.network.tunnel import Tunnel


@dataclass(frozen=True)
class Site:
    clubs: Clubs
    rate_limits: RateLimits
    addresses: Addresses = field(default_factory=Addresses)
    host_key: str | None = None
    backups_failing: Callable[[], bool] = lambda: False
    tunnel: Tunnel | None = None

    @property
    def room(self) -> Room:
        return self.clubs.room

    def show_new_address(self) -> None:
        """Every view of a table has its invitation, which a TV or a phone may be showing."""
        for live in self.room.tables.held.values():
            live.wake_watchers()

    @property
    def tunnel_key(self) -> str | None:
        """Strangers may find a tunnel's address, so it brings a host key if there is none."""
        tunnel = self.tunnel
        return None if self.host_key or not tunnel or tunnel.state == "closed" else tunnel.host_key

    def _key_for(self, request: Request) -> str | None:
        if (key := self.tunnel_key) and not self.addresses.is_own_computer(request):
            return key
        return self.host_key

    def caller(self, request: Request) -> Caller:
        token, who = request.token, request.query.get("as")
        return Caller(
            clubs=self.clubs,
            rate_limits=self.rate_limits,
            host_key=self._key_for(request),
            token=token,
            who=None if token is None or who is None else whole_number("as", who, 1, 10**9),
            language=request.language,
            address=address_of(request.client),
            site_url=lambda: self.addresses.for_guests(request),
            at_own_computer=lambda: self.addresses.is_own_computer(request),
            gone=request.gone,
            home=request.home,
        )
