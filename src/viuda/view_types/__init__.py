"""The types of what the API sends. `npm run types` makes the pages' types from them.

docs/api.md and docs/club-api.md say what each field means. A class's name is the same in the pages.
"""

from collections.abc import Mapping

# Any of them, or a plain dictionary.
Answer = Mapping[str, object]
