"""What a release keeps of a club: its people, every kind of entry, and a paused tournament."""

from tests.clubs import Tournament, found
from tests.server import play_until


def club_night(server):
    """The members, the paused tournament's id, and the paths whose answers must last."""
    ana = found(server, zone="Europe/Madrid")
    members = [ana, *map(ana.invite, ("Bo", "Cai", "Dora", "Eli", "Núria"))]
    again, gone = ana.invite("Bo"), ana.invite("Rut")
    ana.act("set_rules", game="stud", options={"limit": "no-limit"}, notes="Sense mòbils\n=1+1")
    ana.play(again, gone, stake=2.5)
    ana.act("merge", member=again.id, into=members[1].id, device=members[1].id)
    ana.act("remove", member=gone.id)

    host = ana.open_table(chips=1, rebuys=[], currency="EUR")
    players = [host, host.invite("Marta")]
    host.start()
    play_until(players)
    wrong = ana.enter("correction", amounts={1: -5, 2: 5}, note="Un error")
    ana.enter("reversal", entry=wrong["entry"])
    ana.enter("correction", amounts={1: -7.35, 3: 7.35})
    ana.enter("payment", amount=1, **{"from": 1, "to": 3})
    ana.act("new_season", name="Hivern")
    ana.act("new_invitation")

    ended = Tournament(members[:3], stake=3.33).start()
    ended.act("last_deal")
    play_until(ended.tables()[0], choose=lambda view: "cc")
    paused = Tournament(members, stake=10, currency="EUR").start()
    play_until(paused.tables()[0], lambda view: view["hand"] == 3, lambda view: "cc")
    paused.act("pause")
    ledgers = ["/ledger?plot=true&currency=", "/ledger?currency=EUR", "/ledger?period=season-1"]
    return members, paused.key, ["", *ledgers, "/nights", "/entries", ended.path, paused.path]
