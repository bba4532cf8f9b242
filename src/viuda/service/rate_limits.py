"""Rate limits: how fast, and over how many connections, one address may use the room."""

import contextlib
import ipaddress
import time
from collections import Counter, OrderedDict
from collections.abc import Hashable, Iterator
from functools import lru_cache

from viuda.languages import Text, _
from viuda.room.model.limits import Limits
from viuda.room.model.refusals import TooManyError

# The host's own machine runs bots and benchmarks. A proxy on it passes on its clients' addresses.
LOOPBACK = "loopback"
LOOPBACK_FACTOR = 100
BURST_SECONDS = 20
CHAT_BURST = 30
MOST_REMEMBERED = 50_000

# What these count for against the rate of requests.
FILE_COST = 0.1
HISTORY_COST = 5
QR_COST = 10
WHOLE_GAME_COST = 20
COST_A_HAND = 0.1
PRACTICE_COST = 30
DRILL_SEARCH_COST = 100


class TokenBuckets:
    """A bucket for each key, which holds `burst` and refills by `per_second`."""

    def __init__(self, per_second: float, burst: float, refusal: Text) -> None:
        self._per_second, self._burst, self._refusal = per_second, burst, refusal
        self._buckets: OrderedDict[Hashable, tuple[float, float]] = OrderedDict()

    def spend(self, key: Hashable, cost: float = 1) -> None:
        now = time.monotonic()
        left, then = self._buckets.get(key, (self._burst, now))
        left = min(self._burst, left + (now - then) * self._per_second)
        if left < cost:
            raise TooManyError("too_fast", self._refusal)
        self._buckets[key] = (left - cost, now)
        self._buckets.move_to_end(key)
        if len(self._buckets) > MOST_REMEMBERED:
            self._buckets.popitem(last=False)


@lru_cache(maxsize=4096)
def address_of(host: str | None) -> str:
    """What the limits count a client under. With no host, it is on this computer."""
    if host is None:
        return LOOPBACK
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host[:60]
    address = getattr(address, "ipv4_mapped", None) or address
    if address.is_loopback:
        return LOOPBACK
    # One home has a whole /64 of IPv6 addresses to itself.
    return address.packed[:8].hex()


def _weight(address: str) -> float:
    return 1 / LOOPBACK_FACTOR if address == LOOPBACK else 1


class ConnectionCount:
    """Counts open connections, in all and by address."""

    def __init__(self, most: int, most_per_address: int) -> None:
        self._room, self._most_per_address = most, most_per_address
        self._open: Counter[str] = Counter()

    def enter(self, address: str) -> None:
        if not self._room or self._open[address] * _weight(address) >= self._most_per_address:
            raise TooManyError(
                "too_many_connections", _("The server has too many connections. Try again soon.")
            )
        self._open[address] += 1
        self._room -= 1

    def leave(self, address: str) -> None:
        self._room += 1
        self._open[address] -= 1
        if not self._open[address]:
            del self._open[address]


class RateLimits:
    def __init__(self, limits: Limits) -> None:
        slower = _("Too many requests have come from this address. Wait a moment.")
        requests, guesses = limits.requests_per_second, limits.code_guesses_per_minute
        self._dearest = requests * BURST_SECONDS / 2
        self._requests = TokenBuckets(requests, requests * BURST_SECONDS, slower)
        self._tables = TokenBuckets(
            limits.tables_per_hour / 3600,
            limits.tables_per_hour,
            _("Too many tables have been opened from this address. Wait a while."),
        )
        self._guesses = TokenBuckets(
            guesses / 60, guesses, _("Too many wrong guesses. Wait a minute.")
        )
        self._chat = TokenBuckets(1, CHAT_BURST, _("That is a lot of messages. Wait a moment."))
        self._sockets = ConnectionCount(limits.most_connections, limits.connections_per_address)

    def request(self, address: str, cost: float = 1) -> None:
        # However long a record is, and however low the limit, it can be had after a wait.
        self._requests.spend(address, min(cost * _weight(address), self._dearest))

    def table(self, address: str) -> None:
        self._tables.spend(address, _weight(address))

    def chat(self, table: str, person: int) -> None:
        self._chat.spend((table, person))

    @contextlib.contextmanager
    def guess(self, address: str) -> Iterator[None]:
        """A guess at a room code or the host key. Only a wrong one, which raises, counts."""
        self._guesses.spend(address)
        yield
        self._guesses.spend(address, -1)

    @contextlib.contextmanager
    def connection(self, address: str) -> Iterator[None]:
        self._sockets.enter(address)
        try:
            yield
        finally:
            self._sockets.leave(address)
