"""Keeping a reader's settings in their browser."""

from fastapi import APIRouter, Response
from pydantic import BaseModel

from viuda.errors import MalformedError, quoted
from viuda.games.options import one_of
from viuda.languages import _
from viuda.web import cookies

router = APIRouter()


class Setting(BaseModel):
    name: str
    value: str


@router.post("/api/settings")
async def keep_setting(body: Setting) -> Response:
    if (name := body.name) not in cookies.SETTINGS:
        raise MalformedError("bad_option", _("There is no setting {name}.", name=quoted(name)))
    return cookies.keep_setting(name, one_of(name, body.value, cookies.SETTINGS[name]))
