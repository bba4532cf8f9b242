"""The gettext catalogues. They are compiled when first used, so there is no build step."""

import gettext
import io
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING

from viuda.languages.choice import DEFAULT, LANGUAGES
from viuda.precomputed import precomputed

if TYPE_CHECKING:
    from babel.messages import Catalog


def read_catalogue(language: str) -> "Catalog":
    from babel.messages.pofile import read_po

    with (files("viuda.languages") / f"{language}.po").open("rb") as source:
        return read_po(source)


@precomputed
def _compiled(language: str) -> bytes:
    from babel.messages.mofile import write_mo

    write_mo(compiled := io.BytesIO(), read_catalogue(language))
    return compiled.getvalue()


@cache
def translations(language: str) -> gettext.NullTranslations:
    if language == DEFAULT or language not in LANGUAGES:
        return gettext.NullTranslations()
    return gettext.GNUTranslations(io.BytesIO(_compiled(language)))
