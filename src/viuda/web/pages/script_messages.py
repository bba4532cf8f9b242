"""The part of a catalogue that the pages' scripts need, as `static/page/i18n.js` reads it."""

import gettext
from typing import Any

from viuda.languages import DEFAULT
from viuda.languages.catalogue import read_catalogue


def script_messages(language: str, folders: frozenset[str]) -> dict[str, Any]:
    """Those of the scripts in some folders of `static/`, so that a table's page has no club's."""
    if language == DEFAULT:
        return {"messages": {}, "plurals": ""}
    catalogue = read_catalogue(language)
    messages, starts = {}, tuple(f"web/static/{folder}/" for folder in folders)
    for message in catalogue:
        in_a_script = any(file.startswith(starts) for file, _line in message.locations)
        forms = [message.string] if isinstance(message.string, str) else message.string
        if in_a_script and forms and all(forms) and not message.fuzzy:
            english = message.id if isinstance(message.id, str) else message.id[0]
            key = f"{message.context}\x04{english}" if message.context else english
            messages[key] = list(forms)
    # A page may not evaluate the plural rule, so it gets the answers: they repeat from 100 on.
    form = gettext.c2py(catalogue.plural_expr)
    return {"messages": messages, "plurals": "".join(str(form(count)) for count in range(200))}
