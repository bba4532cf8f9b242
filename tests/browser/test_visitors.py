"""One test leaves nothing behind for the next one that gets its browser."""

import pytest

from tests.browser.screens import double_the_text
from tests.browser.visitors import Visitor

TRACES = "() => [localStorage.length, sessionStorage.length, document.cookie, history.length]"


@pytest.fixture
def visitor(browser, server):
    visitor = Visitor(browser, server.url)
    visitor.page.goto("/healthz?first")
    yield visitor
    visitor.context.close()


def test_a_wiped_visitor_has_no_storage_cookie_history_or_route(visitor):
    page = visitor.page
    page.evaluate("localStorage.a = sessionStorage.a = document.cookie = 'a=1'")
    page.route("**/healthz", lambda route: route.abort())
    page.context.set_offline(True)
    assert visitor.wipe()
    assert page.evaluate(TRACES) == [0, 0, "", 1]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda page: page.clock.install(),
        lambda page: page.route_web_socket("**/live", lambda socket: socket.close()),
        double_the_text,
        lambda page: page.goto("data:,elsewhere"),
    ],
    ids=["clock", "socket", "text", "another site"],
)
def test_what_cannot_be_undone_is_noticed(visitor, spoil):
    spoil(visitor.page)
    assert not visitor.wipe()


@pytest.mark.parametrize(
    "asking",
    [
        "fetch(address)",
        "import(address).catch(() => {})",
        "document.body.append(Object.assign(new Image(), { src: address }))",
    ],
    ids=["fetched", "imported", "drawn"],
)
def test_a_missing_file_is_a_fault(visitor, server, asking):
    with visitor.page.expect_console_message():
        visitor.page.evaluate(f"(address) => void {asking}", "/static/lost.js")
    assert visitor.faults == [f"missing: {server.url}/static/lost.js"]
