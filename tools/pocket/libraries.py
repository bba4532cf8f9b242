"""Which files of Viuda the pocket ships, which libraries they need, and fetching those."""

import ast
import hashlib
import re
import shutil
import subprocess
import sys
import tomllib
import zipfile
from importlib.metadata import packages_distributions
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from viuda.languages import LANGUAGES

HERE = Path(__file__).parent
PROJECT = HERE.parents[1]
PACKAGE = PROJECT / "src" / "viuda"

# What only a computer runs.
LEFT_OUT = re.compile(
    r"(cli|envs|store|web/server|kernels/stud|analysis/coach/stud)/.*"
    r"|(__main__|compiling|web/app)\.py|.*__pycache__.*"
)
# A server uses these without importing them, or asks for them only where there is a network.
OF_A_SERVER = {"httptools", "ifaddr", "numba", "uvloop", "websockets"}
PYTHON = ("--python-version", "3.14", "--only-binary", ":all:")
BROWSER = "pyemscripten_2026_0_wasm32"
# It has no wheel of plain Python, but runs without its compiled part.
MARKUPSAFE_FROM = "manylinux_2_28_x86_64"

_LOCALES = "|".join(["root", *LANGUAGES])
UNUSED = re.compile(
    rf"babel/locale-data/(?!({_LOCALES})[_.]).*\.dat|numpy/(f2py|testing|_pyinstaller)/.*"
    r"|.*/(tests|include|_examples)/.*|.*(\.pyi|\.pxd|\.a|\.c|-gnu\.so|_tests\.cpython.*)"
)


def own_files() -> dict[str, Path]:
    return {name: file for name, file in _sources().items() if not LEFT_OUT.fullmatch(name)}


def _sources() -> dict[str, Path]:
    files = sorted(file for file in PACKAGE.rglob("*") if file.is_file())
    return {file.relative_to(PACKAGE).as_posix(): file for file in files}


def _imported_by(files: list[Path]) -> set[str]:
    modules = set()
    for file in (file for file in files if file.suffix == ".py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                modules.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                modules.add(node.module or "")
    makers = packages_distributions()
    tops = {module.partition(".")[0] for module in modules}
    return {canonicalize_name(name) for top in tops for name in makers.get(top, ())}


def wanted() -> list[str]:
    """The project's dependencies, less those that only a computer's files import."""
    project = tomllib.loads((PROJECT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    names = {canonicalize_name(Requirement(line).name) for line in project["dependencies"]}
    shipped = list(own_files().values())
    others = [file for file in _sources().values() if file not in shipped]
    return sorted(names - OF_A_SERVER - (_imported_by(others) - _imported_by(shipped)))


def fetch(cache: Path) -> Path:
    """A folder with Node's packages, and each wheel unpacked in `libraries/`. It is made once."""
    names = wanted()
    recipe = [
        names,
        *((HERE / name).read_text() for name in ("pins.txt", "package.json")),
        UNUSED.pattern,
    ]
    folder = cache / hashlib.sha256(repr(recipe).encode()).hexdigest()[:10]
    if (folder / "whole").exists():
        return folder
    shutil.rmtree(folder, ignore_errors=True)
    (wheels := folder / "wheels").mkdir(parents=True)
    shutil.copy(HERE / "package.json", folder)
    npm = [shutil.which("npm") or "npm", "install", "--no-audit", "--no-fund", "--silent"]
    subprocess.run([*npm, "--ignore-scripts", "--no-package-lock"], cwd=folder, check=True)
    pip = [sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check"]
    pip += [*PYTHON, "--constraint", str(HERE / "pins.txt"), "--dest", str(wheels)]
    subprocess.run([*pip, "--platform", MARKUPSAFE_FROM, "markupsafe"], check=True)
    [wheel] = wheels.iterdir()
    wheel.rename(wheels / ("-".join(wheel.name.split("-")[:2]) + "-py3-none-any.whl"))
    subprocess.run([*pip, "--platform", BROWSER, "--find-links", str(wheels), *names], check=True)
    for wheel in wheels.iterdir():
        with zipfile.ZipFile(wheel) as archive:
            used = [name for name in archive.namelist() if not UNUSED.fullmatch(name)]
            archive.extractall(folder / "libraries" / "-".join(wheel.name.split("-")[:2]), used)
    (folder / "whole").touch()
    return folder
