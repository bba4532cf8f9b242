"""Print the JSON Schema of `viuda.view_types`, of which `npm run types` makes the pages' types."""

import json
from importlib import import_module
from pkgutil import iter_modules
from typing import Any, is_typeddict

from msgspec.json import schema_components

from viuda import view_types


def schema() -> dict[str, Any]:
    names = (each.name for each in iter_modules(view_types.__path__, "viuda.view_types."))
    found = [each for name in names for each in vars(import_module(name)).values()]
    _references, definitions = schema_components(filter(is_typeddict, found))
    closed = {name: each | {"additionalProperties": False} for name, each in definitions.items()}
    return {"title": "Views", "type": "object", "$defs": closed}


if __name__ == "__main__":
    print(json.dumps(schema()))
