"""The one decorator that compiles a kernel. Importing this module loads Numba."""

import hashlib
import os
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, partial
from pathlib import Path
from typing import Any, TypeVar, cast, overload

import numba
import numpy as np
import platformdirs
from numba.core import event

F = TypeVar("F", bound=Callable[..., Any])

# Inside a kernel `int` leaves a narrow or unsigned number as it is. This makes it 64 bits, signed.
whole = cast(Callable[[Any], int], np.int64)

_FINGERPRINTS: dict[str, str] = {}
_KERNELS: list[Any] = []


@overload
def kernel(function: F, /) -> F: ...
@overload
def kernel(*, inline: bool = False, allocates: bool = False) -> Callable[[F], F]: ...
def kernel(function: Any = None, /, *, inline: bool = False, allocates: bool = False) -> Any:
    """Compile a function at its first call, to run without the GIL, and keep it on disk.

    `inline` merges it into the kernels that call it. Only one that `allocates` may make or return
    an array: the others skip reference counting, so they compile sooner and run faster.
    """
    if function is None:
        return partial(kernel, inline=inline, allocates=allocates)
    folder = _own_folder(f"{function.__module__}-{_fingerprint(function.__globals__)}")
    with _caching_in(folder):
        return _lean_njit(
            function,
            allocates,
            cache=folder is not None,
            nogil=True,
            error_model="numpy",
            forceinline=inline,
        )


@contextmanager
def _caching_in(folder: Path | None) -> Iterator[None]:
    """Numba reads this setting as it decorates, so other people's functions keep their cache."""
    config = cast(Any, numba).config
    usual, config.CACHE_DIR = config.CACHE_DIR, str(folder or "")
    try:
        yield
    finally:
        config.CACHE_DIR = usual


def _lean_njit(function: Any, allocates: bool, **options: object) -> Any:
    """`njit` with three savings for which Numba has no public interface.

    Nothing else uses its internals. pyproject.toml bounds its version for their sake, and
    tests/test_compiling.py fails if one of them stops working.
    """
    compiled = cast(Any, numba).njit(function, no_cfunc_wrapper=True, _nrt=allocates, **options)
    if compiled is function:  # NUMBA_DISABLE_JIT is set, for debugging.
        return function
    # Numba would compile a kernel again for each constant and width of number that it is passed.
    resolve = compiled.get_call_template
    compiled.get_call_template = lambda kinds, named: resolve(tuple(map(_widened, kinds)), named)
    _KERNELS.append(compiled)
    return compiled


def _widened(kind: Any) -> Any:
    types = cast(Any, numba).types
    kind = types.unliteral(kind)
    return types.int64 if isinstance(kind, types.Integer) and kind.bitwidth < 64 else kind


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
    return None if folder is None else _writable(folder / name)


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
