"""Whatever is played at a club's table reaches its ledger once, on the night of its last hand."""

import pytest

from tests.club.books import Books, moment, refusal
from tests.room.sitting import ANA, BO, CAI, Sitting
from viuda.club.runtime import outbox
from viuda.club.tables import bringing_in, end_of_night
from viuda.club.views import club_json, open_games_json
from viuda.room.model.phases import Playing
from viuda.room.money import club_reports
from viuda.room.play.ending import ended

CASH = {"open_ended": True, "currency": "EUR", "stake": 20, "blinds": [1, 2]}
CHIPS = {"real_cards": True, "currency": "EUR", "stake": 20}


class Night:
    """Ana and Bo are members, and Cai is a guest. It is eight in the evening of New Year's Day."""

    def __init__(self, game="stud", people=3, **options):
        self.books, self.room = Books("Bo"), Sitting(game, people, **options)
        self.at("2026-01-01 20:00").books.bring_in(self.room, {ANA: 1, BO: 2})
        self.room.start()

    def at(self, time):
        self.books.now = self.room.now = moment(time)
        return self

    def kept_up(self):
        self.books.exchange(self.room)
        self.room.change(lambda table: end_of_night.closed(table, self.books.club, table.at))
        assert self.room.stored().table.club_link == self.room.table.club_link
        return self.books.exchange(self.room)

    @property
    def in_play(self):
        return isinstance(self.room.table.phase, Playing)

    def news(self):
        return [(n.kind, n.by, n.other) for n in self.books.club.news if n.kind != "joined"]


def folds(view):
    return "f" if "f" in view["legal"] else None


def test_open_ended_stud_ends_when_its_last_person_leaves_though_a_bot_stays():
    night = Night(**CASH)
    room = night.room.act(ANA, "add_bot", bot="random").play_hand(folds)
    played = room.balances()
    room.act(ANA, "leave").act(BO, "leave")
    assert night.in_play
    room.act(CAI, "leave")
    assert room.view()["finished"]
    assert night.kept_up().balances() == played
    assert sorted(played.values()) == [-1, 0, 0, 1]


def test_a_game_that_is_left_standing_ends_after_six_and_is_that_nights():
    night = Night(**CASH)
    played = night.room.play_hand(folds).balances()
    night.at("2026-01-02 05:59").kept_up()
    [still_open] = open_games_json(night.books.club, [night.room.table], "en")
    assert still_open["players"] == ["Ana", "Bo", "Cai"]
    books = night.at("2026-01-08 20:00").kept_up()
    assert (books.balances("2026-01-01"), books.balances("tonight")) == (played, {})
    assert open_games_json(night.books.club, [night.room.table], "en") == []


def test_a_game_at_dawn_gets_its_hour():
    night = Night(**CASH)
    night.at("2026-01-02 05:30").room.play_hand(folds)
    night.at("2026-01-02 06:29").kept_up()
    assert night.in_play
    assert night.at("2026-01-02 06:31").kept_up().ledger("2026-01-01")["games"] == 1


def test_a_hand_that_nobody_finished_counts_for_nothing_and_the_table_can_play_on():
    night = Night(**CASH)
    played = night.room.play_hand(folds).balances()
    night.room.act(ANA, "deal").move("cc")
    last_event = night.room.view()["events"][-1]["id"]
    assert night.at("2026-01-03 20:00").kept_up().balances("2026-01-01") == played
    view = night.room.restart().start().view()
    assert (view["hand"], view["events"][0]["id"]) == (3, last_event + 1)


def test_a_last_deal_that_is_called_a_week_later_belongs_to_the_night_of_the_hand():
    night = Night("viuda-negra", stake=3)
    night.room.play_hand()
    night.at("2026-01-08 20:00").room.act(ANA, "last_deal")
    assert night.kept_up().ledger("2026-01-01")["games"] == 1


def test_a_club_keeps_an_old_table_on_its_list_until_its_game_is_booked():
    night = Night("viuda-negra")
    books, table = night.at("2026-03-01 20:00").books.read_a_message(night.room), night.room.table
    assert table.id in outbox.unlisted(books.club, table.id, table).tables
    table = night.room.play_hand().change(ended).table
    books.exchange(night.room)
    assert table.id not in outbox.unlisted(books.club, table.id, night.room.table).tables


