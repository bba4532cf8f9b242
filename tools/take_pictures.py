"""Take the pictures of a first evening and of a tournament again. Run `make pictures`."""

import io
import shutil
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, Page, expect, sync_playwright

from tests.browser.conftest import PROGRAMS
from tests.clubs import Tournament, found
from tests.home import at_home
from tests.server import Player, Server, play_until
from viuda.languages import LANGUAGES

FOLDER = Path(__file__).resolve().parents[1] / "docs" / "first-evening"
LAPTOP = {"width": 1366, "height": 820}
PHONE = {"width": 390, "height": 750}
FAMILIES = {
    "en": ("Rose", "Tom", "Grandpa"),
    "es": ("Lupe", "Chuy", "Abuela"),
    "sv": ("Åsa", "Bo", "Farmor"),
    "ca": ("Núria", "Pau", "Àvia"),
}


def save(page: Page, name: str, folder: Path = FOLDER) -> None:
    page.wait_for_load_state("networkidle")
    picture = Image.open(io.BytesIO(page.screenshot(animations="disabled"))).convert("RGB")
    # A palette keeps sixteen pictures small enough to download with the project.
    small = picture.quantize(256, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
    small.save(folder / f"{name}.png", optimize=True)


def take_pictures(browser: Browser, server: Server, language: str) -> None:
    def visit(path: str, size: dict[str, int], player: Player | None = None) -> Page:
        page = browser.new_page(
            viewport=size, locale=language, reduced_motion="reduce", has_touch=size is PHONE
        )
        page.goto(server.url + path + (f"#token={player.token}" if player else ""))
        return page

    save(visit("/", LAPTOP), f"{language}-front")
    first, second, last = FAMILIES.get(language, FAMILIES["en"])
    host = server.open_table(name=first)
    table, players = f"/t/{host.table}", [host, host.invite(second)]
    laptop = visit(table, LAPTOP, host)
    visit(table, PHONE, players[1])

    phone = visit(table, PHONE)
    phone.locator("#door-name").fill(last)
    save(phone, f"{language}-join")
    players.append(host.invite(last))
    phone = visit(table, PHONE, players[-1])
    expect(laptop.locator("#lobby")).to_contain_text(last)
    save(laptop, f"{language}-lobby")

    host.start()
    play_until(players[::-1], lambda view: view["legal"], lambda view: view["legal"][-1])
    expect(phone.locator(".board button:enabled:visible").first).to_be_visible()
    phone.wait_for_timeout(1500)
    save(phone, f"{language}-turn")
    for context in browser.contexts:
        context.close()


def picture_a_tournament(browser: Browser, server: Server) -> None:
    names = [name for family in FAMILIES.values() for name in family]
    organiser = found(server, name=names[0])
    members = [organiser, *map(organiser.invite, names[1:])]
    tournament = Tournament(members, stack=2000, blinds=[10, 20], stake=10, currency="EUR").start()
    for table in tournament.tables():
        play_until(table, lambda view: view["hand"] > 4, lambda view: "cc")
    page = browser.new_page(viewport=LAPTOP, locale="en")
    page.goto(f"{server.url}/t/{table[0].table}/tournament")
    save(page, "tournament-tv", FOLDER.with_name("images"))


def main() -> None:
    command = at_home({"192.168.1.20": "Wi-Fi"}, port=8000)
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder) / "viuda.sqlite", command=command) as server,
        sync_playwright() as playwright,
    ):
        program = next(filter(None, map(shutil.which, PROGRAMS)), None)
        browser = playwright.chromium.launch(executable_path=program)
        for language in LANGUAGES:
            take_pictures(browser, server, language)
        picture_a_tournament(browser, server)


if __name__ == "__main__":
    main()
