"""The kinds of reason for which the room turns a request down."""

from viuda.errors import MalformedError, ViudaError, quoted
from viuda.languages import Text, _
from viuda.room.model.people import CutOff


class UnknownCallerError(ViudaError):
    """`reason` says why a token that once worked no longer does, if the table remembers."""

    def __init__(self, why: CutOff | None, text: Text) -> None:
        super().__init__("bad_token", text)
        self.reason = why.value if why else None


class ForbiddenError(ViudaError):
    pass


class NotFoundError(ViudaError):
    pass


class ConflictError(ViudaError):
    """The table is not, or is no longer, in a state for this."""


class TooManyError(ViudaError):
    pass


_CUT_OFF = {
    CutOff.MOVED: _("Your seat is now on your other device. You can close this page."),
    CutOff.TAKEN_OVER: _("The host has given your place to another device."),
    CutOff.REMOVED: _("The host has removed you from this table."),
    CutOff.TURNED_AWAY: _("The host did not let you in under that name."),
    CutOff.DISPLACED: _(
        "Another device was let in as you while you were away. You can take your place back."
    ),
    None: _("This table does not know this device. Join again, or ask the host."),
}


def unknown_device(why: CutOff | None) -> UnknownCallerError:
    return UnknownCallerError(why, _CUT_OFF[why])


def not_host() -> ForbiddenError:
    return ForbiddenError("not_host", _("Only the host can do that."))


def unknown_action(name: str) -> MalformedError:
    return MalformedError("unknown_action", _("There is no action {name}.", name=quoted(name)))


def somebody_else() -> ConflictError:
    return not_now(_("Choose another person for that."))


def not_your_turn() -> ForbiddenError:
    return ForbiddenError("not_your_turn", _("It is not your turn."))


def stale_turn() -> ConflictError:
    return ConflictError("stale_turn", _("That turn is over: the table has moved on."))


def not_now(text: Text) -> ConflictError:
    return ConflictError("not_now", text)


def no_such_table() -> NotFoundError:
    return NotFoundError(
        "no_such_table", _("There is no such table. Check the link, or ask the host for a new one.")
    )
