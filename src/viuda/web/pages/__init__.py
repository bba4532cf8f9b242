"""The pages, a file for each, and the templates and static files that they are made of."""
