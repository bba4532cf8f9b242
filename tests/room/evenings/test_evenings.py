"""Whole evenings at random, held against simple models of money, blinds and secrets.

A failure prints the evening's diary. `pytest -s` prints how often each state was reached.
"""

from collections import Counter
from functools import partial
from random import Random

import pytest
from hypothesis import HealthCheck, Phase, note, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from tests.room.evenings.evening import Evening
from tests.room.evenings.real_cards import RealGame
from tests.soak import sized

# Few chips, so that games end and people run out.
WIDOW_GAMES = [
    ("viuda-negra", {"chips": 1, "rebuys": [2, 1], "rebuy_stakes": 1}),
    ("viuda-negra", {"chips": 2, "rebuys": [1], "rebuy_stakes": 2, "jokers": 1}),
    ("la-viuda", {"chips": 1, "rebuys": [1, 1], "all_but_best_pay": True, "rebuy_stakes": 0}),
    ("la-viuda", {"chips": 1, "wilds": True, "open_passing": True, "clockwise": True}),
]
STUD = [("stud", {"open_ended": False, "stack": 6, "limit": "pot-limit", "blinds_double": 2})]
OPEN_ENDED = [
    ("stud", {"open_ended": True, "stack": 7, "limit": "no-limit", "blinds_double": None}),
    ("stud", {"open_ended": True, "stack": 30, "limit": "limit", "ace_low": False}),
]
IN_EUROS = {"open_ended": True, "limit": "no-limit", "blinds": [0.5, 1], "currency": "EUR"}
IN_EUROS |= {"least_buy_in": 1.5, "most_buy_in": 9.99, "stake": 4}
NAMES = ("Bo", "Åsa", "Cai", "Dora")
MOST_DEVICES = 7

# Each comes many times in the quick run, so that another shuffle does not miss it.
WANTED = {
    *(f"a wait for {what}" for what in ("start", "players", "resume", "move", "continue")),
    *(f"a step: {kind}" for kind in ("deal", "bot", "idle", "timeout")),
    *("sit_in", "let_in", "remove", "set_options"),
    "a wait for rematch",
    "a wait for the big blind",
    "a stand-in's move",
    "a deputy",
    "a seat kept",
    "a stake asked for and paid while away",
    "a game that ends after a forfeit",
    "a rebuy in a widow game",
    "a return with chips",
    "a move to another device",
    "a seat taken over in mid-hand",
    "a merge during a game",
    "a restart in mid-hand",
    *(f"{game} with real cards" for game in ("viuda-negra", "la-viuda", "stud")),
    "a rebuy undone",
    "an ending undone",
    "a move on a shared device",
    "one of a device's people cut off",
}
WANTED_IN_THE_SOAK = {
    *("rebuy", "decline_rebuy", "turn_away", "make_host", "unshare"),
    "a move onto a shared device",
    "a seat handed back",
    "a name given up",
    "a forfeit by the last with chips",
}

moves = st.sampled_from([2, 0, 1, 3, 6])
# From 100 up Hypothesis mixes in the constants of whichever modules are loaded, seed or no seed.
shuffles = st.integers(0, 99)


