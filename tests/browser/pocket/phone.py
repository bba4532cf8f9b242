"""The built pocket on a file host, and a phone that opens it."""

import base64
import contextlib
import gzip
import mimetypes
import threading
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx

from tests.browser.screens import PHONE
from tests.browser.visitors import REPORT_POLICY_VIOLATIONS
from tests.server import Server

# Python takes some seconds to start on a quiet machine.
PATIENCE_MS = 120_000
PATH = "/some/where/"

ASK = """async ([address, method, headers, body]) => {
  const response = await pocket.fetch(address, { method, headers, body: body || undefined });
  const bytes = new Uint8Array(await response.arrayBuffer());
  const text = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  return [response.status, [...response.headers], btoa(text)];
}"""
# It leaves Playwright no handle on a page, which would keep that page in memory.
VISIT = """async ([address, wanted]) => {
  const frame = document.querySelector("iframe");
  frame.contentWindow.location.assign(address);
  await new Promise((resolve) => frame.addEventListener("load", resolve, { once: true }));
  while (!frame.contentDocument.querySelector(wanted))
    await new Promise((resolve) => setTimeout(resolve, 20));
}"""


@cache
def _compressed(content):
    return gzip.compress(content, 6)


class FileHost(ThreadingHTTPServer):
    """It serves `files` under a path, and hangs up on everybody while it is not `online`."""

    request_queue_size = 64

    def __init__(self, files, compress=False):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.files, self.compress, self.online, self.sent = files, compress, True, []
        self.url = f"http://127.0.0.1:{self.server_port}{PATH}"
        for content in files.values() if compress else ():
            _compressed(content)
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def __exit__(self, *fault):
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        """A browser that is closed hangs up."""

    def pace(self, size):
        """Wait for as long as so many bytes take."""


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        if not self.server.online:
            self.close_connection = True
            return
        name = self.path.partition("?")[0].removeprefix(PATH) or "index.html"
        if (content := self.server.files.get(name)) is None:
            self.send_error(404)
            return
        self.send_response(200)
        script = name.endswith((".js", ".mjs"))
        kind = "text/javascript" if script else mimetypes.guess_type(name)[0]
        self.send_header("Content-Type", kind or "application/octet-stream")
        if self.server.compress and not name.endswith((".zip", ".pack", ".png")):
            content = _compressed(content)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", "max-age=600")
        self.end_headers()
        for start in range(0, len(content), 16_384):
            self.server.pace(len(part := content[start : start + 16_384]))
            self.wfile.write(part)
        self.server.sent.append((name, len(content)))

    def log_message(self, *words):
        pass


class Screen:
    """A tab as the browser tests know a page: what they look for is in the shell's frame."""

    def __init__(self, tab, site):
        self.tab, self._site = tab, site

    @property
    def frame(self):
        return self.tab.wait_for_selector("iframe", state="attached").content_frame()

    def goto(self, path):
        self.frame.goto("about:blank")
        self.frame.goto(f"{self._site}in{path}")

    def reload(self):
        with self.frame.expect_navigation():
            self.frame.evaluate("location.reload()")

    def go_back(self):
        with self.frame.expect_navigation():
            self.frame.evaluate("history.back()")

    def __getattr__(self, name):
        in_the_frame = hasattr(self.tab.main_frame, name) and name not in ("on", "once")
        return getattr(self.frame if in_the_frame else self.tab, name)


class Phone(contextlib.ExitStack):
    """A browser whose storage is in a folder, so that it can be closed and opened again."""

    def __init__(self, launch, folder, host, locale="en-GB"):
        super().__init__()
        self._launch, self._folder, self._locale = launch, folder, locale
        self.host, self.faults, self.context = host, [], None
        self.callback(self.quit)

    def start(self, at=""):
        self.context = self._launch(
            self._folder, viewport=PHONE, has_touch=True, locale=self._locale
        )
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.add_init_script(REPORT_POLICY_VIOLATIONS)
        self.context.on(
            "weberror", lambda fault: self.faults.append(fault.error.stack or repr(fault.error))
        )
        self.context.on("console", self._note_traceback)
        self.context.on("request", self._note_stray)
        self.page = self.open_tab(at)
        return self.page

    def _note_traceback(self, message):
        if message.type in ("error", "warning") and "Failed to load" not in message.text:
            self.faults.append(message.text)

    def _note_stray(self, request):
        if not request.url.startswith((self.host.url, "blob:", "data:")):
            self.faults.append(f"fetched {request.url}")

    def open_tab(self, at=""):
        tab = self.context.new_page()
        tab.emulate_media(reduced_motion="reduce")
        tab.goto(self.host.url + at)
        return Screen(tab, self.host.url)

    def wait_until_stored(self):
        self.page.tab.wait_for_selector("html[data-stored][data-state=ready]")

    def quit(self):
        if self.context:
            self.context.close()
            self.context = None

    def restart(self, at=""):
        self.quit()
        return self.start(at)

    @property
    def server(self):
        return server_in(lambda *call: self.page.tab.evaluate(*call), self.host.url)


def server_in(evaluate, site):
    """The pocket's API, as the tests know a server's. `evaluate` calls a function in the shell."""

    def ask(request):
        asked = [str(request.url), request.method, dict(request.headers), request.read().decode()]
        status, headers, body = evaluate(ASK, asked)
        return httpx.Response(status, headers=headers, content=base64.b64decode(body))

    server = Server.__new__(Server)
    server.http = httpx.Client(base_url=site + "in", transport=httpx.MockTransport(ask))
    return server


def play_a_game(evaluate, site, **options):
    """Against three bots, with the table's page showing. The number of hands."""
    bots = ["expert", "steady", "easy"]
    (ana,) = server_in(evaluate, site).game(people=1, bots=bots, rebuys=[], **options)
    evaluate(VISIT, [f"{site}in/t/{ana.table}#token={ana.token}", ".seat"])
    while not (view := ana.wait_for(lambda now: now["legal"] or now["finished"]))["finished"]:
        ana.move("knock" if "knock" in view["legal"] else view["legal"][0], view["turn"])
    return view["hand"]
