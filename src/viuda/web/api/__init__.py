"""The JSON routes and the live socket."""

from fastapi import APIRouter

from viuda.web.api import history, live, tables

routers: tuple[APIRouter, ...] = (tables.router, live.router, history.router)
