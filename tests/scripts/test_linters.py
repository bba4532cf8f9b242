"""The linters refuse what they are there to refuse."""

import json
import re
import subprocess

from tests.browser.screens import AXE, missing
from viuda.web.pages.static_files import FOLDER


def lint(program, *flags, text):
    modules = AXE.parents[1]
    if not (modules / ".bin" / program).exists():
        missing(f"{program} is not installed. Run: npm install")
    command = [modules / ".bin" / program, *flags]
    ran = subprocess.run(command, input=text, text=True, capture_output=True, cwd=modules.parent)
    return json.loads(ran.stdout or ran.stderr)[0]


def test_the_linter_refuses_styles_above_the_floor():
    rules = ["a:has(b) {}", ":is(a) {}", "a { translate: 1px }", "a { b { top: 0 } }", "a {}"]
    found = lint("stylelint", "--formatter=json", "--stdin-filename=a.css", text="\n".join(rules))
    assert {warning["line"] for warning in found["warnings"]} == {1, 2, 3, 4}


def test_the_linter_refuses_scripts_above_the_floor_and_updates_by_hand():
    too_new = ["structuredClone(a);", "a.toSorted();", "a.ariaDisabled;", "await a;"]
    by_hand = ["a.textContent = b;", "a.hidden = b;", "a.dataset.b = c;", "a.replaceChildren();"]
    by_hand += ["a.setAttribute(b, c);", "a.classList.toggle(b);"]
    lines = [*too_new, *by_hand, "a.at(-1);", "b = a.hidden;"]
    found = lint("eslint", "--format=json", "--stdin", text="\n".join(lines))
    assert {message["line"] for message in found["messages"]} == set(range(1, 11))


def test_the_linter_refuses_absolute_addresses_and_requests_past_the_transport():
    absolute = ['a("/judge");', "a(`/t/${b}`);", 'location.assign("/");', 'a({ href: "/" });']
    lines = [*absolute, "fetch(a);", "new WebSocket(a);", "a(`${b}/live`);", 'a.split("/");']
    found = lint("eslint", "--format=json", "--stdin", text="\n".join(lines))
    assert {message["line"] for message in found["messages"]} == set(range(1, 7))


def test_no_template_or_sheet_has_an_absolute_address():
    files = [*FOLDER.with_name("templates").rglob("*.html"), *FOLDER.rglob("*.css")]
    absolute = re.compile(r"""(?:href=|src=|action=|url\()(?:["']?/|"\{\{ *["']/)""")
    assert [file.name for file in files if absolute.search(file.read_text("utf-8"))] == []
