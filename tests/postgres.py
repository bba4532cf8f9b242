"""A real PostgreSQL on loopback, made from the programs on this machine."""

import os
import shutil
import socket
import subprocess
import tempfile
import warnings
from pathlib import Path

import pytest

PASSWORD = "tercia-y-pachuco"


def _programs():
    on_path = shutil.which("initdb")
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    found = Path(on_path).resolve() if on_path else debian[-1] if debian else None
    return found and found.parent


class Cluster:
    def __init__(self, programs):
        self._programs = programs
        # Not pytest's folder, which an unprivileged user cannot enter.
        self._folder = Path(tempfile.mkdtemp(prefix="viuda-postgres-"))
        self._user = {}
        if hasattr(os, "geteuid") and os.geteuid() == 0:
            import pwd

            nobody = pwd.getpwnam("nobody")
            self._user = {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
            os.chown(self._folder, nobody.pw_uid, nobody.pw_gid)
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        (self._folder / "password").write_text(PASSWORD)
        (self._folder / "password").chmod(0o644)
        login = "--username=viuda --pwfile=password --auth=scram-sha-256"
        self._run("initdb", *f"-D data {login} --encoding=UTF8 --no-locale --no-sync".split())
        with (self._folder / "data" / "postgresql.conf").open("a") as settings:
            settings.write(f"port = {self.port}\nlisten_addresses = '127.0.0.1'\n")
            settings.write("unix_socket_directories = ''\nshared_buffers = 16MB\n")
            # Only the database is ever crashed here, and the system's cache outlives it.
            settings.write("fsync = off\n")
        self.running = False

    def start(self):
        if not self.running:
            self._run("pg_ctl", "start", "-D", "data", "-l", "log", "--wait")
            self.running = True

    def crash(self):
        """Stop with no checkpoint and no goodbye, so that the next start has to recover."""
        if self.running:
            self._run("pg_ctl", "stop", "-D", "data", "--mode=immediate", "--wait")
            self.running = False

    def remove(self):
        self.crash()
        shutil.rmtree(self._folder)

    def url(self, name):
        return f"postgresql://viuda:{PASSWORD}@127.0.0.1:{self.port}/{name}"

    def emptied(self):
        """The address of its one database, with nothing in it."""
        self.start()
        sql(self.url("postgres"), "DROP SCHEMA public CASCADE; CREATE SCHEMA public")
        return self.url("postgres")

    def _run(self, program, *arguments):
        command = [self._programs / program, *arguments]
        subprocess.run(
            command, cwd=self._folder, check=True, stdout=subprocess.DEVNULL, **self._user
        )


def sql(url, statement):
    import psycopg

    with psycopg.connect(url, autocommit=True) as connection:
        cursor = connection.execute(statement)
        return cursor.fetchall() if cursor.description else None


@pytest.fixture(scope="session")
def postgres():
    programs = _programs()
    if programs is None:
        reason = "PostgreSQL is not installed, so nothing about it was tested."
        warnings.warn(reason, stacklevel=1)
        pytest.skip(reason)
    cluster = Cluster(programs)
    yield cluster
    cluster.remove()
