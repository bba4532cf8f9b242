"""What the routes know of a tunnel to people far away. Only `viuda serve` has one."""

from typing import Literal, NamedTuple, Protocol

from viuda.languages import Text

TunnelState = Literal["closed", "opening", "open"]


class Installing(NamedTuple):
    """How to get the tunnel's program on this system."""

    command: str | None
    downloads: str


class Tunnel(Protocol):
    """Unless it is closed, a server with no host key of its own asks for this `host_key`."""

    state: TunnelState
    problem: Text | None
    installing: Installing
    host_key: str

    def open(self) -> None:
        """It returns at once, and `state` tells the rest."""

    def close(self) -> None:
        """It returns when nobody can come through any more."""
