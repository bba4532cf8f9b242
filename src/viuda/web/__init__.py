"""The server: routes, the live socket, pages and their files."""
