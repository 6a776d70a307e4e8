"""No string is left out of any language."""

import re
from html.parser import HTMLParser
from pathlib import Path

import pytest
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_file
from babel.messages.pofile import read_po
from jinja2 import Environment, nodes

from companion.base.language import LANGUAGES, catalogue_files

PROJECT = Path(__file__).parents[3]
PACKAGES = ("companion", "firmware", "web")
OTHER_LANGUAGES = [language for language in LANGUAGES if language != "en"]
# By the number of arguments, where Babel counts a trailing comma too.
KEYWORDS = DEFAULT_KEYWORDS | {"Named": {1: (1, 1), 2: (1, 2), 3: (1, 2)}}
READ_ALOUD = ("alt", "aria-label", "aria-description", "placeholder", "title")


def sources(pattern):
    return sorted(path for package in PACKAGES for path in (PROJECT / package).rglob(pattern))


def name(path):
    return str(path.relative_to(PROJECT))


def messages_in(path):
    method = "python" if path.suffix == ".py" else "jinja2.ext:babel_extract"
    found = extract_from_file(
        method, path, KEYWORDS, options={"trimmed": "true", "silent": "false"}
    )
    return {message for _line, message, *_ in found if message}


def catalogue(language):
    for path in catalogue_files(language):
        with path.open("rb") as file:
            entries = read_po(file, locale=language, abort_invalid=True)
        yield from (message for message in entries if message.id)


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def placeholders(texts):
    return {
        found for text in forms(texts) for found in re.findall(r"%\(\w+\)\w|{\w*}|</?\w+", text)
    }


USED = {name(path): messages_in(path) for path in sources("*.py") + sources("*.html")}


@pytest.mark.parametrize("language", OTHER_LANGUAGES)
def test_every_message_is_translated(language):
    done = {m.id for m in catalogue(language) if all(forms(m.string)) and not m.fuzzy}
    assert sum(map(len, USED.values())) > 100
    assert {path: used - done for path, used in USED.items() if used - done} == {}


@pytest.mark.parametrize("language", OTHER_LANGUAGES)
def test_each_translation_is_used_is_the_only_one_and_keeps_its_placeholders(language):
    used, seen = set().union(*USED.values()), {}
    for message in catalogue(language):
        assert message.id in used
        assert seen.setdefault(message.id, message.string) == message.string, message.id
        assert placeholders(message.string) == placeholders(message.id), message.id


class Wording(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.texts = []
        self.feed(html)

    def handle_data(self, data):
        self.texts.append(data)

    def handle_starttag(self, tag, attrs):
        self.texts += [value or "" for key, value in attrs if key in READ_ALOUD]


@pytest.mark.parametrize("path", sources("*.html"), ids=name)
def test_a_template_has_no_words_outside_translation(path):
    tree = Environment(extensions=["jinja2.ext.i18n"]).parse(path.read_text())
    html = "0".join(node.data for node in tree.find_all(nodes.TemplateData))
    words = re.findall(r"[^\W\d_]{2,}", " ".join(Wording(html).texts))
    assert set(words) - {"Woodlight"} == set()
