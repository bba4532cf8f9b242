"""Listening on a port, and finding the address by which the home network reaches it."""

import errno
import gc
import ipaddress
import os
import socket

import ifaddr
import uvicorn

from viuda.errors import ViudaError
from viuda.languages import _
from viuda.web.app import create_app
from viuda.web.door import KEEP_ALIVE_SECONDS, Door
from viuda.web.gate import LARGEST_BODY
from viuda.web.site import Site

_YOUNG_OBJECTS = 20_000
_SEND_BUFFER = 64 * 1024
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg", "tailscale")
_VIRTUAL_ON_WINDOWS = ("virtual", "vpn", "wsl")


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, UnicodeError, TypeError) as fault:
        number = getattr(fault, "errno", None)
        if number == errno.EADDRINUSE:
            text = _(
                "Port {port} is already in use. Is Viuda running already? "
                "Choose another with --port {other}.",
                port=port,
                other=port % 65535 + 1,
            )
            raise ViudaError("port_in_use", text) from None
        why = os.strerror(number) if number and number > 0 else str(fault)
        text = _(
            "Viuda cannot listen on {host}, port {port}: {why}.", host=host, port=port, why=why
        )
        raise ViudaError("cannot_listen", text) from None


def home_addresses() -> list[str]:
    """This machine's IPv4 addresses, the one most likely to be on the home network first."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        name = adapter.nice_name.lower()
        virtual = name.startswith(_VIRTUAL) or any(word in name for word in _VIRTUAL_ON_WINDOWS)
        for address in (
            ipaddress.ip_address(ip.ip) for ip in adapter.ips if isinstance(ip.ip, str)
        ):
            if not address.is_loopback and not address.is_link_local:
                usual = str(address).startswith("192.168.")
                ranked.append((virtual, not address.is_private, not usual, str(address)))
    return [address for *_rank, address in sorted(ranked)]


def raise_file_limit() -> None:
    """Each phone holds a socket, and macOS starts a process with room for 256 files."""
    if os.name == "posix":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 10_240 if hard == resource.RLIM_INFINITY else min(hard, 65_536)
        if soft != resource.RLIM_INFINITY and soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def run(site: Site, listener: socket.socket) -> None:
    raise_file_limit()
    # Connections inherit this. Left alone, the system holds megabytes for each that is not read.
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SEND_BUFFER)
    door = Door(site.room.house.limits)
    config = uvicorn.Config(
        create_app(site),
        # Its warnings are of strangers' malformed requests, which could fill a disk.
        log_level="error",
        access_log=False,
        server_header=False,
        http=door.http,
        ws=door.socket,
        ws_ping_interval=door.patience,
        ws_ping_timeout=2 * door.patience,
        ws_max_size=2 * LARGEST_BODY,
        # A compressor for every socket would cost more memory than all the tables together.
        ws_per_message_deflate=False,
        timeout_keep_alive=KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=2,
    )
    # Each full collection walks every table and socket, and stops them all meanwhile.
    gc.freeze()
    gc.set_threshold(_YOUNG_OBJECTS)
    uvicorn.Server(config).run([listener])
