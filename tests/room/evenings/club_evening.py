"""An evening at a table that comes to belong to a club, with a model of the club beside it."""

from collections import Counter

from tests.club.books import Books
from tests.room.evenings.evening import Evening
from tests.room.evenings.money import among_people, hundredths
from viuda.club.runtime import outbox
from viuda.club.tables import members_at_table


class ClubEvening(Evening):
    """The club's organiser never plays, and each member is at most one person at the table."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.books = Books(now=self.room.now)
        self.members, self.tokens = {}, {}  # By person, and by member.
        self.merged, self.removed = {}, set()  # Into whom each name was merged.
        self.corrected, self.settled = Counter(), Counter()

    def new_member(self):
        token = self.secret()
        who = self.books.join("Bo", token).club.caller(token).id
        self.tokens[who] = token
        return who

    def here(self, member):
        """The person that a member is at the table, unless its host has removed them."""
        people = self.room.table.people
        found = (who for who, each in self.members.items() if each == member and who in people)
        return next((who for who in found if not people[who].removed), None)

    def merge(self, person, into):
        super().merge(person, into)
        if person in self.members:
            assert into not in self.members, "only an organiser merges two members"
            self.members[into] = self.members.pop(person)

    # What the organiser does

    def match(self, person):
        member = self.new_member()
        if self.tried(
            f"{person} is member {member}", lambda: self.books.bring_in(self.room, {person: member})
        ):
            self.reached["a table brought in with its games"] += bool(
                self.money.settled and not self.members
            )
            self.members[person] = member
            self.follow(member, None, self.tokens[member])

    def let_back_in(self, member):
        key, token = self.secret(), self.secret()
        self.books.act("hand_back", member=member, key=key)
        if self.chance.random() < 0.5:
            self.follow(member, self.tokens[member], None)
        self.books.claim(key, token)
        self.reached["a member let back in"] += 1
        self.follow(member, self.tokens[member], token)

    def merge_at_the_club(self, member):
        """They joined the club again from another phone."""
        again = self.new_member()
        self.books.act("merge", member=again, into=member)
        self.merged[again] = member, self.tokens[member], self.tokens[again]
        self.follow(member, self.tokens[member], self.tokens[again])

    def unmerge(self, again):
        member, before, since = self.merged.pop(again)
        if self.tokens.get(member) == since:
            self.books.act("unmerge", member=again)
            self.reached["a merge undone"] += 1
            self.rights.dead.discard(before)
            self.rights.seats.pop(before, None)
            self.rights.devices.pop(before, None)
            self.follow(member, since, before, dead=False)

    def remove(self, member):
        who, was_owner = self.here(member), self.here(member) == self.owner
        self.books.act("remove", member=member)
        self.removed.add(member)
        self.reached["a member removed from a game"] += bool(self.money.game and self.seat(who))
        if who:
            self.leave(who)
        self.follow(member, self.tokens[member], None, owner_goes=was_owner)
        del self.tokens[member]

    def follow(self, member, old, new, *, dead=True, owner_goes=False):
        """The member's token has changed, and the table follows as it is next used."""
        self.diary.append(f"member {member} has {new} for {old}")
        self.tokens[member], who = new, self.here(member)
        for sharer in [p for p in self.rights.people.values() if self.rights.device_of(p) == old]:
            if dead or sharer == who:
                self.cut_off(sharer)
        if who:
            self.take_over(new, who) if new else self.cut_off(who)
        self.room.change(lambda table: members_at_table.in_step(table, self.books.club))
        if owner_goes:
            self.owner = self.room.table.hosts.owner
            assert self.owner != who, "a table does not stay with somebody who is removed"
        self.compare()
        self.look_back()
        self.wake()

    def correct(self, member, other):
        self.books.correct({member: 0.07, other: -0.07}, "tonight")
        self.corrected.update({member: 7, other: -7})

    def pay(self):
        """One of the suggested payments between members, after which the rest stand."""
        plan = self.books.ledger()["payments"]
        if found := [
            each for each in plan if {each["payer"], each["payee"]} <= {*self.members.values()}
        ]:
            made = self.chance.choice(found)
            self.books.pay(made["payer"], made["payee"], made["amount"], "all")
            self.settled[made["payer"]] += hundredths(made["amount"])
            self.settled[made["payee"]] -= hundredths(made["amount"])
            self.reached["a payment made"] += 1
            assert self.books.ledger()["payments"] == [each for each in plan if each is not made]

    # The messages

    def take_a_step_of_the_post(self):
        """Any one step, in any order, as processes that crash and overtake each other would."""
        books, room = self.books, self.room
        match self.chance.choice(["read", "read", "strike out", "forget", "restart"]):
            case "read":
                books.read_a_message(room)
            case "strike out":
                room.change(lambda table: outbox.struck_out(table, books.club))
                self.compare()
            case "forget":
                books.change(lambda club: outbox.unlisted(club, room.table.id, room.table))
            case "restart":
                self.reached["a restart with a message on its way"] += room.table.has_messages
                books.restart()
                self.restart()

    def check_the_club(self):
        self.books.exchange(self.room)
        self.compare()
        expected, owed, games = {}, Counter(), self.money.settled
        for game, taken, _won in games:
            people = game.stakes.keys() - game.bots
            owed.update(among_people({who: taken[who] - game.paid[who] for who in people}))
            for who, stakes in game.stakes.items():
                counts = {"paid": game.stake * stakes, "taken": taken[who], "stakes": stakes * 100}
                expected.setdefault(who, Counter()).update(counts, rebuys=game.rebuys[who] * 100)
        ledger = self.books.ledger()
        assert ledger["games"] == len(games)
        rows = {row["member"]: row for row in ledger["people"]}

        def counted(row):
            return +Counter({n: hundredths(row[n]) for n in ("paid", "taken", "stakes", "rebuys")})

        for who, member in self.members.items():
            own, row = +expected.pop(who, Counter()), rows.pop(member, Counter())
            balance = own["taken"] - own["paid"] + self.corrected[member]
            assert counted(row) == own, f"member {member}"
            assert hundredths(row["balance"]) == balance
            due = owed[who] + self.corrected[member] + self.settled[member]
            # A share is rounded in each game with a bot.
            assert abs(hundredths(row["due"]) - due) < max(sum(bool(g.bots) for g, *_ in games), 1)
        guests = [sorted(counted(row).items()) for row in rows.values() if row["member"] != 1]
        assert sorted(guests) == sorted(sorted((+each).items()) for each in expected.values())
        self.reached["a club's ledger with members and guests"] += bool(guests and self.members)
