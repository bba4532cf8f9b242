"""A database in one SQLite file: serving it, guarding it and keeping its backups."""
