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
    table_ledger,
    tables,
    tournaments,
)

routers: tuple[APIRouter, ...] = (
    tables.router,
    seats.router,
    live.router,
    history.router,
    table_ledger.router,
    practice.router,
    clubs.router,
    club_ledger.router,
    tournaments.router,
    settings.router,
)
