"""Getting the kernels that a table needs ready, without holding up the server.

Compiling is mostly Python, and would fight the event loop for the GIL for many seconds. So a child
process of low priority compiles into the disk cache, and a thread then only has to load from it.
"""

import atexit
import importlib
import logging
import os
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from viuda.errors import NO_NUMBA
from viuda.languages import Text, _

# The experts and the coach run these modules' kernels. Each has a `warm()` that calls them once.
TABLE_KERNELS: tuple[str, ...] = ("viuda.kernels.stud.from_view",)

_begun = threading.Lock()
_loading = threading.Lock()
_ready = threading.Event()
_failed = threading.Event()
_compiled = [0.0]


def ready() -> bool:
    """Whether the experts and the coach can answer at once. The first call starts preparing them.

    It never blocks.
    """
    if _begun.acquire(blocking=False):
        # Python can crash if it exits while another thread is inside the compiler.
        atexit.register(_loading.acquire, timeout=10)
        threading.Thread(target=_prepare, name="viuda-kernels", daemon=True).start()
    return _ready.is_set()


def failed() -> bool:
    """Whether they never will be ready in this process. The log says why."""
    return _failed.is_set()


def progress() -> float:
    """The share of the kernels that has been compiled. It stays 0 if they only need loading."""
    return max(_compiled)


def first_use(share: float) -> Text:
    return _(
        "The coach is getting ready for its first use on this computer, which can take a minute or"
        " two: {share} done.",
        share=f"{share:.0%}",
    )


def _prepare() -> None:
    _compile_elsewhere()
    with _loading:
        try:
            _warm_all(_compiled.append)
        except Exception as fault:
            logging.getLogger(__name__).error("%s (%r)", NO_NUMBA, fault.__cause__ or fault)
            _failed.set()
        else:
            _ready.set()


def _warm_all(tell: Callable[[float], object]) -> None:
    from viuda.compiling import telling_progress

    modules = [importlib.import_module(name) for name in TABLE_KERNELS]
    with telling_progress(tell):
        for module in modules:
            module.warm()


def _compile_elsewhere() -> None:
    """If this fails, or there is nowhere to keep a cache, `_warm_all` compiles here instead."""
    try:
        with subprocess.Popen(
            [sys.executable, "-P", "-c", f"import {__name__} as warming; warming.run_child()"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            # Ctrl-C must miss it, or the server would take over its work instead of stopping.
            process_group=0,
            creationflags=getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0)
            | getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        ) as child:
            for line in child.stdout or ():
                # Numba's debugging switches write here too.
                with suppress(ValueError):
                    _compiled.append(float(line))
            child.wait()
    except OSError:
        return


def run_child() -> None:
    if hasattr(os, "nice"):
        os.nice(10)
    # On Windows NumPy's import waits for as long as any thread is reading descriptor 0.
    lifeline = os.dup(0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    threading.Thread(target=_end_with_parent, args=(lifeline,), daemon=True).start()
    from viuda.compiling import cache_folder

    if cache_folder() is not None:
        _warm_all(partial(print, flush=True))


def _end_with_parent(lifeline: int) -> None:
    # Nothing is ever written to this pipe. It closes when the parent ends, however it ends.
    os.read(lifeline, 1)
    os._exit(0)
