"""The networks that this computer is on, and which of them the family's phones share."""

import ipaddress
import platform
import re
from pathlib import Path
from typing import NamedTuple

# Unix gives an adapter a short name, and Windows a description.
_VIRTUAL = re.compile(
    r"^(docker|podman|cni|lx[cd]br|br-|bridge\d|veth|virbr|vmnet|vmenet|vnic|vbox|feth|zt|ham\d"
    r"|u?tun|tap|wg|ppp|ipsec)|virtual|vpn|wsl|tunnel|wireguard|tailscale|zerotier|hamachi"
)
_REAL = re.compile(r"^(en[\dopsx]|eth\d|wl)|wi-?fi|wireless|wlan|ethernet|gbe|802\.11")
# Where Docker, WSL, Podman and Docker Desktop put what runs inside them.
_INNER = [
    ipaddress.ip_network(block)
    for block in ("172.16.0.0/12", "10.88.0.0/15", "10.0.2.0/24", "192.168.65.0/24")
]
_LINUX_ADAPTERS = Path("/sys/class/net")
_LINUX_TUNNEL = "65534"


class Network(NamedTuple):
    address: str
    adapter: str


def connected() -> list[Network]:
    """This computer's IPv4 addresses, the one most likely to be on the home network first."""
    import ifaddr  # A browser's Python has no adapters, and never comes here.

    ranked = []
    for adapter in ifaddr.get_adapters():
        for ip in adapter.ips:
            if not isinstance(ip.ip, str):
                continue
            address = ipaddress.ip_address(ip.ip)
            if not (address.is_loopback or address.is_link_local or address.is_unspecified):
                alone = ip.network_prefix == 32
                usual = ip.ip.startswith("192.168.")
                rank = (alone, _doubt(adapter.nice_name), not address.is_private, not usual)
                ranked.append((rank, Network(ip.ip, adapter.nice_name)))
    return [network for _rank, network in sorted(ranked)]


def _doubt(adapter: str) -> int:
    """0 for Wi-Fi or a cable, 2 for a tunnel or a virtual machine's link, and 1 if unknown."""
    try:
        tunnel = (_LINUX_ADAPTERS / adapter / "type").read_text().strip() == _LINUX_TUNNEL
        hardware = (_LINUX_ADAPTERS / adapter / "device").exists()
    except (OSError, ValueError):
        tunnel = hardware = False
    if tunnel or _VIRTUAL.search(adapter.lower()):
        return 2
    return 0 if hardware or _REAL.search(adapter.lower()) else 1


def enclosed(networks: list[Network]) -> bool:
    """Whether we are inside a container or WSL, from where the home network cannot be seen."""
    if not networks or not in_container():
        return False
    return any(ipaddress.ip_address(networks[0].address) in block for block in _INNER)


def in_container() -> bool:
    marks = (Path("/.dockerenv"), Path("/run/.containerenv"))
    return any(mark.exists() for mark in marks) or "microsoft" in platform.release().lower()
