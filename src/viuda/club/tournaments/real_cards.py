"""A tournament with real cards: its director is told what happened, and can take that back."""

from dataclasses import replace

from viuda.club.model.club import Club
from viuda.club.model.limits import MOST_STEPS
from viuda.club.model.tournament import Seated, Stage, Step, StepKind, Tournament


def noted(club: Club, new: Tournament, kind: StepKind, who: tuple[int, ...]) -> Tournament:
    """With a step that leads back to the version that the club has."""
    old = club.tournaments[new.id]
    step = Step(
        number=club.version,
        kind=kind,
        who=who,
        entrants={
            each: old.entrants.get(each)
            for each, now in new.entrants.items()
            if now != old.entrants.get(each)
        },
        stations=old.stations,
        last_deal=old.last_deal,
        paused=old.stage is Stage.PAUSED,
    )
    return _told(club, replace(new, steps=(*old.steps[1 - MOST_STEPS :], step)))


def may_undo(club: Club, tournament: Tournament, now: float) -> bool:
    """After its night, a result is for the ledger to correct."""
    tonight = club.night_of(now) == club.night_of(tournament.last_hand)
    ended_tonight = tournament.stage is Stage.FINISHED and tonight
    return bool(tournament.steps) and (tournament.in_play or ended_tonight)


def undone(club: Club, tournament: Tournament) -> Tournament:
    """If the step ended the tournament, its clock goes on as though it had never stopped."""
    *earlier, step = tournament.steps
    stage, clock, rebuys = tournament.stage, tournament.clock, dict(tournament.rebuys)
    if tournament.over:
        stage = Stage.PAUSED if step.paused else Stage.RUNNING
        clock = clock if step.paused else clock.started(tournament.last_hand)
    if step.kind == "rebuy":
        rebuys[step.who[0]] -= 1
    entrants = {**tournament.entrants, **step.entrants}
    before = replace(
        tournament,
        entrants={who: each for who, each in entrants.items() if each is not None},
        rebuys={who: times for who, times in rebuys.items() if times},
        stations=step.stations,
        last_deal=step.last_deal,
        stage=stage,
        clock=clock,
        steps=tuple(earlier),
    )
    return _told(club, before)


def _told(club: Club, new: Tournament) -> Tournament:
    old = club.tournaments[new.id]
    moved = {
        who: club.at if now != old.entrants.get(who) else old.moved[who]
        for who, now in new.entrants.items()
        if isinstance(now, Seated) and (now != old.entrants.get(who) or who in old.moved)
    }
    return replace(new, moved=moved, last_hand=club.at)
