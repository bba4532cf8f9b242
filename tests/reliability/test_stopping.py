"""A real server's backups, from every way of stopping it to a restore."""

import os
import shutil
import signal
import subprocess
import sys
import threading

import pytest

from tests.clubs import found
from tests.reliability.forked import ForkedServer, viuda
from tests.server import Server, eventually, ok
from tests.store.logs import ask_sql
from viuda.web.server.stop_signals import StopSignals

ENDS = "SELECT id, sequence FROM card_tables ORDER BY id"


@pytest.fixture
def db(tmp_path):
    return tmp_path / "viuda.sqlite"


def stop(server, *names):
    for name in names:
        os.kill(server.process.pid, getattr(signal, name))
    assert server.process.wait() is not None


@pytest.mark.parametrize("names", ["SIGHUP", "SIGTERM", "SIGQUIT", "SIGINT", "SIGTERM SIGINT"])
def test_however_it_is_stopped_the_file_is_whole_and_backed_up(db, tmp_path, names):
    with ForkedServer(db) as server:
        server.game()
        ends = ask_sql(db, ENDS)
        stop(server, *names.split())
        assert f"Backups are kept in {db}.backups\n" in server.output
    assert not list(tmp_path.glob("*-wal"))
    backup = max(tmp_path.glob("*.backups/*"))
    assert ask_sql(shutil.copy(db, tmp_path / "copy"), ENDS) == ask_sql(backup, ENDS) == ends != []


def test_windows_is_kept_waiting_until_all_is_stored_and_nohup_is_respected(monkeypatch):
    signals, told = StopSignals(), threading.Event()
    monkeypatch.setattr(signal, "raise_signal", lambda _number: told.set())
    window = threading.Thread(target=signals.console_event, args=(2,))
    usual = signal.signal(signal.SIGHUP, signal.SIG_IGN)
    try:
        with signals.caught():
            assert signal.getsignal(signal.SIGHUP) == signal.SIG_IGN
            assert not signals.console_event(0)
            window.start()
            assert told.wait(30) and window.is_alive()
    finally:
        signal.signal(signal.SIGHUP, usual)
    window.join(30)
    assert not window.is_alive()


def test_a_restore_says_what_it_brings_back(db, tmp_path):
    backup = str(tmp_path / "friday.sqlite")
    with ForkedServer(db) as server:
        ana = found(server)
        rut, host = ana.invite("Rut"), server.open_table()
        viuda("backup", backup, "--db", server.db)
        ana.act("remove", member=rut.id)
        assert host.request("DELETE").status_code == 204
        stop(server, "SIGTERM")
        status, said = viuda("restore", backup, "--db", server.db)
        assert status == 0 and "Els Dijous: removed members are back: Rut." in said
        assert "Tables that are back: 1." in said and f"kept as {db}.replaced-" in said
        server.start()
        assert ok(rut.get()) and ok(host.get())


def test_a_failing_backup_is_shown_in_the_window_and_on_the_pages(db):
    with ForkedServer(db) as server:
        pages = ["/", f"/t/{server.open_table().table}", f"/c/{found(server).club}"]

        def warned():
            return ["cannot make its backups" in server.http.get(page).text for page in pages]

        assert warned() == [False] * 3
        server.kill()
        shutil.rmtree(f"{db}.backups", ignore_errors=True)
        db.with_name(f"{db.name}.backups").touch()
        server.start()
        eventually(lambda: warned() == [True] * 3)
        assert f"No backup could be made in {db}.backups" in server.output


def test_the_window_offers_the_backup_and_takes_no_for_an_answer(db, tmp_path):
    with ForkedServer(db) as server:
        host = server.open_table()
        stop(server, "SIGHUP")
    os.truncate(db, 5000)
    serve = ["serve", "--offer-restore", "--host", "127.0.0.1", "--port", "0", "--db", db]
    declined = subprocess.run(
        [sys.executable, "-m", "viuda", *serve], input=b"n\n", capture_output=True, timeout=60
    )
    assert declined.returncode == 1 and db.stat().st_size == 5000
    (tmp_path / "enter").write_text("\n")
    with (tmp_path / "enter").open() as typed, Server(db, serve[1], stdin=typed) as server:
        assert "Put it in place?" in server.output
        assert ok(host.through(server).get())


def test_with_postgresql_backups_are_said_to_be_the_operators(postgres):
    with ForkedServer(postgres.emptied()) as server:
        assert "Viuda makes no backups of PostgreSQL" in server.output
