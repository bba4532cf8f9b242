import io
from string import Formatter

import pytest
from babel.messages.pofile import read_po

from tools.catalogues import TRANSLATED, extract, updated
from viuda.languages.catalogue import read_catalogue

each_language = pytest.mark.parametrize("language", TRANSLATED)


@pytest.fixture(scope="module")
def source():
    return extract()


def forms(words):
    return [words] if isinstance(words, str) else list(words)


def entries(catalogue):
    return {(message.context, message.id): message for message in catalogue if message.id}


def placeholders(words):
    return {name for _text, name, _format, _how in Formatter().parse(words) if name is not None}


def found_in(folder, name, text):
    (folder / name).write_text(text, encoding="utf-8")
    return set(entries(extract(folder)))


@each_language
def test_a_catalogue_has_the_messages_of_the_source_and_no_others(language, source):
    def files(catalogue):
        return {
            key: {file for file, _line in message.locations}
            for key, message in entries(catalogue).items()
        }

    catalogue = read_catalogue(language)
    stale = len(catalogue.obsolete) + (files(catalogue) != files(source))
    assert not stale, "Run: python tools/catalogues.py"


@each_language
def test_every_message_is_translated(language, source):
    translated = {
        key
        for key, message in entries(read_catalogue(language)).items()
        if all(forms(message.string)) and not message.fuzzy
    }
    assert [key for key in entries(source) if key not in translated] == []


@each_language
def test_a_translation_has_the_placeholders_of_its_message(language):
    for message in entries(read_catalogue(language)).values():
        english = [placeholders(words) for words in forms(message.id)]
        for words in filter(None, forms(message.string)):
            assert placeholders(words) in english, words


def test_messages_are_found_wherever_a_script_puts_them(tmp_path):
    script = r"""
        export function _(message) {}
        _("outer {x}", { x: _("inner") });
        `it's ${_('quoted \'so\' and "so"')} ${`${pgettext("suit", "clubs")}`}`;
        ngettext(
          "{n} chip",
          "{n} " + "chips", count(seat));
        [..._("spread\u2026")], snake_("not ours");
    """
    assert found_in(tmp_path, "table.js", script) == {
        (None, "outer {x}"),
        (None, "inner"),
        (None, "quoted 'so' and \"so\""),
        ("suit", "clubs"),
        (None, ("{n} chip", "{n} chips")),
        (None, "spread…"),
    }


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("log.py", """f'{_("outer {x}", x=pgettext("rank", "ace"))}'"""),
        ("log.html", """{% set line = _("outer {x}", x=pgettext("rank", "ace")) %}"""),
    ],
)
def test_a_message_inside_another_is_found(tmp_path, name, text):
    assert found_in(tmp_path, name, text) == {(None, "outer {x}"), ("rank", "ace")}


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("log.js", "_(`${name} knocks`)"),
        ("log.js", '_("Hello " + name)'),
        ("log.py", "_(words)"),
        ("log.html", "{{ _(words) }}"),
    ],
)
def test_a_message_that_no_translator_could_see_is_refused(tmp_path, name, text):
    with pytest.raises(ValueError, match=f"{name}, line 1"):
        found_in(tmp_path, name, text)


def test_an_update_keeps_the_opening_comment_and_the_number_of_plural_forms(tmp_path):
    (tmp_path / "chips.js").write_text('ngettext("chip", "chips", 2)')
    before = b'# By Ana.\nmsgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=(n != 1);\\n"\n'
    after = updated("es", extract(tmp_path), before)
    assert after.startswith(b"# By Ana.\n")
    assert after.count(b"msgstr[") == 2


def test_an_update_keeps_translations_drops_the_unused_and_guesses_nothing(tmp_path):
    (tmp_path / "moves.js").write_text('_("Knock"); _("Takes"); ngettext("chip", "chips", 2)')
    before = b'msgid "Knock"\nmsgstr "Knacka"\n\nmsgid "Take"\nmsgstr "Ta"\n'
    after = updated("sv", extract(tmp_path), before)
    assert {key: one.string for key, one in entries(read_po(io.BytesIO(after))).items()} == {
        (None, "Knock"): "Knacka",
        (None, "Takes"): "",
        (None, ("chip", "chips")): ("", ""),
    }
    assert updated("sv", extract(tmp_path), after) == after
