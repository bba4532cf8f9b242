"""Opening a port, and naming the cause when that fails."""

import contextlib
import errno
import socket
from collections.abc import Iterator

from viuda.errors import ViudaError
from viuda.languages import _

EVERYWHERE = ("0.0.0.0", "::", "")

_BACKLOG = 2048
_SEND_BUFFER = 64 * 1024
# Windows refuses access to a port that another program holds for itself, or that Hyper-V reserves.
_WINSOCK_REFUSED, _WINSOCK_IN_USE = 10013, 10048


@contextlib.contextmanager
def listening(host: str, port: int, *, spare_ports: int = 0) -> Iterator[list[socket.socket]]:
    """The sockets of one port. A busy port gives way to the next, `spare_ports` times at most."""
    for tried in range(port, port + spare_ports + 1):
        with contextlib.ExitStack() as opened:
            try:
                if host in EVERYWHERE and tried:
                    _require_localhost_free(tried)
                sockets = [opened.enter_context(_listen(host, tried))]
                if host == "::":
                    same = sockets[0].getsockname()[1]
                    sockets.append(opened.enter_context(_listen("0.0.0.0", same)))
            except (OSError, UnicodeError, TypeError) as fault:
                if not _is_busy(fault):
                    raise _cannot_listen(host, tried, fault) from None
            else:
                yield sockets
                return
    text = _(
        "Port {port} is already in use. Is Viuda running already? "
        "Choose another with --port {other}.",
        port=port,
        other=(port + spare_ports) % 65535 + 1,
    )
    raise ViudaError("port_in_use", text)


def _require_localhost_free(port: int) -> None:
    """A browser would open the other program, and a tunnel would publish it.

    macOS lets every address be bound beside 127.0.0.1, and any system IPv4 beside IPv6.
    """
    for address in ("127.0.0.1", "::1", "::"):
        try:
            _listen(address, port).close()
        except OSError as fault:
            if _is_busy(fault):
                raise


def _listen(host: str, port: int) -> socket.socket:
    listener = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET)
    try:
        # Left alone, Windows shares a port with a program that listens on only one address.
        sharing = getattr(socket, "SO_EXCLUSIVEADDRUSE", socket.SO_REUSEADDR)
        listener.setsockopt(socket.SOL_SOCKET, sharing, True)
        if listener.family == socket.AF_INET6:
            listener.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, True)
        # Connections inherit this. Otherwise the system holds megabytes for each that is not read.
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SEND_BUFFER)
        listener.bind((host, port))
        listener.listen(_BACKLOG)
    except BaseException:
        listener.close()
        raise
    return listener


def _is_busy(fault: Exception) -> bool:
    codes = {getattr(fault, "errno", None), getattr(fault, "winerror", None)}
    return bool(codes & {errno.EADDRINUSE, _WINSOCK_IN_USE, _WINSOCK_REFUSED})


def _cannot_listen(host: str, port: int, fault: Exception) -> ViudaError:
    why = (getattr(fault, "strerror", None) or str(fault)).rstrip(".")
    text = _("Viuda cannot listen on {host}, port {port}: {why}.", host=host, port=port, why=why)
    return ViudaError("cannot_listen", text)
