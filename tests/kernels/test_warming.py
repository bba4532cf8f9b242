import os
import subprocess
import sys

import psutil

BECOMES_READY = """
import sys, time
import viuda.kernels
assert "numba" not in sys.modules and "numpy" not in sys.modules
assert viuda.kernels.ready() is False
while not viuda.kernels.ready():
    time.sleep(0.05)

from numba.core.dispatcher import Dispatcher
def kernels():
    modules = [module for name, module in list(sys.modules.items()) if name.startswith("viuda")]
    return {it for module in modules for it in vars(module).values() if isinstance(it, Dispatcher)}
def loaded():
    return {(it.__name__, signature) for it in kernels() for signature in it.signatures}

assert not any(kernel.stats.cache_misses for kernel in kernels()), "the server compiled by itself"
before = loaded()
from viuda.bots import bot_names, make_bot
from viuda.games import GAMES
for game in GAMES:
    if "expert" in bot_names(game):
        state, expert = viuda.deal(game, 3, seed=1), make_bot("expert", game, 1)
        while not state.finished:
            state = state.play(expert(state.view(state.to_act)))
assert before and loaded() == before, f"an expert had to wait for {loaded() - before}"
"""


def test_once_the_kernels_are_ready_no_expert_waits_for_one():
    done = subprocess.run(
        [sys.executable, "-c", BECOMES_READY], capture_output=True, text=True, timeout=900
    )
    assert done.returncode == 0, done.stderr


def test_the_compiling_process_ends_when_its_server_is_killed(tmp_path):
    server = psutil.Popen(
        [sys.executable, "-c", "import viuda.kernels; viuda.kernels.ready(); input()"],
        stdin=subprocess.PIPE,
        env=os.environ | {"NUMBA_CACHE_DIR": str(tmp_path)},
    )
    with server:
        while not (tmp_path / "kernels").exists():
            assert not psutil.wait_procs([server], timeout=0.02)[0]
        (child,) = server.children()
        assert sys.platform == "win32" or child.nice() > server.nice() or server.nice() == 19
        server.kill()
    try:
        # With no parent left to collect it, it may stay on as a zombie.
        while child.status() != psutil.STATUS_ZOMBIE:
            psutil.wait_procs([child], timeout=0.02)
    except psutil.NoSuchProcess:
        pass
    assert not list(tmp_path.rglob("*_count_payments*")), "it went on to compile everything"
