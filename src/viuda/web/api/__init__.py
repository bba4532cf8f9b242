"""The JSON routes and the live socket."""

from fastapi import APIRouter

from viuda.web.api import (
    club_ledger,
    clubs,
    history,
    live,
    practice,
    seats,
    settings,
    tables,
    tournaments,
)

routers: tuple[APIRouter, ...] = (
    tables.router,
    seats.router,
    live.router,
    history.router,
    practice.router,
    clubs.router,
    club_ledger.router,
    tournaments.router,
    settings.router,
)
