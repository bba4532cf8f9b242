"""Every route that the server has, as (method, path)."""

from viuda.web.routes import FEEDS, ROUTES


def served_routes():
    return {tuple(route.split()) for route in (*ROUTES, *FEEDS)}


def club_routes():
    """They have other callers than a table's, and a matrix of their own."""
    return {route for route in served_routes() if route[1].startswith(("/api/clubs", "/c/"))}
