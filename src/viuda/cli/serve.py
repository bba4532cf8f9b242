"""`viuda serve`: run the card room."""

import contextlib
import sys
from typing import Annotated

import typer

from viuda.cli.flags import DbOption
from viuda.cli.output import say
from viuda.languages import _


def serve(
    host: Annotated[
        str, typer.Option(help="The address to listen on. The default is the whole home network.")
    ] = "0.0.0.0",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = 8000,
    db: DbOption = None,
    public_url: Annotated[
        str | None,
        typer.Option(metavar="URL", help="The address for links and QR codes, behind a proxy."),
    ] = None,
    host_key: Annotated[
        str | None,
        typer.Option(envvar="VIUDA_HOST_KEY", help="A word that is needed to open a table."),
    ] = None,
) -> None:
    """Run the card room, and print its address and QR code.

    Example: viuda serve --port 8080
    """
    from viuda.room.limits import Limits
    from viuda.room.room import Room
    from viuda.store import open_log
    from viuda.web import server
    from viuda.web.addresses import Addresses, read_public_url
    from viuda.web.allowances import Allowances
    from viuda.web.listening import EVERYWHERE, listening
    from viuda.web.site import Site

    limits = Limits.from_environment()
    public_url = read_public_url(public_url) if public_url else None
    with listening(host, port) as listeners:
        log, port = open_log(db), listeners[0].getsockname()[1]
        addresses = Addresses(public_url, port if host in EVERYWHERE else None)
        own = "localhost" if host in EVERYWHERE else f"[{host}]" if ":" in host else host
        urls = (public_url, *addresses.home_urls, f"http://{own}:{port}")
        _announce(list(dict.fromkeys(filter(None, urls))), log.where)
        site = Site(Room(log, limits), Allowances(limits), addresses, host_key and host_key.strip())
        with contextlib.suppress(KeyboardInterrupt):
            server.run(site, listeners)


def _announce(urls: list[str], database: str) -> None:
    import segno

    say(_("Viuda is open at {url}", url=urls[0]))
    segno.make_qr(urls[0]).terminal(sys.stdout, border=2, compact=True)
    for url in urls[1:]:
        say(_("Also at {url}", url=url))
    say(_("Tables are kept in {place}", place=database))
    say(_("Press Ctrl-C to stop. Every table will go on where it left off."))
    sys.stdout.flush()
