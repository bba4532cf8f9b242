"""Every route that the server has, as (method, path)."""

from fastapi.routing import iter_route_contexts

from viuda.room.model.limits import Limits
from viuda.web.app import create_app
from viuda.web.rate_limits import Allowances
from viuda.web.site import Site


def served_routes():
    app = create_app(Site(None, Allowances(Limits()))).app
    return {
        (method, each.path)
        for each in iter_route_contexts(app.routes)
        for method in getattr(each.route, "methods", None)
        or ["WS" if "WebSocket" in type(each.route).__name__ else "GET"]
    }


def club_routes():
    """They have other callers than a table's, and a matrix of their own."""
    return {route for route in served_routes() if route[1].startswith(("/api/clubs", "/c/"))}
