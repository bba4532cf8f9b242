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
    ana.enter("all_paid", currency="EUR")
    ana.bring("Data;Nom;Resultat\n2024-03-07;Bo;12,50\n2024-03-07;Cai;-12,50\n", currency="EUR")
    ana.enter("game", period="2024-03-14", amounts={1: 4, 2: -4}, currency="EUR", paid=False)
    ana.act("new_season", name="Hivern")
    ana.act("set_club", ranks_by="points", points=[5, 3, 1], best=8, family=True)
    ana.act("new_invitation")

    ended = Tournament(members[:3], stake=3.33).start()
    ended.act("last_deal")
    play_until(ended.tables()[0], choose=lambda view: "cc")
    real = Tournament(members[:3], stake=5, currency="EUR", real_cards=True, entry_until=1).start()
    real.act("enter", member=members[3].id)
    real.act("out", members=[members[1].id])
    real.act("rebuy", member=members[1].id)
    for out in (members[1:3], members[3:4]):
        real.act("out", members=[each.id for each in out])
    paused = Tournament(members, stake=10, currency="EUR").start()
    play_until(paused.tables()[0], lambda view: view["hand"] == 3, lambda view: "cc")
    paused.act("pause")
    ledgers = ["/ledger?plot=true&currency=", "/ledger?currency=EUR", "/ledger?period=season-1"]
    tournaments = [each.path for each in (ended, real, paused)]
    return members, paused.key, ["", *ledgers, "/nights", "/entries", *tournaments]
