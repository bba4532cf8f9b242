"""The table of routes and the pages. Only `app.py` and `server/` know of a web server."""
