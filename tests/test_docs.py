# The examples in README.md and docs/*.md are run, a page at a time, in a folder that starts with
# a copy of examples/.
#
# - A `python` block is run, and a `pycon` block is a doctest. A page's blocks share their names.
# - A block whose first line is a file's name in a comment, as in `# friday.phhs`, is saved as that
#   file for the blocks below it.
# - In a `console` block, each line `$ viuda ...` must succeed, with nothing typed. Lines under
#   `rank` and `replay` must be what they print; a line with only `…` stands for any number.
# - `simulate` is cut down to a few deals. Commands that serve, need a server or a database, or
#   wait for the expert's kernels only have their flags checked.
# - A block with `<!-- not run: why -->` on the line above is left out.

import doctest
import re
import shlex
import shutil
import sys
from pathlib import Path

import pytest
from typer.main import get_command

from tests.command import viuda
from viuda.cli.app import app

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"(?m)(<!-- not run.*\n)?^( *)```(\w+)\n((?:.*\n)*?)\2```$")
ONLY_FLAGS = re.compile(
    r"^viuda (serve|bot|backup|restore|prune|organiser|review)\b|--cluster|expert"
)


def run_command(line, shown):
    words = shlex.split(line, comments=True)
    words = words[: next((at for at, word in enumerate(words) if word in "|>&&"), len(words))]
    if ONLY_FLAGS.search(line):
        get_command(app).commands[words[1]].make_context(words[1], words[2:])
        return
    ran = viuda(*words[1:], *(["--deals", "12"] if words[1] == "simulate" else []))
    assert ran.status == 0, f"{line}\n{ran.err}"
    if shown.strip() and words[1] in ("rank", "replay"):
        pattern = re.escape(shown.strip()).replace("…", "(?s:.*)")
        assert re.fullmatch(pattern, ran.out.strip()), f"{line}\n{ran.out}"


def run_block(page, kind, text, names):
    if file := re.match(r"# ([\w-]+\.\w+)\n", text):
        Path(file[1]).write_text(text, encoding="utf-8")
    if kind == "python":
        exec(compile(text, page.name, "exec"), names)
    elif kind == "pycon":
        example = doctest.DocTestParser().get_doctest(text, names, page.name, str(page), 0)
        runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS)
        assert not runner.run(example, clear_globs=False).failed
        names.update(example.globs)
    elif kind == "console":
        for line, shown in re.findall(
            r"(?m)^\$ (.*)\n((?:(?!\$ ).*\n)*)", text.replace("\\\n", "")
        ):
            if line.startswith("viuda "):
                run_command(line, shown)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_pages_examples_run(page, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    names, markdown = {"__name__": "__main__"}, page.read_text(encoding="utf-8")
    for left_out, indent, kind, text in BLOCK.findall(markdown):
        if not left_out:
            run_block(page, kind, re.sub(f"(?m)^{indent}", "", text), names)


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("python", "assert False\n"),
        ("pycon", ">>> 1 + 1\n3\n"),
        ("console", '$ viuda rank "As Kd"\n'),
        ("console", '$ viuda rank "As Kd 7h 7c 2s"\n1. a royal flush\n'),
        ("console", "$ viuda serve --no-such-flag\n"),
    ],
)
def test_a_wrong_example_fails(kind, text):
    with pytest.raises(Exception, match=r"^$|assert|viuda rank|no-such-flag"):
        run_block(PAGES[0], kind, text, {})
