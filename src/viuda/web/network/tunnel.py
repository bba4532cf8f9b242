"""What the routes know of a tunnel to people far away. Only `viuda serve` has one."""

from typing import Literal, Protocol

from viuda.languages import Text

TunnelState = Literal["closed", "opening", "open"]


class Tunnel(Protocol):
    """Unless it is closed, a server with no host key of its own asks for this `host_key`."""

    state: TunnelState
    problem: Text | None
    # How to get its program on this system: a `command`, if there is one, and its `downloads`.
    installing: dict[str, str | None]
    host_key: str

    def open(self) -> None:
        """It returns at once, and `state` tells the rest."""

    def close(self) -> None:
        """It returns when nobody can come through any more."""
