"""A whole game in the pocket, in WebKit and in Firefox, after the file host has gone."""

import time

import pytest

from tests.browser.board import BRISK
from tests.browser.engines import Firefox, WebKit
from tests.browser.pocket.phone import PATIENCE_MS
from tests.browser.test_engines import PHONE, PLACE, SCENE, keep_picture, take_a_turn
from tests.server import eventually

PATIENCE = 2 * PATIENCE_MS / 1000

DEAL = """(pace) => {
  const post = async (path, body, token) => {
    const headers = token ? { Authorization: `Bearer ${token}` } : {};
    const sent = { method: "POST", headers, body: JSON.stringify(body) };
    return (await pocket.fetch(`in/api/${path}`, sent)).json();
  };
  const options = { chips: 1, rebuys: [], learning: true, pace };
  post("tables", { game: "viuda-negra", name: "Bo", options }).then(async ({ table, token }) => {
    await post(`tables/${table}/seats`, { bot: "expert" }, token);
    await post(`tables/${table}/start`, {}, token);
    location.hash = `/t/${table}#token=${token}`;
  });
}"""


class InTheFrame:
    """A window whose scripts run in the shell's frame, which fills it."""

    def __init__(self, window):
        self.tap, self._run = window.tap, window.run

    def run(self, function, *arguments):
        inside = "document.querySelector('iframe')?.contentDocument"
        call = f"((document) => document && ({function})(...given))({inside})"
        return self._run(f"(...given) => {call}", *arguments)


@pytest.mark.platforms
@pytest.mark.parametrize("engine", [WebKit, Firefox])
def test_a_game_against_the_expert_is_played_with_no_network(host, engine, tmp_path):
    def wait_for(function, *arguments, within=None):
        return eventually(lambda: (within or window).run(function, *arguments), PATIENCE)

    state = "() => document.querySelector('html[data-stored]')?.dataset.state"
    with engine(tmp_path, PHONE) as window:
        page = InTheFrame(window)
        window.open(host.url)
        assert wait_for(state) in ("starting", "ready")
        host.online = False
        window.open("about:blank")
        window.open(host.url)
        wait_for(f"() => ({state})() === 'ready'")
        wait_for(PLACE, "[data-opens=scoring]", within=page)
        window.run(DEAL, BRISK)
        wait_for(PLACE, ".board[data-urgent]", within=page)
        keep_picture(window, "pocket")
        done, deadline = set(), time.monotonic() + PATIENCE
        while (scene := page.run(SCENE))["stage"] != "winner":
            assert time.monotonic() < deadline, scene
            take_a_turn(page, scene, done)
            time.sleep(0.2)
        assert done
        assert page.run("() => document.querySelector('.winner h2').textContent").endswith("!")
