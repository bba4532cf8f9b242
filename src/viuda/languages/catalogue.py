"""The gettext catalogues. They are compiled when first used, so there is no build step."""

import gettext
import io
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING

from viuda.languages.choice import DEFAULT, LANGUAGES

if TYPE_CHECKING:
    from babel.messages import Catalog


def read_catalogue(language: str) -> "Catalog":
    from babel.messages.pofile import read_po

    with (files("viuda.languages") / f"{language}.po").open("rb") as source:
        return read_po(source)


@cache
def translations(language: str) -> gettext.NullTranslations:
    if language == DEFAULT or language not in LANGUAGES:
        return gettext.NullTranslations()
    from babel.messages.mofile import write_mo

    compiled = io.BytesIO()
    write_mo(compiled, read_catalogue(language))
    compiled.seek(0)
    return gettext.GNUTranslations(compiled)
