"""Builds the pocket as a static site: `python -m tools.pocket [FOLDER]`."""
