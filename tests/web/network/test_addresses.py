"""Which address goes into an invitation, and whose pages may open a socket."""

import asyncio
from types import SimpleNamespace

import ifaddr
import pytest

from viuda.web.http import Request
from viuda.web.network import addresses, networks
from viuda.web.network.addresses import Addresses, read_public_url
from viuda.web.network.network_help import likely_causes


@pytest.fixture
def plug(monkeypatch, tmp_path):
    """`plug({"en0": "10.0.0.5"})` gives this computer those adapters."""
    monkeypatch.setattr(networks, "_LINUX_ADAPTERS", tmp_path)

    def plug(adapters, container=False):
        found = [
            SimpleNamespace(nice_name=name, ips=[ifaddr.IP(address, 24, name)])
            for name, address in {"lo": "127.0.0.1", **adapters}.items()
        ]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
        monkeypatch.setattr(networks, "in_container", lambda: container)

    return plug


def asking(host="localhost:8000", client="127.0.0.1", **headers):
    sent = {name.replace("_", "-"): value for name, value in headers.items()}
    return Request("GET", "/", headers={"host": host, **sent}, client=client)


@pytest.mark.parametrize(
    ("real", "other"),
    [
        ("en0", "bridge100"),
        ("en0", "feth1234"),
        ("en0", "home"),
        ("wlp3s0", "ztks5abcde"),
        ("br0", "docker0"),
        ("Intel(R) Wi-Fi 6 AX201 160MHz", "Hyper-V Virtual Ethernet Adapter"),
        ("Realtek PCIe GbE Family Controller", "WireGuard Tunnel"),
    ],
)
def test_the_home_network_comes_before_a_tunnel_or_a_virtual_machines(plug, real, other):
    plug({other: "192.168.64.1", real: "10.0.0.5"})
    assert Addresses(home_port=8000).for_guests(asking()) == "http://10.0.0.5:8000"


def test_linux_knows_a_tunnel_whatever_it_is_called(plug, tmp_path):
    (tmp_path / "eth9").mkdir()
    (tmp_path / "eth9" / "type").write_text("65534\n")
    plug({"eth9": "192.168.64.1", "lan": "10.0.0.5"})
    assert networks.connected()[0] == ("10.0.0.5", "lan")


def test_the_host_chooses_among_this_computers_networks_and_nobody_else_is_affected(plug):
    plug({"en0": "10.0.0.5", "en1": "172.20.1.2"})
    ours = Addresses(home_port=8000)
    assert ours.for_guests(asking(cookie="viuda_address=172.20.1.2")) == "http://172.20.1.2:8000"
    assert ours.for_guests(asking(cookie="viuda_address=10.9.9.9")) == "http://10.0.0.5:8000"
    phone = asking("10.0.0.5:8000", "10.0.0.7", cookie="viuda_address=172.20.1.2")
    assert ours.for_guests(phone) == "http://10.0.0.5:8000"
    assert ours.may_see_networks(asking())
    assert not ours.may_see_networks(asking(client="10.0.0.7"))


def test_in_a_container_the_host_types_the_address_and_the_published_port_is_kept(plug):
    plug({"eth0": "172.17.0.2"}, container=True)
    ours = Addresses(home_port=8000)
    outside = asking("localhost:9000", "172.17.0.1", cookie="viuda_address=192.168.1.20")
    assert ours.enclosed and ours.may_see_networks(outside)
    assert ours.for_guests(outside) == "http://192.168.1.20:9000"
    plug({"eth0": "192.168.1.20"}, container=True)
    assert not Addresses(home_port=8000).enclosed


def test_invitations_follow_a_change_of_network(plug, monkeypatch):
    monkeypatch.setattr(addresses, "LOOK_EVERY_SECONDS", 0)
    plug({"en0": "10.0.0.5"})
    ours = Addresses(home_port=8000)
    ours.note_visit(asking("10.0.0.5:8000", "10.0.0.5"))
    assert not ours.was_reached_at(ours.for_guests(asking()))
    ours.note_visit(asking("10.0.0.5:8000", "10.0.0.7"))
    assert ours.was_reached_at(ours.for_guests(asking()))
    plug({"en0": "192.168.1.20"})

    async def move():
        following = asyncio.create_task(ours.follow(lambda: None))
        while ours.for_guests(asking()) != "http://192.168.1.20:8000":
            await asyncio.sleep(0.01)
        following.cancel()

    asyncio.run(asyncio.wait_for(move(), 30))
    assert not ours.was_reached_at(ours.for_guests(asking()))


@pytest.mark.parametrize(
    ("typed", "origin"),
    [
        ("https://cards.example:443", "https://cards.example"),
        ("HTTP://Cards.example:80/", "http://cards.example"),
        ("cards.example:8443", "https://cards.example:8443"),
        ("https://Señora.example", "https://xn--seora-pta.example"),
        ("https://straße.example", "https://xn--strae-oqa.example"),
        ("http://[2001:DB8:0::1]:8000", "http://[2001:db8::1]:8000"),
    ],
)
def test_a_public_address_is_spelled_as_a_browser_spells_it(typed, origin):
    ours = Addresses(read_public_url(typed))
    assert ours.public_url == origin
    assert ours.admits(asking("127.0.0.1:8000", origin=origin))


def test_a_proxy_that_hides_the_pages_address_is_named_once_in_the_log(caplog, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "en")
    ours, page = Addresses(), "https://cards.example"
    assert ours.admits(asking("cards.example:443", origin=page))
    assert ours.admits(asking("127.0.0.1:8000", origin=page, x_forwarded_host="cards.example"))
    for _try in range(3):
        assert not ours.admits(asking("127.0.0.1:8000", origin=page))
    [line] = caplog.messages
    assert line.endswith("start Viuda with --public-url https://cards.example")


@pytest.mark.parametrize(
    ("system", "named"), [("win32", "Windows"), ("darwin", "Mac"), ("linux", "allow 8001/tcp")]
)
def test_the_likely_causes_are_this_systems(system, named):
    causes = " ".join(cause.say("en") for cause in likely_causes(system, 8001, 1, False))
    assert [word for word in ("Windows", "Mac", "allow 8001/tcp") if word in causes] == [named]


@pytest.mark.parametrize(
    ("connection", "own"),
    [
        (asking(), True),
        (asking("[::1]:8000", "::1", origin="http://[::1]:8000"), True),
        (asking(client="10.0.0.7"), False),
        (asking("rebound.example:8000"), False),
        (asking(""), False),
        (asking("a b"), False),
        (asking(origin="https://other.example"), False),
        (asking(origin="null"), False),
        *(
            (asking(**{header: "127.0.0.1"}), False)
            for header in ("forwarded", "x_forwarded_for", "x_real_ip", "cf_connecting_ip", "via")
        ),
    ],
)
def test_the_servers_own_computer_is_loopback_all_through(plug, connection, own):
    plug({"en0": "10.0.0.5"})
    assert Addresses(home_port=8000).is_own_computer(connection) is own


def test_there_is_no_own_computer_behind_a_public_address_or_in_a_container(plug):
    plug({"en0": "10.0.0.5"})
    assert not Addresses("https://cards.example.org", 8000).is_own_computer(asking())
    plug({"en0": "10.0.0.5"}, container=True)
    assert not Addresses(home_port=8000).is_own_computer(asking())
