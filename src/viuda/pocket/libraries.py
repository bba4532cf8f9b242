"""Libraries that are unpacked when they are first imported. This file imports none of them."""

import importlib
import sys
from collections.abc import Callable
from importlib.abc import MetaPathFinder


class _Unpacker(MetaPathFinder):
    def __init__(self, unpack: Callable[[str], bool]) -> None:
        self._unpack = unpack

    def find_spec(self, name: str, path: object, target: object = None) -> None:
        if path is None and self._unpack(name):
            importlib.invalidate_caches()


def unpack_when_imported(unpack: Callable[[str], bool]) -> None:
    """`unpack` is given the name of each package, and says whether it has put it on the path."""
    sys.meta_path.insert(0, _Unpacker(unpack))
