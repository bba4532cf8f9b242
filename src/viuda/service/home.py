"""What a home of the card room can do: a server, or the pocket in one phone's browser."""

from dataclasses import dataclass

from viuda.bots import needs_compiling
from viuda.languages import _

NEEDS_COMPUTER = _("Stud’s expert and coach need Viuda on a computer.")


@dataclass(frozen=True)
class Home:
    """`root` is where its pages begin. With `devices`, other devices can reach it, and with
    `compiler` it has Numba, for stud's expert and coach.

    Templates have it as `home`, and scripts ask `homeHas`. An element with `data-with="devices"`
    is shown only where there are any.
    """

    root: str = "/"
    devices: bool = True
    compiler: bool = True

    def has_expert(self, game: str) -> bool:
        """And a coach."""
        return self.compiler or not needs_compiling(game)

    @property
    def abilities(self) -> list[str]:
        return [name for name, has in vars(self).items() if has is True]


SERVER = Home()
