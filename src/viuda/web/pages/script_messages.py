"""The part of a catalogue that the pages' scripts need, as `static/page/i18n.js` reads it."""

import gettext
from typing import Any

from viuda.languages import DEFAULT
from viuda.languages.catalogue import read_catalogue
from viuda.precomputed import precomputed


def script_messages(language: str, folders: frozenset[str]) -> dict[str, Any]:
    """Those of the scripts in some folders of `static/`, so that a table's page has no club's."""
    if language == DEFAULT:
        return {"messages": {}, "plurals": ""}
    messages, plurals = _of_all_scripts(language)
    wanted = {key: forms for key, forms, users in messages if not folders.isdisjoint(users)}
    return {"messages": wanted, "plurals": plurals}


@precomputed
def _of_all_scripts(language: str) -> tuple[list[tuple[str, list[str], list[str]]], str]:
    """Each message's key, its forms and the folders that use it; and the form for each count."""
    catalogue, messages = read_catalogue(language), []
    for message in catalogue:
        files = (file for file, _line in message.locations if file.startswith("web/static/"))
        users = sorted({file.split("/")[2] for file in files})
        forms = [message.string] if isinstance(message.string, str) else message.string
        if users and forms and all(forms) and not message.fuzzy:
            english = message.id if isinstance(message.id, str) else message.id[0]
            key = f"{message.context}\x04{english}" if message.context else english
            messages.append((key, list(forms), users))
    # A page may not evaluate the plural rule, so it gets the answers: they repeat from 100 on.
    form = gettext.c2py(catalogue.plural_expr)
    return messages, "".join(str(form(count)) for count in range(200))
