"""Install this folder's Viuda into the Python that runs this, unless it is there already.

`python install.py LANGUAGE`. When there is nothing to do it says nothing and uses no network.
"""

import hashlib
import subprocess
import sys
from pathlib import Path

FOLDER = Path(__file__).resolve().parents[1]
INSTALLED = Path(sys.prefix) / "viuda-installed.txt"


def fingerprint() -> str:
    digest = hashlib.sha256()
    for path in (FOLDER / "pyproject.toml", *sorted((FOLDER / "src").rglob("*"))):
        name = path.relative_to(FOLDER).as_posix()
        # Looking at a folder is enough for a Mac to write a hidden file in it.
        if path.is_file() and "__pycache__" not in name and not path.name.startswith("."):
            digest.update(name.encode() + path.read_bytes())
    return digest.hexdigest()


def say(name: str) -> None:
    for line in (FOLDER / "starter" / "words.txt").read_text("utf-8").splitlines():
        key, _equals, words = line.partition("=")
        if key == name:
            print(words, flush=True)


def main(language: str) -> int:
    wanted = fingerprint()
    if INSTALLED.exists() and INSTALLED.read_text() == wanted:
        return 0
    say(f"{language}.installing")
    INSTALLED.unlink(missing_ok=True)
    # Without --only-binary, a library that lacks a wheel ends in pages of a compiler's errors.
    flags = ("--disable-pip-version-check", "--no-warn-script-location", "--only-binary=:all:")
    status = subprocess.call([sys.executable, "-I", "-m", "pip", "install", *flags, FOLDER])
    if status == 0:
        INSTALLED.write_text(wanted)
    return status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
