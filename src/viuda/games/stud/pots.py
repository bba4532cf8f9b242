"""Main and side pots, and sharing them out."""

from collections.abc import Mapping, Sequence

from viuda.games.hand.result import Pot, even_shares


def share_pots(put_in: Sequence[int], strengths: Mapping[int, int], step: int) -> tuple[Pot, ...]:
    """The pots, main first. `strengths` has the players left, from the button's left."""
    if len(strengths) == 1:
        chips, alone = sum(put_in), tuple(strengths)
        return (Pot(chips, alone, alone, (chips,)),)
    pots, floor = [], 0
    # Only a player still in starts a new layer. Layers with the same contenders are one pot, or
    # a three-way tie would round twice.
    for level in sorted({put_in[seat] for seat in strengths}):
        chips = sum([min(paid, level) - floor for paid in put_in if paid > floor])
        contenders = tuple([seat for seat in strengths if put_in[seat] >= level])
        best = max([strengths[seat] for seat in contenders])
        winners = tuple([seat for seat in contenders if strengths[seat] == best])
        pots.append(Pot(chips, contenders, winners, even_shares(chips, len(winners), step)))
        floor = level
    return tuple(pots)
