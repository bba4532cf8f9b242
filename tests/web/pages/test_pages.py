import asyncio
import io
import mimetypes
import re

import httpx
import pytest
from babel.messages.pofile import read_po

from viuda.languages import _
from viuda.room.model.limits import Limits
from viuda.service.rate_limits import RateLimits
from viuda.web.app import create_app
from viuda.web.http import Request
from viuda.web.pages import script_messages, static_files
from viuda.web.pages.templating import error_page
from viuda.web.site import Site

app = create_app(Site(None, RateLimits(Limits())))


def get(path, **options):
    client = httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://viuda.test")
    return asyncio.run(client.get(path, **options))


@pytest.mark.parametrize(
    ("query", "cookie", "browser", "language"),
    [
        ("", "", "", "en"),
        ("", "", "de-DE,sv;q=0.8,en;q=0.5", "sv"),
        ("", "lang=ca", "sv", "ca"),
        ("?lang=es", "lang=ca", "sv", "es"),
        ("?lang=<b>", "lang=xx", "es-MX", "es_MX"),
    ],
)
def test_the_address_then_the_cookie_then_the_browser_choose_the_language(
    query, cookie, browser, language
):
    headers = {"Cookie": cookie, "Accept-Language": browser}
    assert f'<html lang="{language[:2]}"' in get(f"/{query}", headers=headers).text
    sent = {name.lower(): value for name, value in headers.items()}
    assert Request("WS", "/", query[1:], sent).language == language


@pytest.mark.parametrize(("kept", "theme"), [("dark", "dark"), ("light", "light"), ("x", "auto")])
def test_a_page_arrives_in_its_readers_theme(kept, theme):
    assert f'data-theme="{theme}"' in get("/", headers={"Cookie": f"theme={kept}"}).text


def test_a_name_stays_text_on_an_error_page():
    page = error_page(
        Request("GET", "/"), 404, _("Nobody here is called {name}.", name="<b>{Zoë}</b>")
    )
    assert page.status == 404
    assert "Nobody here is called &lt;b&gt;{Zoë}&lt;/b&gt;." in page.body.decode()


def test_a_script_is_served_as_one_whatever_the_system_calls_it(monkeypatch):
    mimetypes.init()
    monkeypatch.setitem(mimetypes.types_map, ".js", "text/plain")
    assert mimetypes.guess_type("card.js")[0] == "text/plain"
    assert get("/static/page/cards/card.js").headers["content-type"].startswith("text/javascript")


def test_a_browser_asks_each_time_whether_a_file_has_changed():
    first = get("/static/page/cards/card.css")
    again = get("/static/page/cards/card.css", headers={"If-None-Match": first.headers["etag"]})
    assert (first.headers["cache-control"], again.status_code) == ("no-cache", 304)


def files_of(page):
    return re.findall(r'"(/static/[0-9a-f]{10}/[^"]+)', get(page).text)


def test_what_a_page_names_is_compressed_and_kept_for_good():
    assert get("/").headers["content-encoding"] == "gzip"
    for file in files_of("/"):
        packed, plain = (
            get(file, headers={"Accept-Encoding": way}) for way in ("gzip", "gzip;q=0")
        )
        assert packed.headers["content-encoding"] == "gzip"
        assert "content-encoding" not in plain.headers
        assert packed.text == plain.text
        assert '@import "' not in plain.text
        assert "immutable" in packed.headers["cache-control"]


def test_a_sheet_brings_the_pictures_of_the_sheets_that_it_imports(tmp_path):
    (tmp_path / "lobby").mkdir()
    (tmp_path / "main.css").write_text('@import "lobby/ring.css";')
    (tmp_path / "lobby/ring.css").write_text('a { background: url("../chip.svg") }')
    (tmp_path / "chip.svg").write_text('<svg fill="#fff"/>')
    picture = b"data:image/svg+xml,%3Csvg fill=%22%23fff%22/%3E"
    assert static_files._read(tmp_path / "main.css") == b'a { background: url("%s") }' % picture


def test_a_file_asked_for_by_an_earlier_releases_address_is_not_kept():
    assert get("/static/0123456789/page/cards/card.js").headers["cache-control"] == "no-cache"


def test_a_page_names_each_module_once_and_after_those_that_it_imports():
    scripts = [file.split("/", 3)[3] for file in files_of("/") if file.endswith(".js")]
    assert len(set(scripts)) == len(scripts)
    names = ("page/dom.js", "page/cards/card.js", "page/settings.js", "front/play.js")
    order = [scripts.index(name) for name in names]
    assert order == sorted(order)


def test_scripts_get_only_their_own_finished_translations(monkeypatch):
    catalogue = b"""
#: cards/names.py web/static/page/cards/card.js
msgctxt "rank"
msgid "ace"
msgstr "ess"

#: web/static/board/cloth/seat.js
msgid "{n} chip"
msgid_plural "{n} chips"
msgstr[0] "{n} mark"
msgstr[1] "{n} marker"

#: web/static/board/cloth/seat.js
msgid "Take"
msgstr ""

#: web/static/board/cloth/seat.js
#, fuzzy
msgid "Swap"
msgstr "Byt"

#: web/static/club/tables/tables.js
msgid "Watch"
msgstr "Titta"

#: cli/commands/play.py
msgid "Knock"
msgstr "Knacka"
"""
    monkeypatch.setattr(
        script_messages, "read_catalogue", lambda code: read_po(io.BytesIO(catalogue), code)
    )
    monkeypatch.setattr("viuda.precomputed.PRECOMPUTED", {})
    sent = script_messages.script_messages("sv", frozenset({"page", "board"}))
    assert sent["messages"] == {"rank\x04ace": ["ess"], "{n} chip": ["{n} mark", "{n} marker"]}
    assert sent["plurals"].startswith("1011")
