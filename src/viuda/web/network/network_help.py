"""What a page needs to get phones to the table, near or far, and to say why none comes."""

import asyncio
import sys

from viuda.games.wire import Json
from viuda.languages import Text, _
from viuda.room.model.refusals import ForbiddenError
from viuda.web.http import Request, Response
from viuda.web.network.tunnel import Tunnel
from viuda.web.site import Site


async def home_network(site: Site, request: Request) -> Response:
    """For a browser on the server's own computer. Any other learns nothing."""
    tunnel = _tunnel_for(site, request)
    told = tunnel and _tunnel_json(site, request, tunnel)
    return Response({"home": _home_json(site, request), "tunnel": told})


async def open_tunnel(site: Site, request: Request) -> Response:
    tunnel = _own_tunnel(site, request)
    tunnel.open()
    return Response(_tunnel_json(site, request, tunnel), 202)


async def close_tunnel(site: Site, request: Request) -> Response:
    await asyncio.to_thread(_own_tunnel(site, request).close)
    return Response(status=204)


def _tunnel_for(site: Site, request: Request) -> Tunnel | None:
    return site.tunnel if site.addresses.is_own_computer(request) else None


def _own_tunnel(site: Site, request: Request) -> Tunnel:
    if tunnel := _tunnel_for(site, request):
        return tunnel
    text = _("Only a browser on the computer that runs Viuda can do that.")
    raise ForbiddenError("not_own_computer", text)


def _tunnel_json(site: Site, request: Request, tunnel: Tunnel) -> Json:
    problem = tunnel.problem
    return {
        "state": tunnel.state,
        "url": site.addresses.for_guests(request),
        "problem": problem and problem.say(request.language),
        "host_key": site.tunnel_key,
        "installing": tunnel.installing,
    }


def _home_json(site: Site, request: Request) -> Json | None:
    addresses = site.addresses
    if addresses.public_url or not addresses.home_port or not addresses.may_see_networks(request):
        return None
    url, language = addresses.for_guests(request), request.language
    causes = likely_causes(
        sys.platform, addresses.home_port, len(addresses.networks), addresses.enclosed
    )
    return {
        "url": url,
        "networks": [network._asdict() for network in addresses.networks],
        "enclosed": addresses.enclosed,
        "reached": addresses.was_reached_at(url),
        "causes": [cause.say(language) for cause in causes],
    }


async def check_origin(site: Site, request: Request) -> Response:
    """A browser hides from a page why its socket was refused, so the page asks here."""
    if refusal := site.addresses.origin_refusal(request, request.query.get("origin") or None):
        raise refusal
    return Response({})


def likely_causes(system: str, port: int, networks: int, enclosed: bool) -> list[Text]:
    """Why no phone has come, the likeliest first."""
    if not networks:
        return [_("This computer is on no network. Connect it to the Wi-Fi that the phones use.")]
    causes = [
        _("The phone must be on the same Wi-Fi as this computer, and not on mobile data."),
        _firewall(system, port, enclosed),
        _("A guest or hotel network keeps devices apart. Use the main one, or a phone's hotspot."),
        _("A VPN hides the home network. Turn it off, on the phone and on this computer."),
    ]
    if networks > 1:
        causes.insert(1, _("This computer is on several networks. Try another from the list."))
    return causes


def _firewall(system: str, port: int, enclosed: bool) -> Text:
    if enclosed:
        return _(
            "The container must publish port {port}. WSL needs mirrored networking.", port=port
        )
    if system == "win32":
        return _(
            "Windows may be keeping phones out. In its settings, make this Wi-Fi a private "
            "network. Then search for “Allow an app through Windows Firewall”, and tick Python."
        )
    if system == "darwin":
        return _(
            "The Mac may be keeping phones out. In System Settings, open Network, Firewall and "
            "Options, and allow incoming connections for Python."
        )
    return _(
        "A firewall may be keeping phones out. Open the port with “{ufw}” or “{firewalld}”.",
        ufw=f"sudo ufw allow {port}/tcp",
        firewalld=f"sudo firewall-cmd --add-port={port}/tcp",
    )
