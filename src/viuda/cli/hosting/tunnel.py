"""A Cloudflare quick tunnel, kept up by `cloudflared`, for `--share` and for the lobby's button."""

import contextlib
import re
import secrets
import shutil
import subprocess
import sys
import tempfile
import threading
from pathlib import Path

from viuda.cli.hosting import child_process
from viuda.cli.output import complain, say
from viuda.errors import ViudaError
from viuda.languages import Text, _
from viuda.web.network.addresses import Addresses
from viuda.web.network.tunnel import TunnelState

ADDRESS_SECONDS = 45
CONNECTED_SECONDS = 10
DOWNLOADS = "https://github.com/cloudflare/cloudflared/releases"

# A failed request is logged with the address of Cloudflare's own service, which is not ours.
_ADDRESS = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com(?![\w.-])")
_CONNECTED = "Registered tunnel connection"
_COMMANDS = {
    "win32": "winget install --id Cloudflare.cloudflared",
    "darwin": "brew install cloudflared",
}
# No two of them look alike.
_KEY_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"


def find_cloudflared() -> str:
    if program := shutil.which("cloudflared"):
        return program
    text = _(
        "Inviting somebody far away needs Cloudflare's free program cloudflared. "
        "Get it, and try again: {how}",
        how=_COMMANDS.get(sys.platform, DOWNLOADS),
    )
    raise ViudaError("no_cloudflared", text)


class QuickTunnel:
    """Its address is the public one while it is open. Any thread may open and close it."""

    def __init__(self, own_url: str, addresses: Addresses) -> None:
        # Visitors' addresses are believed only from 127.0.0.1, and localhost may mean ::1.
        self._local_url = own_url.replace("//localhost:", "//127.0.0.1:")
        self._addresses = addresses
        self._news = threading.Condition()
        self._keeper: threading.Thread | None = None
        self._cloudflared = _Cloudflared(self._news)
        self._closing = False
        self.state: TunnelState = "closed"
        self.problem: Text | None = None
        self.installing = {"command": _COMMANDS.get(sys.platform), "downloads": DOWNLOADS}
        self.host_key = "-".join(
            "".join(secrets.choice(_KEY_LETTERS) for _letter in range(4)) for _group in range(3)
        )

    def open(self) -> None:
        with self._news:
            if self.state != "closed":
                return
            program = find_cloudflared()
            say(_("Asking Cloudflare for an address…"))
            sys.stdout.flush()
            self.state, self.problem, self._closing = "opening", None, False
            self._cloudflared = _Cloudflared(self._news)
            self._keeper = threading.Thread(target=self._keep, args=(program,), daemon=True)
            self._keeper.start()

    def wait_until_open(self) -> None:
        with self._news:
            while self.state == "opening":
                self._news.wait(0.1)  # On Windows, Ctrl-C cannot end a wait.
            if self.state == "closed" and self.problem:
                raise ViudaError("no_tunnel", self.problem)

    def close(self) -> None:
        with self._news:
            self._closing, keeper = True, self._keeper
            self._news.notify_all()
        if keeper:
            keeper.join()

    def _keep(self, program: str) -> None:
        cloudflared, opened = self._cloudflared, False
        try:
            with contextlib.ExitStack() as running:
                if opened := self._connect(program, running):
                    self._serve()
        except OSError as fault:
            cloudflared.last_words = str(fault)
        finally:
            with self._news:
                self.problem = None if self._closing else _why_closed(opened, cloudflared)
                self._addresses.public_url, self.state = None, "closed"
                self._news.notify_all()
                if opened and self.problem:
                    complain(self.problem)

    def _connect(self, program: str, running: contextlib.ExitStack) -> bool:
        cloudflared = self._cloudflared
        with tempfile.TemporaryDirectory(prefix="viuda-", ignore_cleanup_errors=True) as folder:
            running.callback(_stop, cloudflared.start(program, self._local_url, Path(folder)))
            with self._news:
                self._news.wait_for(lambda: cloudflared.url or self._is_over(), ADDRESS_SECONDS)
        if not cloudflared.url:
            return False
        with self._news:
            self._news.wait_for(lambda: cloudflared.connected or self._is_over(), CONNECTED_SECONDS)
            return not self._is_over()

    def _serve(self) -> None:
        cloudflared = self._cloudflared
        with self._news:
            if not cloudflared.connected:
                self.problem = _("The tunnel has not connected yet. A firewall may be in its way.")
                complain(self.problem)
            self._addresses.public_url, self.state = cloudflared.url, "open"
            self._news.notify_all()
            self._news.wait_for(lambda: cloudflared.connected or self._is_over())
            self.problem = None
            self._news.wait_for(self._is_over)

    def _is_over(self) -> bool:
        return self._closing or self._cloudflared.ended


class _Cloudflared:
    """One run of the program, and what it has said so far."""

    def __init__(self, news: threading.Condition) -> None:
        self._news = news
        self.url = self.last_words = ""
        self.connected = self.ended = False

    def start(self, program: str, local_url: str, folder: Path) -> "subprocess.Popen[bytes]":
        # The rules in a user's own config.yml would turn every visitor away.
        config = folder / "config.yml"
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
        threading.Thread(target=self._listen, args=(process,), daemon=True).start()
        return process

    def _listen(self, process: "subprocess.Popen[bytes]") -> None:
        # Read to the end, since cloudflared stands still when its pipe is full.
        for written in process.stdout or ():
            if line := written.decode(errors="replace").strip():
                with self._news:
                    self.last_words = line[:300]
                    self.connected = self.connected or _CONNECTED in line
                    if not self.url and (address := _ADDRESS.search(line)):
                        self.url = address[0]
                    self._news.notify_all()
        with self._news:
            self.ended = True
            self._news.notify_all()


def _stop(process: "subprocess.Popen[bytes]") -> None:
    if process.stdin:
        process.stdin.close()
    process.wait()


def _why_closed(opened: bool, cloudflared: _Cloudflared) -> Text:
    words = cloudflared.last_words or "…"
    if opened:
        return _(
            "The tunnel has closed, so only people at home can play. "
            "The lobby's button opens a new one. Its last words: {words}",
            words=words,
        )
    return _(
        "cloudflared opened no tunnel. Check the internet connection. Its last words: {words}",
        words=words,
    )
