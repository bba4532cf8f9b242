"""`viuda serve`: run the card room."""

import contextlib
import sys
from typing import Annotated

import typer

from viuda.cli.flags import DbOption
from viuda.cli.output import say
from viuda.languages import _

EVERYWHERE = ("0.0.0.0", "::", "")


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
    from viuda.web.allowances import Allowances
    from viuda.web.site import Site, read_public_url

    limits = Limits.from_environment()
    public_url = read_public_url(public_url) if public_url else None
    with server.listen(host, port) as listener:
        log, port = open_log(db), listener.getsockname()[1]
        own = f"http://{f'[{host}]' if ':' in host else host}:{port}"
        homes = []
        if host in EVERYWHERE:
            own = f"http://localhost:{port}"
            homes = [f"http://{address}:{port}" for address in server.home_addresses()]
        home_url = homes[0] if homes else None
        _announce(list(dict.fromkeys(filter(None, (public_url, *homes, own)))), log.where)
        site = Site(
            Room(log, limits),
            Allowances(limits),
            public_url,
            home_url,
            host_key and host_key.strip(),
        )
        with contextlib.suppress(KeyboardInterrupt):
            server.run(site, listener)


def _announce(urls: list[str], database: str) -> None:
    import segno

    say(_("Viuda is open at {url}", url=urls[0]))
    segno.make_qr(urls[0]).terminal(sys.stdout, border=2, compact=True)
    for url in urls[1:]:
        say(_("Also at {url}", url=url))
    say(_("Tables are kept in {place}", place=database))
    say(_("Press Ctrl-C to stop. Every table will go on where it left off."))
    sys.stdout.flush()
