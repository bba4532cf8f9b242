"""A Cloudflare quick tunnel, kept up by `cloudflared` for as long as the server runs."""

import contextlib
import re
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from viuda.cli.hosting import child_process
from viuda.errors import ViudaError
from viuda.languages import _

ADDRESS_SECONDS = 45
CONNECTED_SECONDS = 10
DOWNLOADS = "https://github.com/cloudflare/cloudflared/releases"

# A failed request is logged with the address of Cloudflare's own service, which is not ours.
_ADDRESS = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com(?![\w.-])")
_CONNECTED = "Registered tunnel connection"
_INSTALLING = {
    "win32": "winget install --id Cloudflare.cloudflared",
    "darwin": "brew install cloudflared",
}


def find_cloudflared() -> str:
    if program := shutil.which("cloudflared"):
        return program
    text = _(
        "--share needs Cloudflare's free program cloudflared. Get it, and try again: {how}",
        how=_INSTALLING.get(sys.platform, DOWNLOADS),
    )
    raise ViudaError("no_cloudflared", text)


class Tunnel:
    """What cloudflared has said so far. `on_lost` is called, on a thread, if it ends by itself."""

    def __init__(self) -> None:
        self.url = ""
        self.connected = False
        self.last_words = ""
        self.on_lost: Callable[[], None] = lambda: None

    def listen(self, process: "subprocess.Popen[bytes]") -> None:
        # Read to the end, since cloudflared stands still when its pipe is full.
        for written in process.stdout or ():
            if line := written.decode(errors="replace").strip():
                self.last_words = line[:300]
                self.connected = self.connected or _CONNECTED in line
                if not self.url and (address := _ADDRESS.search(line)):
                    self.url = address[0]
        self.on_lost()


@contextlib.contextmanager
def open_tunnel(program: str, local_url: str) -> Iterator[Tunnel]:
    tunnel = Tunnel()
    with contextlib.ExitStack() as running:
        with tempfile.TemporaryDirectory(prefix="viuda-", ignore_cleanup_errors=True) as folder:
            # The rules in a user's own config.yml would turn every visitor away.
            config = Path(folder) / "config.yml"
            config.write_text("no-autoupdate: true\n")
            flags = ["--config", str(config), "--no-autoupdate"]
            # A quick tunnel would try only QUIC, which many networks block.
            flags += ["--protocol", "http2", "--url", local_url]
            process = subprocess.Popen(
                [sys.executable, "-I", child_process.__file__, program, "tunnel", *flags],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                # Ctrl-C must miss it, so that the server can say goodbye through it.
                process_group=0,
                creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
            )
            running.callback(_stop, process, tunnel)
            reader = threading.Thread(target=tunnel.listen, args=(process,), daemon=True)
            reader.start()
            _wait(reader, lambda: tunnel.url, ADDRESS_SECONDS)
        if tunnel.url:
            _wait(reader, lambda: tunnel.connected, CONNECTED_SECONDS)
        if not tunnel.url or not reader.is_alive():
            text = _(
                "cloudflared opened no tunnel. Check the internet connection, or leave out "
                "--share to play at home. Its last words: {words}",
                words=tunnel.last_words or "…",
            )
            raise ViudaError("no_tunnel", text)
        yield tunnel


def _wait(reader: threading.Thread, condition: Callable[[], object], seconds: float) -> None:
    deadline = time.monotonic() + seconds
    while reader.is_alive() and not condition() and time.monotonic() < deadline:
        reader.join(0.05)


def _stop(process: "subprocess.Popen[bytes]", tunnel: Tunnel) -> None:
    tunnel.on_lost = lambda: None
    if process.stdin:
        process.stdin.close()
    process.wait()
