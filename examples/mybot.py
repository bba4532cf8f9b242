def play(view):
    """Viuda negra: keep any pair while the widow is closed, then make the best swap."""
    if "rebuy" in view.legal_moves:
        return "rebuy"
    if not view.widow_open:
        return "take" if view.ranker.explain(view.hand).category == "high_card" else "knock"
    # A swap's cards are the one given and the one taken. A knock has none, and keeps the hand.
    moves = [move for move in view.legal_moves if move != "take"]
    return max(moves, key=lambda move: view.ranker.strength(list({*view.hand} ^ {*move.cards})))
