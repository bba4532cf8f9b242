"""A club's page."""

from dataclasses import replace
from functools import cache, partial
from typing import Any

from viuda.languages import Text, choose_language
from viuda.languages.catalogue import translations
from viuda.web.http import Request, Response
from viuda.web.pages import static_files
from viuda.web.pages.family_words import FOR_A_FAMILY
from viuda.web.pages.script_messages import script_messages
from viuda.web.pages.templating import render
from viuda.web.site import Site


async def club_page(site: Site, request: Request, club: str) -> Response:
    found = (await site.clubs.find_club(club)).club
    site.addresses.note_visit(request)
    language = choose_language(request.language)
    # These take the place of the templates' own.
    own = {"_": partial(_said, language), "script_messages": partial(_of_scripts, language)}
    words: dict[str, Any] = own if found.family else {}
    return render(
        request,
        "club/club.html",
        club=found.id,
        title=found.title,
        backups_failing=site.backups_failing,
        family=found.family,
        **words,
    )


def _said(language: str, message: str, /, **values: object) -> str:
    return replace(FOR_A_FAMILY.get(message, Text(message, {})), values=values).say(language)


@cache
def _of_scripts(language: str, *scripts: str) -> dict[str, Any]:
    usual, translate = (
        script_messages(language, static_files.folders(*scripts)),
        translations(language).pgettext,
    )
    own = {key: [translate("family", each.message)] for key, each in FOR_A_FAMILY.items()}
    return usual | {"messages": usual["messages"] | own}
