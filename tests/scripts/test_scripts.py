"""Runs each file of Node tests, so that pytest is the one way to run them all."""

import shutil
import subprocess
from pathlib import Path

import pytest

from tests.browser.screens import missing

HERE = Path(__file__).parent
FILES = sorted(file.relative_to(HERE).as_posix() for file in HERE.rglob("*.test.js"))


@pytest.mark.parametrize("file", FILES)
def test_a_script_passes_its_node_tests(file):
    if not shutil.which("node"):
        missing("Node.js is not installed.")
    command = ["node", "--import", "./english.js", file]
    ran = subprocess.run(command, cwd=HERE, capture_output=True, encoding="utf-8", timeout=60)
    assert ran.returncode == 0, ran.stdout + ran.stderr
