import asyncio

import psycopg
import pytest

from tests.postgres import PASSWORD, sql
from tests.store.logs import Recorder, entry, fill, length, opened, refusal, until
from viuda.room.runtime.log import OvertakenError, UnavailableError
from viuda.store import open_log
from viuda.store.pruning_tables import prune

pytestmark = pytest.mark.anyio


@pytest.fixture
def url(postgres):
    return postgres.emptied()


async def test_the_other_server_hears_which_table_changed_and_no_card(url):
    with psycopg.connect(url, autocommit=True) as eavesdropper:
        eavesdropper.execute("LISTEN viuda")
        async with opened(url, own := Recorder()) as log, opened(url, other := Recorder()):
            await fill(log, "t", 1, change="As Kd", attachment_number=1, attachment="Qh Jc")
            with pytest.raises(OvertakenError):
                await log.append("refused", entry(2))
            await log.delete("deleted")
            await until(lambda: "deleted" in other.changed)
            assert (own.changed, other.changed) == ([], ["t", "deleted"])
            assert prune(url, 2e9) == (1, 0)
            await until(lambda: own.changed == ["t"])
        said = [notice.payload for notice in eavesdropper.notifies(timeout=30, stop_after=3)]
    assert len(said) == 3
    assert not [payload for payload in said if "As" in payload or "Qh" in payload]


async def test_who_is_present_at_thousands_of_tables_reaches_the_other_server(url):
    present = {f"table-{number:016}": [1, 2, 3, 4] for number in range(3000)}
    async with opened(url) as log, opened(url, other := Recorder()):
        sql(url, "NOTIFY viuda, 'not from a server'")
        await log.tell_present(present)
        await until(lambda: other.present == present)


async def test_of_two_servers_that_append_to_the_same_tables_one_wins_each(url):
    tables = [f"t{number}" for number in range(20)]
    async with opened(url) as first, opened(url) as second:
        for sequence in (1, 2, 3):
            tries = [(first, table, "first") for table in tables]
            tries += [(second, table, "second") for table in reversed(tables)]
            ends = await asyncio.gather(
                *(log.append(table, entry(sequence, change=who)) for log, table, who in tries),
                return_exceptions=True,
            )
            assert sum(isinstance(end, OvertakenError) for end in ends) == ends.count(None) == 20
            for (log, table, who), end in zip(tries, ends, strict=True):
                assert ((await log.read(table))[-1].change == who) == (end is None)


async def test_a_restart_of_the_database_loses_nothing_and_listeners_come_back(postgres, url):
    async with opened(url) as log, opened(url, other := Recorder()):
        await fill(log, "t", 2)
        postgres.crash()
        for work in (log.append("t", entry(3)), log.read("t"), log.check()):
            with pytest.raises(UnavailableError):
                await work
        postgres.start()
        await until(lambda: other.recoveries)
        other.changed.clear()
        await log.append("t", entry(3))
        await until(lambda: other.changed == ["t"])
        assert await length(log, "t") == 3


async def test_a_lock_held_by_another_program_is_an_outage_that_ends(url):
    async with opened(url, recorder := Recorder()) as log:
        with psycopg.connect(url) as other:
            other.execute("LOCK TABLE entries")
            with pytest.raises(UnavailableError, match="locked"):
                await log.append("t", entry(1))
        await until(lambda: recorder.recoveries)
        await log.append("t", entry(1))


async def test_a_commit_that_hangs_is_given_up_and_has_ended_before_the_recovery(url, monkeypatch):
    async with opened(url, recorder := Recorder()) as log:
        with psycopg.connect(url) as other, monkeypatch.context() as hurried:
            hurried.setattr("viuda.store.log.ANSWER_WITHIN", 0.05)
            other.execute("LOCK TABLE entries")
            with pytest.raises(UnavailableError, match="just now"):
                await log.append("t", entry(1))
        await until(lambda: recorder.recoveries)
        committed = await length(log, "t")
        await log.append("t", entry(committed + 1))
        assert await length(log, "t") == committed + 1


async def test_servers_that_start_together_make_the_schema_once(url):
    for log in await asyncio.gather(*(asyncio.to_thread(open_log, url) for _ in range(4))):
        await log.check()
        await log.close()
    assert len(sql(url, "SELECT * FROM alembic_version")) == 1


async def test_a_database_that_is_newer_or_not_ours_is_refused(url):
    sql(url, "CREATE TABLE recipes (name text)")
    assert refusal(open_log, url).code == "not_a_viuda_database"
    sql(url, "DROP TABLE recipes")
    await open_log(url).close()
    sql(url, "UPDATE alembic_version SET version_num = '9999'")
    error = refusal(open_log, url)
    assert error.code == "database_too_new"
    assert PASSWORD not in str(error)


def test_a_wrong_password_or_name_is_explained_without_the_password(postgres, url):
    wrong = str(refusal(open_log, url.replace(PASSWORD, "qu@in/tilla")))
    assert "password authentication failed" in wrong
    assert "tilla" not in wrong
    unknown = str(refusal(open_log, postgres.url("nowhere")))
    assert '"nowhere" does not exist' in unknown
    assert PASSWORD not in unknown
