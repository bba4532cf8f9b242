"""`viuda`, with one more route that says how much work the server has done and what it holds."""

import gc
import json
import sys
from collections import Counter

from sqlalchemy import Engine, event

from viuda.cli import main
from viuda.room.model.table import Table
from viuda.room.runtime.live_table import LiveTable
from viuda.web.api import api
from viuda.web.http import Response
from viuda.web.routes import ROUTES

work = Counter()


def note_call(_frame, kind, _argument):
    work["calls"] += kind in ("call", "c_call")


def note_steps():
    work["database steps"] += 10


@event.listens_for(Engine, "connect")
def count_steps(connection, _record):
    connection.set_progress_handler(note_steps, 10)


async def work_done(caller, *, counting: bool):
    """The work since the last call."""
    sys.setprofile(note_call if counting else None)
    done = dict(work)
    work.clear()
    return done


async def tables_held(site, request):
    gc.collect()
    held = {each.id for each in gc.get_objects() if type(each) in (LiveTable, Table)}
    return Response(json.dumps(list(held)).encode())


ROUTES.update({"GET /api/work": api(work_done), "GET /api/held": tables_held})


if __name__ == "__main__":
    main()
