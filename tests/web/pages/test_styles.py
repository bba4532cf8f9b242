"""The style sheets hold nothing that the pages have no use for.

A name counts as used if a template or a string in a script has it as a whole word. So a name that
is put together from pieces must be written out, and a common word may slip through.
"""

import re

from viuda.web.pages.static_files import FOLDER

COMMENT = r"/\*.*?\*/"
# Comments are matched too, so that a quotation in one is not taken for a string.
SCRIPT_STRING = re.compile(rf"""{COMMENT}|//[^\n]*|("(?:\\.|[^"\\\n])*"|`[^`]*`)""", re.DOTALL)
SENTENCE = re.compile(r"""(?:\b_|gettext)\(\s*"[^"]*"|\{#.*?#\}""", re.DOTALL)


def read(folder, pattern):
    return "\n".join(file.read_text(encoding="utf-8") for file in sorted(folder.rglob(pattern)))


def unused(styles, scripts, templates):
    styles = re.sub(COMMENT, "", styles, flags=re.DOTALL)
    strings = " ".join(SCRIPT_STRING.findall(SENTENCE.sub("", scripts)))
    said = set(re.findall(r"[\w-]+", f"{strings} {SENTENCE.sub('', templates)}"))
    selectors = " ".join(re.findall(r"[^{};]+(?=\{)", styles))
    selected = re.findall(r"(?:[.#]|\[(?=data-))([a-z][\w-]*)", selectors)
    variables = set(re.findall(r"(--[\w-]+):", styles)) - set(
        re.findall(r"var\(\s*([\w-]+)", styles)
    )
    animations = set(re.findall(r"@keyframes ([\w-]+)", styles))
    animations -= set(re.findall(r"[\w-]+", " ".join(re.findall(r"animation[^;}]*", styles))))
    return {*selected, *variables, *animations} - said


def test_every_class_id_variable_and_animation_is_used():
    templates = read(FOLDER.with_name("templates"), "*.html")
    assert unused(read(FOLDER, "*.css"), read(FOLDER, "*.js"), templates) == set()


def test_a_name_in_a_comment_or_a_sentence_is_no_use_of_it():
    styles = """
        .seat, .chair > #lobby[data-late] { --gap: 0.5rem; --edge: 0; top: var(--gap) }
        @media (min-width: 1.5em) { .plate { animation: rise 1s } }
        @keyframes rise {} @keyframes sink {}"""
    scripts = '// The "chair".\nelement("p", { class: "seat" }, _("In the lobby"), plate);'
    left = {"chair", "lobby", "data-late", "--edge", "sink"}
    assert unused(styles, scripts, '{# chair #}<p class="plate">') == left


def test_every_sheet_is_loaded_by_something():
    imported = {
        (sheet.parent / name).resolve()
        for sheet in FOLDER.rglob("*.css")
        for name in re.findall(r'@import "(.+)"', sheet.read_text(encoding="utf-8"))
    }
    pages = read(FOLDER.with_name("templates"), "*.html") + read(FOLDER, "*.js")
    for sheet in FOLDER.rglob("*.css"):
        assert sheet.resolve() in imported or sheet.relative_to(FOLDER).as_posix() in pages, sheet
