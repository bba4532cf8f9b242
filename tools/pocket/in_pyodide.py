"""Run by in_node.mjs. It compiles and prepares all that is shipped, and notes what is imported."""

import asyncio
import importlib
import json
import marshal
import py_compile
import sys
import zipfile
from pathlib import Path

# Where worker.js unpacks it, which a template's bytecode remembers.
OWN = Path("/lib/viuda")
[STANDARD] = (path for path in sys.path if path.endswith(".zip"))


def compile_in_place(folder: Path, optimize: int = 0) -> None:
    mode = py_compile.PycInvalidationMode.UNCHECKED_HASH
    for source in folder.rglob("*.py"):
        name = source.relative_to(folder).as_posix()
        py_compile.compile(str(source), f"{source}c", name, True, optimize, mode)
        source.unlink()


def prepare() -> None:
    from viuda.languages import LANGUAGES, _
    from viuda.pocket.app import pocket_home
    from viuda.precomputed import PRECOMPUTED
    from viuda.web.pages import static_files, templating
    from viuda.web.pages.script_messages import script_messages

    for language in LANGUAGES:
        _("Rules").say(language)
        script_messages(language, frozenset())
    static_files.modules("/", "front/play.js")
    environment = templating.environment("en", pocket_home("/"))
    for template in environment.list_templates():
        environment.get_template(template)
    (OWN / "viuda/pocket/precomputed").write_bytes(marshal.dumps(PRECOMPUTED))


async def deal_a_hand() -> None:
    from viuda.pocket.app import Pocket
    from viuda.pocket.browser_storage import MemoryShelf

    pocket, headers = Pocket(MemoryShelf({}), "/"), {}

    async def ask(method: str, path: str, **body: object) -> bytes:
        asked = json.dumps([method, path, headers])
        head, content = await pocket.answer(asked, json.dumps(body).encode())
        assert json.loads(head)["status"] < 300, (path, content)
        return content

    await pocket.start()
    opened = json.loads(await ask("POST", "/api/tables", game="viuda-negra", name="Åsa"))
    headers["authorization"], table = f"Bearer {opened['token']}", opened["table"]
    await ask("POST", f"/api/tables/{table}/seats", bot="easy")
    await ask("POST", f"/api/tables/{table}/start")
    for path in (f"/t/{table}", "/api/games", f"/api/tables/{table}/ledger"):
        await ask("GET", path)
    await asyncio.sleep(0)
    await pocket.close()


def packages_imported() -> list[str]:
    return sorted({name.partition(".")[0] for name in sys.modules})


async def main() -> None:
    sys.dont_write_bytecode = True
    for folder in (OWN, *Path("/fetched/libraries").iterdir()):
        compile_in_place(folder)
        sys.path.append(str(folder))
    importlib.import_module("viuda.pocket.libraries")
    await deal_a_hand()
    Path("/stage/imported.json").write_text(json.dumps(packages_imported()))

    # Bytecode is larger than source, so only what is used of the standard library gets it.
    for module in ("numpy.random", "zoneinfo", "babel.numbers"):
        importlib.import_module(module)
    files = [getattr(module, "__file__", None) or "" for module in list(sys.modules.values())]
    used = [file.removeprefix(f"{STANDARD}/") for file in files if file.startswith(STANDARD)]
    prepare()
    with zipfile.ZipFile(STANDARD) as library:
        library.extractall("/stage/standard", used)
    compile_in_place(Path("/stage/standard"), optimize=2)
