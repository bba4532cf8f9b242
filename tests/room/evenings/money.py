"""Who paid and who is owed, by the rules alone. It shares no code with the room.

It is told what people did, and reads from a spectator's view only who sits where and what
happened in each hand. Money is in hundredths.
"""

from collections import Counter
from fractions import Fraction


def hundredths(amount):
    return round(amount * 100)


def renamed(people, person, into):
    return {into if who == person else who for who in people}


def add_up(count, person, into):
    if person in count:
        count[into] += count.pop(person)


def among_people(nets):
    """The smaller of what they won and lost changes hands, and the larger side shares it."""
    won, lost = (sum(max(sign * net, 0) for net in nets.values()) for sign in (1, -1))
    return {
        who: Fraction(net * min(won, lost), won if net > 0 else lost)
        for who, net in nets.items()
        if net
    }


def in_money(options):
    return bool(options["currency"]) and "blinds" in options


def price(options, choices):
    """The stake, unless they have made a choice that the table allows."""
    stake = hundredths(options["stake"])
    if not (in_money(options) and options["open_ended"]):
        return stake
    least, most = (hundredths(options[f"{end}_buy_in"] or 0) or stake for end in ("least", "most"))
    return min((each for each in choices if least <= each <= most), default=stake)


class Game:
    """One game's stakes and chips, by person."""

    def __init__(self, view, choices):
        self.choices, self.paid, self.bought = choices, Counter(), Counter()
        self.options = options = view["options"]
        self.open_ended = options.get("open_ended", False)
        self.stake = hundredths(options["stake"])
        self.stack = options.get("chips") or options["stack"]
        self.stakes, self.rebuys, self.chips = Counter(), Counter(), Counter()
        self.began, self.bets, self.seats = Counter(), Counter(), []
        self.forfeited, self.buying, self.last_deal = set(), set(), False
        self.bots = {seat["person"] for seat in view["seats"] if seat["bot"]}

    def buy(self, person):
        self.rebuys[person] += person in self.stakes
        self.stakes[person] += 1
        paid = price(self.options, self.choices.get(person, ()))
        if in_money(self.options) and self.options["most_buy_in"] and self.open_ended:
            paid = min(paid, hundredths(self.options["most_buy_in"]) - self.chips[person])
        chips = paid if in_money(self.options) else self.stack
        self.paid[person] += paid
        self.bought[person] += chips
        self.chips[person] += chips

    def deal(self, seats):
        self.seats, self.began = seats, self.chips.copy()

    def follow(self, event):
        kind, amount = event["kind"], event["amount"]
        person = None if event["seat"] is None else self.seats[event["seat"]]
        if kind in ("bet", "raise"):
            amount -= self.bets[person]
        if kind in ("small_blind", "big_blind", "call", "bet", "raise"):
            self.bets[person] += amount
        if kind in ("small_blind", "big_blind", "call", "bet", "raise", "pay"):
            self.chips[person] -= amount
        elif kind in ("refund", "win", "rebuy"):
            self.chips[person] += amount
        if kind == "rebuy":
            self.rebuys[person] += 1
            self.stakes[person] += self.options["rebuy_stakes"]
            self.paid[person] += self.stake * self.options["rebuy_stakes"]
        # A round's cards end the round before, but the first come after the blinds.
        if kind == "hand" or (kind == "deal" and not (event["cards"] and event["down"])):
            self.bets.clear()

    def holders(self, chips):
        """Those who stayed and have some of these chips."""
        return {who: held for who, held in chips.items() if held and who not in self.forfeited}

    def shares(self, *counts):
        """The pot, by the first count of chips in which somebody who stayed has any."""
        held = next(filter(None, map(self.holders, counts)), self.stakes)
        each = Fraction(self.paid.total(), sum(held.values()))
        return {who: each * held.get(who, 0) for who in self.stakes}

    def winners(self):
        if self.open_ended:
            scores = {who: self.chips[who] - self.bought[who] for who in self.stakes}
        else:
            scores = self.holders(self.chips) or self.holders(self.began)
        return {who for who, score in scores.items() if score == max(scores.values())}

    def merge(self, person, into):
        """If both have paid, at most one still has a seat, so only an open-ended game has both."""
        for count in (self.stakes, self.rebuys, self.chips, self.began, self.bets):
            add_up(count, person, into)
        for count in (self.paid, self.bought):
            add_up(count, person, into)
        self.forfeited = renamed(self.forfeited, person, into)
        self.seats = [into if who == person else who for who in self.seats]
        self.buying -= {person, into}


