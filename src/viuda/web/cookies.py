"""The routes that keep a browser's token and its settings in cookies.

Safari drops what a script stored after a week without a visit, but keeps what a server set.
"""

from dataclasses import dataclass
from urllib.parse import quote

from viuda.errors import MalformedError, quoted
from viuda.games.options import one_of
from viuda.json_fields import read_fields
from viuda.languages import LANGUAGES, _
from viuda.room.people.settings import TEXT_SIZES
from viuda.service import access
from viuda.web.http import COOKIE_PREFIX, Request, Response
from viuda.web.site import Site

SECONDS = 400 * 24 * 3600  # Browsers keep none for longer.

SETTINGS = {
    "lang": tuple(LANGUAGES),
    "text": TEXT_SIZES,
    "theme": ("auto", "light", "dark"),
    **dict.fromkeys(("sound", "vibration", "fourColours"), ("on", "off")),
}


@dataclass(frozen=True)
class Setting:
    name: str
    value: str


async def keep_setting(site: Site, request: Request) -> Response:
    setting = read_fields(Setting, request.json())
    if (name := setting.name) not in SETTINGS:
        raise MalformedError("bad_option", _("There is no setting {name}.", name=quoted(name)))
    return _cookie(name, one_of(name, setting.value, SETTINGS[name]), "Path=/; SameSite=lax")


async def keep_token(site: Site, request: Request, **place: str) -> Response:
    """A browser sends it to this route alone, so it is no way to act for anybody."""
    token = await access.check_token(site.caller(request), **place)
    rules = f"Path={quote(request.path)}; HttpOnly; SameSite=strict"
    return _cookie("token", token, rules + "; Secure" * request.secure)


async def recall_token(site: Site, request: Request, **place: str) -> Response:
    """The token in the browser's cookie, if it still works."""
    kept = request.cookies(COOKIE_PREFIX + "token") + request.cookies("token")
    token = await access.first_known(site.caller(request), kept, **place)
    return Response({"token": token})


def _cookie(name: str, value: str, rules: str) -> Response:
    cookie = f"{COOKIE_PREFIX}{name}={value}; Max-Age={SECONDS}; {rules}"
    return Response(status=204, headers={"Set-Cookie": cookie})