def test_the_host_who_deletes_a_table_in_play_still_loses_and_the_club_is_told():
    night = Night(**CHIPS)
    night.room.act(BO, "counts", chips=[500, 2750, None])
    night.room.change(lambda table: club_reports.deleted(table, table.people[ANA]))
    assert night.kept_up().balances() == {"Ana": -15, "Bo": 7.5, "Cai": 7.5}
    assert ("table_deleted", "Ana", "") in night.news()


@pytest.mark.parametrize("options", [CASH, {"game": "la-viuda", "real_cards": True}])
def test_a_game_in_which_nothing_was_decided_is_no_game(options):
    night = Night(**options)
    night.room.change(ended)
    assert (night.kept_up().ledger()["games"], night.room.balances()) == (0, {})


def test_a_widow_game_with_real_cards_is_ended_past_an_unanswered_rebuy():
    night = Night("viuda-negra", real_cards=True, chips=1, stake=2)
    night.room.act(ANA, "paid", seats=[1])
    night.at("2026-02-01 20:00").room.change(ended)
    assert night.kept_up().balances("2026-01-01") == {"Ana": 1, "Bo": -2, "Cai": 1}


def counted():
    night = Night(**CHIPS)
    night.room.act(CAI, "counts", chips=[1000, 2000, 3000])
    night.kept_up()
    return night


def test_a_game_with_real_chips_and_its_undoing_have_an_author_and_the_others_are_told():
    night = counted()
    night.room.act(BO, "undo")
    books = night.kept_up()
    assert [books.club.people[each.by].name for each in books.bookings] == ["Cai", "Bo"]
    assert night.news() == [("entered", "Cai", "Ana\nBo"), ("reversed", "Bo", "")]
    assert books.ledger()["games"] == 0


@pytest.mark.parametrize(
    "since",
    [
        lambda night: night.at("2026-01-02 06:00"),
        lambda night: night.books.pay(1, 3, 10),
        lambda night: night.books.correct({1: 1, 2: -1}),
        lambda night: night.books.reverse(night.books.bookings[0]),
    ],
    ids=["the night is over", "a payment", "a correction", "taken back"],
)
def test_players_cannot_undo_a_booked_game_after(since):
    night = counted()
    assert "undo" in night.room.view(CAI)["me"]["can"]
    since(night)
    night.kept_up()
    assert refusal(night.room.restart().act, CAI, "undo") == "not_now"
    night.room.act(ANA, "rematch").act(ANA, "counts", chips=[2000, 2000, 2000])
    night.kept_up()
    assert "undo" in night.room.view(CAI)["me"]["can"]


def test_an_undo_that_crosses_a_reversal_and_a_new_zone_takes_the_game_back_once():
    night = counted()
    night.books.reverse(night.books.bookings[0]).act("set_club", zone="Pacific/Kiritimati")
    night.room.act(CAI, "undo")
    assert night.kept_up().ledger()["games"] == 0


def test_a_clubs_table_cannot_name_a_currency_after_its_first_game():
    night = Night("viuda-negra", chips=1, rebuys=[])
    room = night.room.finish().act(ANA, "lobby")
    assert refusal(room.act, ANA, "set_options", options={"currency": "EUR"}) == "bad_option"


@pytest.mark.parametrize(
    ("answers", "currency"), [({}, "EUR"), ({"currency": "sek"}, "SEK"), ({"currency": ""}, None)]
)
def test_a_table_that_is_brought_in_says_the_same_currency_as_its_club(answers, currency):
    books = Books().act("rename", name="Eli").act("set_rules", options={"currency": "EUR"})
    room = Sitting("stud", 2, stake=10).start().play_hand(folds).act(ANA, "last_deal")
    room.change(lambda table: bringing_in.brought_in(table, books.club, answers))
    ledger, options = books.exchange(room).ledger(), room.restart().table.options
    assert (ledger["currency"], options["currency"], options["stake"]) == (currency, currency, 10)
    assert options["blinds"] == ([0.1, 0.2] if currency else [1, 2])
    assert books.balances() == room.balances()
    other = {"currency": "GBP"}
    assert refusal(bringing_in.brought_in, room.table, books.club, other) == "bad_option"


def test_a_finished_table_is_no_longer_one_of_tonights_the_day_after():
    night = Night(**CHIPS).at("2026-01-02 01:00")
    night.room.act(ANA, "counts", chips=[3000, 2000, 1000])

    def listed(time):
        club = night.at(time).kept_up().club
        view = club_json(club, club.members[1], [night.room.table], "en", moment(time), "")
        return len(view["tables"])

    assert [listed(f"2026-01-02 {time}") for time in ("05:30", "09:00", "20:00")] == [1, 0, 0]
