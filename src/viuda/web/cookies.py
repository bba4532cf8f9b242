"""What a browser keeps in cookies: its token and its settings.

Safari drops what a script stored after a week without a visit, but keeps what a server set. Every
program on one host shares its cookies, whatever the port, so ours have names of their own.
"""

from fastapi import Request, Response
from fastapi.requests import HTTPConnection

from viuda.languages import LANGUAGES
from viuda.room.people.sharing import TEXT_SIZES

# Release 0.2.0 stored the same names without it, and they are read if ours are missing.
PREFIX = "viuda_"
SECONDS = 400 * 24 * 3600  # Browsers keep none for longer.

SETTINGS = {
    "lang": tuple(LANGUAGES),
    "text": TEXT_SIZES,
    "theme": ("auto", "light", "dark"),
    **dict.fromkeys(("sound", "vibration", "fourColours"), ("on", "off")),
}


def setting(connection: HTTPConnection, name: str) -> str | None:
    return connection.cookies.get(PREFIX + name) or connection.cookies.get(name)


def keep_setting(name: str, value: str) -> Response:
    response = Response(status_code=204)
    response.set_cookie(PREFIX + name, value, max_age=SECONDS, samesite="lax")
    return response


def keep_token(request: Request, token: str) -> Response:
    """A browser sends it to this route alone, so it is no way to act for anybody."""
    response = Response(status_code=204)
    response.set_cookie(
        PREFIX + "token",
        token,
        max_age=SECONDS,
        path=request.scope["path"],
        secure=request.scope["scheme"] == "https",
        httponly=True,
        samesite="strict",
    )
    return response


def tokens(request: Request) -> list[str]:
    """All that may be ours. Of several with one name, `request.cookies` has only the last."""
    sent = ";".join(request.headers.getlist("cookie")).split(";")
    pairs = [each.strip().partition("=") for each in sent]
    names = PREFIX + "token", "token"
    return [value for ours in names for name, _equals, value in pairs if name == ours]
