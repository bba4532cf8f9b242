"""The peer of `benchmarks.load`: a FastAPI route that commits one row and does nothing else.

It has Viuda's server, event loop, parser and durability. There are two ways to write such a route,
and which is faster depends on the disk, so the benchmark tries both.
"""

import argparse
import socket
import sqlite3
import threading

import uvicorn
from fastapi import FastAPI
from pydantic import BaseModel


class Move(BaseModel):
    turn: int
    move: str


def create_app(path: str) -> FastAPI:
    app, lock = FastAPI(), threading.Lock()
    database = sqlite3.connect(path, check_same_thread=False)
    database.executescript("""
        PRAGMA journal_mode = WAL;
        PRAGMA synchronous = FULL;
        PRAGMA fullfsync = ON;
        CREATE TABLE moves (table_id TEXT, turn INTEGER, move TEXT);
    """)

    def commit(table: str, body: Move) -> dict[str, int]:
        with lock, database:
            database.execute("INSERT INTO moves VALUES (?, ?, ?)", (table, body.turn, body.move))
        return {"turn": body.turn + 1}

    @app.post("/loop/{table}")
    async def on_the_loop(table: str, body: Move) -> dict[str, int]:
        return commit(table, body)

    app.post("/thread/{table}")(commit)
    app.get("/healthz")(lambda: {"ready": True})
    return app


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    for argument in ("command", "--host", "--port", "--db"):
        parser.add_argument(argument)
    given = parser.parse_args()
    with socket.create_server((given.host, int(given.port)), backlog=2048) as listener:
        print(f"http://{given.host}:{listener.getsockname()[1]}", flush=True)
        config = uvicorn.Config(create_app(given.db), log_level="warning", timeout_keep_alive=600)
        uvicorn.Server(config).run([listener])
