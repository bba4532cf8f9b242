"""A bot of the user's own, loaded from a file or a module. The server never imports this."""

import hashlib
import importlib
import sys
import traceback
from importlib.machinery import SourceFileLoader
from importlib.util import module_from_spec, spec_from_loader
from pathlib import Path
from types import ModuleType
from typing import cast

from viuda.bots.listed import Bot
from viuda.errors import MalformedError, ViudaError, quoted
from viuda.languages import _

USUAL_NAME = "play"
FROM_A_FILE = "viuda_own_bot_"  # how the name of a module that was loaded from a path starts


class BotError(ViudaError):
    """A bot raised, or made a move that is not allowed. `record` is the hand so far, as `.phh`."""

    record = ""

    def __str__(self) -> str:
        return f"{self.text}\n\n{self.record}".strip()


def is_own(spec: str) -> bool:
    """Whether this names a user's bot, rather than one of Viuda's."""
    return ":" in spec or spec.lower().endswith(".py")


def load_bot(spec: str) -> Bot:
    """The function named by `mybot.py:play` or `package.module:play`. `:play` may be left off.

    This runs the file, which may import its neighbours as a script can.
    """
    source, colon, name = spec.strip().rpartition(":")
    # The colon may be that of a Windows drive.
    if not colon or any(sign in name for sign in "\\/") or name.lower().endswith(".py"):
        source, name = spec.strip(), USUAL_NAME
    is_file = source.lower().endswith(".py") or any(sign in source for sign in "\\/")
    path = _file_at(source) if is_file else None
    if is_file and path is None:
        raise MalformedError("no_bot_file", _("There is no file {file}.", file=quoted(source, 200)))
    try:
        module = _run_file(path) if path else importlib.import_module(source)
    except (Exception, SystemExit) as error:
        text = _("{file} cannot be loaded: {why}", file=quoted(source, 200), why=described(error))
        raise MalformedError("bad_bot_file", text) from error
    bot = getattr(module, name or USUAL_NAME, None)
    if not callable(bot):
        text = _(
            "{file} has no function {name}. A bot is a function from a view to a move.",
            file=quoted(source, 200),
            name=quoted(name or USUAL_NAME),
        )
        raise MalformedError("no_bot_function", text)
    return cast(Bot, bot)


def described(error: BaseException) -> str:
    """An exception from a user's code on one line, with the last place in it that is theirs."""
    words = f"{type(error).__name__}: {error}".removesuffix(": ")[:300]
    ours = str(Path(__file__).parent.parent)
    library = str(Path(traceback.__file__).parent)
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        if not frame.filename.startswith((ours, library, "<frozen")):
            return f"{words} ({Path(frame.filename).name}:{frame.lineno})"
    return words


def _file_at(source: str) -> Path | None:
    try:
        path = Path(source).expanduser()
        return path.resolve() if path.is_file() else None
    except (OSError, RuntimeError):  # A name that is too long, or an unknown ~user.
        return None


def _run_file(path: Path) -> ModuleType:
    # A name of its own, so that a bot in random.py does not take the place of that module.
    name = FROM_A_FILE + hashlib.sha256(bytes(path)).hexdigest()[:12]
    loader = SourceFileLoader(name, str(path))
    spec = spec_from_loader(name, loader)
    assert spec is not None
    module = sys.modules[name] = module_from_spec(spec)
    if str(path.parent) not in sys.path:
        sys.path.append(str(path.parent))
    # Not `exec_module`: its cached bytecode misses an edit made within the same second.
    exec(loader.source_to_code(path.read_bytes(), str(path)), module.__dict__)
    return module
