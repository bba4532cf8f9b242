"""Which languages there are, and which one a reader gets."""

import locale
import os
import re
from functools import lru_cache

DEFAULT = "en"
LANGUAGES = {"en": "English", "es": "Español", "sv": "Svenska", "ca": "Català"}

_WISH = re.compile(r"\s*([a-z]+)[^;]*(?:;\s*q\s*=\s*([01](?:\.\d*)?))?", re.ASCII)
_REGIONAL = re.compile(r"\b([a-z]{2})[-_]([a-z]{2}|\d{3})\b", re.ASCII)
# A language alone writes numbers as these do.
_AT_HOME = ("en_US", "es_ES", "sv_SE", "ca_ES")


def choose_language(*wishes: str | None) -> str:
    """The first wish that can be met. A wish is a code, a locale or an Accept-Language header."""
    for wish in wishes:
        parts = (_WISH.match(part) for part in (wish or "")[:500].lower().split(","))
        weighted = [(float(part[2] or 1), part[1]) for part in parts if part]
        for weight, code in sorted(weighted, key=lambda pair: -pair[0]):
            if weight > 0 and code in LANGUAGES:
                return code
    return DEFAULT


@lru_cache(maxsize=100)
def choose_locale(*wishes: str | None) -> str:
    """As `choose_language`, with the first region that is wished for it, as in `es_MX`.

    The words are those of the language, and amounts are written as in the region.
    """
    from babel.localedata import exists

    language = choose_language(*wishes)
    tags = (tag for wish in wishes for tag in _REGIONAL.findall((wish or "")[:500].lower()))
    found = next((f"{code}_{region.upper()}" for code, region in tags if code == language), None)
    return found if found and found not in _AT_HOME and exists(found) else language


def terminal_language() -> str:
    """The language of this user's terminal, by gettext's order of variables."""
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(name):
            return choose_language(value.replace(":", ","))
    # Windows sets none of them, and names its locales in full: "Spanish_Mexico".
    system = (locale.getlocale()[0] or "").split("_")[0]
    return choose_language(locale.normalize(system))
