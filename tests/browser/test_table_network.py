"""The host's page, on the server's own computer."""

from playwright.sync_api import expect

from tests.browser.screens import LAPTOP
from tests.browser.table_page import arrive, assert_usable, press
from tests.cloudflared import OPENED, URL
from tests.clubs import found
from tests.home import at_home
from tests.server import Server, ok

NETWORKS = {"10.0.0.5": "en0", "192.168.64.1": "bridge100"}


def test_the_host_chooses_a_network_and_is_offered_causes_when_no_phone_comes(visit, tmp_path):
    with Server(tmp_path / "db", command=at_home(NETWORKS)) as server:
        host = server.open_table()
        page = arrive(visit, host, LAPTOP, at=server.url)
        lobby = page.locator("#lobby")
        expect(lobby.get_by_label("Network")).to_have_value("10.0.0.5")
        expect(lobby).not_to_contain_text("phones get in")
        first = server.http.get(f"/t/{host.table}/qr.svg").text
        with page.expect_response(lambda answer: "192.168.64.1" in answer.url) as drawn:
            lobby.get_by_label("Network").select_option("192.168.64.1")
        assert drawn.value.text().startswith("<?xml") and drawn.value.text() != first
        expect(lobby).to_contain_text(f"192.168.64.1:{server.port}")

        page.evaluate("() => { const now = Date.now; Date.now = () => now() + 60_000 }")
        lobby.get_by_text("Can’t the phones get in?").click()
        expect(lobby).to_contain_text(f"ufw allow {server.port}/tcp")
        assert_usable(page)
        phone = {"Host": f"192.168.64.1:{server.port}", "X-Forwarded-For": "192.168.64.7"}
        server.http.get(f"/t/{host.table}", headers=phone)
        expect(lobby).not_to_contain_text("phones get in")
        assert server.http.get("/api/network", headers=phone).json()["home"] is None
        page.context.close()


def test_the_lobbys_button_opens_and_closes_a_tunnel(visit, install, tmp_path):
    host_name = URL.removeprefix("https://")
    with Server(tmp_path / "db", command=at_home({"10.0.0.5": "en0"})) as server:
        page = arrive(visit, server.open_table(), at=server.url)
        lobby = page.locator("#lobby")
        press(lobby, "Invite somebody far away")
        expect(lobby.get_by_role("link", name="Download cloudflared")).to_be_visible()
        assert_usable(page)
        install(OPENED)
        with page.expect_response(
            lambda answer: "qr.svg" in answer.url and host_name in answer.url
        ):
            press(lobby, "Invite somebody far away")
        expect(lobby).to_contain_text(f"go to {host_name}")
        expect(lobby).not_to_contain_text("cloudflared")
        assert_usable(page)
        press(lobby, "Close the tunnel")
        press(page.locator("#question"), "Close the tunnel")
        expect(lobby).to_contain_text(f"go to 10.0.0.5:{server.port}")
        page.context.close()


def test_the_browser_that_the_server_opens_needs_no_key_typed(visit, tmp_path):
    with Server(tmp_path / "db", "--host-key", "la sirena") as server:
        page = visit(f"{server.url}/#host_key=la%20sirena", LAPTOP)
        expect(page).to_have_url(f"{server.url}/")
        page.reload()
        page.locator("[data-game=stud] [data-company=friends]").click()
        page.locator("#opening").get_by_label("Your name").fill("Ana")
        page.keyboard.press("Enter")
        expect(page.locator("#lobby")).to_be_visible()
        page.context.close()


def test_behind_a_proxy_that_hides_its_address_the_page_names_the_cause(visit, server):
    """As nginx does unless it is told otherwise: the server is asked for 127.0.0.1."""
    page, front = visit("/"), "http://cards.example"

    def pass_on(route):
        route.fulfill(response=route.fetch(url=route.request.url.replace(front, server.url)))

    page.route(f"{front}/**", pass_on)
    page.route_web_socket("**/live*", lambda socket: socket.close())
    page.goto(f"{front}/t/{server.open_table().table}")
    expect(page.locator("body")).to_contain_text(f"start Viuda with --public-url {front}")
    page.unroute_all(behavior="ignoreErrors")


def test_after_a_change_of_address_all_type_their_names_and_one_tap_lets_them_in(visit, server):
    host = server.open_table()
    _bo, cai, dora = (host.invite(name).person for name in ("Bo", "Cai", "Dora"))
    page, phone = arrive(visit, host), visit(f"/t/{host.table}")
    phone.get_by_label("Your name").fill("bo")
    phone.keyboard.press("Enter")
    press(phone, "Yes, I am Bo")
    expect(page.locator("#requests")).to_contain_text("Bo asks")
    others = [host.invite(person=who) for who in (cai, dora, dora)]
    expect(page.locator("#requests")).to_contain_text("Bo and Cai ask to come back.")
    press(page, "Let them all in")
    expect(phone.locator("#lobby")).to_be_visible()
    assert [bool(each.view()["me"]) for each in others] == [True, False, False]
    expect(page.locator("#requests .request")).to_have_count(2)


def test_an_organiser_lets_the_members_back_in_with_one_tap(visit, server):
    ana = found(server)
    for name in ("Bo", "Cai"):
        ok(ana.outsider().post("/members", member=ana.invite(name).id), 201)
    page = visit(f"/c/{ana.club}#token={ana.token}")
    press(page, "Let them all in")
    expect(page.locator("#applicants")).to_be_empty()
    assert ana.view()["requests"] == []
