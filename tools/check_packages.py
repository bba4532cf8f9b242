"""Install Viuda in each way that users do, outside the checkout, and serve a whole game there.

Run `make packages`, or `make packages WAYS="wheel lowest"` for some of the ways.
"""

import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from tests.server import Server, eventually, play_until

CHECKOUT = Path(__file__).resolve().parents[1]
UV = (sys.executable, "-m", "uv")

Command = list[str]


def run(*command: object, **variables: str) -> str:
    words = [str(word) for word in command]
    done = subprocess.run(words, capture_output=True, text=True, env=os.environ | variables)
    if done.returncode:
        sys.exit(f"{' '.join(words)}\n{done.stdout}{done.stderr}")
    return done.stdout


def built(folder: Path, kind: str) -> Path:
    run(*UV, "build", f"--{kind}", "--out-dir", folder / "dist", CHECKOUT)
    return next((folder / "dist").glob("viuda-*"))


def installed(folder: Path, source: object, *flags: str, python: str = sys.executable) -> Command:
    environment = folder / "environment"
    run(*UV, "venv", "--python", python, environment)
    run(*UV, "pip", "install", "--python", environment, "--link-mode=copy", *flags, source)
    return [str(environment / "bin" / "viuda")]


def lowest(folder: Path) -> Command:
    """With the oldest release of each dependency that pyproject.toml allows."""
    pins = folder / "lowest.txt"
    extras = ("--extra=postgres", "--extra=dask", "--extra=rl")
    project = CHECKOUT / "pyproject.toml"
    pins.write_text(run(*UV, "pip", "compile", "--resolution=lowest-direct", *extras, project))
    return installed(folder, built(folder, "wheel"), f"--requirements={pins}")


def read_only(folder: Path) -> Command:
    command = installed(folder, built(folder, "wheel"))
    run("chmod", "-R", "a-w", folder / "environment")
    # Root writes anywhere, unless it gives that right up.
    return command if os.geteuid() else ["setpriv", "--bounding-set=-dac_override", *command]


def with_pipx(folder: Path) -> Command:
    homes = {f"PIPX_{name}": str(folder / name) for name in ("HOME", "BIN_DIR", "MAN_DIR")}
    run(*UV, "tool", "run", "pipx", "install", built(folder, "wheel"), **homes)
    return [str(folder / "BIN_DIR" / "viuda")]


def with_uvx(folder: Path) -> Command:
    # uvx runs the command as a child, which killing uvx would leave behind. So ask where it is.
    where = "import shutil; print(shutil.which('viuda'))"
    uvx = (*UV, "tool", "run", "--from", built(folder, "wheel"))
    assert "viuda" in run(*uvx, "viuda", "--version")
    return [run(*uvx, "python", "-c", where).strip()]


WAYS: dict[str, Callable[[Path], Command]] = {
    "wheel": lambda folder: installed(folder, built(folder, "wheel")),
    "sdist": lambda folder: installed(folder, built(folder, "sdist")),
    "git": lambda folder: installed(folder, f"git+{CHECKOUT.as_uri()}"),
    "3.12": lambda folder: installed(folder, built(folder, "wheel"), python="3.12"),
    "3.13": lambda folder: installed(folder, built(folder, "wheel"), python="3.13"),
    "lowest": lowest,
    "read-only": read_only,
    "pipx": with_pipx,
    "uvx": with_uvx,
}


def check_pages(server: Server, table: str) -> None:
    for path in ("/", "/judge", "/rules/stud", "/strategy", f"/t/{table}"):
        english, spanish = (server.http.get(path, params={"lang": code}) for code in ("en", "es"))
        assert english.status_code == spanish.status_code == 200, path
        assert '<html lang="es"' in spanish.text, path
        for file in re.findall(r'"(/static/[^"#]+)', english.text):
            assert server.http.get(file).status_code == 200, file


def serve_a_game(command: Command, folder: Path, *, compiled: bool) -> None:
    own = {"XDG_CACHE_HOME": str(folder / "cache")}
    with Server(folder / "viuda.sqlite", command=command, env=own, cwd=folder) as server:
        players = server.game(bots=["steady"], chips=1, learning=compiled)
        check_pages(server, players[0].table)
        with players[0].live() as live:
            assert live.next()["phase"] == "playing"
        if compiled:
            turn = play_until(players, lambda view: view["to_act"] in (0, 1))
            eventually(lambda: players[turn["to_act"]].get("/hint").status_code == 200, 600)
        why = play_until(players)["result"]["why"]
        assert players[0].get("?lang=es").json()["result"]["why"] != why, "no translations"


def main(ways: list[str]) -> None:
    if unknown := set(ways) - set(WAYS):
        sys.exit(f"There is no way {', '.join(unknown)}. There are: {', '.join(WAYS)}.")
    for way in ways or WAYS:
        with tempfile.TemporaryDirectory(prefix="viuda-package-") as name:
            command = WAYS[way](Path(name))
            assert "royal_flush" in run(*command, "rank", "As Ks Qs Js Ts", "--json")
            # Compiling takes a while, so it is checked where it could go wrong.
            serve_a_game(command, Path(name), compiled=way in ("lowest", "read-only", "3.13"))
        print(f"{way}: installed, and served a whole game", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
