"""Viuda installed for Windows, under Wine. It needs Debian's Wine and conda-forge's Python."""

import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from tests.platforms.download import CHECKOUT

# Kept between runs, since making it takes minutes.
KEPT = CHECKOUT / "build" / "wine"
PROGRAMS = ("wine", "wineserver", "x86_64-w64-mingw32-ld", "micromamba")
UV = (sys.executable, "-m", "uv")


def missing_programs() -> list[str]:
    return [program for program in PROGRAMS if not shutil.which(program)]


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


@dataclass(frozen=True)
class Wine:
    folder: Path = KEPT

    @property
    def python(self) -> Path:
        return self.folder / "python"

    @property
    def variables(self) -> dict[str, str]:
        folders = (self.python, self.python / "Library" / "bin")
        return {
            "WINEPREFIX": str(self.folder / "prefix"),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml,winedbg.exe=;ucrtbase=n,b",
            "WINEPATH": ";".join(map(windows_path, folders)),
        }

    def command(self, *arguments: object) -> list[str]:
        return ["wine", str(self.python / "python.exe"), *map(str, arguments)]

    def install(self) -> None:
        if not (self.folder / "ready").exists():
            shutil.rmtree(self.folder, ignore_errors=True)
            self.folder.mkdir(parents=True)
            self._install_python()
            self._run("wine", "winecfg", "-v", "win10")
            self._supply_bcryptprimitives()
            (self.folder / "ready").touch()
        self._run(
            *(*UV, "pip", "install", "--reinstall-package=viuda", "--python-version=3.12"),
            *("--python-platform=x86_64-pc-windows-msvc", "--link-mode=copy"),
            *("--target", self.python / "Lib" / "site-packages", CHECKOUT),
        )

    def fetch_wheels(self, folder: Path) -> None:
        """All that pip needs to install Viuda there, so that Wine needs no network."""
        self._run(
            *(*UV, "pip", "compile", "--quiet", "--python-version=3.12", "-o", f"{folder}.txt"),
            *("--python-platform=x86_64-pc-windows-msvc", CHECKOUT / "pyproject.toml"),
        )
        download = (sys.executable, "-m", "pip", "download", "--quiet", "--dest", folder)
        for_windows = ("--platform=win_amd64", "--python-version=3.12", "--only-binary=:all:")
        self._run(*download, *for_windows, "--no-deps", "--requirement", f"{folder}.txt")
        self._run(*download, *for_windows, "hatchling")

    def boot(self) -> None:
        """Otherwise Wine's services start with every command, and hold its pipes open."""
        quiet = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        for command in (["wineserver", "-p"], ["wine", "wineboot"]):
            subprocess.run(command, env=os.environ | self.variables, **quiet)

    def stop(self) -> None:
        """Ends whatever runs in our own prefix."""
        subprocess.run(["wineserver", "-k"], env=os.environ | self.variables)

    def _install_python(self) -> None:
        self._run(
            *("micromamba", "create", "--yes", "--quiet", "--prefix", self.python),
            *("--channel=conda-forge", "--platform=win-64", "python=3.12"),
            CONDA_OVERRIDE_WIN="10",
        )
        # These two ask for what Wine 8 has not got, and Python can do without them.
        (self.python / "DLLs" / "_wmi.pyd").unlink()
        copying = self.python / "Lib" / "shutil.py"
        copying.write_bytes(copying.read_bytes().replace(b'"CopyFile2")', b'"absent")'))

    def _supply_bcryptprimitives(self) -> None:
        """Extensions built with Rust take random bytes from a library that Wine 8 lacks."""
        exports = self.folder / "bcryptprimitives.def"
        exports.write_text("EXPORTS\nProcessPrng = advapi32.SystemFunction036\n")
        library = self.folder / "prefix/drive_c/windows/system32/bcryptprimitives.dll"
        if not library.exists():
            self._run("x86_64-w64-mingw32-ld", "--shared", "--entry=0", "-o", library, exports)

    def _run(self, *command: object, **more: str) -> None:
        variables = os.environ | self.variables | more
        subprocess.run([str(word) for word in command], env=variables, check=True)
