"""The files of the site, and the release that lists them."""

import asyncio
import gzip
import hashlib
import io
import json
import re
import shutil
import subprocess
import tempfile
import zipfile
from collections.abc import Iterable
from pathlib import Path

from filelock import FileLock

from tools.pocket import libraries, licences
from viuda.games import GAMES
from viuda.languages import LANGUAGES
from viuda.pocket.app import Pocket, pocket_home
from viuda.pocket.browser_storage import NO_STORAGE, MemoryShelf
from viuda.web.http import Request
from viuda.web.pages import static_files
from viuda.web.pages.templating import render

Files = dict[str, bytes]

# These show nothing that is stored, so they can be read while Python is on its way.
BEFOREHAND = ["/", "/judge", *(f"/rules/{game}" for game in GAMES)]
PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
NOT_IN_A_WORKER = re.compile(r"(_pyrepl|pydoc_data|sqlite3|unittest|wsgiref|xmlrpc|dbm)/.*|.*\.pyi")
# Python gets what is made of these, and not the files: see viuda/precomputed.py.
PRECOMPUTED = re.compile(r"viuda/(web/static/.*|languages/.*\.po)")
MANIFEST = {
    "name": "Viuda",
    "start_url": ".",
    "display": "standalone",
    "background_color": "#10231c",
    "theme_color": "#10231c",
    "icons": [
        {"src": f"icon-{n}.png", "sizes": f"{n}x{n}", "type": "image/png"} for n in (192, 512)
    ],
}


def _hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


def read(folder: Path) -> Files:
    files = sorted(file for file in folder.rglob("*") if file.is_file())
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


def _zipped(files: Files, method: int = zipfile.ZIP_DEFLATED) -> bytes:
    """With no dates, so that a phone keeps whatever has not changed."""
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, content in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), content, method, 9)
    return packed.getvalue()


def _solid(files: Files) -> bytes:
    """Smaller, and the browser unpacks it faster than Python does, but not during an import."""
    return gzip.compress(_zipped(files, zipfile.ZIP_STORED), mtime=0)


def _packages(names: Iterable[str]) -> set[str]:
    return {re.split(r"[./]", name)[0] for name in names}


def _standard_library(original: Path, compiled: Files) -> Files:
    with zipfile.ZipFile(original) as archive:
        names = [name for name in archive.namelist() if f"{name}c" not in compiled]
        left = {name: archive.read(name) for name in names if not NOT_IN_A_WORKER.fullmatch(name)}
    return left | compiled


async def _pages() -> Files:
    pocket, pages = Pocket(MemoryShelf({}), "/@root/"), {}
    for language in LANGUAGES:
        for path in BEFOREHAND:
            head, page = await pocket.answer(json.dumps(["GET", f"{path}?lang={language}", {}]))
            assert json.loads(head)["status"] == 200, path
            pages[language + path] = page
    return pages


def _rendered(template: str, language: str, **values: object) -> bytes:
    request = Request("GET", "/", f"lang={language}", home=pocket_home("in/"))
    page = render(request, f"pocket/{template}", **values).body
    assert isinstance(page, bytes)
    return page


def index(release: dict[str, object]) -> bytes:
    notices = [
        _rendered("notices.html", code, no_storage=NO_STORAGE).decode() for code in LANGUAGES
    ]
    return _rendered("shell.html", "en", release=release, notices=notices)


def build(cache: Path) -> Files:
    cache.mkdir(parents=True, exist_ok=True)
    with FileLock(cache / "lock"), tempfile.TemporaryDirectory() as folder:
        fetched, stage = libraries.fetch(cache), Path(folder)
        for name, file in libraries.own_files().items():
            (copy := stage / "own" / "viuda" / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(file, copy)
        subprocess.run(["node", libraries.HERE / "in_node.mjs", fetched, stage], check=True)
        return _site(fetched, stage)


def _site(fetched: Path, stage: Path) -> Files:
    site = {static_files.address("in/", name): file for name, file in static_files.files().items()}

    def add(name: str, content: bytes) -> str:
        site[path := f"files/{_hash(content)}-{name}"] = content
        return path

    pyodide = fetched / "node_modules" / "pyodide"
    python = f"files/pyodide-{json.loads((pyodide / 'package.json').read_bytes())['version']}/"
    site |= {python + name: (pyodide / name).read_bytes() for name in PYODIDE}
    imported = set(json.loads((stage / "imported.json").read_bytes()))
    standard = _standard_library(pyodide / "python_stdlib.zip", read(stage / "standard"))
    # A package that has bytecode is known to be used.
    used = _packages(name for name in standard if name.endswith(".pyc")) | imported
    seldom = {name: standard.pop(name) for name in list(standard) if not _packages([name]) & used}
    standard_library = add("python.pack", _solid(standard))
    later_packs = dict.fromkeys(sorted(_packages(seldom)), add("python-rest.zip", _zipped(seldom)))

    own = {
        name: file for name, file in read(stage / "own").items() if not PRECOMPUTED.fullmatch(name)
    }
    first_packs = [add("viuda.pack", _solid(own))]
    for library in sorted((fetched / "libraries").iterdir()):
        files = {name: file for name, file in read(library).items() if ".dist-info/" not in name}
        if _packages(files).isdisjoint(imported):
            pack = add(f"{library.name}.zip", _zipped(files))
            later_packs |= dict.fromkeys(sorted(_packages(files)), pack)
        else:
            first_packs.append(add(f"{library.name}.pack", _solid(files)))

    pages = {key: add("page.html", page) for key, page in asyncio.run(_pages()).items()}
    site |= {file.name: file.read_bytes() for file in sorted(stage.glob("icon-*.png"))}
    site["manifest.json"] = json.dumps(MANIFEST).encode()
    site["licences.txt"] = licences.notices(fetched).encode()
    lock_file = json.loads((pyodide / "pyodide-lock.json").read_bytes())
    release: dict[str, object] = {
        "files": {path: [_hash(content), len(content)] for path, content in site.items()},
        "first": [*(python + name for name in PYODIDE), standard_library, *first_packs],
        "python": python,
        "standard_library": standard_library,
        "lock_file": {"info": lock_file["info"], "packages": {}},
        "first_packs": first_packs,
        "later_packs": later_packs,
        "pages": pages,
        "languages": list(LANGUAGES),
    }
    return site | {
        "index.html": index(release | {"name": _hash(index(release))}),
        "service-worker.js": static_files.files()["pocket/service-worker.js"],
    }


def write(site: Files, folder: Path) -> None:
    """In place of an earlier build, and of nothing else."""
    if folder.exists() and any(folder.iterdir()) and not (folder / "service-worker.js").exists():
        raise SystemExit(f"{folder} holds something else. Name an empty folder.")
    for old in ("files", "in"):
        shutil.rmtree(folder / old, ignore_errors=True)
    for path, content in site.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)
