"""A small reverse proxy on loopback, which gives one server a public name.

A browser that is told to use it reaches `PUBLIC_URL` with no name look-up. That address is plain
HTTP and not localhost, so the browser withholds all that needs a secure context.
"""

import contextlib
import select
import socket
import socketserver
import threading

PUBLIC_URL = "http://cards.test"


class Proxy(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64

    def __init__(self, port):
        super().__init__(("127.0.0.1", 0), _Relay)
        self.behind = ("127.0.0.1", port)
        self.sockets, self.silenced = [], set()
        self.for_browser = {"server": f"http://127.0.0.1:{self.server_address[1]}"}
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def __exit__(self, *fault):
        self.shutdown()
        super().__exit__(*fault)

    def lose_the_signal(self):
        """The WebSockets open now carry nothing more, and neither end is told."""
        self.silenced.update(self.sockets)


class _Relay(socketserver.StreamRequestHandler):
    def head(self):
        return list(iter(lambda: self.rfile.readline().decode("latin-1").strip(), ""))

    def handle(self):
        with contextlib.suppress(OSError):
            lines = self.head()
            if lines and lines[0].startswith("CONNECT cards.test:80 "):
                self.wfile.write(b"HTTP/1.1 200 OK\r\n\r\n")
                lines = self.head()
            if "Host: cards.test" in lines:
                self.forward(lines[0], dict(line.split(": ", 1) for line in lines[1:]))

    def forward(self, request, headers):
        headers |= {"Host": "{}:{}".format(*self.server.behind), "X-Forwarded-Proto": "http"}
        if "Upgrade" in headers:
            self.server.sockets.append(self)
        else:
            headers["Connection"] = "close"
        lines = [request.replace(PUBLIC_URL, ""), *map(": ".join, headers.items()), "", ""]
        body = self.rfile.read(int(headers.get("Content-Length", 0)))
        with socket.create_connection(self.server.behind) as inner:
            inner.sendall("\r\n".join(lines).encode("latin-1") + body)
            other = {inner: self.request, self.request: inner}
            while other:
                end = select.select(list(other), [], [])[0][0]
                data = end.recv(65536)
                if self in self.server.silenced:
                    if not data:
                        del other[end]
                elif data:
                    other[end].sendall(data)
                else:
                    return
