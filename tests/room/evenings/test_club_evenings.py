"""The same evenings at a club's table, with an organiser at work and messages that go astray."""

import sys
from collections import Counter
from random import Random

import pytest
from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import initialize, rule, run_state_machine_as_test

from tests.room.evenings.club_evening import ClubEvening
from tests.room.evenings.test_evenings import (
    NAMES,
    OPEN_ENDED,
    STUD,
    WIDOW_GAMES,
    Evenings,
    moves,
    shuffles,
)
from tests.soak import sized

WANTED = {
    "a member let back in",
    "a member removed from a game",
    "a payment made",
    "a restart with a message on its way",
    "a club's ledger with members and guests",
}
WANTED_IN_THE_SOAK = {"a table brought in with its games", "a merge undone"}


class ClubEvenings(Evenings):
    @initialize(cards=shuffles, guests=st.integers(2, 4))
    def open_the_table(self, cards, guests):
        self.chance.seed(cards)
        self.evening = ClubEvening(*self.house_rules(), self.chance, self.reached)
        for name in NAMES[:guests]:
            self.evening.join(name, watch=False, beside=self.now_and_then_somebody())
        if self.chance.random() < 0.3:
            self.play(3)
            self.the_game_changes(0)
        for person in (1, 2):
            self.evening.match(person)

    def teardown(self):
        if self.evening and not sys.exception():
            self.end_the_game()
            self.the_club_settles_up()
        super().teardown()

    def anybody(self):
        """But no removed member, whom the club would only remove again."""
        who, evening = super().anybody(), self.evening
        return evening.owner if evening.members.get(who) in evening.removed else who

    def a_member(self):
        return self.pick(self.evening.tokens.keys() & self.evening.members.values())

    @rule(then=moves)
    def a_guest_is_matched_to_a_member(self, then):
        self.evening.match(self.anybody())
        self.play(then)

    @rule(then=moves)
    def the_organiser_steps_in(self, then):
        evening, member = self.evening, self.a_member()
        if member is None:
            return
        others = set(evening.present) - evening.rights.beside(evening.here(member))
        match self.pick(["let back in", "merge", "remove"]):
            case "let back in":
                evening.let_back_in(member)
            case "merge":
                evening.merge_at_the_club(member)
            case "remove" if others:
                evening.remove(member)
        self.play(then)
        if again := self.pick(evening.merged):
            evening.unmerge(again)

    @rule(then=moves)
    def the_post_is_carried_part_of_the_way(self, then):
        self.the_game_changes(then)
        for _step in range(4):
            self.evening.take_a_step_of_the_post()

    @rule()
    def the_club_settles_up(self):
        if member := self.a_member():
            self.evening.check_the_club()
            self.evening.pay()
            self.evening.correct(member, 1)
            self.evening.check_the_club()


@pytest.mark.soak
def test_a_clubs_ledger_has_every_game_once_and_no_old_token_works(monkeypatch):
    reached, chance = Counter(), Random()
    for module in ("modes.dealt", "modes.real_cards", "codec.phases"):
        monkeypatch.setattr(f"viuda.room.{module}.SystemRandom", lambda: chance)
    run_state_machine_as_test(
        seed(1)(lambda: ClubEvenings(WIDOW_GAMES + STUD + OPEN_ENDED, reached, chance)),
        settings=settings(
            max_examples=sized(4, 40),
            stateful_step_count=50,
            deadline=None,
            database=None,
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
        ),
    )
    wanted = WANTED.union(sized((), WANTED_IN_THE_SOAK))
    print(*(f"{reached[state]:6} {state}" for state in sorted(wanted)), sep="\n")
    assert not wanted - set(+reached)
