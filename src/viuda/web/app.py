"""The web application."""

import asyncio
import contextlib
from collections.abc import AsyncIterator

from fastapi import FastAPI
from starlette.types import ASGIApp

from viuda.web import api
from viuda.web.failures import answer_failures
from viuda.web.network import network_help
from viuda.web.pages import table, tournament
from viuda.web.pages.front import mount_pages
from viuda.web.server.request_limits import RequestLimits
from viuda.web.site import Site


def create_app(site: Site) -> ASGIApp:
    @contextlib.asynccontextmanager
    async def open_hours(app: FastAPI) -> AsyncIterator[None]:
        await site.room.start()
        following = asyncio.create_task(site.addresses.follow_networks())
        yield
        following.cancel()
        await site.room.close()

    # FastAPI's own documentation pages would fetch scripts from outside.
    app = FastAPI(title="Viuda", lifespan=open_hours, openapi_url=None)
    app.state.site = site
    answer_failures(app)
    for router in (*api.routers, table.router, tournament.router, network_help.router):
        app.include_router(router)
    mount_pages(app)
    return RequestLimits(app, site.allowances, site.addresses.public_url)
