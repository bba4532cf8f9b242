"""Reading a JSON object into a dataclass, with errors that name the field."""

from collections.abc import Callable
from dataclasses import MISSING, fields, is_dataclass
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, Final, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

from viuda.errors import MalformedError, ViudaError, quoted
from viuda.languages import _

Shape = TypeVar("Shape")


class Unsaid(Enum):
    """The default of a field for which null means something. No JSON is read as it."""

    UNSAID = "unsaid"


UNSAID: Final = Unsaid.UNSAID


class NoOtherFields:
    """A base for a shape in which an unknown key is more likely a misspelling than an extra."""


class _MisfitError(Exception):
    pass


def read_fields(shape: type[Shape], data: object) -> Shape:
    """Nothing is coerced, so "1" and `true` are no `int`. Keys that `shape` lacks are ignored.

    A field is a `str`, `int`, `float`, `bool`, `None`, `Literal`, `tuple[X, ...]`, `dict[str, X]`,
    dataclass or a union of those, or an `object`, which takes anything. `from_` reads "from".
    `Annotated` may give the code of a field's refusal, and after that the class of its error.
    """
    if not isinstance(data, dict):
        raise MalformedError("bad_request", _("The request's body must be a JSON object."))
    values = {}
    for name, key, required, read, refusal in _fields_of(shape):  # type: ignore[arg-type]
        if key in data:
            try:
                values[name] = read(data[key])
            except _MisfitError:
                raise cannot_be(key, data[key], *refusal) from None
        elif required:
            raise missing(key, *refusal)
    if issubclass(shape, NoOtherFields) and (others := [k for k in data if k not in values]):
        raise cannot_be(quoted(others[0]).strip('"'), data[others[0]])
    return shape(**values)


def missing(
    name: str, code: str = "bad_request", kind: type[ViudaError] = MalformedError
) -> ViudaError:
    return kind(code, _("The field {name} is missing.", name=name))


def cannot_be(
    name: str, value: object, code: str = "bad_request", kind: type[ViudaError] = MalformedError
) -> ViudaError:
    return kind(code, _("{name} cannot be {value}.", name=name, value=quoted(value)))


@cache
def _fields_of(shape: type) -> list[tuple[str, str, bool, Callable[[Any], object], Any]]:
    hints, annotated = get_type_hints(shape), get_type_hints(shape, include_extras=True)
    return [
        (
            field.name,
            field.name.removesuffix("_"),
            field.default is MISSING and field.default_factory is MISSING,
            _reader(hints[field.name]),
            getattr(annotated[field.name], "__metadata__", ()),
        )
        for field in fields(shape)
    ]


def _reader(hint: Any) -> Callable[[Any], object]:
    origin, parts = get_origin(hint), get_args(hint)
    if hint in (object, Any):
        return lambda value: value
    if hint in (str, int, bool, NoneType, Unsaid):
        return lambda value: _of_type(value, hint)
    if hint is float:
        return lambda value: _of_type(value, int, float)
    if origin is Literal:
        return lambda value: _one_of(value, parts)
    if origin in (Union, UnionType):
        readers = [_reader(part) for part in parts]
        return lambda value: _first_that_fits(value, readers)
    if origin is tuple:
        item = _reader(parts[0])
        return lambda value: tuple(item(each) for each in _of_type(value, list))
    if origin is dict:
        item = _reader(parts[1])
        return lambda value: {key: item(each) for key, each in _of_type(value, dict).items()}
    if isinstance(hint, type) and is_dataclass(hint):
        return lambda value: read_fields(hint, _of_type(value, dict))
    raise TypeError(f"JSON cannot be read as {hint}")


def _of_type(value: Any, *types: type) -> Any:
    if type(value) not in types:
        raise _MisfitError
    return value


def _one_of(value: object, choices: tuple[object, ...]) -> object:
    if _of_type(value, *map(type, choices)) not in choices:
        raise _MisfitError
    return value


def _first_that_fits(value: object, readers: list[Callable[[Any], object]]) -> object:
    for read in readers:
        try:
            return read(value)
        except _MisfitError:
            continue
    raise _MisfitError
