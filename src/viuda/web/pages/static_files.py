"""The scripts, styles and pictures of the pages, served so that a slow link needs few trips."""

import gzip
import hashlib
import posixpath
import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from urllib.parse import quote

from viuda.precomputed import precomputed
from viuda.web.http import Request, Response, not_found
from viuda.web.site import Site

FOLDER = Path(__file__).parents[1] / "static"

# Python would ask the Windows registry, which often calls a script text/plain.
_MEDIA_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}
_FOR_GOOD = "max-age=31536000, immutable"
_SHEET_IMPORT = re.compile(rb'^@import "([\w./-]+\.css)";', re.MULTILINE)
_PICTURE = re.compile(rb'(?<=url\(")([\w./-]+\.svg)(?="\))')
_MODULE_IMPORT = re.compile(rb'^import (?:[^";]+ from )?"(\.[^"]+)";', re.MULTILINE)


def _read(file: Path) -> bytes:
    """A style sheet comes with its small pictures, and the sheets that it imports, in place."""
    body = file.read_bytes()
    if file.suffix != ".css":
        return body

    def named(found: re.Match[bytes]) -> bytes:
        return _read(file.parent / found[1].decode())

    def picture(found: re.Match[bytes]) -> bytes:
        return b"data:image/svg+xml," + quote(named(found), safe=" /:=,.").encode()

    return _SHEET_IMPORT.sub(named, _PICTURE.sub(picture, body))


@cache
def files() -> dict[str, bytes]:
    """Read once, so that an upgrade under a running server never mixes old scripts with new."""
    found = sorted(file for file in FOLDER.rglob("*") if file.suffix in _MEDIA_TYPES)
    return {file.relative_to(FOLDER).as_posix(): _read(file) for file in found}


@precomputed
def _edition() -> str:
    return hashlib.sha256(repr(files()).encode()).hexdigest()[:10]


def address(root: str, name: str) -> str:
    """Where a browser may fetch a file once and keep it: any change to any file moves them all."""
    return f"{root}static/{_edition()}/{name}"


@precomputed
def _imports() -> dict[str, list[bytes]]:
    scripts = {name: text for name, text in files().items() if name.endswith(".js")}
    return {name: _MODULE_IMPORT.findall(text) for name, text in scripts.items()}


def _imported(scripts: tuple[str, ...]) -> dict[str, None]:
    found: dict[str, None] = {}

    def visit(name: str, by: tuple[str, ...]) -> None:
        if name in by:
            raise ValueError(f"These scripts import each other: {' > '.join((*by, name))}")
        if name not in found:
            for relative in _imports()[name]:
                other = posixpath.join(posixpath.dirname(name), relative.decode())
                visit(posixpath.normpath(other), (*by, name))
            found[name] = None

    for script in scripts:
        visit(script, ())
    return found


@cache
def modules(root: str, *scripts: str) -> tuple[str, ...]:
    """The addresses of these scripts and of all that they import, in the order that they run."""
    return tuple(address(root, name) for name in _imported(scripts))


def folders(*scripts: str) -> frozenset[str]:
    """The top folders of these scripts and of all that they import."""
    return frozenset(name.partition("/")[0] for name in _imported(scripts))


def accepts_gzip(headers: Mapping[str, str]) -> bool:
    return bool(
        re.search(r"\bgzip\b(?!\s*;\s*q=0(?![.\d]*[1-9]))", headers.get("accept-encoding", ""))
    )


@cache
def _compressed(name: str) -> bytes:
    return gzip.compress(files()[name], mtime=0)


async def static_file(site: Site, request: Request, file: str) -> Response:
    name = re.sub(r"^[0-9a-f]{10}/", "", file)
    if name not in files():
        raise not_found()
    headers = {
        "Cache-Control": _FOR_GOOD if file.startswith(f"{_edition()}/") else "no-cache",
        "ETag": f'W/"{_edition()}"',
        "Vary": "Accept-Encoding",
    }
    if request.headers.get("if-none-match") == headers["ETag"]:
        return Response(status=304, headers=headers)
    body = files()[name]
    if accepts_gzip(request.headers):
        body, headers["Content-Encoding"] = _compressed(name), "gzip"
    return Response(body, headers=headers | {"Content-Type": _MEDIA_TYPES[Path(name).suffix]})
