"""The kinds of reason for which the room turns a request down."""

from viuda.errors import ViudaError
from viuda.languages import Text, _


class UnknownCallerError(ViudaError):
    pass


class ForbiddenError(ViudaError):
    pass


class NotFoundError(ViudaError):
    pass


class ConflictError(ViudaError):
    """The table is not, or is no longer, in a state for this."""


class TooManyError(ViudaError):
    pass


def not_now(text: Text) -> ConflictError:
    return ConflictError("not_now", text)


def no_such_table() -> NotFoundError:
    return NotFoundError(
        "no_such_table", _("There is no such table. Check the link, or ask the host for a new one.")
    )
