"""A table and its models side by side. Every change is told to both, and then they are compared."""

from collections import Counter

from tests.room.evenings.blinds import Blinds
from tests.room.evenings.money import Money, hundredths, renamed
from tests.room.evenings.reading_back import Reader
from tests.room.evenings.rights import Rights, cards_in
from tests.room.evenings.waits import check_the_wait
from tests.room.sitting import ANA, Sitting
from tests.soak import sized
from viuda.errors import ViudaError
from viuda.room.model.phases import Dealing, Finished
from viuda.room.model.secrets import hashed
from viuda.room.money.standings import ledger_json
from viuda.room.people import devices, merging
from viuda.room.play import clock
from viuda.room.views.history import hand_json, reader_of, replay_json

# What a person may be offered and still be refused, for what they name or for who is there.
MAY_BE_REFUSED = {"start", "sit", "add_bot", "set_options", "remove", "stand_in", "merge"}
MAY_BE_REFUSED |= {"hand_back", "make_host"}
ENDS_A_STAND_IN = {"return", "rematch", "start", "leave", "sit_out", "sit_in"}


class Evening:
    """`reached` counts the states that a run has been through."""

    def __init__(self, game, options, chance, reached: Counter):
        self.room, self.chance, self.reached = Sitting(game, 1, **options), chance, reached
        self.money, self.rights, self.blinds, self.reader = Money(), Rights(), Blinds(), Reader()
        self.rights.take_over("Ana", ANA)
        self.money.asked.add(ANA)
        self.owner, self.stood_in, self.sitting_out = ANA, set(), set()
        self.keys, self.applicants, self.diary, self.secrets = {}, {}, [], 0
        self.view, self.last_event, self.last_hand = self.room.view(), 0, 0
        self.dealt_hands = []

    def secret(self):
        self.secrets += 1
        return f"secret {self.secrets}"

    @property
    def present(self):
        return [who for who in self.rights.people.values() if who not in self.room.asleep]

    @property
    def away(self):
        with_devices = set(self.rights.people.values())
        return self.room.asleep | self.stood_in | (self.room.table.people.keys() - with_devices)

    def seat(self, who):
        return next((seat for seat in self.view["seats"] if seat["person"] == who), None)

    def tried(self, what, change, *, may_be_refused=True):
        self.diary.append(what)
        try:
            change()
        except ViudaError as refusal:
            assert may_be_refused, f"{what}: {refusal.code}"
            self.diary[-1] += f" ({refusal.code})"
            return False
        return True

    # What people do

    def join(self, name, *, watch, beside=None):
        token = self.secret()
        device = self.rights.device_of(beside) or token
        if self.tried(
            f"{name} joins {beside}", lambda: self.room.join(name, device, watch=watch, wait=True)
        ):
            who = self.room.table.counts.people
            self.rights.devices[token] = device
            self.rights.take_over(token, who)
            if not watch:
                self.money.asked.add(who)
            self.compare()

    def sleep(self, who):
        self.tried(
            f"{who} sleeps", lambda: self.room.sleep(*self.rights.beside(who)), may_be_refused=False
        )
        self.compare()

    def wake(self, who=None):
        people = self.rights.beside(who)
        if who in self.room.asleep and len(people) == 1:
            self.stood_in.discard(who)
        self.tried(f"{who} is heard", lambda: self.room.wake(*people), may_be_refused=False)
        if self.room.table.version != self.view["version"]:
            self.compare()
        if self.owner in self.present:
            assert self.view["host"] == self.owner, "the role returns"

    def act(self, who, action, **fields):
        key, other = self.secret(), fields.get("person")
        if not self.tried(
            f"{who}: {action} {fields}",
            lambda: self.room.act(who, action, key=key, **fields),
            may_be_refused=action in MAY_BE_REFUSED,
        ):
            return
        money, game = self.money, self.money.game
        self.reached[action] += 1
        if "amount" in fields:
            money.choices[who] = (hundredths(fields["amount"]),)
        # Anybody may be holding the host's device, if it is shared.
        for_the_host = who == self.view["host"] and self.rights.shares(who)
        if action in ENDS_A_STAND_IN and not (for_the_host and action in ("start", "rematch")):
            self.stood_in.discard(who)
        match action:
            case "sit" if game and game.open_ended and self.seat(who):
                self.reached["a leaving taken back"] += 1
            case "sit" | "rematch":
                if action == "sit" or (self.has_a_place(who) and who not in self.stood_in):
                    money.asked.add(who)
            case "leave":
                self.leave(who)
            case "unshare":
                assert self.rights.shares(who)
                assert who != self.owner, "a table keeps its owner"
                self.leave(who)
                self.cut_off(who)
            case "remove":
                assert other != self.owner, "nobody removes the owner"
                self.leave(other)
                self.cut_off(other)
            case "sit_out":
                self.sitting_out.add(who)
                if self.seat(who)["kept"]:
                    game.buying.discard(who)
            case "sit_in" | "rebuy":
                if action == "sit_in":
                    self.sitting_out.discard(who)
                if who not in game.stakes or not (action == "sit_in" or self.seat(who)["kept"]):
                    game.buying.add(who)
            case "last_deal":
                game.last_deal = True
            case "stand_in":
                self.stood_in.add(other)
            case "move_device":
                self.keys[who] = key
            case "hand_back":
                self.cut_off(other)
                self.keys[other] = key
            case "let_in":
                token, other = self.applicants.pop(fields["request"])
                if self.rights.device(token) != token:
                    self.rights.dead.add(token)
                    self.reached["a move onto a shared device"] += 1
                self.take_over(token, other)
            case "turn_away":
                self.rights.dead.add(self.applicants.pop(fields["request"])[0])
            case "merge":
                if fields["device"] == fields["into"] and self.rights.token_of(fields["into"]):
                    self.cut_off(other)
                self.merge(other, fields["into"])
            case "make_host" if who == self.owner:
                self.owner = other
            case "set_options":
                seated = {seat["person"] for seat in self.view["seats"]}
                if money.costs_more(self.view["options"], self.room.table.options, seated):
                    money.raise_the_stake(seated)
        self.compare()
        if action in ("hand_back", "let_in", "merge"):
            told = {"hand_back": "handed_back", "let_in": "let_in", "merge": "merged"}[action]
            assert told in self.room.notices()[-8:], "nobody takes over a person in secret"
            self.look_back()
            self.wake()

    def has_a_place(self, who):
        waiting = {each["person"] for each in self.view["watchers"] if each["waiting"]}
        seat = self.seat(who)
        return who in waiting or (seat and (not seat["leaving"] or who in self.room.table.line))

    def leave(self, who):
        for people in (self.money.asked, self.stood_in, self.sitting_out):
            people.discard(who)
        if game := self.money.game:
            game.buying.discard(who)
            if not game.open_ended and who in game.stakes:
                game.forfeited.add(who)

    def cut_off(self, who):
        self.reached["one of a device's people cut off"] += self.rights.shares(who)
        self.rights.cut_off(who)
        self.keys.pop(who, None)
        for request, (token, person) in list(self.applicants.items()):
            if person == who or self.rights.device(token) in self.rights.dead:
                del self.applicants[request]
                self.rights.dead.add(token)

    def take_over(self, token, who):
        self.cut_off(who)
        self.rights.take_over(token, who)
        self.room.asleep.discard(who)
        self.stood_in.discard(who)
        if (seat := self.seat(who)) and seat.get("dealt_in") and not self.view["hand_over"]:
            self.reached["a seat taken over in mid-hand"] += 1

    def merge(self, person, into):
        if game := self.money.game:
            self.reached["a merge during a game"] += bool({person, into} & game.stakes.keys())
        if into in self.rights.beside(person):
            seats = self.rights.seats
            seats[self.rights.token_of(into)] |= seats[self.rights.token_of(person)]
            self.room.asleep.discard(into)
            self.room.asleep |= {into} if person in self.room.asleep else set()
        elif token := self.rights.token_of(person):
            asleep = person in self.room.asleep
            self.cut_off(person)
            self.rights.dead.discard(self.rights.device(token))
            self.take_over(token, into)
            self.room.asleep |= {into} if asleep else set()
        self.cut_off(person)
        self.room.asleep.discard(person)
        self.money.merge(person, into)
        self.blinds.merge(person, into)
        [self.owner] = renamed({self.owner}, person, into)
        # The rules do not say which of two places is kept, so its state is the table's to tell.
        table = self.room.table
        if into not in (*table.line, *getattr(table.phase, "asked", ())):
            self.money.asked.discard(into)
        for people, state in ((self.stood_in, "STAND_IN"), (self.sitting_out, "SITTING_OUT")):
            people -= {person, into}
            seat = table.state_of(table.people[into])
            people |= {into} if seat and seat.name == state else set()

    def ask_to_be(self, who, beside=None):
        token, onto = self.secret(), self.rights.device_of(beside)
        if self.tried(f"{onto} asks to be {who}", lambda: self.room.apply(who, token, onto)):
            self.rights.devices[token] = onto or token
            self.applicants[self.room.table.version] = token, who
            self.compare()

    def use_key(self, who, formerly=None):
        """On a new device, or on that of somebody who `formerly` went by another name."""
        key, token, old = self.keys[who], self.secret(), self.rights.device_of(formerly)
        own = self.rights.token_of(who)

        def claim(table):
            if old:
                return merging.claim_as_oneself(table, key, token, old)
            return devices.claim(table, key, token)

        if not self.tried(f"{formerly} uses {who}'s key", lambda: self.room.change(claim)):
            del self.keys[who]
            return
        self.reached["a move to another device" if own else "a seat handed back"] += 1
        if own:
            self.rights.seats[token] = self.rights.seats[own]
        stood_in = own and who in self.stood_in and who not in self.room.asleep
        self.take_over(token, who)
        self.stood_in |= {who} if stood_in else set()
        if old and formerly != who:
            self.give_up(formerly, who, by_the_hosts_word=not own)
        self.compare()
        self.look_back()
        self.wake(who)

    def give_up(self, person, who, *, by_the_hosts_word):
        """A name that its device has given up pays for nothing more."""
        self.cut_off(person)
        seats = [self.seat(each) for each in (person, who)]
        playing = [bool(self.money.game and seat and not seat["kept"]) for seat in seats]
        if by_the_hosts_word and not all(playing):
            return self.merge(person, who)
        self.reached["a name given up"] += 1
        self.money.asked.discard(person)
        if game := self.money.game:
            game.buying.discard(person)
        if not playing[0]:
            self.leave(person)
        [self.owner] = renamed({self.owner}, person, who)
        return None

    def move(self, who, move):
        self.reached["a move on a shared device"] += self.rights.shares(who)
        self.room.change(lambda table: clock.picked_up(table, who))
        self.stood_in.discard(who)
        self.tried(f"{who}: {move}", lambda: self.room.move_by(who, move), may_be_refused=False)
        self.compare(rebuying=who if move == "rebuy" else None, a_move=True)

    def tick(self, move=None):
        step = self.room.step
        self.reached[f"a step: {step.kind}"] += 1
        self.reached["a stand-in's move"] += step.kind == "bot" and self.room.mover in self.away
        self.tried(f"{step.kind}: {move}", lambda: self.room.tick(move), may_be_refused=False)
        self.compare(a_move=step.kind != "deal")

    def restart(self):
        self.diary.append("the server restarts")
        self.reached["a restart in mid-hand"] += self.view["to_act"] is not None
        self.room.restart()
        self.compare()

    # What must hold

    def compare(self, rebuying=None, *, a_move=False):
        """The slow checks come after all but a move in mid-hand, and after a share of those."""
        before, view = self.view, self.room.view()
        self.view = view
        self.reached["a comparison"] += 1
        self.follow_the_game(before, view, rebuying)
        self.money.check(ledger_json(self.room.table), view["hand_over"])
        if not a_move or view["hand_over"] or self.chance.random() < sized(0.15, 1):
            self.reader.check(self.room, self.chance)
            self.check_devices()
        self.reached[f"a wait for {check_the_wait(self.room, self.present)}"] += 1
        self.reached["a deputy"] += view["host"] != view["owner"]
        assert view["owner"] == self.owner
        if view["hand_over"] and self.last_hand != view["hand"]:
            self.last_hand = view["hand"]
            self.dealt_hands.append(view["hand"])
            self.look_back([view["hand"]])

    def follow_the_game(self, before, view, rebuying):
        money = self.money
        if view["hand"] != before["hand"]:
            if money.game is None:
                self.start(view)
            self.deal(view)
        if (game := money.game) is None:
            return
        for event in view["events"]:
            if event["id"] > self.last_event:
                assert event["id"] == self.last_event + 1, "no event is missed"
                self.last_event += 1
                game.follow(event)
                if event["kind"] == "rebuy":
                    who = game.seats[event["seat"]]
                    assert who == rebuying or self.seat(who)["bot"], "a rebuy is its owner's to ask"
                    self.reached["a rebuy in a widow game"] += 1
        if view["to_act"] is not None and view["result"] and view["result"]["hand"] == view["hand"]:
            stayed = {seat["person"] for seat in view["seats"] if seat["dealt_in"]} - game.forfeited
            assert {game.seats[view["to_act"]]} < stayed, "a rebuy is offered to no purpose"
        phase = self.room.table.phase
        hand = phase.last if isinstance(phase, Finished) else phase.match.state
        prelude = phase.match.prelude if isinstance(phase, Dealing) else hand.prelude
        self.rights.follow(view["hand"], prelude + hand.events)
        if view["hand_over"]:
            back = {seat["person"] for seat in view["seats"]} & game.stakes.keys()
            back -= {seat["person"] for seat in before["seats"]}
            self.reached["a return with chips"] += bool(back and game.open_ended)
            money.between_hands(view)
            self.blinds.sit(view)
        if view["finished"]:
            self.finish(view)

    def start(self, view):
        self.money.start(view, self.away)
        self.blinds, self.sitting_out = Blinds(), set()
        self.blinds.sit(view)
        self.reached[f"a game of {view['game']}"] += 1
        self.reached["a seat kept"] += any(seat["kept"] for seat in view["seats"])
        self.reached["a stake asked for and paid while away"] += any(
            not seat["bot"] and not seat["kept"] and seat["person"] in self.away
            for seat in view["seats"]
        )

    def deal(self, view):
        game, seats = self.money.game, [seat["person"] for seat in view["seats"]]
        game.deal(seats)
        self.rights.deal(view["hand"], view)
        if game.open_ended:
            big = next(e["seat"] for e in view["events"][::-1] if e["kind"] == "big_blind")
            seated = {seat["person"] for seat in view["seats"] if not seat["kept"]}
            missing = self.sitting_out | (game.stakes.keys() - seated)
            ready = game.holders(game.chips).keys() - missing
            self.reached["a wait for the big blind"] += bool(ready & self.blinds.owing)
            self.blinds.deal(view, big, ready, missing)

    def finish(self, view):
        game, seated = self.money.game, {seat["person"] for seat in view["seats"]}
        self.reached["a game that ends after a forfeit"] += bool(game.forfeited)
        self.reached["a forfeit by the last with chips"] += not game.holders(game.chips)
        self.reached["a winner who has left"] += bool(game.winners() - seated)
        each = {game.paid[who] / count for who, count in game.stakes.items()}
        self.reached["a game of uneven buy-ins"] += game.open_ended and len(each) > 1
        self.money.finish(view)

    def check_devices(self):
        room, rights = self.room, self.rights
        rights.check_view(None, self.view)
        for token, who in rights.people.items():
            device, beside = rights.device(token), rights.beside(who)
            assert room.table.caller(device, who).id == who
            view, unnamed = room.view_on(device, who), room.view_on(device)
            if len(beside) > 1:
                assert {each["person"] for each in unnamed["sharing"]} == beside
                rights.check_view(None, unnamed)
            else:
                assert unnamed is view
            rights.check_view(token, view)
            assert ("delete" in view["me"]["can"]) <= (who == self.owner)
            assert not view["legal"] or view["seats"][view["to_act"]]["person"] == who
        for token, _who in self.applicants.values():
            visitor = room.table.visitor(hashed(token))
            assert cards_in(room.view_of(visitor)) == cards_in(self.view)
        assert not any(map(room.table.acts_for, rights.dead)), "an old token still works"

    def look_back(self, hands=None):
        """Past hands and their records, for every device. By default the last, and any other."""
        if hands is None and self.last_hand:
            hands = {self.last_hand, self.chance.choice(self.dealt_hands)}
        for number in hands or ():
            hand = self.room.past_hand(number)
            for token in (None, *self.rights.people):
                person = token and self.room.table.people[self.rights.people[token]]
                seat = reader_of(hand, person)
                assert seat == self.rights.seats[token].get(number), f"{token} in hand {number}"
                self.rights.check(token, number, hand_json(hand, person, "en")["events"])
                self.rights.check(token, number, hand.record_seen_by(seat).fields["actions"])
                if self.chance.random() < 0.1:
                    for step in replay_json(hand, person, "en")["steps"]:
                        self.rights.check(token, number, [step["seats"], step.get("widow")])