class Evenings(RuleBasedStateMachine):
    """Each rule is something that happens between the cards, and `then` some moves are played."""

    def __init__(self, games, reached, chance):
        super().__init__()
        self.games, self.reached, self.chance, self.evening = games, reached, chance, None

    def teardown(self):
        if self.evening:
            note("\n".join(self.evening.diary))

    def house_rules(self):
        game, options = self.pick(self.games)
        rules = {
            "stake": self.pick([1, 0.35, 10, 0.01]),
            "timer": self.pick([None, 5]),
            "pace": self.pick([1.5, 1.5, 0]),
            "learning": self.pick([False, True]),
        }
        return game, rules | options

    def pick(self, choices):
        choices = list(choices)
        return self.chance.choice(choices) if choices else None

    def now_and_then_somebody(self):
        return self.pick(self.evening.present) if self.chance.random() < 0.3 else None

    def offered(self, who):
        return self.evening.room.view(who)["me"]["can"]

    def somebody(self, *actions):
        """One of those who are here does one of these things, if any can."""
        present = self.evening.present
        options = [(who, each) for who in present for each in actions if each in self.offered(who)]
        if choice := self.pick(options):
            amount, limits = {}, self.evening.view["buy_ins"]
            if limits and choice[1] in ("buy_in", "sit", "sit_in", "rebuy", "rematch"):
                least, most = (round(100 * limits[end]) for end in ("least", "most"))
                amount = {"amount": self.chance.randint(least, most) / 100}
            self.evening.act(*choice, wait=True, **amount)
        return choice

    def host(self, action, **fields):
        host = self.evening.view["host"]
        if may := host in self.evening.present and action in self.offered(host):
            self.evening.act(host, action, **fields)
        return may

    def anybody(self):
        """Players twice as often as the rest, who include the removed."""
        seated = [seat["person"] for seat in self.evening.view["seats"] if seat["person"]]
        return self.pick([*self.evening.room.table.people, *seated])

    def play(self, moves):
        for _move in range(moves):
            self.go_on()

    def go_on(self):
        evening, room = self.evening, self.evening.room
        wait, step, mover = evening.view["waits_for"], room.step, room.mover
        if mover in evening.present and room.view(mover)["legal"] and self.chance.random() < 0.8:
            evening.move(mover, self.a_move())
        elif step and (not wait or self.chance.random() < 0.5):
            evening.tick(self.a_move() if step.kind == "bot" else None)
        elif wait["reason"] == "players":
            if not self.somebody("sit_in", "rebuy", "sit", "return"):
                self.come_back(self.pick(wait["people"]) or self.anybody())
        elif (who := self.pick(wait["people"])) not in evening.present:
            self.come_back(who)
        elif wait["reason"] == "continue" and self.host("deal"):
            return
        elif wait["reason"] in ("start", "resume", "continue", "rematch"):
            evening.act(who, wait["reason"])
        elif wait["reason"] == "rebuy":
            self.host("decline_rebuy")

    def a_move(self):
        """Mostly one that brings the hand's end nearer."""
        state = self.evening.room.table.dealing.match.state
        legal = [str(move) for move in state.legal_moves]
        quick = [move for move in legal if move in ("knock", "pass", "f", "rebuy")]
        return self.pick(quick if quick and self.chance.random() < 0.6 else legal)

    def end_the_game(self):
        if self.host("last_deal"):
            for _move in range(20):
                if not self.evening.view["finished"]:
                    self.go_on()

    def come_back(self, who):
        if who in self.evening.rights.people.values():
            self.evening.wake(who)
        elif who in self.evening.keys:
            self.evening.use_key(who)
        else:
            self.evening.join(self.pick(NAMES), watch=False)

    @initialize(cards=shuffles, guests=st.integers(1, 4))
    def open_the_table(self, cards, guests):
        self.chance.seed(cards)
        self.evening = Evening(*self.house_rules(), self.chance, self.reached)
        for name in NAMES[:guests]:
            self.evening.join(name, watch=False, beside=self.now_and_then_somebody())
            self.somebody("buy_in")

    @rule(then=moves)
    def somebody_comes(self, then):
        if self.chance.random() < 0.3:
            self.host("add_bot", bot="random")
        elif len(self.evening.rights.people) < MOST_DEVICES:
            watch, beside = self.chance.random() < 0.2, self.now_and_then_somebody()
            self.evening.join(self.pick(NAMES), watch=watch, beside=beside)
        self.play(then)

    @rule(then=moves)
    def somebody_gets_up_or_sits_down(self, then):
        self.somebody("leave", "unshare" if self.chance.random() < 0.4 else "leave")
        self.play(2 * then)
        if self.chance.random() < 0.7:
            self.somebody("sit")

    @rule(then=moves)
    def somebody_takes_a_break(self, then):
        self.somebody("sit_out", "rematch", "show")
        self.play(2 * then)
        self.somebody("rebuy")
        self.somebody("sit_in", "return", "sit")

    @rule(then=moves)
    def a_phone_sleeps_or_wakes(self, then):
        if who := self.pick(self.evening.rights.people.values()):
            (self.evening.sleep if who in self.evening.present else self.evening.wake)(who)
        self.play(then)

    @rule(then=moves)
    def a_bot_stands_in(self, then):
        self.host("stand_in", person=self.anybody())
        self.play(then)

    @rule(then=moves, handed_back=st.booleans())
    def a_key_is_made_and_used(self, then, handed_back):
        evening = self.evening
        if handed_back:
            self.host("hand_back", person=self.anybody())
        else:
            self.somebody("move_device")
        self.play(then)
        if who := self.pick(evening.keys):
            evening.use_key(who, self.now_and_then_somebody())

    @rule(then=moves)
    def somebody_asks_to_be_let_in(self, then):
        self.evening.ask_to_be(self.anybody(), self.now_and_then_somebody())
        self.play(then)
        if request := self.pick(self.evening.applicants):
            self.host(self.pick(["let_in", "let_in", "turn_away"]), request=request)

    @rule(then=moves)
    def the_host_merges_two(self, then):
        person, into = self.anybody(), self.anybody()
        self.host("merge", person=person, into=into, device=self.pick([person, person, into]))
        self.play(then)

    @rule(then=moves)
    def the_host_steps_in(self, then):
        self.host(self.pick(["remove", "remove", "make_host", "pause"]), person=self.anybody())
        self.play(then)

    @rule(then=moves)
    def the_game_changes(self, then):
        evening = self.evening
        if self.chance.random() < 0.6:
            self.end_the_game()
        guests = [who for who in evening.present if who != evening.view["host"]]
        if (who := self.pick(guests)) and "rematch" in self.offered(who):
            if self.chance.random() < 0.7:
                evening.act(who, "rematch")
            evening.sleep(who)
        self.somebody("buy_in")
        self.host("lobby")
        game, options = self.house_rules()
        self.host("set_options", game=game, options=options)
        seats = [seat["person"] for seat in self.evening.view["seats"]]
        self.host("order_seats", people=self.chance.sample(seats, len(seats)))
        self.play(then)

    @rule(then=moves)
    def the_server_restarts(self, then):
        self.evening.restart()
        self.play(then)


