"""How much a server takes, and how long it waits. Each can be set as `VIUDA_<NAME>`."""

import os
from dataclasses import dataclass, fields
from typing import Self

from viuda.games.options import whole_number

LONGEST_NAME = 24
LONGEST_CHAT = 300
MOST_PEOPLE = 60
MOST_PEOPLE_EVER = 500
MOST_APPLICANTS = 10
MOST_CUT_OFF = 60
MOST_ENTRIES = 500


@dataclass(frozen=True)
class Limits:
    most_tables: int = 20_000
    most_clubs: int = 1_000
    most_connections: int = 5_000
    connections_per_address: int = 200
    requests_per_second: int = 100
    tables_per_hour: int = 120
    code_guesses_per_minute: int = 20
    code_seconds: int = 12 * 3600
    key_seconds: int = 30 * 60
    absent_seconds: int = 20
    host_seconds: int = 90
    stranded_seconds: int = 300
    idle_seconds: int = 300
    silent_seconds: int = 10

    @classmethod
    def from_environment(cls) -> Self:
        variables = {field.name: f"VIUDA_{field.name.upper()}" for field in fields(cls)}
        return cls(
            **{
                name: whole_number(variable, os.environ[variable], 1, 10**9)
                for name, variable in variables.items()
                if variable in os.environ
            }
        )