class Money:
    def __init__(self):
        self.game = None
        self.settled = []  # For each finished game: it, what each took, and who won.
        self.choices = {}  # The buy-in that each has chosen, under each of their names.
        self.asked = set()  # Those who have agreed to a game that they have yet to pay for.

    def start(self, view, away):
        self.game = Game(view, self.choices)
        for seat in view["seats"]:
            who = seat["person"]
            if seat["bot"] or who in self.asked or who not in away:
                self.game.buy(who)
            assert seat["kept"] == (who not in self.game.stakes), f"{seat['name']}'s consent"
            self.asked.discard(who)

    def costs_more(self, old, new, seated):
        chosen = [(), *(self.choices.get(who, ()) for who in seated)]
        dearer = any(price(new, choices) > price(old, choices) for choices in chosen)
        return dearer or old["currency"] != new["currency"]

    def raise_the_stake(self, seated):
        """Whoever asked to play again had the old stake in mind."""
        self.asked -= seated & {who for game, _taken, _won in self.settled for who in game.stakes}

    def between_hands(self, view):
        """In open-ended stud, those who have asked for chips get them now."""
        game = self.game
        game.bots |= {seat["person"] for seat in view["seats"] if seat["bot"]}
        for seat in view["seats"]:
            if (who := seat["person"]) and game.open_ended and not game.last_deal:
                newcomer = who not in game.stakes and (who in self.asked or seat["bot"])
                if newcomer or who in game.buying or (seat["bot"] and not game.chips[who]):
                    game.buy(who)
                game.buying.discard(who)
                self.asked.discard(who)
            if who and not seat["kept"] and not view["finished"]:
                chips = 0 if who in game.forfeited else game.chips[who]
                assert seat["chips"] == chips, f"{seat['name']} has the wrong chips"
        seated = [seat for seat in view["seats"] if seat["person"]]
        stay = any(
            not (s["bot"] or (s["absent"] and s["person"] not in game.stakes)) for s in seated
        )
        left = game.stakes.keys() - game.bots - {seat["person"] for seat in seated}
        over = left and not stay if game.open_ended else len(game.holders(game.chips)) < 2
        assert view["finished"] == bool(game.last_deal or over)

    def finish(self, view):
        game, self.game = self.game, None
        shares = game.shares(game.chips, game.began)
        rows = {row["person"]: row for row in view["standings"]}
        taken = Counter({who: hundredths(row["taken"]) for who, row in rows.items()})
        # The rules do not say who gets an odd hundredth.
        assert rows.keys() == shares.keys()
        assert all(abs(taken[who] - share) < 1 for who, share in shares.items()), (taken, shares)
        if in_money(game.options) and game.open_ended:
            assert taken == game.chips, "chips are money, to the cent"
        for who, row in rows.items():
            assert hundredths(row["net"]) == taken[who] - game.paid[who]
        winners = game.winners()
        assert {who for who, row in rows.items() if row["won"]} == winners
        crowned = [view["seats"][seat]["person"] for seat in view["winners"]]
        assert set(crowned) == winners & {seat["person"] for seat in view["seats"]}
        assert not crowned or hundredths(view["prize"]) == taken[crowned[0]]
        self.settled.append((game, taken, winners))

    def merge(self, person, into):
        for game, taken, _won in self.settled:
            game.merge(person, into)
            add_up(taken, person, into)
        self.settled = [(*each, renamed(won, person, into)) for *each, won in self.settled]
        self.choices[into] = (*self.choices.get(into, ()), *self.choices.pop(person, ()))
        self.asked = renamed(self.asked, person, into)
        if self.game:
            self.game.merge(person, into)

    def check(self, ledger, hand_over):
        """A game in play counts as if it had ended with its last finished hand."""
        games = list(self.settled)
        if game := self.game:
            games.append((game, game.shares(game.chips if hand_over else {}, game.began), ()))
        rows = {row["person"]: row for row in ledger["people"]}
        bots = {row["name"] for row in rows.values() if row["bot"]}
        assert sum(hundredths(row["balance"]) for row in rows.values()) == 0
        assert rows.keys() == {who for game, _taken, _won in games for who in game.stakes}
        for who, row in rows.items():
            paid = sum(game.paid[who] for game, _taken, _won in games)
            assert hundredths(row["paid"]) == paid, row
            assert row["stakes"] == sum(game.stakes[who] for game, _taken, _won in games), row
            assert row["rebuys"] == sum(game.rebuys[who] for game, _taken, _won in games), row
            assert row["wins"] == sum(who in won for _game, _taken, won in games), row
            assert row["games"] == sum(who in game.stakes for game, _taken, _won in games), row
            owed = sum(taken.get(who, 0) for _game, taken, _won in games)
            assert abs(hundredths(row["balance"]) - (owed - paid)) < 1, (row, owed)
        left = Counter()
        for game, taken, _won in games:
            nets = {rows[who]["name"]: taken[who] - game.paid[who] for who in game.stakes}
            left.update(among_people({name: nets[name] for name in nets.keys() - bots}))
        for payment in ledger["payments"]:
            assert not {payment["from"], payment["to"]} & bots, "no bot pays or is paid"
            left[payment["from"]] += hundredths(payment["amount"])
            left[payment["to"]] -= hundredths(payment["amount"])
        # Shares are rounded in a game in play, and in each game with a bot.
        rounding = 1 + (len(games) + len(rows) if bots else 0)
        assert all(abs(each) < rounding for each in left.values()), "the payments do not settle up"
