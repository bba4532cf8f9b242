"""PettingZoo environments for the three games. They need the extra `rl`."""

from typing import TYPE_CHECKING, Any

from viuda.errors import require_extra

if TYPE_CHECKING:
    from viuda.envs.environment import ViudaEnv

__all__ = ["env"]


def env(
    game: str,
    players: int = 4,
    *,
    episode: str = "game",
    most_hands: int = 1000,
    render_mode: str | None = None,
    **options: Any,
) -> "ViudaEnv":
    """An AEC environment whose episode is a whole `"game"` or one `"hand"`.

    `options` are as for `viuda.start_match`, or for one hand, as for `viuda.deal`. A game that
    reaches `most_hands` is truncated.
    """
    require_extra("rl", "pettingzoo")
    from viuda.envs.environment import ViudaEnv

    return ViudaEnv(game, players, episode, most_hands, render_mode, options)
