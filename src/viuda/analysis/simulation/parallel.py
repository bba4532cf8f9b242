"""Playing a simulation's batches in parallel, on threads or on a Dask cluster."""

import os
import pickle
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import lru_cache, partial
from typing import Any

from viuda.analysis.simulation.plan import Outcome, Plan
from viuda.bots.loading import FROM_A_FILE, described
from viuda.errors import ViudaError, quoted, require_extra
from viuda.languages import _

Runner = Callable[[Iterable[range]], Iterator[Outcome]]

CLUSTER_PATIENCE = 10  # seconds to wait for the scheduler, and again for a first worker


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def on_threads(plan: Plan, threads: int) -> Iterator[Runner]:
    plan.warm()
    # A user's bot may not be safe on threads, and Ctrl-C can stop it only on the caller's.
    if threads == 1 or plan.has_own_bots:
        yield partial(map, plan.play)
        return
    pool = ThreadPoolExecutor(threads)
    try:
        yield partial(_in_order, lambda batch: pool.submit(plan.play, batch), 4 * threads)
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def on_cluster(plan: Plan, address: str) -> Iterator[Runner]:
    require_extra("dask", "distributed")
    import cloudpickle  # type: ignore[import-untyped]
    import distributed

    # The workers have Viuda, but not the file of a user's bot, so its code travels with the plan.
    for name, module in list(sys.modules.items()):
        if name.startswith(FROM_A_FILE):
            cloudpickle.register_pickle_by_value(module)
    dask: Any = distributed
    try:
        packed = cloudpickle.dumps(plan)
        with dask.Client(address, timeout=CLUSTER_PATIENCE, set_as_default=False) as client:
            client.wait_for_workers(1, timeout=CLUSTER_PATIENCE)
            threads = client.nthreads()
            submit = partial(client.submit, pure=False)
            warming = [
                submit(_warm, packed, workers=[worker], allow_other_workers=True)
                for worker in threads
            ]
            client.gather(warming)
            yield partial(_in_order, partial(submit, _play, packed), 4 * sum(threads.values()))
    except ViudaError:
        raise
    except Exception as error:
        text = _(
            "The cluster at {address} cannot be used. It needs a scheduler, and workers with this"
            " release of Viuda. {why}",
            address=quoted(address, 200),
            why=described(error),
        )
        raise ViudaError("cluster_failed", text) from error


def _in_order(
    submit: Callable[[range], Any], ahead: int, batches: Iterable[range]
) -> Iterator[Outcome]:
    """Only so many batches are out at once, which keeps memory flat."""
    waiting: deque[Any] = deque()
    for batch in batches:
        waiting.append(submit(batch))
        if len(waiting) >= ahead:
            yield waiting.popleft().result()
    while waiting:
        yield waiting.popleft().result()


@lru_cache(maxsize=4)
def _unpacked(packed: bytes) -> Plan:
    plan: Plan = pickle.loads(packed)
    return plan


def _warm(packed: bytes) -> None:
    _unpacked(packed).warm()


def _play(packed: bytes, batch: range) -> Outcome:
    return _unpacked(packed).play(batch)
