"""Sentences that wait for their reader's language, the catalogues, and choosing one."""

from viuda.languages.choice import (
    DEFAULT,
    LANGUAGES,
    choose_language,
    choose_locale,
    terminal_language,
)
from viuda.languages.text import Text, _, capitalised, listing, ngettext, pgettext

__all__ = [
    "DEFAULT",
    "LANGUAGES",
    "Text",
    "_",
    "capitalised",
    "choose_language",
    "choose_locale",
    "listing",
    "ngettext",
    "pgettext",
    "terminal_language",
]
