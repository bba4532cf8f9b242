import shutil
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[2]


def download(place):
    """What the starters need of the project, in a folder named as a second download is."""
    folder = place / "Åsas viuda (1)"
    for part in ("src", "starter"):
        shutil.copytree(
            CHECKOUT / part, folder / part, ignore=shutil.ignore_patterns("__pycache__")
        )
    for pattern in ("start-*", "pyproject.toml", "README.md", "LICENSE"):
        for file in CHECKOUT.glob(pattern):
            shutil.copy(file, folder)
    return folder
