"""Bring the catalogues in step with the source: `python tools/catalogues.py`.

New messages are added untranslated, and messages that the source no longer has are dropped. To
add a language, name it in `viuda.languages.LANGUAGES` and run this.
"""

import ast
import io
import json
import re
import sys
from collections.abc import Iterator, Sequence
from itertools import takewhile
from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po
from jinja2 import Environment, nodes

from viuda.languages import DEFAULT, LANGUAGES

PACKAGE = Path(__file__).parents[1] / "src" / "viuda"
TRANSLATED = [language for language in LANGUAGES if language != DEFAULT]

# How many of each function's first arguments are its message.
MARKS = {"_": 1, "ngettext": 2, "pgettext": 2}

# A line, a function, and its arguments: None for one that is not a plain string.
Call = tuple[int, str, Sequence[object]]

# Babel's own extractors pass over calls in silence: in JavaScript, one among the values of
# another or after an apostrophe in a template literal; in Python 3.11, one in an f-string.


def python_calls(source: str) -> Iterator[Call]:
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id in MARKS:
            words = [word.value if isinstance(word, ast.Constant) else None for word in node.args]
            yield node.lineno, node.func.id, words


def template_calls(source: str) -> Iterator[Call]:
    for call in Environment().parse(source).find_all(nodes.Call):
        if isinstance(call.node, nodes.Name) and call.node.name in MARKS:
            words = [word.value if isinstance(word, nodes.Const) else None for word in call.args]
            yield call.lineno, call.node.name, words


_SCRIPT_CALL = re.compile(rf"(?<![\w$])(?<!function )({'|'.join(MARKS)})\(")
_SCRIPT_STRING = re.compile(r"""\s*(?:"((?:[^"\\\n]|\\.)*)"|'((?:[^'\\\n]|\\.)*)')\s*([+,)])""")


def script_calls(source: str) -> Iterator[Call]:
    for call in _SCRIPT_CALL.finditer(source):
        words, joined, place = [], "", call.end()
        while string := _SCRIPT_STRING.match(source, place):
            joined += _unescaped(string[1] or string[2] or "")
            place = string.end()
            if string[3] != "+":
                words.append(joined)
                joined = ""
        yield source.count("\n", 0, call.start()) + 1, call[1], words


def _unescaped(string: str) -> str:
    as_json = {"\\'": "'", '"': '\\"'}
    inner = re.sub(r'\\.|"', lambda part: as_json.get(part[0], part[0]), string)
    return str(json.loads(f'"{inner}"'))


READERS = {".py": python_calls, ".html": template_calls, ".js": script_calls}


def extract(package: Path = PACKAGE) -> Catalog:
    """Every message in the source, with the files that use it."""
    found = Catalog()
    for file in sorted(file for file in package.rglob("*") if file.suffix in READERS):
        name = file.relative_to(package).as_posix()
        calls = READERS[file.suffix](file.read_text(encoding="utf-8"))
        for line, mark, arguments in sorted(calls, key=lambda call: call[0]):
            words = [word for word in arguments[: MARKS[mark]] if word and isinstance(word, str)]
            if len(words) < MARKS[mark]:
                raise ValueError(f"{name}, line {line}: {mark} needs its message in plain quotes.")
            context = words.pop(0) if mark == "pgettext" else None
            message = tuple(words) if mark == "ngettext" else words[0]
            known = found.get(message, context)
            if known and known.id != message:
                raise ValueError(f'{name}, line {line}: "{words[0]}" has another plural elsewhere.')
            found.add(message, locations=[(name, 0)], context=context)
    return found


def updated(language: str, found: Catalog, before: bytes) -> bytes:
    """A catalogue's text with exactly the messages found, and the translations that it had."""
    old = read_po(io.BytesIO(before), locale=language)
    new = Catalog(locale=language)
    # Babel's own rule for a language may have more plural forms than the catalogue declares.
    new.mime_headers = [("Plural-Forms", old.plural_forms)]
    for message in filter(lambda message: message.id, found):
        known = old.get(message.id, message.context)
        string = known.string if known and known.id == message.id and not known.fuzzy else None
        comments = known.user_comments if known else ()
        new.add(
            message.id, string, message.locations, user_comments=comments, context=message.context
        ).flags.clear()
    # Babel's own header has dates, which would change at every run.
    text = io.BytesIO()
    comment = takewhile(lambda line: line.startswith(b"# "), before.splitlines(keepends=True))
    text.writelines(comment)
    text.write(
        f'msgid ""\nmsgstr ""\n"Language: {language}\\n"\n'
        '"Content-Type: text/plain; charset=utf-8\\n"\n'
        f'"Plural-Forms: {old.plural_forms}\\n"\n\n'.encode()
    )
    write_po(text, new, width=100, omit_header=True, sort_by_file=True, include_lineno=False)
    return text.getvalue().rstrip() + b"\n"


def main() -> None:
    try:
        found = extract()
    except ValueError as fault:
        sys.exit(str(fault))
    for language in TRANSLATED:
        file = PACKAGE / "languages" / f"{language}.po"
        text = updated(language, found, file.read_bytes() if file.exists() else b"")
        file.write_bytes(text)
        left = sum(not any(message.string or "") for message in read_po(io.BytesIO(text)))
        print(f"{file.name}: {len(found)} messages, {left} to translate")


if __name__ == "__main__":
    main()
