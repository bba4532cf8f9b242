"""Rendering a template as a page, in its reader's language and theme."""

import gzip
from functools import cache, partial
from typing import Any

from jinja2 import BytecodeCache, Environment, PackageLoader, StrictUndefined
from jinja2.bccache import Bucket

from viuda import languages
from viuda.languages import LANGUAGES, Text, choose_language
from viuda.precomputed import PRECOMPUTED
from viuda.room.people.settings import TEXT_SIZES
from viuda.service.home import Home
from viuda.web.http import Request, Response
from viuda.web.pages import static_files
from viuda.web.pages.script_messages import script_messages


class _Bytecode(BytecodeCache):
    """A template is compiled once for all languages."""

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(PRECOMPUTED.get(bucket.key, b""))

    def dump_bytecode(self, bucket: Bucket) -> None:
        PRECOMPUTED[bucket.key] = bucket.bytecode_to_string()


@cache
def environment(language: str, home: Home) -> Environment:
    def say(value: object) -> object:
        return value.say(language) if isinstance(value, Text) else value

    def spoken(mark: Any) -> Any:
        return lambda *words, **values: say(mark(*words, **values))

    @cache
    def messages_of(*scripts: str) -> dict[str, Any]:
        return script_messages(language, static_files.folders(*scripts))

    made = Environment(
        loader=PackageLoader("viuda.web"),
        bytecode_cache=_Bytecode(),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=say,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    made.filters["say"] = say
    made.globals.update(
        _=spoken(languages._),
        ngettext=spoken(languages.ngettext),
        pgettext=spoken(languages.pgettext),
        language=language,
        languages=LANGUAGES,
        script_messages=messages_of,
        home=home,
        root=home.root,
        static=partial(static_files.address, home.root),
        modules=partial(static_files.modules, home.root),
    )
    return made


def render(request: Request, template: str, /, status: int = 200, **values: object) -> Response:
    """A template as a page. A `Text` among the values is shown in the reader's language."""
    language = choose_language(request.language)
    theme = request.setting("theme")
    text = request.query.get("text") or request.setting("text")
    # The theme is in the page as it arrives, so that the other one never flashes.
    page = (
        environment(language, request.home)
        .get_template(template)
        .render(
            path=request.path,
            theme=theme if theme in ("light", "dark") else "auto",
            text_size=int(text) if text in TEXT_SIZES else 100,
            **values,
        )
    )
    headers = {
        "Cache-Control": "no-cache",
        "Content-Type": "text/html; charset=utf-8",
        "Content-Language": language,
        "Vary": "Accept-Encoding, Accept-Language, Cookie",
    }
    if static_files.accepts_gzip(request.headers):
        packed = gzip.compress(page.encode(), compresslevel=5)
        return Response(packed, status, headers | {"Content-Encoding": "gzip"})
    return Response(page.encode(), status, headers)


def error_page(request: Request, status: int, text: Text | str) -> Response:
    """A page that says what went wrong and leads back to the front page."""
    return render(request, "error.html", status, text=text, missing=status == 404)
