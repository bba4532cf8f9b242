"""Why a club turns a request down."""

from viuda.errors import MalformedError, quoted
from viuda.languages import _
from viuda.room.model.people import CutOff
from viuda.room.model.refusals import (
    ForbiddenError,
    NotFoundError,
    UnknownCallerError,
)

_CUT_OFF = {
    CutOff.MOVED: _("You are now here on your other device."),
    CutOff.TAKEN_OVER: _("An organiser has given your place to another device."),
    CutOff.REMOVED: _("An organiser has removed you from the list."),
    CutOff.TURNED_AWAY: _("No organiser let you in under that name."),
    None: _("That is only for those who have joined. Join, or ask an organiser."),
}


def not_a_member(why: CutOff | None) -> UnknownCallerError:
    return UnknownCallerError(why, _CUT_OFF[why])


def not_an_organiser() -> ForbiddenError:
    return ForbiddenError("not_organiser", _("Only an organiser can do that."))


def no_such_club() -> NotFoundError:
    return NotFoundError(
        "no_such_club", _("There is no such club or family. Check the link, or ask an organiser.")
    )


def no_such_tournament() -> NotFoundError:
    return NotFoundError("no_such_tournament", _("There is no such tournament."))


def no_such_member(who: object) -> MalformedError:
    return MalformedError(
        "no_such_member", _("Nobody here has the number {number}.", number=quoted(who))
    )
