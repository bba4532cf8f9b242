"""Check that every dependency comes ready-built for each system and Python that we name."""

import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[1] / "pyproject.toml"
# The oldest macOS and C library that each is checked for.
SYSTEMS = {
    "Windows": ("x86_64-pc-windows-msvc", {}),
    "Intel Mac": ("x86_64-apple-darwin", {"MACOSX_DEPLOYMENT_TARGET": "12.0"}),
    "Apple silicon Mac": ("aarch64-apple-darwin", {"MACOSX_DEPLOYMENT_TARGET": "12.0"}),
    "64-bit Raspberry Pi": ("aarch64-manylinux_2_31", {}),
    "Linux": ("x86_64-manylinux_2_31", {}),
}
# The starter passes these by.
NO_NUMBA = {("Intel Mac", "3.14")}


def named_pythons() -> list[str]:
    classifiers = tomllib.loads(PROJECT.read_text("utf-8"))["project"]["classifiers"]
    return re.findall(r"Python :: (3\.\d+)", " ".join(classifiers))


def resolve(system: str, python: str, *flags: str) -> subprocess.CompletedProcess[str]:
    platform, variables = SYSTEMS[system]
    command = [sys.executable, "-m", "uv", "pip", "compile", "--quiet", str(PROJECT), *flags]
    command += [f"--python-platform={platform}", f"--python-version={python}"]
    return subprocess.run(command, capture_output=True, text=True, env=os.environ | variables)


def versions(resolved: subprocess.CompletedProcess[str]) -> dict[str, str]:
    return dict(re.findall(r"(?m)^([\w.-]+)==(\S+)", resolved.stdout))


def main() -> int:
    status = 0
    for system in SYSTEMS:
        for python in named_pythons():
            if (system, python) in NO_NUMBA:
                continue
            wheels = resolve(system, python, "--only-binary=:all:")
            # A plain `pip install` takes the newest release, even one that it must compile.
            newest = versions(resolve(system, python))
            unbuilt = sorted(newest.items() - versions(wheels).items())
            if wheels.returncode or unbuilt:
                status = 1
                print(f"{system}, Python {python}: no wheel for {wheels.stderr or unbuilt}")
            else:
                print(f"{system}, Python {python}: wheels, with Numba {newest['numba']}")
    return status


if __name__ == "__main__":
    sys.exit(main())
