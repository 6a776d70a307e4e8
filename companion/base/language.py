"""Translation. Source text is English, and the `catalogues` folders hold the rest."""

import gettext
import io
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import NamedTuple

LANGUAGES = {"en": "English", "de": "Deutsch", "fr": "Français"}
_COMPANION = Path(__file__).parents[1]

spoken: ContextVar[str] = ContextVar("spoken", default="en")


@contextmanager
def speaking(language: str) -> Iterator[None]:
    token = spoken.set(language)
    try:
        yield
    finally:
        spoken.reset(token)


def _(message: str) -> str:
    return message and _translations(spoken.get()).gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _translations(spoken.get()).ngettext(singular, plural, count)


def N_(message: str) -> str:  # noqa: N802 (gettext's own name)
    """Marks a message in a table, to be passed through `_` when it is used."""
    return message


def catalogue_files(language: str) -> list[Path]:
    shared = _COMPANION.glob(f"words/catalogues/{language}/*.po")
    return sorted([*shared, *_COMPANION.glob(f"games/*/catalogues/{language}.po")])


@cache
def _translations(language: str) -> gettext.NullTranslations:
    """Compiled on first use, so that there is no build step and English costs nothing."""
    if language == "en":
        return gettext.NullTranslations()
    from babel.messages.catalog import Catalog
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    merged = Catalog(locale=language, fuzzy=False)
    for path in catalogue_files(language):
        with path.open("rb") as file:
            catalogue = read_po(file, locale=language)
        merged.mime_headers = catalogue.mime_headers  # for its own count of plural forms
        for message in catalogue:
            if message.id:
                merged[message.id] = message
    compiled = io.BytesIO()
    write_mo(compiled, merged)
    compiled.seek(0)
    return gettext.GNUTranslations(compiled)


TEAM_JOINER = " & "


class Named(NamedTuple):
    """A sentence whose subject, `{name}`, may be a team. Other languages need both forms."""

    singular: str
    plural: str = ""  # where English differs


Sentence = str | Named


def tell(sentence: Sentence, name: str, **values: object) -> str:
    """Translates it, and fills it in."""
    if isinstance(sentence, Named):
        singular, plural = sentence
        text = ngettext(singular, plural or singular, len(name.split(TEAM_JOINER)))
    else:
        text = _(sentence)
    return text.format(name=name, **values)
