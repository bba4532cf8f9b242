"""A whole deal that fits a view, with the hidden cards as the coach reads them from the moves.

Under `view.sample` alone, a player who knocked or raised would hold no more than anyone else.
"""

from random import Random

from viuda.games import State, StudView, View, WidowView


def likely_deal(view: View, seed: int) -> State:
    """For the seat on turn. It depends on its arguments alone."""
    luck = Random(seed)
    if isinstance(view, WidowView):
        from viuda.analysis.coach.widow.hidden_cards import with_hands_shown

        view = with_hands_shown(view, luck)
    elif isinstance(view, StudView):
        from viuda.analysis.coach.stud.hidden_cards import with_down_cards

        view = with_down_cards(view, luck)
    return view.sample(luck)
