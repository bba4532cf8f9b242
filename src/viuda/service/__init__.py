"""The use cases: what a caller can do, with no HTTP. `web/routes.py` gives each an address."""
