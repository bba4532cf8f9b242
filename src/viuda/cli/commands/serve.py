"""`viuda serve`: run the card room."""

import contextlib
import signal
import sys
import threading
from typing import TYPE_CHECKING, Annotated
from urllib.parse import quote

import typer

from viuda.cli.commands.restore import restore
from viuda.cli.flags import DbOption
from viuda.cli.output import plain, say
from viuda.errors import MalformedError
from viuda.languages import Text, _

if TYPE_CHECKING:
    from viuda.store import SqlLog
    from viuda.web.network.addresses import Addresses

USUAL_PORT = 8000
SPARE_PORTS = 20
_YES = ("", "y", "s", "j")


def serve(
    host: Annotated[
        str, typer.Option(help="The address to listen on. The default is the whole home network.")
    ] = "0.0.0.0",
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, help="0 picks a free one.", show_default=str(USUAL_PORT)),
    ] = None,
    db: DbOption = None,
    public_url: Annotated[
        str | None,
        typer.Option(metavar="URL", help="The address for links and QR codes, behind a proxy."),
    ] = None,
    host_key: Annotated[
        str | None,
        typer.Option(envvar="VIUDA_HOST_KEY", help="A word that is needed to open a table."),
    ] = None,
    share: Annotated[
        bool, typer.Option("--share", help="Let far-away people in, through cloudflared.")
    ] = False,
    browser: Annotated[
        bool | None,
        typer.Option(
            "--open/--no-open",
            help="Open the browser, and let a busy default port give way to the next.",
            show_default="at a desktop",
        ),
    ] = None,
    offer_restore: Annotated[
        bool | None,
        typer.Option(
            "--offer-restore/--no-offer-restore",
            help="If the database is damaged, ask whether to put its backup in place.",
            show_default="at a desktop",
        ),
    ] = None,
) -> None:
    """Run the card room, and print its address and QR code.

    Example: viuda serve --port 8080
    """
    from viuda.cli.hosting.desktop import open_browser, person_at_a_desktop
    from viuda.cli.hosting.tunnel import QuickTunnel, find_cloudflared
    from viuda.club.runtime.clubs import Clubs
    from viuda.room.model.limits import Limits
    from viuda.room.runtime.room import Room
    from viuda.service.rate_limits import RateLimits
    from viuda.web.network.addresses import Addresses, read_public_url
    from viuda.web.server import serving
    from viuda.web.server.listening import EVERYWHERE, listening
    from viuda.web.server.stop_signals import StopSignals
    from viuda.web.server.threaded_workers import ThreadedWorkers
    from viuda.web.site import Site

    if share and public_url:
        text = _("--share makes its own public address, so leave out --public-url.")
        raise MalformedError("bad_public_url", text)
    if share:
        find_cloudflared()
    limits = Limits.from_environment()
    public_url = read_public_url(public_url) if public_url else None
    host_key = host_key and host_key.strip()
    if browser is None:
        browser = not public_url and person_at_a_desktop()
    # A proxy in front expects the port that it was told of.
    spare = SPARE_PORTS if browser and port is None and not public_url else 0

    if offer_restore is None:
        offer_restore = person_at_a_desktop()

    signals = StopSignals()
    with signals.caught(), contextlib.ExitStack() as running:
        wanted = USUAL_PORT if port is None else port
        listeners = running.enter_context(listening(host, wanted, spare_ports=spare))
        log, port = _open(db, offer_restore), listeners[0].getsockname()[1]
        upkeep = running.enter_context(log.kept())
        addresses = Addresses(public_url, port if host in EVERYWHERE else None)
        own_name = "localhost" if host in EVERYWHERE else f"[{host}]" if ":" in host else host
        own_url = f"http://{own_name}:{port}"
        tunnel = running.enter_context(contextlib.closing(QuickTunnel(own_url, addresses)))
        if share:
            tunnel.open()
            tunnel.wait_until_open()
        made_key = tunnel.host_key if share and not host_key else None
        backups = (
            _("Backups are kept in {place}", place=upkeep.folder)
            if upkeep
            else _("Viuda makes no backups of PostgreSQL. They are up to you: see viuda backup.")
        )
        _announce(addresses, own_url, made_key, log.where, backups)
        if upkeep:  # Only now, or the QR code would push its warning out of the window.
            upkeep.start()
        site = Site(
            Clubs(Room(log, limits, ThreadedWorkers())),
            RateLimits(limits),
            addresses,
            host_key,
            backups_failing=lambda: upkeep is not None and upkeep.failing,
            tunnel=tunnel,
        )
        if browser:
            key = host_key or made_key
            open_browser(f"{own_url}/#host_key={quote(key)}" if key else own_url)
        serving.run(site, listeners, signals)
    # Everything is stored by now, so another Ctrl-C need not wait for a thread that thinks.
    if threading.current_thread() is threading.main_thread():
        signal.signal(signal.SIGINT, signal.SIG_DFL)


def _open(db: str | None, offer_restore: bool) -> "SqlLog":
    from viuda.store import open_log
    from viuda.store.faults import RestorableError

    try:
        return open_log(db)
    except RestorableError as error:
        if not offer_restore:
            raise
        say(error.fault)
        say(_("The newest sound backup is {backup}", backup=error.backup))
        question = _(
            "Put it in place? What is there now is kept too. "
            "Press Enter for yes, or type n and Enter for no."
        )
        print(plain(question), flush=True)
        answer = sys.stdin.readline()
        if not answer or answer.strip()[:1].lower() not in _YES:
            raise
        restore(str(error.backup), db)
    return open_log(db)


def _announce(
    addresses: "Addresses", own_url: str, made_key: str | None, database: str, backups: Text
) -> None:
    from viuda.cli.hosting.desktop import print_qr

    homes = addresses.home_urls
    urls = (own_url, *homes) if addresses.enclosed else (*homes, own_url)
    first, *others = dict.fromkeys(filter(None, (addresses.public_url, *urls)))
    say(_("Viuda is open at {url}", url=first))
    if addresses.enclosed and not addresses.public_url:
        text = _(
            "It runs inside a container or WSL, and cannot see the home network. "
            "Type the computer's address on a table's page, or give it with --public-url."
        )
        say(text)
    else:
        print_qr(first)
    for url in others:
        say(_("Also at {url}", url=url))
    if made_key:
        say(_("The host key, which is needed to open a table, is {key}", key=made_key))
    say(_("Tables are kept in {place}", place=database))
    say(backups)
    say(_("Press Ctrl-C to stop. Every table will go on where it left off."))
    sys.stdout.flush()
