"""The three games for learning agents: in PettingZoo, with the extra `rl`, or in batches."""

from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING, Any

from viuda.errors import require_extra

if TYPE_CHECKING:
    from viuda.envs.batched import Batch
    from viuda.envs.environment import ViudaEnv
    from viuda.envs.policy import Policy, PolicyBot

__all__ = ["as_bot", "batch", "env"]


def env(
    game: str,
    players: int = 4,
    *,
    episode: str = "game",
    most_hands: int = 1000,
    render_mode: str | None = None,
    history: bool = False,
    **options: Any,
) -> "ViudaEnv":
    """An AEC environment whose episode is a whole `"game"` or one `"hand"`.

    `options` are as for `viuda.start_match`, or for one hand, as for `viuda.deal`. A game that
    reaches `most_hands` is truncated. `history` adds the betting so far to stud's observation.
    """
    require_extra("rl", "pettingzoo")
    from viuda.envs.environment import ViudaEnv

    return ViudaEnv(game, players, episode, most_hands, render_mode, history, options)


def batch(
    game: str,
    players: int = 4,
    *,
    size: int = 1024,
    seed: int | Random | None = None,
    history: bool = False,
    opponents: str | Sequence[str] | None = None,
    **options: Any,
) -> "Batch":
    """`size` hands that move together in compiled code. `options` are as for `viuda.deal`.

    `wild="any"` draws each hand's wild rank. `opponents` are the levels of the bots that follow the
    learner, or one level for all. With them every row is the learner's turn, and its seat rotates.
    """
    from viuda.envs.batched import Batch

    return Batch(game, players, size, seed, history, opponents, options)


def as_bot(
    policy: "Policy", game: str, players: int = 4, *, history: bool = False, **options: Any
) -> "PolicyBot":
    """A bot that plays by `policy(observation, action_mask) -> action`.

    The other arguments are those of the environment or batch that it was trained in. It also plays
    at a table of fewer, where the seats left over are shown to it as empty.
    """
    from viuda.envs.policy import PolicyBot

    return PolicyBot(policy, game, players, history, options)
