"""The one decorator that compiles a kernel. Importing this module loads Numba."""

import hashlib
import os
import pickletools
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache, partial
from pathlib import Path
from typing import Any, TypeVar, cast, overload

import numpy as np
import platformdirs

from viuda.errors import NO_NUMBA, MissingExtraError

try:
    import numba
    from numba.core import event
except (ImportError, OSError) as fault:
    raise MissingExtraError("no_numba", NO_NUMBA) from fault

F = TypeVar("F", bound=Callable[..., Any])

# Inside a kernel `int` leaves a narrow or unsigned number as it is. This makes it 64 bits, signed.
whole = cast(Callable[[Any], int], np.int64)

_FINGERPRINTS: dict[str, str] = {}
_KERNELS: list[Any] = []


@overload
def kernel(function: F, /) -> F: ...
@overload
def kernel(*, inline: bool = False) -> Callable[[F], F]: ...
def kernel(function: Any = None, /, *, inline: bool = False) -> Any:
    """Compile a function at its first call, to run without the GIL, and keep it on disk.

    `inline` merges it into the kernels that call it. A kernel may not make or return an array.
    """
    if function is None:
        return partial(kernel, inline=inline)
    folder = _own_folder(f"{function.__module__}-{_fingerprint(function.__globals__)}")
    with _caching_in(folder):
        compiled = cast(Any, numba).njit(
            function,
            cache=folder is not None,
            nogil=True,
            error_model="numpy",
            forceinline=inline,
            # Counting references makes a hand of stud take half as long again. Numba has no
            # public switch for it, so pyproject.toml bounds its version.
            _nrt=False,
        )
    _KERNELS.append(compiled)
    return compiled


@contextmanager
def _caching_in(folder: Path | None) -> Iterator[None]:
    """Numba reads this setting as it decorates, so other people's functions keep their cache."""
    config = cast(Any, numba).config
    usual, config.CACHE_DIR = config.CACHE_DIR, str(folder or "")
    try:
        yield
    finally:
        config.CACHE_DIR = usual


@contextmanager
def telling_progress(tell: Callable[[float], object]) -> Iterator[None]:
    """After each compile, tell what share of the imported kernels is ready. A load tells none."""

    class Listener(event.Listener):
        def on_start(self, _event: object) -> None:
            pass

        def on_end(self, _event: object) -> None:
            tell(sum(bool(each.signatures) for each in _KERNELS) / len(_KERNELS))

    with cast(Any, event).install_listener("numba:compile", Listener()):
        yield


@cache
def cache_folder() -> Path | None:
    """Where compiled kernels are kept, or None if that place cannot be written to."""
    chosen = os.environ.get("NUMBA_CACHE_DIR")
    return _writable(Path(chosen or platformdirs.user_cache_dir("viuda", False)) / "kernels")


@cache
def _own_folder(name: str) -> Path | None:
    folder = cache_folder()
    own = folder and _writable(folder / name)
    for file in own.rglob("*.nb[ic]") if own else ():
        with suppress(OSError):
            if _is_cut_short(file):
                file.unlink()
    return own


def _is_cut_short(file: Path) -> bool:
    """As a power cut can leave it. Numba would fail on it for ever, but replaces a missing file."""
    with file.open("rb") as content:
        try:
            # An index is two pickles, and compiled code is one.
            for _pickle in range(2 if file.suffix == ".nbi" else 1):
                list(pickletools.genops(content))
        except ValueError:
            return True
    return False


def _writable(folder: Path) -> Path | None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        return None
    return folder


def _fingerprint(names: dict[str, Any]) -> str:
    """A digest of a module's source, and of the kernels and numbers that it imported.

    Numba builds those into the compiled code, but watches only the caller's own file for changes.
    """
    if names["__name__"] not in _FINGERPRINTS:
        digest = hashlib.sha256(Path(__file__).read_bytes() + Path(names["__file__"]).read_bytes())
        for name, value in sorted(names.items()):
            home = getattr(value, "__module__", None) or getattr(value, "__name__", "")
            if home in _FINGERPRINTS:
                digest.update(_FINGERPRINTS[home].encode())
            elif _is_numbers(value):
                digest.update(f"{name}={value}".encode())
        _FINGERPRINTS[names["__name__"]] = digest.hexdigest()[:12]
    return _FINGERPRINTS[names["__name__"]]


def _is_numbers(value: object) -> bool:
    if isinstance(value, tuple):
        return all(map(_is_numbers, value))
    return isinstance(value, int | float)
