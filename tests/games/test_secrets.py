"""Two deals that differ only in cards that a seat has not seen look the same to that seat."""

from itertools import chain
from random import Random

import viuda
from tests.random_play import random_deal, random_move
from tests.table import moves, stud, told, widow
from viuda.cards import CARDS
from viuda.games import GAMES
from viuda.games.wire import view_json

NAMES = "ABCDEFGHI"
SIMPLE_BOTS = ("random", "easy", "steady")


def on_show(state, reader):
    """The cards that the reader can see just now, worked out without the engine's own filter."""
    cards = set() if reader is None else set(state.cards[reader])
    return cards.union(*GAMES[state.setup.game].invariants.face_up(state))


def answer(state, move):
    try:
        state.play(move)
    except viuda.ViudaError as error:
        return error.code, str(error)
    return None


def learnt(state, reader):
    """All that a reader can find out, by looking, by trying moves or by asking a bot."""
    view, recalled = state.view(reader), state.view(reader, recall=True)
    found = [view, recalled, str(view), repr(view), view._repr_html_(), told(state, reader)]
    found += [view_json(view, NAMES, "en", learning=learning) for learning in (False, True)]
    record = viuda.Record.of(state)
    found += [record.seen_by(reader), record.retold_to(reader, state.events, state.setup.order)]
    found.append(viuda.Record.of_view(recalled))
    if reader is not None and reader == state.to_act:
        held = view.hand[0]
        for verb in GAMES[view.game].verbs:
            if verb.cards[-1]:
                tried = [(card, f"{held} {card}", f"{card} {held}") for card in CARDS]
                found += [answer(state, f"{verb.name} {cards}") for cards in chain(*tried)]
        bots = [name for name in viuda.bot_names(view.game) if name in SIMPLE_BOTS]
        found += [viuda.make_bot(name, view.game, seed=1)(recalled) for name in bots]
    return found


def test_shuffling_the_unseen_cards_changes_nothing_that_a_seat_can_learn(any_game):
    generator, differed = Random(3), 0
    for _hand in range(120):
        state = start = random_deal(any_game, generator)
        reader = generator.choice([None, *state.setup.order])
        seen, played = on_show(state, reader), []
        while not state.finished and (state.to_act != reader or generator.random() < 0.6):
            played.append(random_move(state, generator))
            state = state.play(played[-1])
            seen |= on_show(state, reader)
            if reader is None and generator.random() < 0.1:
                break
        unseen = [card for card in state.setup.ranker.dealt_from.cards if card not in seen]
        instead = dict(zip(unseen, generator.sample(unseen, len(unseen)), strict=True))
        twin = start.setup.begin([instead.get(card, card) for card in start.stock])
        for move in map(twin.VERBS.read, played):
            cards = tuple(instead.get(card, card) for card in move.cards)
            twin = twin.play(viuda.Move(move.verb, cards, move.amount))
        assert learnt(twin, reader) == learnt(state, reader)
        differed += twin != state
    assert differed > 50


def only_seen_by(seat, one, other):
    readers = [None, *range(len(one.stacks))]
    return [at for at in readers if learnt(one, at) != learnt(other, at)] == [seat]


def test_only_its_taker_sees_a_face_down_widow():
    hands = "2c 4d 6h 8s Tc", "3c 5d 7h 9s Jc", "2d 4h 6s 8c Td"
    one, other = (
        widow("viuda-negra", *hands, widow=cards).play("take")
        for cards in ("As Ah Ad Ks Kh", "Qs Qh Qd 3s 3h")
    )
    assert only_seen_by(0, one, other)
    assert told(one, 1)[-1] == "A takes the widow and lays down 2♣ 4♦ 6♥ 8♠ 10♣."


def test_nobody_ever_sees_a_widow_that_was_not_taken():
    dealt = widow("viuda-negra", "2c 4d 6h 8s Tc", "3c 5d 7h 9s Jc", widow="As Ah Ad Ks Kh")
    end = moves(dealt, "knock", "knock")
    assert end.view(0).widow == (None,) * 5
    assert "d dw ??????????" in viuda.Record.of(end).seen_by(0).fields["actions"]


def test_a_folded_down_card_stays_hidden_after_the_showdown():
    one, other = (
        stud("As Ah Kd 9c 7s", "Ks Kh Qd 8c 7h", f"{down} Qh Jd Tc 7d") for down in ("Qs", "8d")
    )
    played = ["f", *["cc"] * 8]
    one, other = moves(one, *played), moves(other, *played)
    assert one.result.reason == "showdown"
    assert only_seen_by(2, one, other)


def test_an_uncontested_winner_shows_nothing_unless_they_choose_to():
    one, other = (stud(f"{down} Ah Kd 9c 7s", "Ks Kh Qd 8c 7h").play("f") for down in ("As", "8d"))
    assert only_seen_by(0, one, other)
    assert one.show(0).view().cards[0] == viuda.parse_cards("As Ah")


def test_a_folded_players_up_cards_are_blank_until_the_hand_ends_except_in_memory():
    state = stud("As Ah Kd 9c 7s", "Ks Kh Qd 8c 7h", "Qs Qh Jd Tc 7d").play("f")
    queen = (None, *viuda.parse_cards("Qh"))
    assert state.view(0).cards[2] == (None, None)
    assert "Q♥" not in " ".join(told(state, 0))
    assert state.view(0, recall=True).cards[2] == queen
    assert state.play("f").view(0).cards[2] == queen


def test_viuda_negra_names_neither_the_wild_nor_a_hand_before_the_showdown_except_to_a_learner():
    state = viuda.deal("viuda-negra", 2, seed=1, wild="7")
    plain, learning = (view_json(state.view(0), NAMES, "en", learning=on) for on in (False, True))
    assert (plain["centre"], plain["wild"], plain["your_hand"]) == (7, None, None)
    assert learning["wild"] == "7" and learning["your_hand"]["name"]
    assert view_json(moves(state, "knock", "knock").view(0), NAMES, "en")["wild"] == "7"


def test_legal_moves_are_shown_only_to_the_seat_to_act():
    state = viuda.deal("la-viuda", 3, seed=1).play("take")
    assert [bool(state.view(seat).legal_moves) for seat in (None, 0, 1, 2)] == [0, 0, 1, 0]