class EveningsWithRealCards(Evenings):
    """Hypothesis leaves rules out at random, so this comes between them instead."""

    @invariant()
    def somebody_fetches_real_cards(self):
        evening = self.evening
        if self.chance.random() < 0.8:
            return
        self.end_the_game()
        self.host("lobby")
        people = [seat for seat in evening.view["seats"] if not seat["bot"]]
        game, options = self.house_rules()
        options |= {"real_cards": True}
        if len(people) > 1:
            self.host("set_options", game=game, options=options)
        if evening.view["options"]["real_cards"]:
            RealGame(evening).play()


@pytest.fixture
def chance(monkeypatch):
    """The evening's luck, with which the room shuffles too."""
    chance = Random()
    for module in ("modes.dealt", "modes.real_cards", "codec.phases"):
        monkeypatch.setattr(f"viuda.room.{module}.SystemRandom", lambda: chance)
    return chance


@pytest.mark.soak
def test_the_right_people_win_and_pay_and_nobody_peeks(chance):
    reached = Counter()
    runs = (
        (Evenings, OPEN_ENDED * 3 + WIDOW_GAMES[:1], sized(6, 26)),
        (Evenings, WIDOW_GAMES + STUD * 2, sized(6, 26)),
        (EveningsWithRealCards, WIDOW_GAMES + STUD + OPEN_ENDED[:1], sized(3, 26)),
    )
    for number, (machine, games, examples) in enumerate(runs):
        run_state_machine_as_test(
            seed(number)(partial(machine, games, reached, chance)),
            settings=settings(
                max_examples=examples,
                stateful_step_count=50,
                deadline=None,
                database=None,
                phases=[Phase.generate],
                suppress_health_check=list(HealthCheck),
            ),
        )
    print(*(f"{count:6} {state}" for state, count in sorted(reached.items())), sep="\n")
    assert not WANTED.union(sized((), WANTED_IN_THE_SOAK)) - set(+reached)


@pytest.mark.soak
def test_uneven_buy_ins_are_settled_to_the_cent(chance):
    """An open-ended game seldom ends by chance, so here every few steps end one."""
    reached = Counter()
    games = [("stud", IN_EUROS)] * 3 + [("stud", IN_EUROS | {"most_buy_in": 5, "limit": "limit"})]
    games.append(("stud", IN_EUROS | {"open_ended": False}))
    for cards in range(sized(2, 40)):
        machine = Evenings(games, reached, chance)
        machine.open_the_table(cards, guests=3)
        steps = [machine.somebody_comes, machine.somebody_gets_up_or_sits_down]
        steps += [machine.somebody_takes_a_break, machine.a_phone_sleeps_or_wakes]
        steps += [machine.the_host_merges_two, machine.the_server_restarts]
        try:
            for _game in range(6):
                for step in (*chance.sample(steps, 4), machine.the_game_changes):
                    step(then=4)
        except AssertionError:
            print("\n".join(machine.evening.diary))
            raise
    assert reached["a game of uneven buy-ins"] > 1 and reached["rebuy"], reached


@pytest.mark.soak
def test_whoever_leaves_ahead_can_still_win(chance):
    """By chance the leader seldom leaves just before the end, so here they always do."""
    reached = Counter()
    for cards in range(sized(6, 100)):
        machine = Evenings(OPEN_ENDED, reached, chance)
        machine.open_the_table(cards, guests=3)
        machine.play(25)
        evening = machine.evening
        leader = max(evening.view["seats"], key=lambda seat: seat["chips"])["person"]
        evening.act(leader, "leave")
        machine.play(6)
        machine.end_the_game()
    assert reached["a winner who has left"] > 1, reached
