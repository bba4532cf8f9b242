"""`viuda`, with one more route that says how much work the server has done and what it holds."""

import gc
import sys
from collections import Counter

from sqlalchemy import Engine, event

from viuda.cli import main
from viuda.room.model.table import Table
from viuda.room.runtime.live_table import LiveTable
from viuda.web import api

work = Counter()


def note_call(_frame, kind, _argument):
    work["calls"] += kind in ("call", "c_call")


def note_steps():
    work["database steps"] += 10


@event.listens_for(Engine, "connect")
def count_steps(connection, _record):
    connection.set_progress_handler(note_steps, 10)


@api.routers[0].get("/api/work")
async def work_done(counting: bool):
    """The work since the last call."""
    sys.setprofile(note_call if counting else None)
    done = dict(work)
    work.clear()
    return done


@api.routers[0].get("/api/held")
async def tables_held():
    gc.collect()
    return list({each.id for each in gc.get_objects() if type(each) in (LiveTable, Table)})


if __name__ == "__main__":
    main()
